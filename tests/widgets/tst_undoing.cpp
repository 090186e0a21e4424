#include "tests/widgets/StartedWindow.h"

#include "io/Formats.h"

#include <QDir>
#include <QMessageBox>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

/// Undo and redo across saves. The expected bytes are those that the file had.
class UndoingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString data() const { return m_folder->filePath("data"); }

    QString writeValues(const std::vector<float>& values, const QString& name = "a.npz") const
    {
        writeTensors(m_folder->filePath(name),
                     {tensorEntry("x", tensorOf<float>({std::ssize(values)}, values))});
        return m_folder->filePath(name);
    }

    static std::vector<double> storedIn(const QString& path)
    {
        return numbersOf(openSource(path + ":x").entry->tensor);
    }

    static OpenFile& fileOf(const Driver& driver) { return *driver.workspace.files().at(0); }

    static void make(Driver& driver, const Edit& edit)
    {
        fileOf(driver).apply(edit);
        driver.settle();
    }

    static void setFirst(Driver& driver, const QString& value)
    {
        make(driver, edit::SetValues{"x", {{0, 1}}, {value}});
    }

    static void save(Driver& driver)
    {
        driver.press(Qt::CTRL | Qt::Key_S);
        if (const auto* box = driver.window.findChild<QMessageBox*>();
            box && box->text().contains("would lose"))
            driver.click("Save anyway");
        if (fileOf(driver).isModified())
            fail("It was not saved. %1", driver.notice());
    }

    static void undo(Driver& driver) { driver.press(Qt::CTRL | Qt::Key_Z); }
    static void redo(Driver& driver) { driver.press(Qt::CTRL | Qt::Key_Y); }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void onlyTheSavedStateIsUnmarked()
    {
        const QString path = writeValues({1, 2});
        Driver driver({path});
        setFirst(driver, "5");
        save(driver);
        setFirst(driver, "6");
        save(driver);
        setFirst(driver, "7");
        const auto shown = [&] {
            return driver.cells()[0] + (driver.window.windowTitle().contains("•") ? "*" : "");
        };
        QStringList seen;
        for (const auto step : {undo, undo, undo, redo, redo, redo}) {
            step(driver);
            seen << shown();
        }
        QCOMPARE(seen.join(' '), "6 5* 1* 5* 6 7*");

        undo(driver);
        undo(driver);
        setFirst(driver, "8");
        undo(driver);
        QCOMPARE(shown(), "5*");
        QCOMPARE(storedIn(path), (std::vector<double>{6, 2}));
    }

    void savingAfterwardsGivesTheEarlierBytes_data()
    {
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<QString>("inside");
        QTest::addColumn<bool>("crashes");
        for (const QString fixture :
             {"affine.tflite", "turns.npz", "package/metadata/tc/input.h5", "package", "onnx/external"}) {
            for (const bool crashes : {false, true})
                QTest::newRow(qPrintable(fixture + (crashes ? " after a crash" : "")))
                    << fixture << QString(fixture == "onnx/external" ? "/model.onnx" : "") << crashes;
        }
    }

    void savingAfterwardsGivesTheEarlierBytes()
    {
        QFETCH(const QString, fixture);
        QFETCH(const QString, inside);
        QFETCH(const bool, crashes);
        const QString root = m_folder->filePath(QFileInfo(fixture).fileName());
        copyFixture(fixture, root);
        std::optional<StartedWindow> driver(std::in_place, data(), QStringList{root + inside});
        std::vector<QByteArray> saved{contentOf(root)};
        const Entries tensors = tensorsOf(*fileOf(*driver).document());
        const EntryPtr largest =
            std::ranges::max(tensors, {}, [](const EntryPtr& each) { return each->tensor.count(); });
        for (int round = 0; round < 2; ++round) {
            make(*driver, edit::ScaleValues{largest->key, wholeSlice(largest->tensor.shape), 3});
            if (round == 1 && fixture == "package")
                make(*driver, edit::AddModel{openDocument(Driver::fixture("affine.tflite"))});
            save(*driver);
            saved.push_back(contentOf(root));
            QVERIFY(saved[round + 1] != saved[round]);
        }
        while (fileOf(*driver).history().position > 1)
            undo(*driver);
        if (crashes) {
            driver->awaitStoring();
            driver.emplace(data());
            VERIFY_CONTAINS(driver->visible<QMessageBox>().text(), "undo its last save");
            driver->click("Restore the edits");
        }
        QCOMPARE(contentOf(root), saved[2]);
        save(*driver);
        QCOMPARE(contentOf(root), saved[1]);
        QVERIFY(!driver->notice().contains("on disk"));
        if (crashes)
            return;
        undo(*driver);
        save(*driver);
        QCOMPARE(contentOf(root), saved[0]);
        QVERIFY(QDir(data() + "/unsaved").isEmpty());
    }

    void ourOwnSaveIsNoChangeButAnotherProgramsIs()
    {
        const QString path = writeValues({1, 2});
        Driver driver({path});
        setFirst(driver, "5");
        save(driver);
        undo(driver);
        driver.awaitTimers();
        QCOMPARE(driver.notice(), "");
        writeValues({3, 4});
        QTRY_VERIFY(driver.notice().contains("has changed on disk"));
        driver.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(!errorOf([&] { driver.button("Apply the edits to the new version"); }).isEmpty());
        QCOMPARE(storedIn(path), (std::vector<double>{3, 4}));
        driver.click("Overwrite");
        QCOMPARE(storedIn(path), (std::vector<double>{1, 2}));
    }

    void undoKeepsTheNameOfASaveAs()
    {
        const QString first = writeValues({1, 2});
        const QString second = m_folder->filePath("b.npz");
        Driver driver({first});
        setFirst(driver, "5");
        setFirst(driver, "6");
        driver.answerFileDialog(second);
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        undo(driver);
        VERIFY_CONTAINS(driver.window.windowTitle(), "b.npz •");
        save(driver);
        QCOMPARE(storedIn(first), (std::vector<double>{1, 2}));
        QCOMPARE(storedIn(second), (std::vector<double>{5, 2}));
    }

    void aNewFileThatIsUndoneToEmptyComesBackSo()
    {
        const QString path = m_folder->filePath("new.npz");
        {
            StartedWindow driver(data());
            driver.chooseFromMenuBar({"File", "New", "NumPy archive"});
            make(driver, edit::AddEntries{{tensorEntry("x", tensorOf<float>({1}, {4}))}});
            driver.answerFileDialog(path);
            save(driver);
            undo(driver);
            driver.awaitStoring();
        }
        StartedWindow driver(data());
        driver.click("Restore the edits");
        QCOMPARE(driver.fileNames(), QStringList{"new.npz •"});
        QCOMPARE(storedIn(path), std::vector<double>{4});
        save(driver);
        QVERIFY(openDocument(path)->entries.empty());
    }

    void theOldestVersionsGoWithTheirEdits()
    {
        const auto version = [] { return newDocument(formatNamed("npz"), "a.npz"); };
        EditHistory history = EditHistory::startingAt(version());
        for (int number = 1; number <= 60; ++number) {
            history.steps.push_back({edit::Prune(), {}, number});
            ++history.position;
            history.markSaved(version());
        }
        QCOMPARE(history.position, 50U);
        QCOMPARE(history.steps.front().number, 11);
        QCOMPARE(history.versions.at(50).document, history.onDisk);
    }
};

NETLOUPE_SUITE(UndoingTest)
#include "tst_undoing.moc"
