#include "tests/widgets/Driver.h"

#include "io/Formats.h"
#include "tests/support/Workers.h"

#include <QFile>
#include <QLineEdit>
#include <QTableView>
#include <QTemporaryDir>

#include <csignal>

using namespace netloupe;
using namespace netloupe::test;

/// The window holds unsaved edits while the worker dies over another file.
class WorkerDeathTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static void show(Driver& driver, int file, const QString& key)
    {
        const DocumentPtr document = driver.workspace.documents()[file];
        driver.workspace.select({document, {}, findEntry(*document, key)});
        driver.settle();
    }

    /// Opens a file of 1 and 2, and types 7 over the first.
    QString openEdited(Driver& driver, const QString& name)
    {
        const QString path = m_folder.filePath(name);
        writeTensors(path, {tensorEntry("x", tensorOf<float>({2}, {1, 2}))});
        driver.open(path);
        show(driver, 0, "x");
        driver.cells();
        auto& table = driver.visible<QTableView>();
        const QModelIndex cell = table.model()->index(0, 0);
        table.setCurrentIndex(cell);
        table.edit(cell);
        auto* editor = qobject_cast<QLineEdit*>(table.indexWidget(cell));
        if (!editor)
            fail("The cell cannot be edited.");
        editor->setText("7");
        QTest::keyClick(editor, Qt::Key_Return);
        QTest::qWait(1);
        driver.settle();
        return path;
    }

    static void checkSaving(Driver& driver, const QString& path)
    {
        show(driver, 0, "x");
        driver.press(Qt::CTRL | Qt::Key_S);
        driver.settle();
        QCOMPARE(numbersOf(openSource(path + ":x").entry->tensor), (std::vector<double>{7, 2}));
    }

private Q_SLOTS:
    void editsOutliveAKilledOrStoppedWorker()
    {
        Driver driver;
        const QString path = openEdited(driver, "edited.h5");
        driver.open(projectFile("tests/io/fixtures/kinds.h5"));
        for (const auto& [signal, key] : {std::pair(SIGKILL, "chunked"), {SIGSTOP, "big"}}) {
            QVERIFY(signalWorkers(signal) > 0);
            show(driver, 1, key);
            // The first channel of a ramp of [2,3,4].
            QCOMPARE(driver.cells().mid(0, 3), (QStringList{"0", "4", "8"}));
        }
        QVERIFY(signalWorkers(SIGKILL) > 0);
        checkSaving(driver, path);
    }

    void editsOutliveAFileThatStallsTheLibrary()
    {
        QFile notes(projectFile("tests/io/fixtures/notes.h5"));
        QFile damaged(m_folder.filePath("damaged.h5"));
        QVERIFY(notes.open(QIODevice::ReadOnly) && damaged.open(QIODevice::WriteOnly));
        QByteArray bytes = notes.readAll();
        damaged.write(bytes.replace(bytes.indexOf("GCOL") + 16, 16, QByteArray(16, 0)));
        damaged.close();

        Driver driver;
        const QString path = openEdited(driver, "edited.npz");
        driver.open(damaged.fileName());
        VERIFY_CONTAINS(findEntry(*driver.workspace.documents().at(1), "noted0")->unreadable,
                        "It is damaged");
        show(driver, 1, "plain");
        QCOMPARE(driver.cells(), (QStringList{"1", "2"}));
        checkSaving(driver, path);
    }
};

NETLOUPE_SUITE(WorkerDeathTest)
#include "tst_workerdeath.moc"
