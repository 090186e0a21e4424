#include "tests/widgets/StartedWindow.h"

#include "io/Formats.h"
#include "io/journal/JournalFolder.h"

#include <QDir>
#include <QMessageBox>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>
#include <numeric>

using namespace netloupe;
using namespace netloupe::test;

/// A window in a process of its own gets SIGKILL. The child sets x[0] to 5 and x[1] to 6, and goes on from
/// there.
class KillingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString data() const { return m_folder->filePath("netloupe"); }
    QString path() const { return m_folder->filePath("a.npz"); }

    static QString headOf(const Tensor& tensor)
    {
        const std::vector<double> values = numbersOf(tensor);
        return formatted("%1 %2 %3 of %4", values[0], values[1], values[2], values.size());
    }

    QString stored() const { return headOf(openSource(path() + ":x").entry->tensor); }

    void killAt(const QString& moment) const
    {
        QProcess child;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", m_folder->path());
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {"--until-killed", moment, data(), path()});
        if (!child.waitForFinished(120'000) || child.exitStatus() != QProcess::CrashExit ||
            child.exitCode() != SIGKILL)
            fail("The child was not killed while %1, but ended with %2.", moment, child.exitCode());
    }

    void startProgram(QProcess& program, const QStringList& arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", m_folder->path());
        program.setProcessEnvironment(environment);
        program.start(QCoreApplication::applicationDirPath() + "/netloupe", arguments);
    }

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        std::vector<float> values(20'000);
        std::iota(values.begin(), values.end(), 1.0F);
        writeTensors(path(), {tensorEntry("x", tensorOf<float>({20'000}, values)),
                              tensorEntry("y", tensorOf<float>({1}, {9}))});
    }

    void whatWasShownComesBack_data()
    {
        QTest::addColumn<QStringList>("moments");
        QTest::addColumn<QString>("onDisk");
        QTest::addColumn<QString>("shown");
        const auto add = [](const QStringList& moments, const QString& onDisk, const QString& shown) {
            QTest::newRow(qPrintable(moments.join(", ")))
                << moments << onDisk + " of 20000" << shown + " of 20000";
        };
        for (const char* moment : {"edited", "journalling", "saving", "storing the session"})
            add({moment}, "1 2 3", "5 6 3");
        add({"undoing past a save"}, "5 6 3", "5 6 3");
        add({"undone past a save"}, "5 6 3", "5 2 3");
        add({"edited", "restoring the edits"}, "1 2 3", "5 6 3");
        add({"undone past a save", "restoring the edits"}, "5 6 3", "5 2 3");
    }

    void whatWasShownComesBack()
    {
        QFETCH(const QStringList, moments);
        QFETCH(const QString, onDisk);
        QFETCH(const QString, shown);
        for (const QString& moment : moments)
            killAt(moment);
        StartedWindow driver(data());
        QCOMPARE(driver.fileNames(), QStringList{"a.npz"});
        QCOMPARE(stored(), onDisk);
        if (shown != onDisk)
            driver.click("Restore the edits");
        QVERIFY(!driver.window.findChild<QMessageBox*>());
        QVERIFY(driver.workspace.selection().entry);
        QCOMPARE(headOf(driver.workspace.selection().entry->tensor), shown);
        driver.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(stored(), shown);
        QCOMPARE(driver.notice(), "");
        QVERIFY(abandonedJournalsIn(data() + "/unsaved").empty());
    }

    void aSessionThatEndedTheLastStartIsOfferedAndNotOpened()
    {
        killAt("edited");
        killAt("restoring");
        for (const bool restores : {false, true}) {
            StartedWindow driver(data());
            driver.click("Later");
            QCOMPARE(driver.fileNames(), QStringList());
            VERIFY_CONTAINS(driver.notice(), "has not opened a.npz");
            if (restores) {
                driver.click("Restore the session");
                driver.awaitStoring();
            }
        }
        StartedWindow driver(data());
        driver.click("Restore the edits");
        QCOMPARE(headOf(driver.workspace.selection().entry->tensor), "5 6 3 of 20000");
    }

    void theProgramComesBackAfterAKillAndAScreenshotChangesNothing()
    {
        QProcess program;
        startProgram(program, {path(), "--select", "y"});
        QTRY_VERIFY_WITH_TIMEOUT(contentOf(data() + "/sessions").contains("\"y\""), 60'000);
        program.kill();
        QVERIFY(program.waitForFinished());

        const QByteArray before = contentOf(data());
        startProgram(program, {"--select", "y", "--screenshot", m_folder->filePath("shot.png")});
        QVERIFY(program.waitForFinished(60'000));
        VERIFY_CONTAINS(QString(program.readAllStandardError()), "No open file has");
        QCOMPARE(contentOf(data()), before);

        StartedWindow driver(data());
        QCOMPARE(driver.cells(), QStringList{"9"});
    }
};

NETLOUPE_SUITE(KillingTest)
#include "tst_killing.moc"
