#include "tests/widgets/Driver.h"

#include "io/Formats.h"
#include "widgets/edit/EditDialog.h"
#include "widgets/edit/EditMenu.h"
#include "widgets/graph/GraphView.h"
#include "widgets/panels/PropertiesPanel.h"

#include <QClipboard>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QTableView>
#include <QTemporaryDir>
#include <QTreeWidget>

#include <random>

using namespace netloupe;
using namespace netloupe::test;

class EditingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString copyOf(const QString& fixture) const
    {
        const QString path = m_folder->filePath(QFileInfo(fixture).fileName());
        QFile::copy(Driver::fixture(fixture), path);
        return path;
    }

    static QString valuesIn(const QString& source)
    {
        QStringList words;
        for (const double value : numbersOf(openSource(source).entry->tensor))
            words << toText(value);
        return words.join(' ');
    }

    /// Types over the open editor of an item view.
    static void typeOver(Driver& driver, QAbstractItemView& view, const QModelIndex& index,
                         const QString& text)
    {
        view.scrollTo(index);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
        QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
        auto* editor = qobject_cast<QLineEdit*>(view.indexWidget(index));
        QVERIFY(editor);
        QTest::keyClicks(editor, text);
        QTest::keyClick(editor, Qt::Key_Return);
        Driver::deliverEvents();
        driver.settle();
    }

    static void typeCell(Driver& driver, int row, int column, const QString& text)
    {
        driver.cells();
        auto& table = driver.visible<QTableView>();
        typeOver(driver, table, table.model()->index(row, column), text);
    }

    static void typeProperty(Driver& driver, const QString& name, const QString& text)
    {
        auto* tree = driver.visible<PropertiesPanel>().findChild<QTreeWidget*>();
        typeOver(driver, *tree, tree->indexFromItem(tree->findItems(name, Qt::MatchRecursive).at(0), 1),
                 text);
    }

    /// Fills the fields of the open dialog in order, and applies it.
    static void answer(Driver& driver, const QStringList& texts)
    {
        QWidget* field = driver.visible<EditDialog>().focusWidget();
        for (const QString& text : texts) {
            QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(field, text);
            QTest::keyClick(field, Qt::Key_Tab);
            field = driver.visible<EditDialog>().focusWidget();
        }
        driver.click("Apply");
    }

    static QString outputFor(Driver& driver, const QString& input)
    {
        driver.chooseFromMenu("inputSource", "Typed values");
        driver.type("typedValues", input);
        driver.click("runButton");
        const RunResultPtr run = driver.workspace.runOf(driver.workspace.selection().document);
        if (!run || run->outputs.empty())
            return driver.label("runMessage");
        const Array values = run->outputs[0]->tensor.read();
        return values.textAt(0) + ' ' + values.textAt(1);
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void cellsAreTypedUndoneRedoneAndSaved()
    {
        const QString path = copyOf("items.npy");
        Driver driver({path});
        typeCell(driver, 1, 0, "-2.5");
        QCOMPARE(driver.cells().join(' '), "0 1 -2.5 3 4 5 6 7");
        VERIFY_CONTAINS(driver.window.windowTitle(), "•");
        typeCell(driver, 0, 0, "1e99");
        VERIFY_CONTAINS(driver.notice(), "out of range");

        QGuiApplication::clipboard()->setText("8,5\t9\r\n10\t11\r\n");
        auto& table = driver.visible<QTableView>();
        table.setCurrentIndex(table.model()->index(2, 0));
        driver.press(Qt::CTRL | Qt::Key_V, &table);
        QCOMPARE(driver.cells().join(' '), "0 1 -2.5 3 8.5 9 10 11");

        driver.press(Qt::CTRL | Qt::Key_Z);
        driver.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(driver.cells().join(' '), "0 1 2 3 4 5 6 7");
        QVERIFY(!driver.window.windowTitle().contains("•"));
        driver.press(Qt::CTRL | Qt::Key_Y);
        driver.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(valuesIn(path + ":items"), "0 1 -2.5 3 4 5 6 7");
        QCOMPARE(driver.notice(), "");
        QVERIFY(!driver.window.windowTitle().contains("•"));
    }

    void anEditedModelRunsBeforeItIsSaved()
    {
        const QString path = copyOf("affine.tflite");
        Driver driver({path});
        driver.clickValue("two");
        typeCell(driver, 0, 0, "3");
        QCOMPARE(outputFor(driver, "1, -2"), "4 -5");
        driver.chooseInGraph(*findValue(*driver.workspace.selection().document, "twice"),
                             "Insert a node here…");
        answer(driver, {"abs"});
        QCOMPARE(outputFor(driver, "1, -2"), "4 7");
        driver.clickInGraph({0, 0, 1});
        driver.chooseInGraph({0, 0, 0}, "Bypass");
        QCOMPARE(outputFor(driver, "1, -2"), "2 3");
        driver.press(Qt::CTRL | Qt::Key_Z, &driver.graph());
        QCOMPARE(outputFor(driver, "1, -2"), "4 7");
        driver.press(Qt::CTRL | Qt::Key_Y, &driver.graph());

        driver.clickValue("x");
        typeProperty(driver, "Shape", "3x2");
        driver.press(Qt::Key_F2, &driver.graph());
        answer(driver, {"y"});
        VERIFY_CONTAINS(driver.label("editError"), "already");
        driver.type("Name", "features");
        driver.click("Apply");
        QCOMPARE(driver.label("propertiesTitle"), "features");

        driver.press(Qt::CTRL | Qt::Key_S);
        const DocumentPtr saved = openDocument(path);
        QCOMPARE(saved->models[0].graphs[0].nodes.size(), 2U);
        QVERIFY(findValue(*saved, "features"));
        QCOMPARE(saved->valueAt(*findValue(*saved, "y")).tensor.shape, (Shape{3, 2}));
    }

    void aRangeIsSetOverTheLastRun()
    {
        Driver driver({copyOf("edits/quantised.tflite")});
        outputFor(driver, "3, 5");
        driver.chooseInGraph({0, 0, 0}, "Set the range…");
        driver.type("Maximum", "4");
        VERIFY_CONTAINS(driver.label("rangeEffect"), "50.0% of the values");
        driver.click("Fit to the values");
        driver.click("Apply");
        const DocumentPtr edited = driver.workspace.selection().document;
        QCOMPARE(edited->valueAt(*findValue(*edited, "flat")).tensor.quantization,
                 (Quantization{{float(5. / 255)}, {-128}}));
    }

    void aPartIsExtractedByPickingItsEnds()
    {
        Driver driver({copyOf("edits/quantised.tflite")});
        driver.chooseInGraph({0, 0, 1}, "Extract a part from here…");
        driver.clickInGraph({0, 0, 3});
        QCOMPARE(driver.graph().look().picked.size(), 3U);
        driver.click("Keep only this part");
        const Graph& part = driver.workspace.selection().document->models[0].graphs[0];
        QCOMPARE(part.nodes.size(), 3U);
        QCOMPARE(part.values[part.inputs.at(0)].key, "positive");
        QCOMPARE(driver.label("partSummary"), "");
    }

    void anInvalidStateIsMarkedAndItsSaveAsks()
    {
        const QString path = copyOf("edits/quantised.tflite");
        Driver driver({path});
        driver.workspace.selectedFile()->apply(edit::InsertNode{"flat", "NEG"});
        driver.settle();
        VERIFY_CONTAINS(driver.notice(), "have made quantised.tflite invalid");
        QVERIFY(driver.graph().look().faulty.contains({0, 0, 2}));
        driver.press(Qt::CTRL | Qt::Key_S);
        VERIFY_CONTAINS(driver.visible<QMessageBox>().text(), "TFLite takes only");
        driver.click("Save anyway");
        QCOMPARE(driver.notice(), "");
        driver.workspace.selectedFile()->apply(edit::Rename{"x", "input"});
        driver.settle();
        driver.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(findValue(*openDocument(path), "input"));
    }

    /// y = LeakyRelu(2x + 1) becomes LeakyRelu(3x + 1), with a slope of 0.25 below zero.
    void anOnnxModelIsEditedSavedAndRun()
    {
        const QString path = copyOf("onnx/affine/model.onnx");
        Driver driver({path});
        driver.clickValue("two");
        typeCell(driver, 0, 0, "3");
        driver.clickInGraph({0, 0, 3});
        typeProperty(driver, "alpha", "0.25");
        driver.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(driver.notice(), "");
        QCOMPARE(valuesIn(path + ":two"), "3");

        if (const QString missing = driver.workspace.services()->missingRuntime(*openDocument(path));
            !missing.isEmpty()) {
            QCOMPARE(driver.label("unsupported"), missing);
            QSKIP("This build has no ONNX Runtime.");
        }
        QCOMPARE(outputFor(driver, "1, -2"), "4 -1.25");
        driver.clickValue("twice");
        QCOMPARE(driver.cells(), (QStringList{"3", "-6"}));
        const auto* properties = driver.visible<PropertiesPanel>().findChild<QTreeWidget*>();
        QCOMPARE(properties->findItems("In the run", Qt::MatchRecursive).at(0)->text(1), "float32[1,2]");
        driver.chooseInGraph({0, 0, 3}, "Bypass");
        QCOMPARE(outputFor(driver, "1, -2"), "4 -5");
    }

    void settingAnOptionStartsFromItsValue()
    {
        Driver driver({copyOf("onnx/affine/model.onnx")});
        driver.clickInGraph({0, 0, 3});
        typeProperty(driver, "alpha", "0.25");
        driver.chooseInGraph({0, 0, 3}, "Set an option…");
        QStringList texts;
        for (const QLineEdit* line : driver.visible<EditDialog>().findChildren<QLineEdit*>())
            texts << line->text();
        QCOMPARE(texts, (QStringList{"alpha", "0.25"}));
    }

    void onlyTheCompressionThatAppliesIsOffered()
    {
        Driver driver({copyOf("../io/fixtures/kinds.h5"), copyOf("../io/fixtures/kinds.npz")});
        const auto offered = [&](const QString& key, int file = 0) {
            const DocumentPtr document = driver.workspace.documents()[file];
            QMenu menu;
            addEditActions(menu, driver.workspace, {document, {}, findEntry(*document, key)});
            QStringList texts;
            for (const QAction* action : menu.actions())
                texts << action->text();
            return texts.filter("compressed").join(", ");
        };
        QCOMPARE(offered("big"), "Store compressed");
        QCOMPARE(offered("chunked"), "Store uncompressed");
        QCOMPARE(offered("group/scalar"), "");
        driver.workspace.apply(driver.workspace.documents()[0], edit::SetCompression{"chunked", false});
        driver.settle();
        QCOMPARE(offered("chunked"), "Store compressed");

        QCOMPARE(offered("big", 1), "Store uncompressed");
        driver.workspace.apply(driver.workspace.documents()[1], edit::SetCompression{"big", false});
        driver.settle();
        QCOMPARE(offered("big", 1), "Store compressed");
    }

    void optionsAreTypedInTheProperties()
    {
        Driver driver({projectFile("resources/example/shapes_float.tflite")});
        driver.clickInGraph({0, 0, 0});
        typeProperty(driver, "stride_w", "1");
        const DocumentPtr document = driver.workspace.selection().document;
        QCOMPARE(document->valueAt(*findValue(*document, "corners")).tensor.shape, (Shape{1, 16, 32, 24}));
        typeProperty(driver, "padding", "round");
        VERIFY_CONTAINS(driver.notice(), "VALID");
    }

    void entriesAreCopiedIntoANewContainer()
    {
        Driver driver({Driver::fixture("affine.tflite")});
        driver.workspace.selectKey("two");
        driver.settle();
        driver.press(Qt::CTRL | Qt::Key_C, &driver.explorer());
        driver.chooseFromMenuBar({"File", "New", "HDF5 file"});
        driver.press(Qt::CTRL | Qt::Key_V, &driver.explorer());
        driver.chooseFromMenuBar({"Edit", "Add a tensor…"});
        answer(driver, {"group/counts", "3,i32=1,2,3"});
        driver.workspace.selectKey("two", driver.workspace.selection().document);
        driver.settle();
        driver.press(Qt::Key_Delete, &driver.explorer());
        QVERIFY(!findEntry(*driver.workspace.selection().document, "two"));
        driver.press(Qt::CTRL | Qt::Key_Z);
        driver.press(Qt::CTRL | Qt::Key_Z);
        driver.press(Qt::CTRL | Qt::Key_Y);

        const QString path = m_folder->filePath("new.h5");
        driver.answerFileDialog(path);
        driver.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(valuesIn(path + ":two"), "2");
        QCOMPARE(valuesIn(path + ":group/counts"), "1 2 3");
    }

    void aPackageIsWiredByDragging()
    {
        Driver driver;
        driver.chooseFromMenuBar({"File", "New", "Package of models"});
        for (int i = 0; i < 2; ++i) {
            driver.answerFileDialog(Driver::fixture("affine.tflite"));
            driver.chooseFromMenuBar({"Edit", "Add a model…"});
        }
        const auto edges = [&] { return driver.workspace.selection().document->package->edges.size(); };
        const auto drag = [&](int fromBox, int fromRow, std::optional<int> toBox) {
            GraphView& view = driver.graph();
            const QPoint to =
                toBox ? view.toView(view.scene()->rowRect(*toBox, 0).center()).toPoint() : QPoint(5, 5);
            QTest::mousePress(view.viewport(), Qt::LeftButton, {},
                              view.toView(view.scene()->rowRect(fromBox, fromRow).center()).toPoint());
            QTest::mouseMove(view.viewport(), to);
            QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, to);
            driver.settle();
        };
        drag(0, 1, 1);
        QCOMPARE(edges(), 1U);
        drag(1, 0, {});
        QCOMPARE(edges(), 0U);
        driver.press(Qt::CTRL | Qt::Key_Z);
        driver.press(Qt::CTRL | Qt::Key_Z);
        driver.press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(outputFor(driver, "1, 2"), "7 11");

        driver.chooseFromMenuBar({"Edit", "Store the last run as the test case"});
        driver.answerFileDialog(m_folder->filePath("chain.zip"));
        driver.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(driver.notice(), "");
        QVERIFY(QFile::exists(m_folder->filePath("chain.zip")));
        driver.click("testCaseButton");
        QCOMPARE(driver.label("runSummary"), "Passed");
    }

    void undoingRandomEditsGivesTheOriginalBytes()
    {
        std::mt19937 random(11);
        for (const QString fixture : {"affine.tflite", "turns.npz", "package/metadata/tc/input.h5"}) {
            Driver driver({Driver::fixture(fixture)});
            OpenFile& file = *driver.workspace.files()[0];

            for (int step = 0; step < 8; ++step) {
                const Entries tensors = tensorsOf(*file.document());
                const Entry& entry = *tensors[random() % tensors.size()];
                const std::vector<Edit> edits{
                    edit::Rename{entry.key, entry.key + "_new"},
                    edit::ScaleValues{entry.key, wholeSlice(entry.tensor.shape), 3},
                    edit::SetValues{entry.key, wholeSlice(entry.tensor.shape), {toText(step)}}};
                file.apply(edits[random() % edits.size()]);
                driver.settle();
            }
            QVERIFY(file.history().position >= 4);
            while (file.isModified())
                driver.press(Qt::CTRL | Qt::Key_Z, &driver.explorer());
            file.save(m_folder->filePath("undone"));
            driver.settle();
            QFile saved(m_folder->filePath("undone"));
            QFile original(Driver::fixture(fixture));
            QVERIFY(saved.open(QIODevice::ReadOnly) && original.open(QIODevice::ReadOnly));
            QCOMPARE(saved.readAll(), original.readAll());
        }
    }

    void aFailedSaveKeepsTheEditsAndClosingAsks()
    {
        const QDir folder(m_folder->filePath("gone"));
        QVERIFY(folder.mkpath(".") &&
                QFile::copy(Driver::fixture("affine.tflite"), folder.filePath("m.tflite")));
        Driver driver({folder.filePath("m.tflite")});
        driver.clickValue("two");
        typeCell(driver, 0, 0, "5");
        QString error;
        driver.workspace.selectedFile()->save(folder.filePath("m.tflite/inside"),
                                              [&](const SaveOutcome& outcome) { error = outcome.message; });
        driver.settle();
        VERIFY_CONTAINS(error, "m.tflite/inside");
        QCOMPARE(driver.cells(), QStringList{"5"});

        QVERIFY(!driver.window.close());
        VERIFY_CONTAINS(driver.visible<QMessageBox>().text(), "m.tflite has edits");
        driver.click("Save");
        QVERIFY(!driver.window.isVisible());
        QCOMPARE(valuesIn(folder.filePath("m.tflite:two")), "5");
    }
};

NETLOUPE_SUITE(EditingTest)
#include "tst_editing.moc"
