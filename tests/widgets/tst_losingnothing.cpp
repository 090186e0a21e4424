#include "tests/widgets/Driver.h"
#include "tests/widgets/GatedSource.h"

#include "io/Formats.h"
#include "widgets/common/ExplorerTree.h"
#include "widgets/tensor/Plot.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDateTime>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QTableView>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

/// Edits against slow work, other programs and other windows.
class LosingNothingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::shared_ptr<GatedSource> m_gate;

    static EntryPtr floats(const QString& key, const std::vector<float>& values)
    {
        return tensorEntry(key, tensorOf<float>({std::ssize(values)}, values));
    }

    /// Puts a new file in the place of an old one, as most programs do.
    QString write(const QString& name, const Entries& entries) const
    {
        writeTensors(m_folder->filePath(name), entries);
        return m_folder->filePath(name);
    }

    static QByteArray bytesAt(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// The time is set, since the clock of a file system may not have ticked yet.
    static void rewriteInPlace(const QString& path, const QByteArray& bytes)
    {
        QFile file(path);
        const QDateTime later = QFileInfo(path).lastModified().addSecs(5);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush());
        QVERIFY(file.setFileTime(later, QFileDevice::FileModificationTime));
    }

    static QString storedAt(const QString& source)
    {
        QStringList words;
        for (const double value : numbersOf(openSource(source).entry->tensor))
            words << toText(value);
        return words.join(' ');
    }

    static void show(Driver& driver, const QString& key)
    {
        driver.workspace.selectKey(key);
        driver.settle();
        driver.cells();
    }

    /// These two do not wait for other work.
    static QLineEdit* startTyping(Driver& driver, int row, const QString& text)
    {
        auto& table = driver.visible<QTableView>();
        const QModelIndex cell = table.model()->index(row, 0);
        table.setCurrentIndex(cell);
        table.edit(cell);
        auto* editor = qobject_cast<QLineEdit*>(table.indexWidget(cell));
        if (!editor)
            fail("The cell cannot be edited.");
        editor->selectAll();
        QTest::keyClicks(editor, text);
        return editor;
    }

    static void enter(Driver& driver, int row, const QString& text)
    {
        QTest::keyClick(startTyping(driver, row, text), Qt::Key_Return);
        Driver::deliverEvents();
    }

    static void typeInto(Driver& driver, const QString& key, int row, const QString& text)
    {
        show(driver, key);
        enter(driver, row, text);
        driver.settle();
    }

    static void answerWithEnter(Driver& driver)
    {
        QTest::keyClick(&driver.visible<QMessageBox>(), Qt::Key_Return);
        Driver::deliverEvents();
        driver.settle();
    }

    static void drag(Driver& driver, int from, const QString& key, int onto)
    {
        const std::vector<DocumentPtr> files = driver.workspace.documents();
        const Selection source{files[from], {}, findEntry(*files[from], key)};
        driver.workspace.select(source);
        Q_EMIT driver.visible<ExplorerTree>().dropped(source, {files[onto]});
        driver.settle();
    }

    /// Leaves a save of a.npy, whose first value is 7, waiting at the gate.
    QString startSlowSave(Driver& driver)
    {
        m_gate->open();
        driver.add(std::make_shared<const Document>(
            Document{.name = "a.npy",
                     .format = &formatNamed("npy"),
                     .entries = {tensorEntry("a", {ElementType::Float32, {3}, {}, m_gate})}}));
        typeInto(driver, "a", 0, "7");
        driver.cells();
        m_gate->close();
        const QString path = m_folder->filePath("a.npy");
        driver.workspace.files()[0]->save(path);
        if (!QTest::qWaitFor([&] { return m_gate->isReached.load(); }))
            fail("The save did not start.");
        return path;
    }

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        m_gate = std::make_shared<GatedSource>();
    }

    void cleanup()
    {
        m_gate->open();
        Job::finishAll();
    }

    void anEditDuringASaveIsKept()
    {
        Driver driver;
        const QString path = startSlowSave(driver);
        enter(driver, 1, "8");
        m_gate->open();
        driver.settle();
        QCOMPARE(storedAt(path + ":a"), "7 0 0");
        QCOMPARE(driver.cells(), (QStringList{"7", "8", "0"}));
        driver.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(storedAt(path + ":a"), "7 8 0");
    }

    void typingGoesOnWhenASaveEnds()
    {
        Driver driver;
        startSlowSave(driver);
        QLineEdit* editor = startTyping(driver, 1, "12");
        m_gate->open();
        driver.settle();
        QTest::keyClicks(editor, "3");
        QTest::keyClick(editor, Qt::Key_Return);
        driver.settle();
        QCOMPARE(driver.cells(), (QStringList{"7", "123", "0"}));
    }

    void whatIsStillBeingTypedIsSavedAndAskedAbout()
    {
        const QString path = write("a.npz", {floats("x", {1, 2})});
        Driver driver({path});
        show(driver, "x");
        driver.window.activateWindow();
        QTest::keyClick(startTyping(driver, 0, "5"), Qt::Key_S, Qt::ControlModifier);
        driver.settle();
        QCOMPARE(storedAt(path + ":x"), "5 2");
        driver.cells();
        startTyping(driver, 1, "6");
        QVERIFY(!driver.window.close());
        answerWithEnter(driver);
        QCOMPARE(storedAt(path + ":x"), "5 6");
    }

    void cancellingASaveKeepsTheEditsBehindIt()
    {
        Driver driver;
        startSlowSave(driver);
        enter(driver, 1, "8");
        driver.workspace.tasks().cancel();
        m_gate->open();
        driver.settle();
        QCOMPARE(driver.cells(), (QStringList{"7", "8", "0"}));
        QCOMPARE(
            QDir(m_folder->path()).entryList({".*"}, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
            QStringList());
    }

    void aMergeThatAnEditOvertakesIsKept()
    {
        Driver driver({write("a.npz", {floats("x", {1, 2})})});
        // As the menu does while it opens the other file.
        const DocumentPtr mergedInto = driver.workspace.documents()[0];
        typeInto(driver, "x", 0, "5");
        typeInto(driver, "x", 1, "6");
        const DocumentPtr between = driver.workspace.documents()[0];
        typeInto(driver, "x", 1, "7");
        driver.workspace.apply(mergedInto, edit::AddEntries{{floats("y", {3})}});
        driver.workspace.apply(between, edit::AddEntries{{floats("z", {4})}});
        driver.settle();
        driver.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(openDocument(m_folder->filePath("a.npz"))->entries.size(), 3U);
        QCOMPARE(storedAt(m_folder->filePath("a.npz:x")), "5 7");
    }

    void savingOverAnotherProgramsVersionAsks()
    {
        const QString path = write("a.npz", {floats("x", {1, 2})});
        Driver driver({path});
        typeInto(driver, "x", 0, "5");
        write("a.npz", {floats("x", {3, 4}), floats("theirs", {9})});
        driver.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(storedAt(path + ":x"), "3 4");
        answerWithEnter(driver);
        QCOMPARE(storedAt(path + ":x"), "3 4");
        QCOMPARE(driver.cells(), (QStringList{"5", "4"}));
        driver.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(storedAt(path + ":x") + ' ' + storedAt(path + ":theirs"), "5 4 9");
    }

    void reloadAndEnterDestroysNeitherVersion()
    {
        const QString path = write("a.npz", {floats("x", {1, 2})});
        Driver driver({path});
        typeInto(driver, "x", 0, "5");
        write("a.npz", {floats("x", {3, 4})});
        QTRY_VERIFY(driver.notice().contains("has changed on disk"));
        driver.click("Reload");
        answerWithEnter(driver);
        QCOMPARE(storedAt(path + ":x"), "3 4");
        QCOMPARE(driver.cells(), (QStringList{"5", "4"}));
        QCOMPARE(driver.notice(), "");
    }

    void editsThatDoNotFitTheNewVersionStay()
    {
        const QString path = write("a.npz", {floats("x", {1, 2}), floats("y", {3})});
        Driver driver({path});
        typeInto(driver, "y", 0, "6");
        typeInto(driver, "x", 0, "5");
        write("a.npz", {floats("x", {8, 9})});
        driver.press(Qt::CTRL | Qt::Key_S);
        answerWithEnter(driver);
        VERIFY_CONTAINS(driver.visible<QMessageBox>().text(), "no tensor or blob \"y\"");
        QCOMPARE(numbersOf(findEntry(*driver.workspace.documents()[0], "y")->tensor), std::vector<double>{6});
        driver.click("Apply only the others");
        QCOMPARE(driver.cells(), (QStringList{"5", "9"}));
    }

    void anEditOfANodeFindsItInTheNewVersion()
    {
        const QString path = m_folder->filePath("m.tflite");
        QVERIFY(QFile::copy(Driver::fixture("affine.tflite"), path));
        Driver driver({path});
        const Graph before = driver.workspace.documents()[0]->models[0].graphs[0];
        driver.workspace.apply(driver.workspace.documents()[0], edit::BypassNode{"0"});
        driver.settle();
        {
            Driver other({path});
            other.workspace.apply(other.workspace.documents()[0], edit::InsertNode{"x", "RELU"});
            other.settle();
            other.press(Qt::CTRL | Qt::Key_S);
        }
        driver.press(Qt::CTRL | Qt::Key_S);
        answerWithEnter(driver);
        QStringList operators;
        for (const Node& node : driver.workspace.documents()[0]->models[0].graphs[0].nodes)
            operators << node.op->name;
        QCOMPARE(operators, (QStringList{"RELU", before.nodes[1].op->name}));
    }

    void twoWindowsDoNotOverwriteEachOther()
    {
        const QString path = write("a.npz", {floats("x", {1, 2})});
        Driver first({path});
        Driver second({path});
        typeInto(first, "x", 0, "5");
        typeInto(second, "x", 1, "6");
        first.press(Qt::CTRL | Qt::Key_S);
        second.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(storedAt(path + ":x"), "5 2");
        answerWithEnter(second);
        second.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(storedAt(path + ":x"), "5 6");
    }

    void aTouchedFileSavesWithoutAQuestion()
    {
        const QString path = write("a.npz", {floats("x", {1, 2}), floats("y", {3})});
        Driver driver({path});
        typeInto(driver, "x", 0, "5");
        rewriteInPlace(path, bytesAt(path));
        driver.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(storedAt(path + ":x") + ' ' + storedAt(path + ":y"), "5 2 3");
    }

    void editsOutliveARewriteInPlace_data()
    {
        QTest::addColumn<QString>("suffix");
        for (const char* suffix : {".npz", ".h5", ".safetensors", ".popef"})
            QTest::newRow(suffix) << suffix;
    }

    void editsOutliveARewriteInPlace()
    {
        QFETCH(const QString, suffix);
        const QString path = write("a" + suffix, {floats("x", {1, 2}), floats("y", {3})});
        Driver driver({path});
        typeInto(driver, "x", 0, "5");
        rewriteInPlace(path, "half of something else");
        const QString mine = m_folder->filePath("mine" + suffix);
        driver.answerFileDialog(mine);
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QVERIFY(QFile::exists(mine));
        QCOMPARE(storedAt(mine + ":x") + ' ' + storedAt(mine + ":y"), "5 2 3");
        QCOMPARE(bytesAt(path), "half of something else");
    }

    void overwritingGivesTheVersionThatIsShown()
    {
        const QDir source(Driver::fixture("onnx/external"));
        for (const char* name : {"model.onnx", "weights.bin"})
            QVERIFY(QFile::copy(source.filePath(name), m_folder->filePath(name)));
        const QString path = m_folder->filePath("model.onnx");
        Driver driver({path});
        driver.workspace.apply(driver.workspace.documents()[0], edit::Rename{"ramp", "slope"});
        driver.settle();
        rewriteInPlace(m_folder->filePath("weights.bin"), QByteArray(1200, '\0'));
        driver.press(Qt::CTRL | Qt::Key_S);
        driver.click("Overwrite");
        QVERIFY(storedAt(path + ":slope").endsWith("298 299"));
        QCOMPARE(bytesAt(m_folder->filePath("weights.bin")), QByteArray(1200, '\0'));
    }

    void aFileIsStillWatchedAfterAFailedSave()
    {
        const QString path = write("a.npz", {floats("x", {1, 2})});
        Driver driver({path});
        driver.workspace.apply(driver.workspace.documents()[0], edit::Rename{"x", "y"});
        driver.settle();
        // A folder in its place cannot be replaced.
        QVERIFY(QFile::rename(path, path + ".aside") && QDir().mkdir(path));
        driver.workspace.files()[0]->save(path, {});
        driver.settle();
        QVERIFY(QDir().rmdir(path) && QFile::rename(path + ".aside", path));
        QTRY_VERIFY(!driver.notice().contains("on disk") && !driver.notice().contains("deleted"));
        write("a.npz", {floats("x", {3, 4})});
        QTRY_VERIFY(driver.notice().contains("a.npz has changed on disk"));
    }

    void aDraggedTensorOutlivesItsSource()
    {
        const QString source = write("source.npz", {floats("w", {3, 4})});
        const QString target = write("target.npz", {floats("x", {1})});
        Driver driver({source, target});
        drag(driver, 0, "w", 1);
        rewriteInPlace(source, "gone");
        driver.workspace.files()[1]->save(target);
        driver.settle();
        QVERIFY(findEntry(*openDocument(target), "w"));
        QCOMPARE(storedAt(target + ":w"), "3 4");
    }

    void undoAndSaveActOnTheTargetOfADrag()
    {
        const QString target = write("target.npz", {floats("x", {1})});
        Driver driver({write("source.npz", {floats("v", {2}), floats("w", {3})}), target});
        drag(driver, 0, "v", 1);
        driver.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(driver.workspace.documents()[1]->entries.size(), 1U);
        drag(driver, 0, "w", 1);
        driver.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(storedAt(target + ":w"), "3");
    }

    void anEditedModelGoesIntoAPackageAsItIsShown()
    {
        Driver driver({Driver::fixture("affine.tflite")});
        typeInto(driver, "two", 0, "5");
        driver.chooseFromMenuBar({"File", "New", "Package of models"});
        const std::vector<DocumentPtr> files = driver.workspace.documents();
        Q_EMIT driver.visible<ExplorerTree>().dropped({files[0]}, {files[1]});
        driver.settle();
        driver.answerFileDialog(m_folder->filePath("p.zip"));
        driver.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(storedAt(m_folder->filePath("p.zip:two")), "5");
    }

    void saveAllSavesEachEditedFile()
    {
        const QStringList paths{write("a.npz", {floats("x", {1})}), write("b.npz", {floats("y", {2})}),
                                write("c.npz", {floats("z", {3})})};
        Driver driver(paths);
        typeInto(driver, "x", 0, "4");
        typeInto(driver, "y", 0, "5");
        show(driver, "z");
        driver.press(Qt::CTRL | Qt::Key_S);
        VERIFY_CONTAINS(driver.notice(), "saves a.npz, b.npz");
        driver.chooseFromMenuBar({"File", "Save all"});
        QCOMPARE(storedAt(paths[0] + ":x") + storedAt(paths[1] + ":y"), "45");
    }

    void anOverlaidFeedFollowsItsEdits()
    {
        const auto feed = [](const QString& key, float value) {
            return feedEntry(key, firstAxisFeed(tensorOf<float>({2, 1}, {value, value})));
        };
        Driver driver({write("a.npz", {feed("shown", 1)}), write("b.npz", {feed("overlaid", 2)})});
        driver.workspace.selectKey("shown");
        driver.settle();
        driver.click("Across items");
        driver.chooseFromMenu("Overlay…", "overlaid in b.npz");
        driver.workspace.apply(driver.workspace.documents()[1],
                               edit::ScaleValues{"overlaid", wholeSlice({2, 1}), 10});
        driver.settle();
        QCOMPARE(driver.visible<Plot>().series().at(5).curve.y, (std::vector<double>{20, 20}));
    }

    void aRunWaitsForTheWeightThatIsBeingTyped()
    {
        Driver driver({Driver::fixture("affine.tflite")});
        driver.chooseFromMenu("inputSource", "Typed values");
        driver.type("typedValues", "1, 2");
        show(driver, "two");
        driver.activate();
        driver.press(Qt::CTRL | Qt::Key_R, startTyping(driver, 0, "10"));
        show(driver, "y");
        QCOMPARE(driver.cells(), (QStringList{"11", "21"}));
    }

    void aRunUsesTheWeightsThatAreShown()
    {
        const QString path = m_folder->filePath("m.tflite");
        QVERIFY(QFile::copy(Driver::fixture("affine.tflite"), path));
        Driver driver({path});
        {
            Driver exporter({path});
            typeInto(exporter, "two", 0, "100");
            exporter.press(Qt::CTRL | Qt::Key_S);
        }
        driver.chooseFromMenu("inputSource", "Typed values");
        driver.type("typedValues", "1, 2");
        driver.click("runButton");
        driver.clickValue("y");
        // 2x + 1, with the factor that the window still has.
        QCOMPARE(driver.cells(), (QStringList{"3", "5"}));
    }
};

NETLOUPE_SUITE(LosingNothingTest)
#include "tst_losingnothing.moc"
