#include "tests/io/Files.h"

#include "io/formats/onnx/Operators.h"
#include "io/formats/tflite/Operators.h"
#include "model/analysis/Cost.h"
#include "model/analysis/OperatorNotes.h"
#include "model/analysis/SliceText.h"

using namespace netloupe;
using namespace netloupe::test;

class AnalysisTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

    static std::int64_t macsOf(const char* name, const std::vector<Shape>& inputs, const Shape& output,
                               const Attributes& options = {})
    {
        Graph graph;
        Node node{.op = std::make_shared<const Operator>(
                      (QString(name).isUpper() ? builtinOperatorTable() : onnx::operatorTable())
                          .operatorNamed(name)),
                  .attributes = options};
        for (const Shape& shape : inputs) {
            node.inputs.push_back(int(graph.values.size()));
            graph.values.push_back({.tensor = {ElementType::Float32, shape}});
        }
        node.outputs = {int(graph.values.size())};
        graph.values.push_back({.tensor = {ElementType::Float32, output}});
        return costOf(graph, node).macs;
    }

    QString problemsOfGraph(const QByteArray& fields)
    {
        return problemsOf(m_scratch.open(
            "a.tflite",
            modelFromJson(
                "{operator_codes: [{}, {deprecated_builtin_code: 118}], buffers: [{}, {data: [1]}], "
                "subgraphs: [{inputs: [0], "
                "tensors: [{name: 'in'}, {name: 'a'}, {name: 'b'}, {name: 'w', type: INT8, buffer: 1}], " +
                fields + "}]}")));
    }

private Q_SLOTS:
    void eachDialectSaysWhatItsOperatorsDo()
    {
        const auto ofTfLite = [](const char* name) {
            return operatorNote(builtinOperatorTable().operatorNamed(name));
        };
        const auto ofOnnx = [](const char* name) {
            return operatorNote(*onnx::factsOf({}, name, {{QString(), 17}}).op);
        };
        VERIFY_CONTAINS(ofTfLite("CONV_2D"), "Slides each filter");
        QCOMPARE(ofOnnx("Conv"), ofTfLite("CONV_2D"));
        VERIFY_CONTAINS(ofTfLite("SUM"), "axes");
        VERIFY_CONTAINS(ofOnnx("Sum"), "element by element");
        VERIFY_CONTAINS(ofTfLite("WHERE"), "coordinates");
        VERIFY_CONTAINS(ofOnnx("Where"), "one of two tensors");
        QVERIFY(ofOnnx("MyOwn").isEmpty());
    }

    void slicesAsNumpyDoes()
    {
        const Tensor cube = tensorOf({2, 3, 4}, ramp(24));
        const auto part = [&](const char16_t* text) { return describe(slicedByText(cube, text)).mid(7); };
        QCOMPARE(part(u"0,:,2:8"), "[3,2] 2 3 6 7 10 11");
        QCOMPARE(part(u"[ -1, -1, ]"), "[4] 20 21 22 23");
        QCOMPARE(part(u"..., 1"), "[2,3] 1 5 9 13 17 21");
        QCOMPARE(part(u"1,2,::-1"), "[4] 23 22 21 20");
        QCOMPARE(part(u"0,0,-2:-9:-2"), "[2] 2 0");
        QCOMPARE(part(u"1,1,1"), "[] 17");
        QCOMPARE(part(u"0,2:1"), "[0,4]");
        VERIFY_CONTAINS(errorOf([&] { part(u"2"); }), "Index 2 is outside axis 0");
        VERIFY_CONTAINS(errorOf([&] { part(u"0,0,0,0"); }), "has 4 axes");
        VERIFY_CONTAINS(errorOf([&] { part(u"::0"); }), "a step other than 0");
        VERIFY_CONTAINS(errorOf([&] { part(u"1.5"); }), "not a whole number");
        VERIFY_CONTAINS(errorOf([&] { part(u"0,,1"); }), "leaves axis 1 empty");
    }

    void countsMacs()
    {
        QCOMPARE(macsOf("CONV_2D", {{1, 224, 224, 3}, {32, 3, 3, 3}}, {1, 112, 112, 32}),
                 112 * 112 * 32 * 27);
        QCOMPARE(macsOf("DEPTHWISE_CONV_2D", {{1, 8, 8, 4}, {1, 3, 3, 8}}, {1, 8, 8, 8}), 8 * 8 * 8 * 9);
        QCOMPARE(macsOf("TRANSPOSE_CONV", {{4}, {5, 2, 2, 3}, {1, 4, 4, 3}}, {1, 8, 8, 5}),
                 4 * 4 * 3 * 2 * 2 * 5);
        QCOMPARE(macsOf("FULLY_CONNECTED", {{2, 7}, {10, 7}}, {2, 10}), 2 * 10 * 7);
        QCOMPARE(macsOf("BATCH_MATMUL", {{6, 5, 2}, {6, 5, 3}}, {6, 2, 3}, {{"adj_x", true}}), 6 * 2 * 3 * 5);
        QCOMPARE(macsOf("UNIDIRECTIONAL_SEQUENCE_RNN", {{1, 9, 4}, {3, 4}, {3, 3}}, {1, 9, 3}), 9 * (12 + 9));
        QCOMPARE(macsOf("CONV_2D", {}, {4}), 0);
    }

    void countsParameters()
    {
        const DocumentPtr document = openDocument(fixture("model.tflite"));
        QCOMPARE(costOf(*document).parameters, 6 + 16 + 3);
        QCOMPARE(costOf(*document).parameterBytes, 6 + 16 + 2);
        QCOMPARE(operatorInventory(*document).at(0).cost.macs, 16 * 3);
    }

    void findsBrokenDataFlow()
    {
        QCOMPARE(problemsOfGraph("outputs: [1], operators: [{inputs: [0, 0], outputs: [1]}]"), "");
        QCOMPARE(problemsOfGraph("outputs: [1], operators: [{inputs: [0, 3], outputs: [1]}]"),
                 "error: Tensor \"w\" at node 0 (ADD): It is int8, but here TFLite takes only float32.");
        VERIFY_CONTAINS(problemsOfGraph("outputs: [1]"),
                        "\"a\": It is an output of the graph, but nothing computes it");
        VERIFY_CONTAINS(problemsOfGraph("operators: [{inputs: [2]}]"),
                        "\"b\" at node 0 (ADD): The node reads it, but");
        VERIFY_CONTAINS(problemsOfGraph("operators: [{inputs: [1]}, {outputs: [1]}]"),
                        "before node 1 computes it");
        VERIFY_CONTAINS(problemsOfGraph("operators: [{outputs: [1]}, {outputs: [1]}]"),
                        "Node 0 writes it too");
        VERIFY_CONTAINS(problemsOfGraph("operators: [{outputs: [3]}]"), "It is a constant, but");
        VERIFY_CONTAINS(problemsOfGraph("operators: [{opcode_index: 1}]"), "Subgraph 0 calls itself");
    }

    void findsImpossibleScales()
    {
        const DocumentPtr document =
            m_scratch.open("a.tflite", modelFromJson("{subgraphs: [{tensors: [{name: 'q', type: INT8, "
                                                     "quantization: {scale: [-1], zero_point: [128]}}]}]}"));
        QCOMPARE(problemsOf(document),
                 "error: Tensor \"q\": Its scale -1 is not a positive number.\n"
                 "warning: Tensor \"q\": Its zero point 128 is outside the range of int8.");
    }

    void aBiasNeedsTheScaleOfTheProducts()
    {
        const auto problems = [&](const QString& biasScale) {
            const QString tensor = "{name: '%1', type: %2, quantization: {scale: [%3], zero_point: [0]}}";
            const QStringList tensors{tensor.arg("x", "UINT8", "0.5"), tensor.arg("w", "UINT8", "0.25"),
                                      tensor.arg("b", "INT32", biasScale), tensor.arg("y", "UINT8", "2")};
            const QString json = "{operator_codes: [{deprecated_builtin_code: 9}], subgraphs: [{tensors: [" +
                                 tensors.join(',') +
                                 "], inputs: [0, 1, 2], operators: [{inputs: [0, 1, 2], outputs: [3]}]}]}";
            return problemsOf(m_scratch.open("bias.tflite", modelFromJson(json.toUtf8())));
        };
        QCOMPARE(problems("0.1251"), "");
        VERIFY_CONTAINS(problems("0.17"),
                        "Its scale is 0.17, but that of the input times that of the weights is 0.125.");
    }
};

NETLOUPE_SUITE(AnalysisTest)
#include "tst_analysis.moc"
