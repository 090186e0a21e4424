#include "tests/support/Network.h"
#include "tests/support/Suite.h"

#include "model/analysis/CostTable.h"
#include "model/items/DistinctName.h"
#include "model/items/Search.h"
#include "model/layout/Navigation.h"
#include "model/layout/Scopes.h"

#include <random>

using namespace netloupe;
using namespace netloupe::test;

class DiagramsTest : public QObject {
    Q_OBJECT

    using Family = OperatorFamily;

    static QStringList titlesOf(const Diagram& diagram)
    {
        QStringList titles;
        for (const Diagram::Box& box : diagram.boxes)
            titles << box.title;
        return titles;
    }

    static QStringList scopesOf(const DocumentPtr& document)
    {
        const Diagram diagram = diagramOf(*document, {0, 0}, {});
        QStringList labels;
        for (const Diagram::Scope& scope : diagram.scopes)
            labels << scopeLabel(scope).simplified();
        return labels;
    }

    static Shape columnOf(const std::vector<CostTable::Row>& rows, CostTable::Column column)
    {
        Shape figures;
        for (const CostTable::Row& row : rows)
            figures.push_back(row.figures[column]);
        return figures;
    }

private Q_SLOTS:
    void repeatedScopesAreGathered()
    {
        const DocumentPtr document = Network::blocks(2);
        QCOMPARE(scopesOf(document), (QStringList{"layer_0 … layer_1 ×2", "layer_0", "attention", "mlp",
                                                  "layer_1", "attention", "mlp"}));
        Folds folds{true};
        QCOMPARE(titlesOf(diagramOf(*document, {0, 0}, {}, folds)),
                 (QStringList{"tokens", "TANH", "layer_0 … layer_1  ×2", "net/layer_1/sum"}));
        folds.set("net/layer_0/…", false);
        folds.set("net/layer_1/", false);
        const Diagram diagram = diagramOf(*document, {0, 0}, {}, folds);
        QCOMPARE(titlesOf(diagram).mid(2, 4), (QStringList{"layer_0", "attention", "mlp", "ADD"}));
        // tokens, embed, layer_0 twice, attention, mlp, and the output.
        QCOMPARE(diagram.links.size(), 7U);
    }

    void numberedAndFusedNamesGiveScopes()
    {
        Network net;
        int x = net.input("in");
        for (const char* name : {"stem", "m/conv2_block1_1_relu/Relu;m/other/Conv", "m/conv2_block1_out/Relu",
                                 "m/conv2_block2_out/Relu", "head"})
            x = net.node("RELU", Family::Activation, name, {x});
        QCOMPARE(scopesOf(net.document()), (QStringList{"m/conv2", "conv2_block1"}));
    }

    void aNodeWithoutAPathJoinsTheScopeAroundIt()
    {
        Network net;
        int x = net.input("in");
        for (const char* name : {"stem", "block/keys", "Identity:1", "block/mix", "head"})
            x = net.node("RELU", Family::Activation, name, {x});
        QCOMPARE(titlesOf(diagramOf(*net.document(), {0, 0}, {}, {true})),
                 (QStringList{"in", "RELU", "block", "RELU", "head"}));
    }

    void anyFoldingOfRandomScopesIsDrawnCleanly()
    {
        std::mt19937 random(11);
        for (int round = 0; round < 120; ++round) {
            Network net;
            net.input("in");
            const int nodes = 2 + int(random() % 40);
            for (int node = 0; node < nodes; ++node) {
                const auto earlier = [&] { return node - int(random() % std::min(node + 1, 6)); };
                const QString outer = formatted("s%1/", round % 2 == 0 ? node / 7 : int(random() % 4));
                net.node("ADD", Family::Arithmetic, outer + formatted("t%1/n%2", random() % 2, node),
                         {earlier(), earlier()});
            }
            const DocumentPtr document = net.document();
            Folds folds;
            for (const Diagram whole = diagramOf(*document, {0, 0}, {});
                 const Diagram::Scope& scope : whole.scopes)
                folds.set(scope.path, random() % 2 == 0);
            const Scene scene = layOut(diagramOf(*document, {0, 0}, {}, folds), {}, false);
            QCOMPARE(layOut(diagramOf(*document, {0, 0}, {}, folds), {}, false).boxRects, scene.boxRects);
            for (int node = 0; node < nodes; ++node)
                QVERIFY(scene.partOf({0, 0, node}).box >= 0);
            for (const QRectF& box : scene.boxRects)
                QCOMPARE(std::ranges::count_if(scene.boxRects,
                                               [&](const QRectF& other) { return other.intersects(box); }),
                         1);
            for (const Scene::Layer& layer : scene.layers)
                QVERIFY(std::ranges::all_of(
                    layer.lines, [](const Scene::Line& line) { return line.start.y() < line.end.y(); }));
            for (const Scene::Band& a : scene.bands)
                QCOMPARE(std::ranges::count_if(scene.bands,
                                               [&](const Scene::Band& b) {
                                                   return a.lane == b.lane && a.start < b.end &&
                                                          b.start < a.end;
                                               }),
                         1);
        }
    }

    void weightChainsAreListedInTheirUser()
    {
        Network net;
        const int x = net.input("x");
        const int stored = net.constant("stored", {4, 8});
        const int real = net.node("DequantizeLinear", Family::Quantization, "real",
                                  {stored, net.constant("scale", {})}, {4, 8});
        const int turned = net.node("Transpose", Family::Shape, "turned", {real}, {8, 4});
        const int noise = net.node("RANDOM_UNIFORM", Family::Data, "noise", {net.constant("size", {2})});
        net.node("Gemm", Family::Layer, "y", {x, turned, noise});
        const Scene scene = layOut(diagramOf(*net.document(), {0, 0}, {}), {}, false);
        QCOMPARE(titlesOf(scene.diagram), (QStringList{"x", "RANDOM_UNIFORM", "Gemm", "y"}));
        QCOMPARE(scene.diagram.boxes[2].rows[0].detail, "8×4");
        QCOMPARE(scene.diagram.boxes[2].rows[0].place.value, stored);
        QCOMPARE(scene.partOf({0, 0, 0}).box, 2);
        QCOMPARE(diagramOf(*net.document(), {0, 0}, {.foldsWeightChains = false}).boxes.size(), 6U);
    }

    void onlyWholePairsOfQuantisationAreFolded()
    {
        Network net;
        const int scale = net.constant("scale", {});
        const int q1 = net.node("QuantizeLinear", Family::Quantization, "q1", {net.input("x"), scale});
        const int d1 = net.node("DequantizeLinear", Family::Quantization, "d1", {q1, scale});
        const int relu = net.node("Relu", Family::Activation, "relu", {d1});
        const int q2 = net.node("QUANTIZE", Family::Quantization, "q2", {relu});
        const int d2 = net.node("DEQUANTIZE", Family::Quantization, "d2", {q2});
        net.node("Add", Family::Arithmetic, "y", {d2, q2});
        const Diagram diagram = diagramOf(*net.document(), {0, 0}, {.foldsQuantization = true});
        QCOMPARE(titlesOf(diagram), (QStringList{"x", "Relu", "QUANTIZE", "DEQUANTIZE", "Add", "y"}));
        QCOMPARE((Shape{diagram.links[0].from, diagram.links[0].to}), (Shape{0, 1}));
        QCOMPARE(diagramOf(*net.document(), {0, 0}, {}).boxes.size(), 8U);
    }

    void lineageLeavesOutSiblings()
    {
        Network net;
        const int x = net.input("x");
        const int left = net.node("RELU", Family::Activation, "left", {x});
        const int right = net.node("TANH", Family::Activation, "right", {x});
        net.node("ADD", Family::Arithmetic, "y", {left, right});
        const Scene scene = layOut(diagramOf(*net.document(), {0, 0}, {}), {}, false);
        using enum Lineage::Relation;
        QCOMPARE(lineageOf(scene, {1}).boxes,
                 (std::vector{Ancestor, Self, Unrelated, Descendant, Descendant}));
        QCOMPARE(lineageOf(scene, scene.partOf({0, 0, -1, right})).boxes,
                 (std::vector{Ancestor, Unrelated, Ancestor, Descendant, Descendant}));
    }

    void memoryFollowsTheLivesOfValues()
    {
        Network net;
        const int x = net.input("x", {10});
        const int weight =
            net.node("DEQUANTIZE", Family::Quantization, "weight", {net.constant("w", {100, 10})}, {100, 10});
        const int wide = net.node("FULLY_CONNECTED", Family::Layer, "wide", {x, weight}, {100});
        const int narrow = net.node("FULLY_CONNECTED", Family::Layer, "=narrow, \"too\"",
                                    {wide, net.constant("v", {10, 100})}, {10});
        net.node("ADD", Family::Arithmetic, "y", {x, narrow}, {10});
        const CostTable table = costTableOf(net.document(), {0, 0}, nullptr);
        // Four bytes each of: x; x and wide; x, wide and narrow; x, narrow and y.
        QCOMPARE(columnOf(table.nodes, CostTable::LiveBytes), (Shape{40, 440, 480, 120}));
        QCOMPARE(table.peakNode, 2);
        QCOMPARE(columnOf(table.operators, CostTable::Macs), (Shape{0, 2000, 0}));
        QCOMPARE(columnOf(table.operators, CostTable::Number), (Shape{1, 2, 1}));
        QCOMPARE(sortedRows(table, table.nodes, CostTable::LiveBytes, true), (std::vector{2, 1, 3, 0}));
        QCOMPARE(costCsv(table, false, {2}),
                 "index,operator,name,parameters,weight_bytes,output_bytes,live_bytes,macs\n"
                 "2,FULLY_CONNECTED,\"'=narrow, \"\"too\"\"\",1000,4000,40,480,1000\n");
        QCOMPARE(figureText(CostTable::Macs, 999'700), "1 M");
        QCOMPARE(figureText(CostTable::Macs, 3'857'973'248), "3.86 G");
    }

    void onnxOperatorsHaveCostsAndNotes()
    {
        Network net;
        const auto layer = [&](const char* op, std::vector<Shape> inputs, Shape output,
                               Attributes attributes = {}) {
            std::vector<int> values;
            values.reserve(inputs.size());
            for (Shape& shape : inputs)
                values.push_back(net.input("in", std::move(shape)));
            net.node(op, Family::Layer, op, values, std::move(output), std::move(attributes));
        };
        layer("Conv", {{1, 6, 5, 5}, {4, 3, 3, 3}}, {1, 4, 3, 3});
        layer("ConvTranspose", {{1, 2, 3, 3}, {2, 5, 2, 2}}, {1, 5, 4, 4});
        layer("MatMul", {{2, 3, 7}, {7, 5}}, {2, 3, 5});
        layer("Gemm", {{7, 3}, {7, 5}}, {3, 5}, {{"transA", std::int64_t(1)}});
        layer("LSTM", {{6, 1, 3}, {2, 16, 3}, {2, 16, 4}, {2, 32}}, {6, 2, 1, 4});
        QCOMPARE(columnOf(costTableOf(net.document(), {0, 0}, nullptr).nodes, CostTable::Macs),
                 (Shape{36L * 27, 18L * 20, 30L * 7, 15L * 7, 6L * 2 * 16 * (3 + 4)}));
    }

    void sumsOverIndicesAndAttentionHaveCosts()
    {
        Network net;
        const auto einsum = [&](const QString& equation, const Shape& first, const Shape& second,
                                Shape output) {
            net.node("Einsum", Family::Layer, equation, {net.input("a", first), net.input("b", second)},
                     std::move(output), {{"equation", equation}});
        };
        einsum("bij, bjk -> bik", {2, 3, 7}, {2, 7, 5}, {2, 3, 5});
        einsum("...hd,hdo->...o", {9, 2, 4, 6}, {4, 6, 5}, {9, 2, 5});
        einsum("ij,jk", {3, 7}, {7, 5}, {3, 5});
        net.node("Attention", Family::Layer, "mixed",
                 {net.input("q", {1, 2, 5, 8}), net.input("k", {1, 2, 7, 8}), net.input("v", {1, 2, 7, 4})},
                 {1, 2, 5, 4});
        QCOMPARE(columnOf(costTableOf(net.document(), {0, 0}, nullptr).nodes, CostTable::Macs),
                 (Shape{30L * 7, 90L * 24, 15L * 7, 2L * 5 * 7 * (8 + 4)}));
    }

    void unknownShapesCostNothingAndAreCounted()
    {
        Network net;
        const int y = net.node("Conv", Family::Layer, "y",
                               {net.input("x", {1, 3, 5, 5}), net.constant("w", {4, 3, 3, 3})}, {});
        Document document = *net.document();
        document.models[0].graphs[0].values[y].hasShape = false;
        const CostTable table = costTableOf(std::make_shared<const Document>(document), {0, 0}, nullptr);
        QCOMPARE(table.total.figures[CostTable::Macs], 0);
        QCOMPARE(table.total.figures[CostTable::OutputBytes], 0);
        QCOMPARE(table.unknownSizes, 1);
        QCOMPARE(diagramOf(document, {0, 0}, {}).trunks.back().label, "float32");
    }

    void searchTakesWordsOrAPattern()
    {
        const std::vector documents{Network::blocks(12)};
        const auto count = [&](const QString& text, bool isPattern) {
            return searchItems(documents, {text, isPattern}, {}).items.size();
        };
        QCOMPARE(count("softmax LAYER_1", false), 3U);
        QCOMPARE(count("8×8", false), 12U);
        QCOMPARE(count(R"(layer_\d/mlp/(relu|square)$)", true), 20U);
        QCOMPARE(count("^(add|mul)$", true), 24U);
        VERIFY_CONTAINS(errorOf([&] { count("(", true); }), "not a regular expression");
    }

    void shortenedNamesKeepWhatSetsThemApart()
    {
        const auto fits = [](const QString& text) { return text.size() <= 18; };
        QCOMPARE(distinctName("model/tower/block_2/conv/Relu;model/fused",
                              {"model/tower/block_1/conv/Relu", "model/tower/block_3/conv/Relu"}, fits),
                 "…block_2/conv/Relu");
        QCOMPARE(distinctName("same/head/of/all;one", {"same/head/of/all;two"}, fits), "…head/of/all;one");
        QCOMPARE(distinctName("Net/expanded_conv_16/project/BatchNorm_Fold/bias",
                              {"Net/expanded_conv_16/expand/BatchNorm_Fold/bias",
                               "Net/expanded_conv_9/project/weights",
                               "Net/expanded_conv_9/expand/BatchNorm_Fold/bias"},
                              fits),
                 "…16/project…bias");
        QCOMPARE(distinctName("model.layers.12.attention.query.weight",
                              {"model.layers.3.attention.key.weight"}, fits),
                 "…12…query.weight");
        QCOMPARE(distinctName("short;name", {}, fits), "short;name");
    }
};

NETLOUPE_SUITE(DiagramsTest)
#include "tst_diagrams.moc"
