#include "tests/io/Files.h"

using namespace netloupe;
using namespace netloupe::test;

namespace {

const QByteArray floats = "type: FLOAT32, shape: [2]";
const QByteArray wiredInLine =
    R"("pkg-inputs": ["0:0:0"], "pkg-outputs": ["1:0:0"], "model-connect": [{"from": "0:0:0", "to": ["1:0:0"]}])";

QByteArray stageModel(const QByteArray& tensorFields)
{
    return modelFromJson("{operator_codes: [{}], subgraphs: [{tensors: [{name: 'in', " + tensorFields +
                         "}, {name: 'out', " + tensorFields +
                         "}], inputs: [0], outputs: [1], operators: [{inputs: [0, 0], outputs: [1]}]}]}");
}

QByteArray manifestWith(const QByteArray& keys)
{
    return R"({"models": ["a.tflite", "sub/b.tflite"], )" + keys + '}';
}

} // namespace

class NnPackageTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

    DocumentPtr package(const QByteArray& manifest, const QByteArray& first = floats,
                        const QByteArray& second = floats)
    {
        m_scratch.write("p/a.tflite", stageModel(first));
        m_scratch.write("p/sub/b.tflite", stageModel(second));
        m_scratch.write("p/metadata/MANIFEST", manifest);
        return openDocument(m_scratch.path("p"));
    }

private Q_SLOTS:
    void opensFolderManifestAndZipAlike()
    {
        const QByteArray manifest = "\xEF\xBB\xBF// typed by hand\r\n" +
                                    manifestWith(wiredInLine + R"(, "configs": ["c.cfg"], "extra": [1,],)");
        const QByteArray config = "# comment\r\n BACKENDS = cpu # why\r\nnothing\r\n";
        const QByteArray testInput = contentOf(projectFile("tests/fixtures/package/metadata/tc/input.h5"));
        m_scratch.write("p/metadata/c.cfg", config);
        m_scratch.write("p/metadata/tc/input.h5", testInput);
        package(manifest);
        QStringList paths{m_scratch.path("p/"), m_scratch.path("p/metadata/MANIFEST")};
        for (const QString wrapper : {"", "wrapped/"})
            paths << m_scratch.write(wrapper + "p.zip",
                                     zipOf({{wrapper + "metadata/MANIFEST", manifest},
                                            {wrapper + "metadata/c.cfg", config},
                                            {wrapper + "a.tflite", stageModel(floats)},
                                            {wrapper + "sub/b.tflite", stageModel(floats)},
                                            {wrapper + "metadata/tc/input.h5", testInput}}));
        for (const QString& path : paths) {
            const DocumentPtr document = openDocument(path);
            QCOMPARE(document->format->name, "nnpackage");
            QCOMPARE(problemsOf(document), "");
            QVERIFY(document->package->edges == (std::vector<Package::Edge>{{{0, 0, 0}, {1, 0, 0}}}));
            QCOMPARE(document->models.at(1).graphs[0].values[0].key, "model1/in");
            QCOMPARE(attributeText(document->attributes), "{extra: [1], config: {BACKENDS: cpu}}");
            const EntryPtr input = entryOf(document, "metadata/tc/input.h5");
            QCOMPARE(input->kind, "test input");
            QCOMPARE(valuesOf(openBlob(*document, *input), "value/0"), (Numbers{1, 2}));
        }
    }

    void takesThePortsOfAnOnlyModel()
    {
        const DocumentPtr document = package(R"({"models": ["a.tflite"], "configs": [""]})");
        QCOMPARE(problemsOf(document), "");
        QVERIFY(document->package->outputs == (std::vector<PackagePort>{{0, 0, 0}}));
        QCOMPARE(document->models[0].graphs[0].values[0].key, "in");
    }

    void reportsBadWiring_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("expected");
        const auto changed = [](const char* from, const char* to) {
            return QByteArray(wiredInLine).replace(from, to);
        };
        QTest::newRow("malformed") << changed(R"(["0:0:0"])", R"(["0:0"])")
                                   << R"(error: MANIFEST: "0:0" in "pkg-inputs": It is not three)";
        QTest::newRow("no model") << changed(R"(["1:0:0"],)", R"(["2:0:0"],)") << "There is no model 2";
        QTest::newRow("no subgraph") << changed(R"(["1:0:0"],)", R"(["1:1:0"],)") << "has no subgraph 1";
        QTest::newRow("no position") << changed(R"(["1:0:0"]})", R"(["1:0:1"]})") << "has no input 1";
        QTest::newRow("unfed") << changed(R"(["0:0:0"])", "[]")
                               << R"(error: Input 0:0:0 ("in") is fed by nothing)";
        QTest::newRow("fed twice") << changed(R"(["0:0:0"])", R"(["0:0:0", "1:0:0"])")
                                   << R"(error: Input 1:0:0 ("in") is fed more)";
        QTest::newRow("cycle") << changed("[{", R"([{"from": "1:0:0", "to": ["0:0:0"]}, {)")
                               << "error: The edges form a cycle";
        QTest::newRow("backwards") << QByteArray(R"("model-connect": [{"from": "1:0:0", "to": ["0:0:0"]}])")
                                   << "warning: Edge 1:0:0 to 0:0:0: onert runs";
        QTest::newRow("output and edge") << changed(R"(["1:0:0"],)", R"(["1:0:0", "0:0:0"],)")
                                         << R"(warning: Output 0:0:0 ("out") is both)";
        QTest::newRow("unused output")
            << changed(R"(["1:0:0"],)", "[],") << R"(warning: Output 1:0:0 ("out") is neither)";
        QTest::newRow("single string")
            << changed(R"(["1:0:0"]})", R"("1:0:0"})") << R"(warning: MANIFEST: "to" is a single string)";
        QTest::newRow("wrong type") << wiredInLine + R"(, "model-types": ["circle"])"
                                    << "warning: a.tflite: The model is tflite";
    }

    void reportsBadWiring()
    {
        QFETCH(QByteArray, keys);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(problemsOf(package(manifestWith(keys))), expected);
    }

    void comparesTheEndsOfAnEdge()
    {
        const auto problems = [&](const QByteArray& first, const QByteArray& second) {
            return problemsOf(package(manifestWith(wiredInLine), first, second));
        };
        const auto quantized = [](const QByteArray& type, const QByteArray& scale) {
            return "shape: [1, 2], type: " + type + ", quantization: {zero_point: [0], scale: [" + scale +
                   "]}";
        };
        QCOMPARE(problems(floats, quantized("UINT8", "1")), "");
        VERIFY_CONTAINS(problems(quantized("INT8", "1"), floats),
                        "warning: Edge 0:0:0 to 1:0:0: onert does not convert");
        VERIFY_CONTAINS(problems(quantized("INT8", "1"), quantized("INT8", "2")),
                        "warning: Edge 0:0:0 to 1:0:0: The ends have different scales");
        VERIFY_CONTAINS(problems(floats, "type: INT32, shape: [2]"),
                        "error: Edge 0:0:0 to 1:0:0: float32 cannot be converted to int32");
        VERIFY_CONTAINS(problems(floats, "shape: [3]"), "differ in their number of elements");
        QVERIFY(package(manifestWith(wiredInLine), floats, "shape: [3]")->problems.at(0).place ==
                (Place{1, 0, -1, 0}));
    }

    void keepsThePlaceOfAModelThatIsNotRead()
    {
        m_scratch.write("outside.tflite", stageModel(floats));
        const DocumentPtr document = package(
            R"({"models": ["gone.tflite", "../outside.tflite", "a.tflite"], "pkg-inputs": ["0:0:0", "2:0:0"]})");
        VERIFY_CONTAINS(problemsOf(document), "error: gone.tflite: The file \"gone.tflite\" is missing");
        VERIFY_CONTAINS(problemsOf(document), "leads outside the folder");
        QVERIFY(document->package->inputs == (std::vector<PackagePort>{{0, 0, 0}, {2, 0, 0}}));
    }

    void refusesAnUnusableManifest()
    {
        VERIFY_CONTAINS(errorOf([&] { package("{\"a\": 1\n\"models\": []}"); }),
                        "metadata/MANIFEST: It is not valid JSON: Line 2");
        VERIFY_CONTAINS(errorOf([&] { package("{}"); }), "lists no models");
        VERIFY_CONTAINS(errorOf([&] { package(R"({"models": [1]})"); }),
                        "\"models\" must be an array of strings");
        VERIFY_CONTAINS(errorOf([&] { package(QByteArray(100'000, '[')); }), "not valid JSON");
    }
};

NETLOUPE_SUITE(NnPackageTest)
#include "tst_nnpackage.moc"
