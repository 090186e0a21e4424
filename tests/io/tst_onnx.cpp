#include "tests/io/Files.h"

#include "io/formats/onnx/Fields.h"
#include "io/formats/onnx/GraphReader.h"
#include "model/document/Bundle.h"
#include "model/graph/Scopes.h"
#include "model/tensor/Conversions.h"

#include <numeric>
#include <random>

using namespace netloupe;
using namespace netloupe::test;

class CountedBytes final : public ByteSource {
public:
    explicit CountedBytes(BytesPtr bytes) : m_bytes(std::move(bytes)) {}
    std::int64_t size() const override { return m_bytes->size(); }

    mutable std::int64_t readCount = 0;

private:
    void readChecked(std::int64_t offset, std::span<std::byte> out) const override
    {
        readCount += std::ssize(out);
        m_bytes->read(offset, out);
    }

    BytesPtr m_bytes;
};

class OnnxTest : public QObject {
    Q_OBJECT

    static QString modelPath(const QString& name) { return projectFile("tests/fixtures/onnx/" + name); }

    static const Value& valueOf(const DocumentPtr& document, const QString& key)
    {
        return document->valueAt(findValue(*document, key).value());
    }

private Q_SLOTS:
    void readsNodesAndDeclarations()
    {
        const DocumentPtr document =
            Scratch().open("no extension", contentOf(modelPath("affine/model.onnx")));
        QCOMPARE(problemsOf(document), "");
        const Model& model = document->models[0];
        QCOMPARE(attributeOf(model.attributes, "description"), "A line");
        QCOMPARE(attributeOf(model.attributes, "opsets"), "{ai.onnx: 17}");
        QCOMPARE(entryOf(document, "author")->bytes->read(0, 6), "nobody");
        QCOMPARE(model.graphs[0].nodes.size(), 4);
        QCOMPARE(model.graphs[0].nodes[0].name, "double");
        QCOMPARE(declaredText(valueOf(document, "x")), "float32[N,2]");
        QVERIFY(!valueOf(document, "twice").hasShape);
        QCOMPARE(describe(document, "one"), "float32[1] 1");
    }

    void readsEveryElementTypeInBothEncodings()
    {
        const DocumentPtr document = openDocument(modelPath("kinds.onnx"));
        int checked = 0;
        for (const EntryPtr& entry : tensorsOf(*document)) {
            if (!entry->key.startsWith("typed ") && !entry->key.startsWith("raw "))
                continue;
            const QString name = entry->key.section(' ', 1);
            const Numbers expected = name == "bool"            ? Numbers{1, 0, 1}
                                     : name == "float8e8m0"    ? Numbers{1, 2, 4}
                                     : name.startsWith("uint") ? Numbers{1, 0, 3}
                                                               : Numbers{1, 0, -2};
            QVERIFY2(numbersOf(entry->tensor) == expected,
                     qPrintable(entry->key + ": " + describe(entry->tensor)));
            QCOMPARE(toText(entry->tensor.type).remove('_'), name == "float"    ? "float32"
                                                             : name == "double" ? "float64"
                                                                                : name);
            ++checked;
        }
        QCOMPARE(checked, 2 * 23);
        QCOMPARE(entryOf(document, "words")->tensor.read().strings[1], "ä");
        QCOMPARE(entryOf(document, "complex")->tensor.read().as<std::complex<float>>()[0],
                 std::complex<float>(1, 2));
    }

    void fillsInSparseTensors()
    {
        const DocumentPtr document = openDocument(modelPath("kinds.onnx"));
        QCOMPARE(describe(document, "by position"), "float32[2,3] 0 5 0 0 0 7");
        QCOMPARE(describe(document, "by coordinates"), "float32[2,3] 0 5 0 0 0 7");
        QCOMPARE(entryOf(document, "by position")->tensor.readRange(4, 2).toDoubles(), (Numbers{0, 7}));
        VERIFY_CONTAINS(errorOf([&] { valuesOf(document, "outside"); }), "Index 1 of the sparse tensor");
    }

    void readsEveryKindOfAttribute()
    {
        const DocumentPtr document = openDocument(modelPath("kinds.onnx"));
        const Model& model = document->models[0];
        const std::vector<Node>& nodes = model.graphs[0].nodes;
        QCOMPARE(attributeText(nodes[1].attributes),
                 "{f: 0.25, fs: 1.5, 2.5, i: -3, ints: 1, -2, raw: " + bytesText(2) +
                     ", s: text, sp: float32[2,3], ss: {0: a, 1: b}, "
                     "t: float32[2], tp: sequence<float32[N]>, ts: {0: float32[1]}}");
        QCOMPARE(nodes[1].op->family, OperatorFamily::Custom);
        QCOMPARE(describe(document, "list"), "int64[2] 4 5");
        QCOMPARE(nodes[3].op->inputNames, (QStringList{"X", "W", "B"}));
        QCOMPARE(attributeOf(nodes[3].attributes, "group"), "1");
        QVERIFY(!findAttribute(nodes[3].attributes, QLatin1String("strides"))->isDefault);
        QCOMPARE(declaredText(valueOf(document, "x")), "float32[?,?,3]");
        QCOMPARE(attributeOf(valueOf(document, "many").attributes, "type"), "sequence<float32[N]>");

        const Graph& function = model.graphs[linkedGraphs(nodes[0].attributes).at(0)];
        QCOMPARE(function.name, "Leak");
        QCOMPARE(attributeOf(function.nodes[0].attributes, "alpha"), "@slope");
    }

    void bodiesCaptureOuterValues()
    {
        const DocumentPtr document = openDocument(modelPath("branches.onnx"));
        QCOMPARE(problemsOf(document), "");
        const Model& model = document->models[0];
        QStringList captured;
        for (const int value : model.graphs[0].nodes[1].captures())
            captured << model.graphs[0].values[value].name;
        QCOMPARE(captured, (QStringList{"n", "x", "same", "offset"}));
        QCOMPARE(describe(document, "subgraph3/inner"), "float32[2] 3 4");
        QCOMPARE(describe(document, "subgraph2/offset"), "float32[2] 10 20");
        QCOMPARE(tensorsOf(*document).size(), 3);
        for (const Graph& graph : model.graphs) {
            std::vector<int> order(graph.values.size());
            std::iota(order.begin(), order.end(), 0);
            QCOMPARE(valuesInReadingOrder(graph), order);
        }
    }

    void scaleOperandsBecomeScales()
    {
        const DocumentPtr document = openDocument(modelPath("quantized.onnx"));
        QCOMPARE(valueOf(document, "q").tensor.quantization, (Quantization{{0.5}, {128}}));
        QVERIFY(!valueOf(document, "dq").tensor.quantization.isSet());
        QCOMPARE(numbersOf(realValues(valueOf(document, "w").tensor)), (Numbers{1, 0.5, 3, 1}));
        QCOMPARE(numbersOf(realValues(valueOf(document, "blocks").tensor)), (Numbers{1, 2, 30, -40}));
    }

    void externalDataIsReadInsideTheFolderOnly()
    {
        QCOMPARE(valuesOf(openDocument(modelPath("external/model.onnx")), "ramp"), ramp(300));
        const DocumentPtr escaping = openDocument(modelPath("external/inner/escape.onnx"));
        VERIFY_CONTAINS(errorOf([&] { valuesOf(escaping, "ramp"); }), "leads outside the folder");

        const Scratch scratch;
        const DocumentPtr alone = scratch.open("model.onnx", contentOf(modelPath("external/model.onnx")));
        QCOMPARE(problemsOf(alone).trimmed(), "error: The file \"weights.bin\" is missing.");
        QCOMPARE(alone->models[0].graphs[0].nodes.size(), 2);
        QCOMPARE(alone->models[0].graphs[0].inputs.size(), 1);
        scratch.write("weights.bin", "short");
        VERIFY_CONTAINS(problemsOf(openDocument(alone->path)), "weights.bin: ");
    }

    void aTestDataSetBindsByPositionAndSide()
    {
        const DocumentPtr model = openDocument(modelPath("affine/model.onnx"));
        const DocumentPtr data = openDocument(testCaseOf(*model)->path);
        const Ports ports = portsOf(*model);
        QCOMPARE(describe(bindBundle(*data, ports.inputs).entries[0]->tensor), "float32[1,2] 1 -2");
        QCOMPARE(describe(bindBundle(*data, ports.outputs).entries[0]->tensor), "float32[1,2] 3 -1.5");
    }

    void walkingReadsAroundTheWeightsAndOnlyOnce()
    {
        // Names of every length put each kind of field across the end of a read.
        QStringList names;
        protobuf::MessageWriter graph;
        const BytesPtr weights = memoryBytes(QByteArray(100000, 1));
        for (int length = 1; length <= 600; ++length) {
            protobuf::MessageWriter tensor;
            tensor.addText(onnx::TensorField::Name, names.emplace_back(length, QChar('a' + length % 26)));
            tensor.addBytes(onnx::TensorField::Raw, weights);
            tensor.addText(onnx::TensorField::Doc, names.back());
            graph.addMessage(onnx::GraphField::Initializer, tensor);
        }
        const auto bytes = std::make_shared<CountedBytes>(graph.bytes());
        const protobuf::MessageFile file(bytes);
        const auto textsOf = [&](std::uint32_t field) {
            QStringList texts;
            for (const protobuf::Message tensor :
                 protobuf::messagesIn(file.all(), onnx::GraphField::Initializer))
                texts << protobuf::textIn(tensor, field);
            return texts;
        };
        QCOMPARE(textsOf(onnx::TensorField::Name), names);
        QCOMPARE(textsOf(onnx::TensorField::Doc), names);
        QVERIFY(bytes->readCount < bytes->size() / 20);
        const std::int64_t before = bytes->readCount;
        QCOMPARE(textsOf(onnx::TensorField::Doc), names);
        QVERIFY(bytes->readCount - before < bytes->size() / 1000);
    }

    void deepNestingIsRefused()
    {
        protobuf::MessageWriter graph;
        for (int depth = 0; depth <= onnx::maxGraphDepth; ++depth) {
            protobuf::MessageWriter attribute;
            attribute.addMessage(onnx::AttributeField::Graph, graph);
            protobuf::MessageWriter node;
            node.addMessage(onnx::NodeField::Attribute, attribute);
            graph = {};
            graph.addMessage(onnx::GraphField::Node, node);
        }
        protobuf::MessageWriter model;
        model.addMessage(onnx::ModelField::Graph, graph);
        VERIFY_CONTAINS(Scratch().refusal("deep.onnx", model.bytes()->read(0, model.size())),
                        "nested more than 64 deep");
    }

    void damagedFilesOpenOrNameThemselves()
    {
        const Scratch scratch;
        const QByteArray whole = contentOf(modelPath("kinds.onnx"));
        VERIFY_CONTAINS(scratch.refusal("cut.onnx", whole.left(500)),
                        "cut.onnx: The file is damaged or cut short");
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            QByteArray bytes = round % 2 == 0 ? whole : contentOf(modelPath("branches.onnx"));
            bytes[qsizetype(random() % bytes.size())] = char(random());
            const QString error = errorOf([&] { scratch.open("damaged.onnx", bytes); });
            QVERIFY2(error.isEmpty() || error.contains("damaged.onnx: "), qPrintable(error));
        }
    }
};

NETLOUPE_SUITE(OnnxTest)
#include "tst_onnx.moc"
