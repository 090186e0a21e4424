#include "tests/cli/Program.h"

#include "app/edit/LocalEditSupport.h"
#include "io/Formats.h"
#include "io/Saving.h"
#include "io/codec/protobuf/Protobuf.h"
#include "io/core/FileBytes.h"
#include "model/edit/Declarations.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

#include <random>

using namespace netloupe;
using namespace netloupe::test;

#define SKIP_WITHOUT_ONNX_RUNTIME()                                                                          \
    if (!localEditSupport()->canDeclareOutputs())                                                            \
    QSKIP("This build has no ONNX Runtime.")

class OnnxCommandsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_out;

    /// OUT/ stands for a scratch folder. Gives both streams, with the status first unless it is 0.
    QString onnxCli(const QString& arguments) const
    {
        const Finished done = runCli(arguments.split(' ').replaceInStrings("OUT/", m_out->path() + '/'));
        return (done.status == 0 ? QString() : "status " + toText(done.status) + ' ') + done.out + done.err;
    }

    QString runEdited(const QString& fileAndEdits, const QString& inputs = "-i 1,2,f32=1,-2") const
    {
        const QString edited = onnxCli("edit " + fileAndEdits + " -o OUT/m.onnx");
        return edited.isEmpty() ? onnxCli("run OUT/m.onnx " + inputs) : edited;
    }

    static QByteArray fileBytes(const QString& path)
    {
        const BytesPtr file = openFile(path);
        return file->read(0, file->size());
    }

    QStringList outFiles() const
    {
        return QDir(m_out->path()).entryList(QDir::Files | QDir::Hidden, QDir::Name);
    }

    /// All that an edit can change in the main graph, by position.
    static QStringList outlineOf(const Document& document)
    {
        const Graph& graph = document.models[0].graphs[0];
        const auto listed = [](const std::vector<int>& indices) {
            return toText(Shape(indices.begin(), indices.end()));
        };
        QStringList lines{listed(graph.inputs), listed(graph.outputs)};
        for (const Value& value : graph.values) {
            lines << value.key + declaredText(value) + toText(value.tensor.quantization.zeroPoints);
            if (value.isConstant())
                lines << attributeText(numbersOf(value.tensor));
        }
        for (const Node& node : graph.nodes)
            lines << node.op->name + listed(node.inputs) + listed(node.outputs) +
                         attributeText(node.attributes);
        return lines;
    }

private Q_SLOTS:
    void initTestCase() { QVERIFY(QDir::setCurrent(projectFile("tests/fixtures/onnx"))); }
    void init() { m_out.emplace(); }

    void runsOrSaysHowToGetTheRuntime()
    {
        VERIFY_CONTAINS(onnxCli("run affine/model.onnx -i 1,2,f32=1,-2"),
                        localEditSupport()->canDeclareOutputs() ? "[3, -1.5]" : "Install libonnxruntime-dev");
    }

    void keepsIntermediatesWithTheirScalesAndTimes()
    {
        SKIP_WITHOUT_ONNX_RUNTIME();
        VERIFY_CONTAINS(onnxCli("run quantized.onnx -i 1,2,f32=1.1,-2 --all -o OUT/all.h5 --profile"),
                        "MatMul");
        VERIFY_CONTAINS(onnxCli("dump OUT/all.h5:q"), "130 124");
        VERIFY_CONTAINS(onnxCli("dump OUT/all.h5:q --dequantize"), "1 -2");
        VERIFY_CONTAINS(onnxCli("dump OUT/all.h5:y"), "-5 -1.5");
    }

    void symbolsComeFromTheDataOrTheUser()
    {
        SKIP_WITHOUT_ONNX_RUNTIME();
        VERIFY_CONTAINS(onnxCli("run affine/model.onnx -i 2,2,f32=0,1,2,3"), "float32[2,2]");
        VERIFY_CONTAINS(onnxCli("run affine/model.onnx --random 0 --set N=5"), "float32[5,2]");
        VERIFY_CONTAINS(onnxCli("run affine/model.onnx -i 2,2,f32=0,1,2,3 --set N=5"), "Wrong shape");
        VERIFY_CONTAINS(onnxCli("run affine/model.onnx --input-shape 3 -i 3,f32=0,1,2"), "[1, 3, 5]");
    }

    void feedsAndTestCasesRun()
    {
        SKIP_WITHOUT_ONNX_RUNTIME();
        onnxCli("run affine/model.onnx -i @../items.npy --feed -o OUT/y.npy");
        QCOMPARE(numbersOf(tensorsOf(*openDocument(m_out->filePath("y.npy")))[0]->tensor),
                 (std::vector<double>{1, 3, 5, 7, 9, 11, 13, 15}));
        QCOMPARE(runCli({"run", "affine/model.onnx", "--test-case"}).status, 0);
        QCOMPARE(onnxCli("edit --new npz -o OUT/io.npz --add input:1,2,f32=1,-2 --add output:2,f32=3,-1.5"),
                 "");
        QVERIFY(QFile::copy("affine/model.onnx", m_out->filePath("model.onnx")));
        QCOMPARE(runCli({"run", m_out->filePath("model.onnx"), "--test-case"}).status, 0);
        VERIFY_CONTAINS(onnxCli("run affine/model.onnx -i 1,2,f32=1,1 --expect affine/test_data_set_0"),
                        "status 1");
    }

    void aRunCanBeStoppedAndOverridden()
    {
        SKIP_WITHOUT_ONNX_RUNTIME();
        VERIFY_CONTAINS(onnxCli("run affine/model.onnx -i 1,2,f32=1,-2 --override twice:1,2,f32=4,-5"),
                        "[5, -2]");
        VERIFY_CONTAINS(
            onnxCli("run affine/model.onnx -i 1,2,f32=1,-2 --override two:1,f32=3 --override one:1,f32=0"),
            "[3, -3]");
        onnxCli("run affine/model.onnx -i 1,2,f32=1,-2 --until double -o OUT/part.npz");
        QCOMPARE(tensorsOf(*openDocument(m_out->filePath("part.npz"))).size(), 1);
        VERIFY_CONTAINS(onnxCli("dump OUT/part.npz:twice"), "2 -4");
        VERIFY_CONTAINS(onnxCli("run affine/model.onnx -i 1,2,f32=3e38,0 --stop-at-nan"),
                        "Node 0 (Mul \"double\"): \"twice\" is not finite");
        VERIFY_CONTAINS(onnxCli("run affine/model.onnx --random 0 --set N=1000000 --memory-limit 1"),
                        "but the limit is 1");
    }

    void aRunGoesAsFarAsItCan()
    {
        SKIP_WITHOUT_ONNX_RUNTIME();
        const QString said = onnxCli("run partly.onnx -i 2,f32=1,3 --all -o OUT/all.npz");
        VERIFY_CONTAINS(said, "status 2");
        VERIFY_CONTAINS(said, "Node 1 (Odd \"odd\")");
        VERIFY_CONTAINS(onnxCli("dump OUT/all.npz:square"), "1 9");
        VERIFY_CONTAINS(onnxCli("dump OUT/all.npz:logarithm"), "0 1.09861");
        VERIFY_CONTAINS(onnxCli("run external/inner/escape.onnx --random 0"), "leads outside the folder");
    }

    void aFailureNamesTheShapesThatWereChosen()
    {
        SKIP_WITHOUT_ONNX_RUNTIME();
        const QString said = onnxCli("run ../compare/twin.onnx --input-shape 1,5,6,6 --random 0");
        VERIFY_CONTAINS(said, "ONNX Runtime: Input channels");
        VERIFY_CONTAINS(said, "[1,5,6,6].");
    }

    /// The model is LeakyRelu(2x + 1), with a slope of 0.5.
    void editedModelsComputeWhatTheySay()
    {
        SKIP_WITHOUT_ONNX_RUNTIME();
        const QString affine = "affine/model.onnx ";
        VERIFY_CONTAINS(runEdited(affine + "--set-values two 0 -3 --set-tensor one 1,f32=2"), "[-0.5, 8]");
        VERIFY_CONTAINS(runEdited(affine + "--set-option y ALPHA 2"), "[3, -6]");
        VERIFY_CONTAINS(runEdited(affine + "--bypass double"), "[2, -0.5]");
        VERIFY_CONTAINS(runEdited(affine + "--remove-node y"), "[3, -3]");
        VERIFY_CONTAINS(runEdited(affine + "--insert twice abs --insert y Sub --operand f32=0.5"),
                        "[2.5, 4.5]");
        VERIFY_CONTAINS(runEdited(affine + "--insert y Cast --set-option y/cast to int32"), "int32[1,2]");
        VERIFY_CONTAINS(runEdited(affine + "--rewire sum 1 x --prune"), "[3, -3]");
        VERIFY_CONTAINS(runEdited(affine + "--add-output twice"), "[2, -4]");
        VERIFY_CONTAINS(runEdited(affine + "--extract-from twice --extract-to sum"), "[2, -1]");
        VERIFY_CONTAINS(runEdited("quantized.onnx --set-quantization q 4 0", "-i 1,2,f32=5,-9"), "[4, 2]");

        QCOMPARE(onnxCli("edit " + affine + "-o OUT/m.onnx --input-shape B,T,3"), "");
        const QJsonValue output =
            runCli({"info", m_out->filePath("m.onnx"), "--json"}).json()["graphs"][0]["outputs"][0];
        QCOMPARE(output["open_dimensions"].toArray(), (QJsonArray{"B", "T", ""}));
        QCOMPARE(output["shape"][2].toInt(), 3);
        VERIFY_CONTAINS(runEdited(affine + "--set-tensor two 1,f32=1 --insert x Add --operand 3,f32=1,2,3"),
                        "Incompatible dimensions");
    }

    /// If c: x * [3, 4]. Else twice: add x + [10, 20] to x.
    void bodiesFollowEditsOfWhatTheyCapture()
    {
        SKIP_WITHOUT_ONNX_RUNTIME();
        const QString otherwise = "-i 2,f32=1,-2 -i bool=0";
        VERIFY_CONTAINS(runEdited("branches.onnx --rename same other --rename subgraph3/x input", otherwise),
                        "[23, 34]");
        VERIFY_CONTAINS(
            runEdited("branches.onnx --bypass same --set-values subgraph2/offset : 0 --prune", otherwise),
            "[3, -6]");
        VERIFY_CONTAINS(runEdited("branches.onnx --insert same Abs", otherwise), "[23, 42]");
        VERIFY_CONTAINS(runEdited("branches.onnx --scale subgraph3/inner : 2 --insert subgraph3/product Neg",
                                  "-i 2,f32=1,-2 -i bool=1"),
                        "[-6, 16]");
        VERIFY_CONTAINS(runEdited("branches.onnx --rename same more"), "Another tensor is named");
    }

    void shapesAreFollowedThroughALongGraph()
    {
        SKIP_WITHOUT_ONNX_RUNTIME();
        using protobuf::MessageWriter;
        const auto holding = [](std::uint32_t field, const MessageWriter& inner) {
            MessageWriter outer;
            outer.addMessage(field, inner);
            return outer;
        };
        MessageWriter graph;
        const auto addNode = [&](const char* op, const QStringList& inputs, const QString& output) {
            MessageWriter node;
            for (const QString& input : inputs)
                node.addText(1, input);
            node.addText(2, output);
            node.addText(4, op);
            graph.addMessage(1, node);
        };
        const auto addPort = [&](std::uint32_t field, const QString& name, const Shape& sizes) {
            MessageWriter shape;
            for (const std::int64_t size : sizes) {
                MessageWriter dimension;
                dimension.addInteger(1, size);
                shape.addMessage(1, dimension);
            }
            MessageWriter tensor = sizes.empty() ? MessageWriter() : holding(2, shape);
            tensor.addInteger(1, 1);
            MessageWriter port = holding(2, holding(1, tensor));
            port.addText(1, name);
            graph.addMessage(field, port);
        };
        // The last nodes take a shape that the first computed, and a sequence.
        addNode("Transpose", {"v0"}, "turned");
        addNode("Shape", {"turned"}, "shape");
        addNode("SequenceConstruct", {"turned"}, "list");
        for (int node = 0; node < 4200; ++node)
            addNode("Tanh", {"v" + toText(node)}, "v" + toText(node + 1));
        addNode("SequenceLength", {"list"}, "length");
        addNode("Reshape", {"v4200", "shape"}, "y");
        addPort(11, "v0", {2, 3});
        addPort(12, "y", {});
        MessageWriter opset;
        opset.addInteger(2, 17);
        MessageWriter model = holding(7, graph);
        model.addInteger(1, 8);
        model.addMessage(8, opset);
        writeBytes(m_out->filePath("long.onnx"), *model.bytes());

        const DocumentPtr opened = openDocument(m_out->filePath("long.onnx"));
        const DocumentPtr inferred = withInferredShapes({opened, opened}, *localEditSupport());
        QMap<QString, QString> declared;
        for (const Value& value : inferred->models[0].graphs[0].values)
            declared[value.name] = typeAndShapeText(value.tensor);
        QCOMPARE(declared["v4200"], "float32[2,3]");
        QCOMPARE(declared["length"], "int64[]");
        QCOMPARE(declared["y"], "float32[3,2]");
    }

    void unknownFieldsPassThrough()
    {
        QCOMPARE(onnxCli("edit affine/model.onnx -o OUT/m.onnx --rename x longer --rename two factor"), "");
        QCOMPARE(fileBytes(m_out->filePath("m.onnx")).count("newer"), 5);
        QCOMPARE(onnxCli("edit OUT/m.onnx -o OUT/m.onnx --rename longer x --rename factor two"), "");
        QCOMPARE(fileBytes(m_out->filePath("m.onnx")), fileBytes("affine/model.onnx"));
        VERIFY_CONTAINS(onnxCli("edit affine/model.onnx -o OUT/p --split twice"),
                        "TFLite and circle models only");
    }

    void externalDataGoesAlongAndReplacesNothing()
    {
        QCOMPARE(onnxCli("edit external/model.onnx -o OUT/a.onnx"), "");
        QCOMPARE(fileBytes(m_out->filePath("a.onnx")), fileBytes("external/model.onnx"));
        QCOMPARE(onnxCli("edit external/model.onnx -o OUT/a.onnx"), "");
        QCOMPARE(outFiles(), (QStringList{"a.onnx", "weights.bin"}));

        QCOMPARE(onnxCli("edit OUT/a.onnx -o OUT/b.onnx --scale ramp : 2"), "");
        QCOMPARE(onnxCli("edit OUT/b.onnx -o OUT/b.onnx --scale ramp : 2"), "");
        QCOMPARE(fileBytes(m_out->filePath("weights.bin")), fileBytes("external/weights.bin"));
        VERIFY_CONTAINS(onnxCli("dump OUT/b.onnx:ramp --slice 299"), "1196");

        QVERIFY(QFile::remove(m_out->filePath("weights.bin")));
        QVERIFY(QFile::copy(m_out->filePath("b.onnx.2.data"), m_out->filePath("weights.bin")));
        QCOMPARE(onnxCli("edit external/model.onnx -o OUT/c.onnx"), "");
        VERIFY_CONTAINS(onnxCli("dump OUT/c.onnx:ramp --slice 299"), "299");
        QCOMPARE(fileBytes(m_out->filePath("weights.bin")), fileBytes(m_out->filePath("b.onnx.2.data")));
    }

    void weightsMoveInAndOut()
    {
        QCOMPARE(onnxCli("edit external/model.onnx -o OUT/in.onnx --external-data false"), "");
        QCOMPARE(outFiles(), QStringList{"in.onnx"});
        QCOMPARE(onnxCli("edit OUT/in.onnx -o OUT/out.onnx --external-data true"), "");
        QCOMPARE(fileBytes(m_out->filePath("out.onnx.data")), fileBytes("external/weights.bin"));
        SKIP_WITHOUT_ONNX_RUNTIME();
        for (const QString name : {"in", "out"})
            VERIFY_CONTAINS(onnxCli("run OUT/" + name + ".onnx -i 1,f32=2"), "[89700]");
    }

    void randomEditsAreSavedAtTheSamePlaces()
    {
        const std::shared_ptr<const EditSupport> support = localEditSupport();
        int applied = 0;
        for (unsigned seed = 0; seed < 12; ++seed) {
            std::mt19937 random(seed);
            const DocumentPtr original = openDocument(seed % 2 == 0 ? "affine/model.onnx" : "quantized.onnx");
            Revision revision{original, original};
            for (int step = 0; step < 5; ++step) {
                const Graph& graph = revision.document->models[0].graphs[0];
                const Value& value = graph.values[random() % graph.values.size()];
                const QString node = toText(random() % std::max<std::size_t>(graph.nodes.size(), 1));
                const std::vector<Edit> edits{
                    edit::Rename{value.key, "name" + toText(random())},
                    edit::SetValues{value.key, wholeSlice(value.tensor.shape), {"1"}},
                    edit::SetOutput{value.key},
                    edit::RemoveNode{node},
                    edit::BypassNode{node},
                    edit::InsertNode{value.key, "Identity"},
                    edit::Rewire{node, 0, value.key},
                    edit::Prune()};
                applied += errorOf([&] {
                               revision = applyEdit(revision, edits[random() % edits.size()], *support);
                           }).isEmpty()
                               ? 1
                               : 0;
            }
            saveRevision(revision, m_out->filePath("random.onnx"), {.force = true});
            QCOMPARE(outlineOf(*openDocument(m_out->filePath("random.onnx"))), outlineOf(*revision.document));
        }
        QVERIFY(applied > 30);
    }
};

NETLOUPE_SUITE(OnnxCommandsTest)
#include "tst_onnxcommands.moc"
