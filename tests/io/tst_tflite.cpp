#include "tests/io/Files.h"

#include "io/core/LittleEndian.h"
#include "model/tensor/Conversions.h"

using namespace netloupe;
using namespace netloupe::test;

namespace {

/// A model of one constant, `w`, and whatever else its fields need.
QByteArray constantModel(const QByteArray& fields, const QByteArray& data, Flavour format = Flavour::TfLite)
{
    return modelFromJson("{subgraphs: [{tensors: [{name: 'w', buffer: 1, " + fields +
                             "}]}], buffers: [{}, {data: " + jsonBytes(data) + "}]}",
                         format);
}

} // namespace

class TfLiteTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

private Q_SLOTS:
    void readsTheGraphThatTfLiteWrote()
    {
        const DocumentPtr document = openDocument(fixture("model.tflite"));
        QCOMPARE(document->format->name, "tflite");
        QCOMPARE(problemsOf(document), "warning: Node 0 (CONV_2D): TFLite needs its input 2 (bias).");
        const Model& model = document->models.at(0);
        const Graph& graph = model.graphs.at(0);
        QCOMPARE(dimensionsText(graph.values[0]), "?×4×4×3");
        QCOMPARE(graph.values[2].key, "twin#2");
        QCOMPARE(model.signatures.at(0).key, "classify");
        QCOMPARE(model.signatures[0].outputs.at(0).value, 3);

        const Node& convolution = graph.nodes.at(0);
        QCOMPARE(convolution.op->name, "CONV_2D");
        QCOMPARE(convolution.op->version, 3);
        QCOMPARE(convolution.op->inputNames.at(1), "filter");
        QCOMPARE(convolution.inputs, (std::vector{0, 1, noValue}));
        QCOMPARE(attributeText(convolution.attributes),
                 "{padding: VALID, stride_w: 1, stride_h: 2, fused_activation_function: RELU6, "
                 "dilation_w_factor: 1, dilation_h_factor: 1, quantized_bias_type: FLOAT32}");
        QVERIFY(!convolution.attributes[2].isDefault && convolution.attributes[4].isDefault);

        QCOMPARE(graph.nodes.at(1).op->name, "Pick");
        QCOMPARE(graph.nodes[1].op->family, OperatorFamily::Custom);
        QCOMPARE(attributeText(graph.nodes[1].attributes),
                 "{classes: 90, limit: 0.5, mode: fast, on: true, sizes: 1, 2}");
    }

    void readsEveryEncodingOfConstants()
    {
        const DocumentPtr document = openDocument(fixture("model.tflite"));
        QCOMPARE(numbersOf(realValues(entryOf(document, "filter")->tensor)),
                 (Numbers{0.5, 1, 1.5, -10, 8, 10}));
        QCOMPARE(describe(document, "words"), "string[2] ab c");
        QCOMPARE(describe(document, "nibbles"), "int4[3] -8 7 -1");
        QCOMPARE(entryOf(document, "nibbles")->tensor.readRange(1, 2).toDoubles(), (Numbers{7, -1}));
        QCOMPARE(valuesOf(document, "sparse"), (Numbers{1, 0, 2, 3, 0, 4, 0, 0, 0, 0, 5, 0, 0, 0, 0, 6}));
        QCOMPARE(
            describe(m_scratch.open("a.tflite", constantModel("type: INT2, shape: [5]", "\xE4\x02")), "w"),
            "int2[5] 0 1 -2 -1 -2");
    }

    void readsGgmlBlocks()
    {
        const auto valuesOfBlock = [&](const QByteArray& type, const QByteArray& block) {
            const Numbers all =
                valuesOf(m_scratch.open("a.circle",
                                        constantModel("shape: [32], type: " + type, block, Flavour::Circle)),
                         "w");
            return Numbers{all[0], all[1], all[16]};
        };
        const QByteArray half = littleBytes(std::uint16_t(0x3800));
        const QByteArray three = littleBytes(std::uint16_t(0x4200));
        const QByteArray nibbles = QByteArray("\xF1\x0A").leftJustified(16, 0);
        const QByteArray bytes = QByteArray("\xFE\x05").leftJustified(32, 8);
        QCOMPARE(valuesOfBlock("GGML_Q4_0", half + nibbles), (Numbers{-3.5, 1, 3.5}));
        QCOMPARE(valuesOfBlock("GGML_Q4_1", half + three + nibbles), (Numbers{3.5, 8, 10.5}));
        QCOMPARE(valuesOfBlock("GGML_Q8_0", half + bytes), (Numbers{-1, 2.5, 4}));
        QCOMPARE(valuesOfBlock("GGML_Q8_1", half + three + bytes), (Numbers{-1, 2.5, 4}));
    }

    void appliesBlockwiseScales()
    {
        const DocumentPtr document = m_scratch.open(
            "a.tflite",
            modelFromJson(
                "{subgraphs: [{tensors: [{name: 'w', type: INT8, shape: [1, 4], buffer: 1, quantization: "
                "{details_type: BlockwiseQuantization, details: {scales: 1, zero_points: -1, block_size: "
                "2}}},"
                "{name: 's', shape: [2], buffer: 2}]}], buffers: [{}, {data: [1, 2, 3, 4]}, {data: " +
                jsonBytes(littleBytes(0.5F, 10.0F)) + "}]}"));
        QCOMPARE(numbersOf(realValues(entryOf(document, "w")->tensor)), (Numbers{0.5, 1, 30, 40}));
    }

    void mendsScalesOnAnImpossibleAxis()
    {
        const QByteArray scales =
            "type: INT8, quantization: {scale: [1, 2], zero_point: [3], quantized_dimension: 3}";
        const DocumentPtr mended = m_scratch.open("a.tflite", constantModel("shape: [2], " + scales, "ab"));
        QCOMPARE(entryOf(mended, "w")->tensor.quantization, (Quantization{{1, 2}, {3, 3}, 0}));
        VERIFY_CONTAINS(problemsOf(mended),
                        "warning: Tensor 0 \"w\": Its 2 scales are said to lie along axis 3");
        const DocumentPtr hopeless =
            m_scratch.open("a.tflite", constantModel("shape: [3], " + scales, "abc"));
        QVERIFY(!entryOf(hopeless, "w")->tensor.quantization.isSet());
        VERIFY_CONTAINS(problemsOf(hopeless), "error: Tensor 0 \"w\": Its 2 scales do not fit");
    }

    void readsCircleCodesAndOptions()
    {
        const DocumentPtr document = m_scratch.open(
            "named.tflite",
            modelFromJson("{operator_codes: [{deprecated_builtin_code: -2}, {deprecated_builtin_code: 126},"
                          "{deprecated_builtin_code: 127, builtin_code: GELU}, {deprecated_builtin_code: "
                          "127, builtin_code: 999}],"
                          "subgraphs: [{operators: [{builtin_options_type: InstanceNormOptions, "
                          "builtin_options: {epsilon: 0.25}},"
                          "{opcode_index: 1}, {opcode_index: 2}, {opcode_index: 3}]}]}",
                          Flavour::Circle));
        QCOMPARE(document->format->name, "circle");
        const std::vector<Node>& nodes = document->models[0].graphs[0].nodes;
        QCOMPARE(nodes[0].op->name, "INSTANCE_NORM");
        QCOMPARE(attributeOf(nodes[0].attributes, "epsilon"), "0.25");
        QCOMPARE(attributeOf(nodes[1].attributes, "adjoint_lhs"), "false");
        QCOMPARE(nodes[2].op->name, "GELU");
        QCOMPARE(nodes[3].op->name, "BUILTIN_999");
        VERIFY_CONTAINS(problemsOf(document), "BUILTIN_999 is newer");
    }

    void readsBuffersOutsideTheFlatBuffer()
    {
        const auto modelWith = [](const QByteArray& file) {
            return modelFromJson("{subgraphs: [{tensors: [{name: 'past', type: UINT8, shape: [2], buffer: 1},"
                                 "{name: 'beside', type: UINT8, shape: [2], external_buffer: 7}]}],"
                                 "buffers: [{}, {offset: 1000, size: 2}], external_buffer_groups: [{name: '" +
                                 file +
                                 "'}],"
                                 "external_buffers: [{id: 7, offset: 1, length: 2}]}")
                       .leftJustified(1000, 0) +
                   "\1\2";
        };
        m_scratch.write("inner/weights.bin", "\3\4\5");
        const DocumentPtr document = m_scratch.open("inner/a.tflite", modelWith("weights.bin"));
        QCOMPARE(valuesOf(document, "past"), (Numbers{1, 2}));
        QCOMPARE(valuesOf(document, "beside"), (Numbers{4, 5}));

        VERIFY_CONTAINS(problemsOf(m_scratch.open("inner/b.tflite", modelWith("gone.bin"))),
                        "\"gone.bin\" is missing");
        QVERIFY(QFile::link(m_scratch.path("inner/weights.bin"), m_scratch.write("other/x", {}) + ".link"));
        for (const QByteArray& path : {QByteArray("../inner/weights.bin"),
                                       m_scratch.path("inner/weights.bin").toUtf8(), QByteArray("x.link")}) {
            const DocumentPtr escaping = m_scratch.open("other/a.tflite", modelWith(path));
            VERIFY_CONTAINS(errorOf([&] { valuesOf(escaping, "beside"); }), "leads outside the folder");
        }
    }

    void takesHintsFromMetadata()
    {
        const QByteArray metadata = metadataFromJson(
            "{name: 'Pets', subgraph_metadata: [{input_tensor_metadata: [{content: {content_properties_type: "
            "ImageProperties,"
            "content_properties: {}}, process_units: [{options_type: NormalizationOptions, options: {mean: "
            "[127.5], std: [64]}}]},"
            "{content: {content_properties_type: AudioProperties, content_properties: {sample_rate: "
            "16000}}}],"
            "output_tensor_metadata: [{associated_files: [{name: 'b.txt', type: TENSOR_AXIS_LABELS}]}]}]}");
        const QByteArray model = modelFromJson(
            "{subgraphs: [{tensors: [{}, {}, {}], inputs: [0, 1], outputs: [2]}], buffers: [{}, {data: " +
            jsonBytes(metadata) + "}], metadata: [{name: 'TFLITE_METADATA', buffer: 1}]}");
        const DocumentPtr document =
            m_scratch.open("a.tflite", model + zipOf({{"labels.txt", "no"}, {"b.txt", "cat"}}));
        const std::vector<Value>& values = document->models[0].graphs[0].values;
        QVERIFY(values[0].hints->isImage && !values[1].hints->isImage);
        QCOMPARE(values[0].hints->mean, Numbers{127.5});
        QCOMPARE(values[0].hints->deviation, Numbers{64});
        QCOMPARE(values[1].hints->sampleRate, 16000);
        QCOMPARE(values[2].hints->labels->read(0, 3), "cat");
        VERIFY_CONTAINS(attributeOf(document->models[0].attributes, "metadata"), "name: Pets");

        const DocumentPtr undescribed = openDocument(fixture("model.tflite"));
        QCOMPARE(undescribed->models[0].graphs[0].values[3].hints->labels->read(0, 8), "cat\ndog\n");
        QCOMPARE(entryOf(undescribed, "labels.txt")->kind, "attached file");
    }

    void decodesOneTables()
    {
        const QByteArray table = littleBytes(1, 5, 3) + QByteArray("ab\0", 3);
        const DocumentPtr document = m_scratch.open(
            "a.circle", modelFromJson("{subgraphs: [{}], buffers: [{}, {data: " + jsonBytes(table) +
                                          "}], metadata: [{name: 'ONE_source_table', buffer: 1},"
                                          "{name: 'ONE_op_table', buffer: 1}]}",
                                      Flavour::Circle));
        QCOMPARE(attributeOf(document->models[0].attributes, "ONE_source_table"), "{5: ab}");
        QCOMPARE(problemsOf(document), "warning: Metadata \"ONE_op_table\": The table is cut short.");
    }

    void keepsEveryIndexInRange()
    {
        const DocumentPtr document = m_scratch.open(
            "a.tflite", modelFromJson("{operator_codes: [{deprecated_builtin_code: 119}], subgraphs: "
                                      "[{tensors: [{name: 'w', shape: [2], buffer: 1}, {buffer: 9},"
                                      "{shape: [-5]}], outputs: [8], operators: [{inputs: [7], "
                                      "builtin_options_type: WhileOptions, builtin_options: "
                                      "{cond_subgraph_index: 1, body_subgraph_index: 4}}, {opcode_index: "
                                      "3}]}, {}], buffers: [{}, {data: [1]}],"
                                      "signature_defs: [{signature_key: 's', subgraph_index: 2}]}"));
        for (const char* expected :
             {"needs 8 bytes, but there are only 1", "no buffer 9", "outputs include tensor 8",
              "inputs include tensor 7", "body_subgraph_index is 4", "no operator code 3", "signature \"s\"",
              "Tensor 2"})
            VERIFY_CONTAINS(problemsOf(document), expected);
        const Graph& graph = document->models[0].graphs[0];
        QCOMPARE(graph.nodes[0].inputs, std::vector{noValue});
        QCOMPARE(std::get<GraphLink>(graph.nodes[0].attributes[0].value).graph, 1);
        QVERIFY(!std::holds_alternative<GraphLink>(graph.nodes[0].attributes[1].value));
        QVERIFY(graph.outputs.empty() && document->models[0].signatures.empty());
    }

    void leavesRawCustomOptionsAsBytes()
    {
        const DocumentPtr document = m_scratch.open(
            "a.tflite", modelFromJson("{operator_codes: [{deprecated_builtin_code: 32, custom_code: 'Raw'}], "
                                      "subgraphs: [{operators: [{custom_options: [1, 0, 0, 0, 36, 1]}]}]}"));
        const Attribute& options = document->models[0].graphs[0].nodes[0].attributes.at(0);
        QCOMPARE(options.name, "custom_options");
        QCOMPARE(std::get<BytesPtr>(options.value)->size(), 6);
    }
};

NETLOUPE_SUITE(TfLiteTest)
#include "tst_tflite.moc"
