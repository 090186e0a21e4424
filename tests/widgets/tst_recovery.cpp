#include "tests/widgets/Driver.h"

#include "io/Formats.h"
#include "widgets/edit/Recovery.h"

#include <QDir>
#include <QMessageBox>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

/// A window that is destroyed without being closed leaves what a killed one does.
class RecoveryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString journals() const { return m_folder->filePath("journals"); }

    QString writeValues(const QString& key, const std::vector<float>& values) const
    {
        writeTensors(m_folder->filePath("a.npz"),
                     {tensorEntry(key, tensorOf<float>({std::ssize(values)}, values))});
        return m_folder->filePath("a.npz");
    }

    static void make(Driver& driver, const Edit& edit)
    {
        driver.workspace.apply(driver.workspace.documents().back(), edit);
        driver.settle();
    }

    static void offer(Driver& driver)
    {
        offerUnsavedEditsBack(&driver.window, driver.workspace);
        driver.settle();
    }

    static std::vector<double> shownAt(Driver& driver, const QString& key)
    {
        return numbersOf(findEntry(*driver.workspace.documents().back(), key)->tensor);
    }

    void crashWithAnEdit()
    {
        Driver driver({writeValues("x", {1, 2})}, journals());
        make(driver, edit::SetValues{"x", {{0, 1}}, {"5"}});
        make(driver, edit::SetValues{"x", {{1, 1}}, {"6"}});
        driver.press(Qt::CTRL | Qt::Key_Z);
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void editsComeBackUntilTheyAreSaved()
    {
        crashWithAnEdit();
        for (const bool saves : {false, true}) {
            Driver driver({}, journals());
            offer(driver);
            VERIFY_CONTAINS(driver.visible<QMessageBox>().text(), "a.npz had 1 unsaved edit");
            driver.click("Restore the edits");
            QCOMPARE(shownAt(driver, "x"), (std::vector<double>{5, 2}));
            QCOMPARE(numbersOf(openSource(m_folder->filePath("a.npz:x")).entry->tensor),
                     (std::vector<double>{1, 2}));
            if (saves)
                driver.press(Qt::CTRL | Qt::Key_S);
        }
        QVERIFY(QDir(journals()).isEmpty());
    }

    void laterKeepsThemAndDiscardingDoesNot()
    {
        crashWithAnEdit();
        for (const char* answer : {"Later", "Discard the edits"}) {
            Driver driver({}, journals());
            offer(driver);
            driver.click(answer);
        }
        QTRY_VERIFY(QDir(journals()).isEmpty());
    }

    void aChangedFileIsNamedAndEditsThatDoNotFitStay()
    {
        crashWithAnEdit();
        writeValues("other", {7, 8, 9});
        Driver driver({}, journals());
        offer(driver);
        VERIFY_CONTAINS(driver.visible<QMessageBox>().text(), "has changed since");
        driver.click("Restore the edits");
        VERIFY_CONTAINS(driver.visible<QMessageBox>().text(), "do not fit");
        driver.click("Cancel");
        QCOMPARE(QDir(journals()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 1);
    }

    void aFileThatWasNeverSavedComesBackWithoutItsSources()
    {
        {
            Driver driver({writeValues("x", {3, 4})}, journals());
            const DocumentPtr source = driver.workspace.documents()[0];
            driver.add(newDocument(formatNamed("hdf5"), "untitled.h5"));
            make(driver, edit::AddEntries{source->entries, source});
        }
        QVERIFY(QFile::remove(m_folder->filePath("a.npz")));
        Driver driver({}, journals());
        offer(driver);
        driver.click("Restore the edits");
        QCOMPARE(shownAt(driver, "x"), (std::vector<double>{3, 4}));
        driver.workspace.close(driver.workspace.files()[0]);
        driver.click("Discard the edits");
        QVERIFY(QDir(journals()).isEmpty());
    }
};

NETLOUPE_SUITE(RecoveryTest)
#include "tst_recovery.moc"
