#include "tests/widgets/Driver.h"

#include "model/plot/NodeColouring.h"
#include "widgets/compare/CompareDialog.h"
#include "widgets/compare/ResultTable.h"
#include "widgets/tensor/Plot.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QLabel>
#include <QTabBar>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

class ComparingTest : public QObject {
    Q_OBJECT

    static ResultTable& tableNamed(Driver& driver, const QString& name = "Compared tensors")
    {
        for (ResultTable* table : driver.window.findChildren<ResultTable*>()) {
            if (table->isVisible() && table->accessibleName() == name)
                return *table;
        }
        fail("No table \"%1\" is visible.", name);
    }

    static int sectionTitled(const ResultTable& table, const QString& title)
    {
        for (int section = 0; section < table.model()->columnCount(); ++section) {
            if (table.model()->headerData(section, Qt::Horizontal) == title)
                return section;
        }
        fail("There is no column \"%1\".", title);
    }

    static QStringList cellsUnder(const ResultTable& table, const QString& title)
    {
        QStringList cells;
        for (int row = 0; row < table.model()->rowCount(); ++row)
            cells << table.model()->index(row, sectionTitled(table, title)).data().toString();
        return cells;
    }

    static void chooseRow(Driver& driver, ResultTable& table, int row)
    {
        const QModelIndex index = table.model()->index(row, 0);
        table.scrollTo(index);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(index).center());
        driver.settle();
    }

    static void chooseTab(Driver& driver, const char* bar, int tab)
    {
        auto* tabs = driver.window.findChild<QTabBar*>(bar);
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        driver.settle();
    }

    static void setConstant(Driver& driver, const QString& key, const QString& value)
    {
        driver.workspace.selectKey(key);
        driver.settle();
        driver.cells();
        QAbstractItemModel& cells = *driver.visible<QTableView>().model();
        cells.setData(cells.index(0, 0), value);
        driver.settle();
    }

    static void askWithValues(Driver& driver, const QString& values)
    {
        driver.chooseFromMenuBar({"Run", "Compare…"});
        // The Run panel has a button of the same name.
        driver.visible<CompareDialog>().findChild<QWidget*>("inputSource")->setObjectName("compareInput");
        driver.chooseFromMenu("compareInput", "Typed values");
        driver.type("typedValues", values);
    }

    /// y = 2x + 1 against y = 3x + 1, for x = [1, -2].
    static void compareWithAnEdit(Driver& driver)
    {
        setConstant(driver, "two", "3");
        askWithValues(driver, "1, -2");
        driver.click("startComparing");
    }

private Q_SLOTS:
    void filesThatAreOnlyViewedCompareTheirWeights()
    {
        Driver driver({Driver::fixture("viewed/network.pt"), Driver::fixture("viewed/network.keras")});
        VERIFY_CONTAINS(driver.label("notRunnable"), "only viewed");
        driver.click("Compare");
        driver.click("Choose what to compare…");
        driver.click("startComparing");
        driver.settle();
        QCOMPARE(cellsUnder(tableNamed(driver), "Partner in B"),
                 (QStringList{"subgraph1/stem/kernel (by values)", "subgraph1/stem/bias (by values)",
                              "head/kernel (by values)"}));
        const auto saysSo = [](const QLabel* label) {
            return label->isVisible() && label->text().contains("1 in A and 1 in B are left out");
        };
        QVERIFY(std::ranges::any_of(driver.window.findChildren<QLabel*>(), saysSo));
    }

    void aBundleOffersItsModelsForRunning()
    {
        Driver driver({Driver::fixture("viewed/two.task")});
        driver.click("first.tflite");
        driver.click("Run");
        QVERIFY(driver.workspace.files().back()->run());
    }

    void theExampleIsComparedInOneClick()
    {
        Driver driver;
        driver.click("Compare float with int8");
        QCOMPARE(driver.label("compareSides"), "shapes_float.tflite against shapes_int8.tflite");
        VERIFY_CONTAINS(driver.label("compareSummary"), "6 items");
        ResultTable& table = tableNamed(driver);
        const QAbstractItemModelTester tester(table.model());
        QCOMPARE(cellsUnder(table, "Tensor").join(' '),
                 "image edges corners refine mix residual pool parts shapes average logits scores");
        const DocumentPtr model = driver.workspace.selection().document;
        QCOMPARE(driver.workspace.fileOf(model)->colouring()->title, "SQNR");

        const QString worst = driver.label("pairName");
        const QHeaderView& header = *table.horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionViewportPosition(sectionTitled(table, "SQNR")) + 12, 6});
        QCOMPARE(cellsUnder(table, "Tensor")[0], worst);

        driver.clickValue("corners");
        QCOMPARE(driver.label("pairName"), "corners");
        driver.chooseFromBox("Cosine");
        QCOMPARE(driver.workspace.fileOf(model)->colouring()->title, "Cosine");

        chooseTab(driver, "findingsTabs", 1);
        ResultTable& items = tableNamed(driver, "Worst items");
        chooseRow(driver, items, static_cast<int>(cellsUnder(items, "Item").indexOf("star.png")));
        QCOMPARE(driver.workspace.currentItem(), 4);
    }

    void anEditIsComparedWithTheOriginal()
    {
        Driver driver({Driver::fixture("affine.tflite")});
        compareWithAnEdit(driver);
        QCOMPARE(cellsUnder(tableNamed(driver), "Max error"), (QStringList{"0", "2", "2"}));
        driver.chooseFromBox("Isolated error");
        QCOMPARE(cellsUnder(tableNamed(driver), "Max error"), (QStringList{"0", "2", "0"}));

        for (const char* metric : {"Max error", "SQNR"}) {
            driver.chooseFromBox(metric);
            const NodeColouringPtr colouring = driver.workspace.files()[0]->colouring();
            QCOMPARE(colouring->scale.shareOf(colouring->figures.at({0, 0, 1})), 0);
            QCOMPARE(colouring->scale.shareOf(colouring->figures.at({0, 0, 0})), 1);
        }

        chooseRow(driver, tableNamed(driver), 2);
        QCOMPARE(driver.label("pairName"), "y");
        driver.press(Qt::Key_F8);
        QCOMPARE(driver.label("pairName"), "twice");
        chooseTab(driver, "pairTabs", 1);
        QVERIFY(driver.window.findChild<QWidget*>("pairScatter")->isVisible());

        driver.chooseFromBox("Model changes");
        QCOMPARE(cellsUnder(tableNamed(driver, "Changes"), "Change"), QStringList{"Weights"});
        QCOMPARE(driver.workspace.files()[0]->colouring()->figures.size(), 1);
        driver.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(driver.label("compareMessage"),
                 "affine.tflite has no unsaved edits to compare. Choose another file.");
    }

    void rowsHaveTheNumbersOfTheirNodes()
    {
        Driver driver({Driver::fixture("affine.tflite")});
        compareWithAnEdit(driver);
        QCOMPARE(cellsUnder(tableNamed(driver), "#"), (QStringList{"", "0", "1"}));
        Plot& plot = *driver.window.findChild<Plot*>("errorPlot");
        QCOMPARE(plot.series()[0].curve.x, (std::vector<double>{-1, 0, 1}));
        Q_EMIT plot.clicked({0.8, 0});
        driver.settle();
        QCOMPARE(driver.label("pairName"), "y");
    }

    void savingEndsAComparisonWithTheStateBeforeTheEdits()
    {
        for (const bool isAgainstItself : {true, false}) {
            const QTemporaryDir folder;
            QVERIFY(QFile::copy(Driver::fixture("affine.tflite"), folder.filePath("copy.tflite")));
            Driver driver({folder.filePath("copy.tflite")});
            compareWithAnEdit(driver);
            if (!isAgainstItself) {
                driver.open(Driver::fixture("affine.tflite"));
                CompareSession& session = *driver.window.findChild<CompareSession*>();
                CompareSetup setup = session.setup();
                setup.choices[1] = {driver.workspace.files()[1]};
                session.start(setup);
                driver.workspace.select({driver.workspace.documents()[0]});
                driver.settle();
                QCOMPARE(driver.label("compareSides"), "copy.tflite before the edits against affine.tflite");
            }
            driver.press(Qt::CTRL | Qt::Key_S);
            QCOMPARE(driver.label("compareMessage"),
                     "copy.tflite has no unsaved edits to compare. Choose another file.");
            VERIFY_CONTAINS(errorOf([&] { driver.button("Compare again"); }), "No button");
        }
    }

    void inputsStartAsTheyAreChosenForRunning()
    {
        Driver driver({Driver::fixture("affine.tflite")});
        driver.chooseFromMenu("inputSource", "Typed values");
        driver.type("typedValues", "5, -7");
        setConstant(driver, "two", "3");
        driver.chooseFromMenuBar({"Run", "Compare…"});
        driver.click("startComparing");
        QCOMPARE(cellsUnder(tableNamed(driver), "Max error"), (QStringList{"0", "7", "7"}));
    }

    void tensorFilesArePairedByHandAndSavedAsCsv()
    {
        Driver driver({Driver::fixture("compare/a.npz"), Driver::fixture("compare/b.npz")});
        driver.chooseFromMenuBar({"Run", "Compare…"});
        driver.click("startComparing");
        chooseTab(driver, "findingsTabs", 2);
        QCOMPARE(cellsUnder(tableNamed(driver, "Unpaired tensors"), "Tensor"), QStringList{"only_in_a"});

        driver.click("Pair by hand…");
        driver.type("keyOfA", "integers");
        driver.type("keyOfB", "with_zeros");
        driver.click("Pair");
        QVERIFY(cellsUnder(tableNamed(driver), "Partner in B").contains("with_zeros (by hand)"));

        const QTemporaryDir folder;
        driver.answerFileDialog(folder.filePath("out.csv"));
        driver.click("Save the comparison as CSV");
        QFile saved(folder.filePath("out.csv"));
        QVERIFY(saved.open(QIODevice::ReadOnly));
        VERIFY_CONTAINS(QString::fromUtf8(saved.readAll()), "\nintegers,with_zeros,,hand,");
    }

    void aRunIsComparedWithADump()
    {
        Driver driver(
            {projectFile("resources/example/shapes_int8.tflite"), Driver::fixture("star_int8.npz")});
        driver.chooseFromMenuBar({"Run", "Compare…"});
        driver.click("startComparing");
        QCOMPARE(cellsUnder(tableNamed(driver), "Note"), QStringList(3, "identical"));

        driver.workspace.close(driver.workspace.files()[1]);
        driver.settle();
        VERIFY_CONTAINS(driver.label("compareMessage"), "Find the layer");
        QVERIFY(!driver.workspace.files()[0]->colouring());
    }

    void anEndlessComparisonIsCancelled()
    {
        Driver driver({Driver::fixture("loop.tflite")});
        setConstant(driver, "subgraph2/one", "2");
        askWithValues(driver, "-inf");
        QTest::mouseClick(driver.button("startComparing"), Qt::LeftButton);
        QTRY_VERIFY(driver.window.findChild<QWidget*>("cancelComparing")->isVisible());
        driver.click("cancelComparing");
        QCOMPARE(driver.label("compareMessage"), "The comparison was cancelled.");
    }
};

NETLOUPE_SUITE(ComparingTest)
#include "tst_comparing.moc"
