#include "tests/widgets/Driver.h"

#include "model/analysis/Cost.h"
#include "model/items/DocumentIndex.h"
#include "model/items/Properties.h"
#include "widgets/edit/EditMenu.h"
#include "widgets/graph/GraphView.h"

#include <QMenu>

#include <QTreeView>

using namespace netloupe;
using namespace netloupe::test;

/// The models are those of tests/fixtures/make_onnx_models.py.
class OnnxViewsTest : public QObject {
    Q_OBJECT

    /// Each box with its rows.
    static QStringList drawnIn(const Driver& driver)
    {
        QStringList texts;
        for (const Diagram::Box& box : driver.graph().scene()->diagram.boxes) {
            texts << box.title;
            for (const Diagram::Row& row : box.rows)
                texts.back() += " | " + row.label + ' ' + row.detail;
        }
        return texts;
    }

    static Property propertyOf(const Driver& driver, const QString& name)
    {
        const DocumentIndex documentIndex(
            *driver.workspace.withInferredShapes(driver.workspace.selection().document));
        for (const Property& section : describeSelection(driver.workspace, &documentIndex).sections) {
            if (const auto line = std::ranges::find(section.children, name, &Property::name);
                line != section.children.end())
                return *line;
        }
        return {};
    }

    static int graphLinkedBy(const Driver& driver, const QString& label)
    {
        for (const Diagram::Box& box : driver.graph().scene()->diagram.boxes) {
            if (const auto row = std::ranges::find(box.rows, label, &Diagram::Row::label);
                row != box.rows.end())
                return row->place.graph;
        }
        fail("No row says \"%1\".", label);
    }

private Q_SLOTS:
    void constantNodesAreListedInTheirUsers()
    {
        Driver driver({Driver::fixture("onnx/affine/model.onnx")});
        QCOMPARE(drawnIn(driver), (QStringList{"x", "Mul | B = [2]", "Add | B = [1]", "LeakyRelu", "y"}));
        QCOMPARE(driver.graph().scene()->diagram.trunks[0].label, "float32 N×2");
    }

    void aConstantThatNoNodeTakesIsDrawn()
    {
        const Driver driver({Driver::fixture("onnx/kinds.onnx")});
        QVERIFY(drawnIn(driver).contains("Constant"));
    }

    void bodiesShowWhatTheyTakeFromOutside()
    {
        Driver driver({Driver::fixture("onnx/branches.onnx")});
        const DocumentPtr document = driver.workspace.selection().document;
        QCOMPARE(drawnIn(driver),
                 (QStringList{"x", "c", "Identity", "If | else_branch 1 node | then_branch 1 node", "y"}));
        const int thenGraph = graphLinkedBy(driver, "then_branch");
        Driver::clickRow(driver.explorer(), "If #1 then_branch");
        driver.settle();
        QCOMPARE(drawnIn(driver), (QStringList{"↑ x", "Mul | B 2", "product"}));
        driver.clickInGraph({0, thenGraph, 0});
        QCOMPARE(driver.cells(), (QStringList{"3", "4"}));

        const Place outer = driver.graph().scene()->diagram.boxes[0].place;
        driver.clickInGraph(outer);
        QCOMPARE(propertyOf(driver, "Defined in").value, "branches");
        driver.clickInGraph(outer, true);
        QCOMPARE(driver.workspace.selection().place, findValue(*document, "x").value());
        // inner and offset, however many bodies use them.
        QCOMPARE(costOf(*document).parameters, 4);
    }

    void quantisationFoldsAwayAndItsWeightsShow()
    {
        Driver driver({Driver::fixture("onnx/quantized.onnx")});
        const DocumentPtr document = driver.workspace.selection().document;
        QCOMPARE(drawnIn(driver).filter("QuantizeLinear", Qt::CaseInsensitive).size(), 3);
        driver.chooseFromMenuBar({"View", "Graph", "Fold quantisation"});
        const QStringList folded = drawnIn(driver);
        driver.chooseFromMenuBar({"View", "Graph", "Fold quantisation"});
        QCOMPARE(folded.mid(0, 2), (QStringList{"x", "MatMul | B 2×2"}));
        driver.clickInGraph({0, 0, 3});
        QCOMPARE(driver.cells(), (QStringList{"1", "0.5", "3", "1"}));
        // w and blocks, without their scales.
        QCOMPARE(costOf(*document).parameters, 8);
    }

    void weightsAreOfferedTheMoveToWhereTheyAreNot()
    {
        Driver driver({Driver::fixture("onnx/external/model.onnx")});
        const auto moves = [&] {
            QMenu menu;
            addEditActions(menu, driver.workspace, driver.workspace.selection());
            QStringList texts;
            for (const QAction* action : menu.actions())
                texts << action->text();
            return texts.filter("Move the weights");
        };
        QCOMPARE(moves(), QStringList{"Move the weights into the model"});
        driver.chooseFromMenuBar({"Edit", "Move the weights into the model"});
        QCOMPARE(moves(), QStringList{"Move the weights to external data"});
        driver.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(moves(), QStringList{"Move the weights into the model"});
    }

    void propertiesNameTheDomainAndTakeSymbols()
    {
        Driver partly({Driver::fixture("onnx/partly.onnx")});
        partly.clickInGraph({0, 0, 1});
        QCOMPARE(propertyOf(partly, "Domain").value, "mine");

        Driver affine({Driver::fixture("onnx/affine/model.onnx")});
        affine.clickValue("x");
        const Edit edit = propertyOf(affine, "Shape").edit("batch×2");
        QCOMPARE(std::get<edit::SetInputShape>(edit).openDimensions, (QStringList{"batch", ""}));
    }
};

NETLOUPE_SUITE(OnnxViewsTest)
#include "tst_onnxviews.moc"
