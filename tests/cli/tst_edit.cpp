#include "tests/cli/Program.h"

#include "app/edit/LocalEditSupport.h"
#include "io/Formats.h"
#include "io/Saving.h"
#include "io/core/FileBytes.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>
#include <random>
#include <sys/resource.h>

using namespace netloupe;
using namespace netloupe::test;

class EditCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_example = projectFile("resources/example/shapes_int8.tflite");

    /// OUT/ stands for a scratch folder. Gives both streams, with the status first unless it is 0.
    QString cli(const QString& arguments) const
    {
        const Finished done = runCli(arguments.split(' ')
                                         .replaceInStrings("OUT/", m_folder.path() + '/')
                                         .replaceInStrings("EXAMPLE", m_example));
        return (done.status == 0 ? QString() : "status " + toText(done.status) + ' ') + done.out + done.err;
    }

    QString afterEdit(const QString& edits, const QString& inputs = "-i 1,2,f32=1,-2") const
    {
        const QString edited = cli("edit affine.tflite -o OUT/m.tflite " + edits);
        return edited.isEmpty() ? cli("run OUT/m.tflite " + inputs) : edited;
    }

    static QByteArray bytesOf(const QString& path)
    {
        const BytesPtr file = openFile(path);
        return file->read(0, file->size());
    }

    /// Everything about a model that an edit can change.
    static QStringList summaryOf(const Document& document)
    {
        QStringList lines;
        const Graph& graph = document.models[0].graphs[0];
        const auto listed = [](const std::vector<int>& indices) {
            return toText(Shape(indices.begin(), indices.end()));
        };
        for (const Value& value : graph.values) {
            const Quantization& scales = value.tensor.quantization;
            lines << value.key + typeAndShapeText(value.tensor) + toText(scales.zeroPoints) +
                         toText(qHashRange(scales.scales.begin(), scales.scales.end()));
            if (const Array values = value.isConstant() ? value.tensor.read() : Array();
                !values.bytes.empty())
                lines << toText(qHashBits(values.bytes.data(), values.bytes.size()));
        }
        for (const Node& node : graph.nodes)
            lines << node.op->name + listed(node.inputs) + listed(node.outputs) +
                         attributeText(node.attributes);
        for (const Signature::Port& port : document.models[0].signatures[0].outputs)
            lines << port.name + toText(port.value);
        return lines << listed(graph.inputs) << listed(graph.outputs);
    }

    static Edit randomEdit(const Document& document, std::mt19937& random)
    {
        const Graph& graph = document.models[0].graphs[0];
        const auto anyValue = [&]() -> const Value& { return graph.values[random() % graph.values.size()]; };
        const Value& value = anyValue();
        const QString node = toText(random() % std::max<std::size_t>(graph.nodes.size(), 1));
        const std::vector<Edit> edits{edit::Rename{value.key, "name" + toText(random())},
                                      edit::SetValues{value.key, wholeSlice(value.tensor.shape), {"1"}},
                                      edit::ScaleValues{value.key, wholeSlice(value.tensor.shape), 0.5},
                                      edit::SetQuantization{value.key, {0.25}, {3}},
                                      edit::SetOption{node, "stride_h", "3"},
                                      edit::SetInputShape{graph.values[graph.inputs[0]].key, {1, 80, 72, 3}},
                                      edit::SetOutput{value.key},
                                      edit::RemoveNode{node},
                                      edit::BypassNode{node},
                                      edit::InsertNode{value.key, "RELU"},
                                      edit::Rewire{node, 0, anyValue().key},
                                      edit::Prune()};
        return edits[random() % edits.size()];
    }

private Q_SLOTS:
    void initTestCase() { QVERIFY(QDir::setCurrent(projectFile("tests/fixtures"))); }

    void withoutEditsTheBytesAreTheSame()
    {
        for (const QString& file :
             {m_example, QString("turns.npz"), QString("package/metadata/tc/input.h5")}) {
            QCOMPARE(cli("edit " + file + " -o OUT/copy"), "");
            QCOMPARE(bytesOf(m_folder.filePath("copy")), bytesOf(file));
        }
    }

    /// The model is y = 2x + 1.
    void editedModelsComputeWhatTheySay()
    {
        VERIFY_CONTAINS(afterEdit("--set-values two 0 -3"), "[-2, 7]");
        VERIFY_CONTAINS(afterEdit("--set-tensor one 1,f32=10 --scale two : 2"), "[14, 2]");
        VERIFY_CONTAINS(afterEdit("--set-option y fused_activation_function relu"), "[3, 0]");
        VERIFY_CONTAINS(afterEdit("--bypass 0"), "[2, -1]");
        VERIFY_CONTAINS(afterEdit("--remove-node y"), "[2, -4]");
        VERIFY_CONTAINS(afterEdit("--insert twice abs --insert y SUB --operand f32=0.5"), "[2.5, 4.5]");
        VERIFY_CONTAINS(afterEdit("--rewire 1 1 x --prune"), "[3, -6]");
        VERIFY_CONTAINS(afterEdit("--add-output twice"), "[2, -4]");
        VERIFY_CONTAINS(afterEdit("--extract-from twice"), "[2, -1]");
        VERIFY_CONTAINS(afterEdit("--input-shape 3,1", "-i 3,1,f32=0,1,2"), "[1, 3, 5]");
    }

    void aSharedBufferChangesForOneTensorOnly()
    {
        QCOMPARE(cli("edit shared.tflite -o OUT/shared.tflite --set-values factor 0 10"), "");
        VERIFY_CONTAINS(cli("run OUT/shared.tflite -i 2,f32=1,2"), "[12, 22]");
    }

    void mistakesAreNamedAndWriteNothing()
    {
        VERIFY_CONTAINS(afterEdit("--rewire 0 0 y"), "its own output");
        VERIFY_CONTAINS(afterEdit("--set-option 0 stride 2"), "It has: fused_activation_function");
        VERIFY_CONTAINS(afterEdit("--rename x"), "needs KEY NEW");
        VERIFY_CONTAINS(cli("edit EXAMPLE -o OUT/never --set-values edges/weights 0 128"), "out of range");
        VERIFY_CONTAINS(cli("edit EXAMPLE -o OUT/never --set-real-values edges/weights 0 1000"),
                        "out of range");
        QVERIFY(!QFile::exists(m_folder.filePath("never")));
        VERIFY_CONTAINS(cli("edit turns.npz -o OUT/turns.h5"), "keeps the format, npz");
    }

    void labelsSurviveEditsAndConversion()
    {
        QCOMPARE(cli("edit EXAMPLE -o OUT/m.circle --rename edges a_much_longer_name"), "");
        QCOMPARE(openDocument(m_folder.filePath("m.circle"))->format->name, "circle");
        QCOMPARE(cli("edit OUT/m.circle -o OUT/back.tflite"), "");
        VERIFY_CONTAINS(
            cli("run OUT/back.tflite --inputs star_int8.npz --expect star_int8.npz --atol 0 --top 1"),
            "star");
    }

    void splitModelsAndNewPackagesRun()
    {
        // The cut goes through a residual block, so a second tensor has to cross it.
        QCOMPARE(cli("edit EXAMPLE -o OUT/split.zip --split refine"), "");
        QCOMPARE(openDocument(m_folder.filePath("split.zip"))->package->edges.size(), 2U);
        VERIFY_CONTAINS(cli("run OUT/split.zip --inputs star_int8.npz --expect star_int8.npz --atol 0"),
                        "pass");

        QCOMPARE(cli("edit --new nnpackage -o OUT/chain --add affine.tflite --add affine.tflite --connect "
                     "0:0:0 1:0:0"),
                 "");
        VERIFY_CONTAINS(cli("run OUT/chain -i 1,2,f32=1,2"), "[7, 11]");
        QCOMPARE(cli("edit OUT/chain -o OUT/chain --input-shape 3,2 --set-values model1/one : 0"), "");
        VERIFY_CONTAINS(cli("info OUT/chain"), "float32[3,2]");
        VERIFY_CONTAINS(cli("run OUT/chain -i 3,2,f32=1,1,1,1,1,2"), "[6, 6, 6, 6, 6, 10]");
    }

    void packagesKeepUnknownKeysAndOtherFiles()
    {
        QCOMPARE(cli("edit package -o OUT/own"), "");
        const QString manifest = m_folder.filePath("own/metadata/MANIFEST");
        writeBytes(manifest, *memoryBytes(bytesOf(manifest).replace(0, 1, R"({"vendor": {"x": 1},)")));
        VERIFY_CONTAINS(cli("edit OUT/own -o OUT/own --set-values model0/one : 2"),
                        "test case is from before");
        QCOMPARE(bytesOf(m_folder.filePath("own/metadata/tc/input.h5")),
                 bytesOf("package/metadata/tc/input.h5"));
        QCOMPARE(cli("edit OUT/own -o OUT/own --remove second.tflite --force"), "");
        QVERIFY(bytesOf(manifest).contains("vendor"));
        QCOMPARE(QDir(m_folder.filePath("own")).entryList(QDir::Files), QStringList{"first.tflite"});
        QVERIFY(!QFile::exists(m_folder.filePath("own/metadata/tc/input.h5")));
    }

    void tablesIndexedByOperatorStayTrue()
    {
        // Two entries: operator 0 came from source 7, and operator 1 from source 9.
        writeBytes(m_folder.filePath("table"),
                   *memoryBytes(QByteArray::fromHex(
                       "02000000 00000000 01000000 07000000 01000000 01000000 09000000")));
        QCOMPARE(cli("edit affine.tflite -o OUT/one.circle --set-metadata ONE_op_table OUT/table "
                     "--set-metadata ONE_execution_plan_table OUT/table"),
                 "");
        VERIFY_CONTAINS(cli("edit OUT/one.circle -o OUT/one.circle --bypass 0"),
                        "would lose the metadata ONE_execution_plan_table");
        QCOMPARE(cli("edit OUT/one.circle -o OUT/one.circle --bypass 0 --force"), "");
        QCOMPARE(locateSource(m_folder.filePath("one.circle:ONE_op_table")).entry->bytes->read(0, 16).toHex(),
                 "01000000000000000100000009000000");
    }

    void aFailedSaveLeavesTheOldFile()
    {
        const QString path = m_folder.filePath("kept.tflite");
        writeBytes(path, *openFile(m_example));
        // The signal for a file past its limit would kill the process, if it did not ignore it.
        for (const auto handler : {SIG_IGN, SIG_DFL}) {
            QProcess process;
            process.setChildProcessModifier([handler] {
                const rlimit small{10'000, 10'000};
                const rlimit none{0, 0};
                setrlimit(RLIMIT_FSIZE, &small);
                setrlimit(RLIMIT_CORE, &none);
                std::signal(SIGXFSZ, handler);
            });
            process.start(QCoreApplication::applicationDirPath() + "/netloupe-cli",
                          {"edit", path, "-o", path, "--rename", "edges", "new"});
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitCode(), 2);
            QCOMPARE(bytesOf(path), bytesOf(m_example));
        }
    }

    void randomEditsReadBackAsTheyWereMade()
    {
        std::mt19937 random(3);
        const DocumentPtr original = openDocument(m_example);
        const QStringList before = summaryOf(*original);
        const QString path = m_folder.filePath("random.tflite");
        int applied = 0;
        for (int round = 0; round < 25; ++round) {
            Revision revision{original, original};
            for (int step = 0; step < 8; ++step)
                applied += errorOf([&] {
                               revision = applyEdit(revision, randomEdit(*revision.document, random),
                                                    *localEditSupport());
                           }).isEmpty()
                               ? 1
                               : 0;
            saveRevision(revision, path, {.force = true});
            QCOMPARE(summaryOf(*openDocument(path)), summaryOf(*revision.document));
        }
        QVERIFY(applied > 100);
        // Undoing all edits goes back to the original, which they must have left alone.
        QCOMPARE(summaryOf(*original), before);
        saveRevision({original, original}, path);
        QCOMPARE(bytesOf(path), bytesOf(m_example));
    }
};

NETLOUPE_SUITE(EditCommandTest)
#include "tst_edit.moc"
