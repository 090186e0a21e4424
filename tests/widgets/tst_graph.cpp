#include "tests/widgets/Driver.h"

#include "model/items/CostTableModel.h"
#include "tests/support/Network.h"
#include "widgets/graph/GraphView.h"
#include "widgets/graph/LegendBar.h"
#include "widgets/graph/Minimap.h"
#include "widgets/panels/OperatorsPanel.h"
#include "widgets/tensor/DataPanel.h"
#include "widgets/tensor/Plot.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QSettings>
#include <QTableView>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeView>

using namespace netloupe;
using namespace netloupe::test;

class GraphTest : public QObject {
    Q_OBJECT

    static std::size_t boxCount(const Driver& driver) { return driver.graph().scene()->boxRects.size(); }

    static QPoint bandPosition(const Driver& driver, const QString& title)
    {
        const Scene& scene = *driver.graph().scene();
        for (const Scene::Band& band : scene.bands) {
            if (scene.diagram.scopes[band.scope].title == title)
                return driver.graph().gutter().rectOf(band).center().toPoint();
        }
        fail("There is no band \"%1\".", title);
    }

    static QTableView& operatorTable(const Driver& driver)
    {
        return *driver.visible<OperatorsPanel>().findChild<QTableView*>();
    }

    static QString cellOf(const Driver& driver, int row, CostTable::Column column)
    {
        return operatorTable(driver).model()->index(row, column).data().toString();
    }

private Q_SLOTS:
    void theOperatorsOpenOnTheSelectedNode()
    {
        Driver driver({projectFile("resources/example/shapes_int8.tflite")});
        driver.window.resize(1280, 600);
        driver.workspace.select({driver.workspace.documents()[0], {0, 0, 10}});
        driver.click("Operators");
        const QTableView& table = *driver.visible<OperatorsPanel>().findChild<QTableView*>();
        QCOMPARE(table.currentIndex().row(), 10);
        QVERIFY(table.viewport()->rect().contains(table.visualRect(table.currentIndex())));
    }

    void aLowWindowPutsTheGraphBesideTheValues()
    {
        QSettings().remove("window");
        Driver driver;
        driver.window.resize(1280, 720);
        driver.click("Try the example");
        const QWidget& values = driver.visible<DataPanel>();
        const int width = driver.graph().width();
        const int height = driver.graph().height();
        QCOMPARE(values.width(), width);

        driver.click("Operators");
        QVERIFY(driver.graph().height() >= height);
        QCOMPARE(values.geometry().right(), width - 1);
        QCOMPARE(values.y(), 0);
        QCOMPARE(driver.window.size(), QSize(1280, 720));

        // A graph that flows to the right needs the width instead.
        driver.press(Qt::CTRL | Qt::Key_K);
        const int widthFlowingRight = driver.graph().width();
        driver.press(Qt::CTRL | Qt::Key_K);
        QCOMPARE(widthFlowingRight, width);

        driver.click("Operators");
        QCOMPARE(driver.graph().size(), QSize(width, height));
    }

    void cleanup() { QSettings().remove("graph"); }

    void scopesFoldByMouseAndKeys()
    {
        Driver driver;
        driver.add(Network::blocks(3));
        QCOMPARE(boxCount(driver), 18U);
        driver.press(Qt::Key_Space, &driver.graph());
        QTest::mouseClick(driver.graph().viewport(), Qt::LeftButton, {}, bandPosition(driver, "layer_1"));
        driver.settle();
        QCOMPARE(boxCount(driver), 14U);
        driver.clickInGraph({0, 0, 10}, true);
        QCOMPARE(boxCount(driver), 18U);

        driver.clickInGraph({0, 0, 3});
        driver.press(Qt::Key_Minus, &driver.graph());
        QCOMPARE(boxCount(driver), 17U);
        driver.press(Qt::Key_Minus, &driver.graph());
        QCOMPARE(boxCount(driver), 14U);
        driver.press(Qt::CTRL | Qt::Key_BracketLeft);
        QCOMPARE(boxCount(driver), 4U);

        // What is chosen elsewhere is unfolded as far as it takes: its block, and its scope in that.
        driver.type("Search", "layer_2 softmax");
        Driver::clickRow(driver.explorer(), "SOFTMAX");
        driver.settle();
        QCOMPARE(boxCount(driver), 9U);
        QCOMPARE(driver.graph().scene()->placeOf(driver.graph().look().selected), (Place{0, 0, 12}));
        VERIFY_CONTAINS(driver.label("operatorNote"), "add up to 1");
    }

    void keysWalkAndHistoryLeadsBack()
    {
        Driver driver;
        driver.add(Network::blocks(2));
        const auto titleAfter = [&](QKeyCombination keys) {
            driver.press(keys, &driver.graph());
            return driver.label("propertiesTitle");
        };
        QCOMPARE(titleAfter(Qt::Key_Home), "tokens");
        QCOMPARE(titleAfter(Qt::Key_Down), "TANH");
        QCOMPARE(titleAfter(Qt::Key_Down), "net/embed");
        QCOMPARE(titleAfter(Qt::Key_Down), "FULLY_CONNECTED");
        QCOMPARE(titleAfter(Qt::Key_End), "net/layer_1/sum");
        QCOMPARE(titleAfter(Qt::Key_Up), "ADD");
        QCOMPARE(titleAfter(Qt::ALT | Qt::Key_Left), "net/layer_1/sum");
        QTest::mouseClick(driver.graph().viewport(), Qt::BackButton);
        QCOMPARE(driver.label("propertiesTitle"), "FULLY_CONNECTED");
        driver.click("Forward (Alt+Right)");
        QCOMPARE(driver.label("propertiesTitle"), "net/layer_1/sum");
    }

    void sidewaysKeysAndLineageTellBranchesApart()
    {
        Network net;
        const int x = net.input("x");
        const int left = net.node("RELU", OperatorFamily::Activation, "left", {x});
        const int right = net.node("TANH", OperatorFamily::Activation, "right", {x});
        net.node("ADD", OperatorFamily::Arithmetic, "y", {left, right});
        Driver driver;
        driver.add(net.document());
        driver.clickInGraph({0, 0, 0});
        const GraphView& view = driver.graph();
        const auto saturationOf = [&](int box) {
            const QPointF point = view.scene()->boxRects[box].topLeft() + QPointF(5, 13);
            return view.viewport()->grab().toImage().pixelColor(view.toView(point).toPoint()).hsvSaturation();
        };
        driver.press(Qt::CTRL | Qt::Key_L);
        QVERIFY(saturationOf(1) > 3 * saturationOf(2));
        driver.press(view.scene()->boxRects[2].x() > view.scene()->boxRects[1].x() ? Qt::Key_Right
                                                                                   : Qt::Key_Left,
                     &driver.graph());
        QCOMPARE(driver.label("propertiesTitle"), "TANH");
        QVERIFY(saturationOf(2) > 3 * saturationOf(1));
    }

    void theMinimapLeadsAnywhere()
    {
        Driver driver;
        driver.add(Network::blocks(40));
        auto& map = driver.visible<Minimap>();
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.rect().center());
        const QRectF bounds = driver.graph().scene()->bounds;
        QVERIFY(std::abs(driver.graph().camera().centre.y() - bounds.center().y()) < bounds.height() / 100);
        driver.press(Qt::Key_Space, &driver.graph());
        QVERIFY(!map.isVisible());
    }

    void patternsAreMarkedInTheGraphAndLongListsArePaged()
    {
        Driver driver;
        const DocumentPtr document = Network::blocks(2100);
        driver.add(document);
        driver.workspace.select({document, {0, 0, 10'400}});
        driver.settle();
        QCOMPARE(driver.explorer().currentIndex().parent().data().toString(), "10000 to 10500");

        for (QToolButton* button : driver.window.findChildren<QToolButton*>()) {
            if (button->isVisible() && button->text() == "Regular expression")
                QTest::mouseClick(button, Qt::LeftButton);
        }
        driver.type("Regular expression", "_[1-3]/sum$");
        QCOMPARE(driver.explorer().model()->rowCount(), 3);
        QCOMPARE(std::ranges::count(driver.graph().look().matches, true), 3);
    }

    void theOperatorsTableSortsColoursAndSaves()
    {
        Driver driver({projectFile("resources/example/shapes_int8.tflite")});
        driver.click("Operators");
        QTableView& table = operatorTable(driver);
        new QAbstractItemModelTester(table.model(), &table);
        // The first convolution holds its input of 64 × 64 × 3 bytes and its output of 32 × 32 × 16.
        QCOMPARE(driver.label("memoryPeak"), "Peak memory 28.0 KiB at CONV_2D #0");
        QCOMPARE(driver.visible<Plot>().series()[0].curve.y[1], 16.0 + 6);

        const QHeaderView* header = table.horizontalHeader();
        table.scrollTo(table.model()->index(0, CostTable::Macs));
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(CostTable::Macs) + 30, 8});
        driver.settle();
        // 16 × 16 × 24 outputs of 3 × 3 × 16 products.
        QCOMPARE(cellOf(driver, 0, CostTable::Macs), "885 k");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, {30, 8});
        QCOMPARE(driver.workspace.selection().place, (Place{0, 0, 1}));

        driver.chooseFromBox("Colour by MACs");
        QCOMPARE(driver.graph().look().figures[2].value(), 884'736.0);
        driver.chooseFromBox("Colour by Time");
        QVERIFY(!driver.graph().look().figures[2]);
        driver.click("runButton");
        QVERIFY(driver.graph().look().figures[2].value() > 0);
        VERIFY_CONTAINS(cellOf(driver, 0, CostTable::Nanoseconds), "s");
        driver.click("Colour by operator family again");
        QVERIFY(!driver.graph().look().colouring);

        driver.chooseFromBox("Each operator");
        QCOMPARE(cellOf(driver, 0, CostTable::Number), "5");
        const QTemporaryDir folder;
        driver.answerFileDialog(folder.filePath("costs.csv"));
        driver.click("Save the table as CSV");
        QFile file(folder.filePath("costs.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        VERIFY_CONTAINS(file.readAll(), "\n1,FULLY_CONNECTED,294,312,6,54,288,");
    }

    void legendAndMinimapCoverNothing()
    {
        Driver driver({projectFile("resources/example/shapes_int8.tflite")});
        driver.click("Operators");
        driver.chooseFromBox("Colour by MACs");
        const GraphView& view = driver.graph();
        const auto onScreen = [](const QWidget& widget) {
            return QRect(widget.mapToGlobal(QPoint()), widget.size());
        };
        QVERIFY(!onScreen(*view.viewport()).intersects(onScreen(driver.visible<LegendBar>())));
        QVERIFY(!onScreen(*view.viewport()).intersects(onScreen(driver.visible<Minimap>())));
    }

    void foldedScopesAddUpTheirFiguresAndAreExported()
    {
        Driver driver;
        driver.add(Network::blocks(3));
        driver.click("Operators");
        driver.chooseFromBox("Colour by MACs");
        driver.chooseFromMenuBar({"View", "Fold all scopes"});
        QCOMPARE(driver.graph().look().figures[2].value(), 3.0 * 64);
        const QTemporaryDir folder;
        driver.answerFileDialog(folder.filePath("graph.svg"));
        driver.chooseFromMenuBar({"File", "Export the graph…"});
        QFile file(folder.filePath("graph.svg"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        VERIFY_CONTAINS(file.readAll(), "layer_0 … layer_2");
    }
};

NETLOUPE_SUITE(GraphTest)
#include "tst_graph.moc"
