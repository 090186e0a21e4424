#include "tests/io/Files.h"

#include "io/Saving.h"
#include "io/formats/gguf/Blocks.h"
#include "model/analysis/Cost.h"
#include "model/compare/Comparison.h"
#include "model/compare/Metric.h"
#include "model/document/Ports.h"
#include "model/tensor/Conversions.h"
#include "tests/io/NoEditSupport.h"

using namespace netloupe;
using namespace netloupe::test;

/// The formats that are only viewed. viewed_network.py describes the network that most of the files hold.
class ViewedFormatsTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

    static QString pathOf(const QString& name) { return projectFile("tests/fixtures/viewed/" + name); }
    static DocumentPtr open(const QString& name) { return openDocument(pathOf(name)); }

    static QString operatorsOf(const Graph& graph)
    {
        QStringList names;
        for (const Node& node : graph.nodes)
            names << node.op->name;
        return names.join(' ');
    }

    /// By the key in A: the key in B, and the SQNR.
    static std::map<QString, std::pair<QString, double>> weightsCompared(const QString& a, const QString& b)
    {
        const auto sideOf = [](const DocumentPtr& document) {
            return holdsNetwork(*document) ? ComparedSide::ofWeights(document)
                                           : ComparedSide::ofTensors(document);
        };
        Comparison comparison{.a = sideOf(open(a)), .b = sideOf(open(b))};
        comparison.pairUp();
        const ComparisonResult result = compareSides(comparison);
        std::map<QString, std::pair<QString, double>> pairs;
        for (std::size_t i = 0; i < comparison.pairs.size(); ++i)
            pairs[comparison.a.members[comparison.pairs[i].a].key] = {
                comparison.b.members[comparison.pairs[i].b].key, sqnrOf(result.rows[i].difference)};
        return pairs;
    }

private Q_SLOTS:
    void eachGraphHasItsOperatorsCostAndWeights_data()
    {
        QTest::addColumn<QString>("operators");
        QTest::addColumn<int>("macs");
        QTest::addColumn<int>("equalWeights");
        QTest::newRow("network.pt2") << "conv2d conv2d flatten linear" << 2 * 2176 << 4;
        // Its depthwise kernel has channels and their multiples on two axes, where PyTorch has one.
        QTest::newRow("network.keras") << "Sequential Flatten Dense" << 2176 << 3;
        QTest::newRow("network.h5") << "Sequential Flatten Dense" << 2176 << 3;
        QTest::newRow("frozen.graphdef")
            << "Conv2D BiasAdd DepthwiseConv2dNative Reshape MatMul AddV2 NoOp Identity" << 2176 << 3;
        QTest::newRow("network.xml") << "Convolution Add GroupConvolution Future MatMul" << 2176 << 3;
        QTest::newRow("network.mlmodel")
            << "convolution convolution flatten innerProduct ReLU layer9999 loadConstantND" << 2176 << 4;
        QTest::newRow("program.mlpackage") << "linear softmax" << 160 << 1;
        QTest::newRow("delegated.pte") << "XnnpackBackend" << 160 << 1;
    }
    void eachGraphHasItsOperatorsCostAndWeights()
    {
        QFETCH(const QString, operators);
        QFETCH(const int, macs);
        QFETCH(const int, equalWeights);
        const DocumentPtr document = open(QTest::currentDataTag());
        QCOMPARE(problemsOf(document), "");
        QVERIFY(isOnlyViewed(*document));
        QCOMPARE(operatorsOf(document->models.at(0).graphs.at(0)), operators);
        QCOMPARE(costOf(*document).macs, macs);
        const auto pairs = weightsCompared("network.pt", QTest::currentDataTag());
        QVERIFY(std::ranges::count_if(
                    pairs, [](const auto& pair) { return std::isinf(pair.second.second); }) >= equalWeights);
    }

    void ggufBlocksGiveTheValuesOfItsOwnPackage()
    {
        const DocumentPtr document = open("blocks.gguf");
        int types = 0;
        for (const EntryPtr& entry : tensorsOf(*document)) {
            if (elementsPerBlock(entry->tensor.type) == 1)
                continue;
            ++types;
            QCOMPARE(toText(entry->tensor.type), "ggml_" + entry->key.toLower());
            QVERIFY2(valuesOf(document, entry->key) == valuesOf(document, entry->key + ".expected"),
                     qPrintable(entry->key));
        }
        QVERIFY(types >= 21);
        QCOMPARE(attributeOf(document->attributes, "epsilon"), "1e-05");
        QCOMPARE(attributeOf(document->attributes, "nested.0"), "1, 2");
        QCOMPARE(entryOf(document, "words")->tensor.read().strings.at(69), "word69");
    }

    void theNewestGgufBlocksFollowTheirDefinitions()
    {
        const auto firstOf = [](std::uint32_t code, const QByteArray& start,
                                ByteOrder order = ByteOrder::Little) {
            return gguf::tensorOfType(code, {256}, memoryBytes(start + QByteArray(400, 0)), order)
                .readRange(0, 4)
                .toDoubles();
        };
        const QByteArray two("\x00\x40", 2);
        QCOMPARE(firstOf(41, two + '\x05'), (Numbers{2, -2, 2, -2}));
        QCOMPARE(firstOf(42, two + '\xE4'), (Numbers{-2, 0, 2, 4}));
        QCOMPARE(firstOf(15, QByteArray("\0\0\0\x3F\x01\xFE\x03\x7F", 8)), (Numbers{0.5, -1, 1.5, 63.5}));
        // A float8 scale of 2 on the float4 values 0.5, 6, -1 and 0.
        QCOMPARE(firstOf(40, QByteArray("\x40\0\0\0\x01\x07\x0A", 7)), (Numbers{1, 12, -2, 0}));
        QCOMPARE(firstOf(8, QByteArray("\x40\x00\x01\xFF", 4), ByteOrder::Big), (Numbers{2, -2, 0, 0}));
        VERIFY_CONTAINS(errorOf([&] { firstOf(99, two); }), "\"99\" is not supported");
    }

    /// Four bits keep about 20 dB of normal values; rows in the wrong order would give -3.
    void aGgufIsPairedWithItsSafetensorsByValues()
    {
        const auto pairs = weightsCompared("shards", "llama-00001-of-00002.gguf");
        QCOMPARE(pairs.size(), 3);
        QCOMPARE(pairs.at("q_proj").first, "blk.0.attn_q.weight");
        QCOMPARE(pairs.at("o_proj").first, "blk.0.attn_output.weight");
        for (const auto& [key, other] : pairs)
            QVERIFY2(other.second > 19 && other.second < 24, qPrintable(key));
    }

    void aSpoiltWeightIsStillPairedByItsShape()
    {
        const DocumentPtr good = open("network.pt");
        writeTensors(m_scratch.path("spoilt.npz"),
                     {tensorEntry("a", entryOf(good, "0.weight")->tensor),
                      tensorEntry("b", Tensor::fromArray(Array::zeros(ElementType::Float32, {32, 5})))});
        Comparison comparison{.a = ComparedSide::ofTensors(good),
                              .b = ComparedSide::ofTensors(openDocument(m_scratch.path("spoilt.npz")))};
        comparison.pairUp();
        QCOMPARE(comparison.pairs.size(), 2);
        QCOMPARE(keyOf(comparison.pairs[0].how), "values");
        QCOMPARE(keyOf(comparison.pairs[1].how), "shape");
    }

    void aMissingFileIsNamed_data()
    {
        QTest::addColumn<QString>("missing");
        QTest::newRow("llama-00001-of-00002.gguf") << "llama-00002-of-00002.gguf";
        QTest::newRow("shards/model.safetensors.index.json") << "model-2.safetensors";
        QTest::newRow("network.xml") << "network.bin";
        QTest::newRow("delegated.pte") << "delegated.ptd";
    }
    void aMissingFileIsNamed()
    {
        QFETCH(const QString, missing);
        VERIFY_CONTAINS(
            problemsOf(m_scratch.open(QTest::currentDataTag(), contentOf(pathOf(QTest::currentDataTag())))),
            missing);
    }

    void anNpzWithFilesOfOtherFormatsStaysOne()
    {
        writeTensors(m_scratch.path("x.npy"), {tensorEntry("x", tensorOf<float>({1}, {1}))});
        const QByteArray archive =
            zipOf({{"x.npy", contentOf(m_scratch.path("x.npy"))}, {"data.pkl", "N."}, {"a.tflite", ""}});
        QCOMPARE(m_scratch.open("mixed.npz", archive)->format->name, "npz");
    }

    void aShardCannotLieOutsideTheFolder()
    {
        m_scratch.write("secret.safetensors", contentOf(pathOf("shards/model-2.safetensors")));
        const DocumentPtr document =
            m_scratch.open("in/a.index.json", R"({"weight_map": {"o_proj": "../secret.safetensors"}})");
        QVERIFY(!entryOf(document, "o_proj")->tensor.hasValues());
    }

    void checkpointsGiveTheirViews_data()
    {
        QTest::addColumn<bool>("unused");
        QTest::newRow("views.pt") << true;
        QTest::newRow("views_legacy.pt") << true;
    }
    void checkpointsGiveTheirViews()
    {
        const DocumentPtr document = open(QTest::currentDataTag());
        QCOMPARE(problemsOf(document), "");
        QCOMPARE(attributeOf(document->attributes, "epoch"), "3");
        QCOMPARE(describe(document, "slice"), "float32[2,2] 4 6 8 10");
        QCOMPARE(describe(document, "turned"), "float32[4,3] 0 4 8 1 5 9 2 6 10 3 7 11");
        QCOMPARE(describe(document, "repeated"), "int16[2,2] 1 2 1 2");
        QCOMPARE(describe(document, "brain"), "bfloat16[2] 1.5 -2");
        QCOMPARE(entryOf(document, "conjugate")->tensor.read().as<std::complex<float>>()[0],
                 std::complex<float>(1, -2));
        QCOMPARE(describe(realValues(entryOf(document, "scaled")->tensor)), "float32[2,2] 0 1 4 5");
        QCOMPARE(describe(document, "sparse"), "float32[2,2] 0 2 3 0");
        QCOMPARE(describe(document, "array"), "int16[2,3] 0 100 200 300 400 500");
        QCOMPARE(describe(document, "loop.0"), "int64[2] 1 2");
        // A call is only a record, and its arguments are still searched.
        QCOMPARE(describe(document, "hostile.1"), "float32[1] 7");
        const auto imports = fieldOf<Attributes>(document->attributes, "pickle_imports");
        QVERIFY(std::ranges::any_of(
            imports, [](const Attribute& name) { return attributeText(name.value) == "posix.system"; }));
        QVERIFY(!QFile::exists("pickle-was-run"));
    }

    void modulesHaveTheKeysOfTheirStateDict()
    {
        for (const char* name : {"network.pt", "script.pt", "network.pt2"})
            QCOMPARE(entryOf(open(name), "3.weight")->tensor.shape, (Shape{5, 32}));
    }

    void nestingAndSharingAreBounded()
    {
        const QByteArray start("\x80\x02", 2);
        const auto checkpointOf = [&](const QByteArray& code) {
            return zipOf({{"a/data.pkl", start + code + '.'}});
        };
        VERIFY_CONTAINS(m_scratch.refusal("deep.pt", checkpointOf(')' + QByteArray(5000, '\x85'))),
                        "levels deep");
        // Each pair holds the one before twice, which makes 2 to the 100th paths.
        QCOMPARE(
            problemsOf(m_scratch.open("shared.pt", checkpointOf(')' + QByteArray("2\x86").repeated(100)))),
            "");
        VERIFY_CONTAINS(m_scratch.refusal("a.xml", "<!DOCTYPE net [<!ENTITY a 'b'>]><net ><layers/></net>"),
                        "entities");
    }

    void aSavedModelHasItsFunctionsSignatureAndVariables()
    {
        const DocumentPtr document = open("saved");
        QCOMPARE(problemsOf(document), "");
        const Model& model = document->models.at(0);
        QCOMPARE(model.signatures.at(0).inputs.at(0).name, "image");
        QVERIFY(std::ranges::any_of(
            model.graphs, [](const Graph& graph) { return operatorsOf(graph).contains("Conv2D"); }));
        QCOMPARE(valuesOf(document, "kernels/1"), valuesOf(open("network.pt"), "0.bias"));
        QCOMPARE(describe(open("frozen.graphdef"), "Const"), "float32[5] 0.5 0.5 0.5 0.5 0.5");
    }

    void packedAndReorderedWeightsReadAsTheirValues()
    {
        QCOMPARE(describe(open("network.mlmodel"), "coded/data"), "float32[2,3] -0.5 0 0.5 24 10 20");
        QCOMPARE(valuesOf(open("delegated.ptd"), "turned"), valuesOf(open("network.pt"), "3.weight"));
    }

    void aKerasFileInHdf5StaysEditableAndItsGraphFollows()
    {
        const DocumentPtr document = open("network.h5");
        QCOMPARE(tensorsOf(*document).size(), 4);
        const QString key = tensorsOf(*document).front()->key;
        const DocumentPtr edited =
            applyEdit({document, document}, edit::ScaleValues{key, wholeSlice({32, 5}), 2}, NoEditSupport())
                .document;
        const Value& drawn = edited->valueAt(findValue(*edited, key).value_or(Place()));
        QCOMPARE(drawn.tensor.read().toDoubles().at(0), 2 * valuesOf(document, key).at(0));
    }

    void theModelsOfABundleOpenOneByOne()
    {
        const DocumentPtr bundle = open("two.task");
        QCOMPARE(bundle->models.size(), 2);
        VERIFY_CONTAINS(errorOf([&] { checkWiring(*bundle); }), "two.task:first.tflite");
        QCOMPARE(open("two.task:inner.task/second.tflite")->models.at(0).engine(),
                 Dialect::Engine::Interpreter);
        const DocumentPtr single = open("one.litertlm");
        QCOMPARE(errorOf([&] { checkWiring(*single); }), "");
        QCOMPARE(attributeOf(single->attributes, "author"), "nobody");
        QCOMPARE(single->models.at(0).engine(), Dialect::Engine::Interpreter);
    }
};

NETLOUPE_SUITE(ViewedFormatsTest)
#include "tst_viewed.moc"
