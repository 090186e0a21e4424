#include "tests/cli/Program.h"

#include "io/Formats.h"

#include <QJsonArray>
#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>

using namespace netloupe;
using namespace netloupe::test;

class CommandsTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_folder;
    const QString m_model = projectFile("tests/io/fixtures/model.tflite");
    const QString m_arrays = projectFile("tests/io/fixtures/kinds.npz");

    QString written(const QString& name, const QByteArray& content)
    {
        writeBytes(m_folder.filePath(name), *memoryBytes(content));
        return m_folder.filePath(name);
    }

private Q_SLOTS:
    void infoDescribesAModel()
    {
        const QJsonValue json = runCli({"info", m_model, "--json", "--nodes"}).json();
        QCOMPARE(json["format"], "tflite");
        const QJsonValue graph = json["graphs"][0];
        QCOMPARE(graph["name"], "main");
        QCOMPARE(graph["operators"], 2);
        QCOMPARE(graph["inputs"][0]["shape"], (QJsonArray{1, 4, 4, 3}));
        QCOMPARE(graph["nodes"][0]["attributes"]["padding"], "VALID");
        QCOMPARE(json["tensors"][0]["name"], "filter");
        QCOMPARE(json["tensors"][0]["type"], "int8");
        QCOMPARE(json["blobs"][0]["bytes"], 8);
        QCOMPARE(json["macs"], 48);
        VERIFY_CONTAINS(runCli({"info", m_model}).out.simplified(), "input image float32[?,4,4,3]");
    }

    void infoAndVerifyDescribeAPackage()
    {
        QVERIFY(QDir(m_folder.path()).mkpath("p/metadata") &&
                QFile::copy(m_model, m_folder.filePath("p/m.tflite")));
        written("p/metadata/MANIFEST",
                R"({"models": ["m.tflite", "m.tflite"], "pkg-inputs": ["0:0:0"], "pkg-outputs": ["1:0:0"],
                                           "model-connect": [{"from": "0:0:0", "to": ["1:0:0"]}]})");
        QCOMPARE(runCli({"info", m_folder.filePath("p"), "--json"}).json()["edges"][0],
                 (QJsonObject{{"from", "0:0:0"}, {"to", "1:0:0"}}));
        QCOMPARE(runCli({"verify", m_folder.filePath("p")}).status, 0);
        written("p/metadata/MANIFEST", R"({"models": ["m.tflite", "gone.tflite"]})");
        const Finished broken = runCli({"verify", m_folder.filePath("p"), "--json"});
        QCOMPARE(broken.status, 1);
        QCOMPARE(broken.json()["problems"][0]["severity"], "error");
        VERIFY_CONTAINS(broken.json()["problems"][0]["message"].toString(), "gone.tflite");
    }

    void verifyTellsWarningsFromErrors()
    {
        QCOMPARE(
            runCli({"verify", projectFile("tests/fixtures/affine.tflite"), "--strict", "--values"}).status,
            0);
        QCOMPARE(runCli({"verify", m_arrays}).status, 0);
        QCOMPARE(runCli({"verify", m_arrays, "--strict"}).status, 1);
        // Three floats are declared, and two are there.
        const QString tooShort = written("short.pb", QByteArray::fromHex("0803 1001 2208 0000803f00000040"));
        QCOMPARE(runCli({"verify", tooShort}).status, 0);
        QCOMPARE(runCli({"verify", tooShort, "--values"}).status, 1);
    }

    void oneBadFileDoesNotHideTheOthers()
    {
        const Finished finished = runCli({"verify", written("empty.tflite", {}), m_model});
        QCOMPARE(finished.status, 2);
        VERIFY_CONTAINS(finished.err, "empty.tflite: The file is empty.");
        VERIFY_CONTAINS(finished.out, "model.tflite: warning: Node 0");
    }

    void statsCountsWhatIsNotFinite()
    {
        const QJsonValue row =
            runCli({"stats", written("t.txt", "6,f32\n0 3 nan inf -inf 6"), "--json"}).json()["tensors"][0];
        for (const auto& [key, expected] : {std::pair("count", 6.0),
                                            {"min", 0},
                                            {"max", 6},
                                            {"mean", 3},
                                            {"std", std::sqrt(6)},
                                            {"nan", 1},
                                            {"inf", 2},
                                            {"zeros", 1}})
            QCOMPARE(row[key].toDouble(-1), expected);
        QCOMPARE(runCli({"stats", m_model + ":filter", "--dequantize", "--json"}).json()["tensors"][0]["min"],
                 -10);
    }

    void dumpPrintsExactValues()
    {
        QCOMPARE(runCli({"dump", m_arrays + ":fortran", "--slice", ":,1:,-2:"}).out,
                 "6 7\n10 11\n\n18 19\n22 23\n");
        QCOMPARE(runCli({"dump", m_arrays + ":big", "--slice", "-1,-1,-1"}).out, "23\n");
        QCOMPARE(runCli({"dump", m_model + ":filter", "--slice", "1", "--dequantize"}).out, "-10 8 10\n");
        QCOMPARE(runCli({"dump", m_model + ":words"}).out, "\"ab\" \"c\"\n");
        QCOMPARE(runCli({"dump", written("r.bin", "\1\1\2\1"), "--spec", "_,i16"}).out, "257 258\n");
        VERIFY_CONTAINS(runCli({"dump", m_arrays + ":pickled"}).err, "pickled Python objects");
    }

    void convertJoinsSourcesAndWidensTypes()
    {
        const QString out = m_folder.filePath("out.safetensors");
        const Finished finished =
            runCli({"convert", m_model, m_arrays + ":scalar", "-o", out, "--dequantize"});
        QCOMPARE(finished.status, 0);
        VERIFY_CONTAINS(finished.err, "\"words\" is skipped");
        QCOMPARE(numbersOf(openSource(out + ":filter").entry->tensor),
                 (std::vector<double>{0.5, 1, 1.5, -10, 8, 10}));
        QCOMPARE(openSource(out + ":nibbles").entry->tensor.type, ElementType::Int8);
        QCOMPARE(openSource(out + ":scalar").entry->tensor.type, ElementType::Bool);
    }

    void convertCarriesFeedsBetweenLayouts()
    {
        const QString records = m_folder.filePath("records.h5");
        const QString turns = m_folder.filePath("turns.npz");
        QCOMPARE(runCli({"convert", m_arrays + ":big", "--feed", "--by-position", "-o", records}).status, 0);
        QCOMPARE(runCli({"dump", records + ":value/1/0", "--slice", "0"}).out, "12 13 14 15\n");
        QCOMPARE(runCli({"convert", records, "--by-position", "--turns", "-o", turns}).status, 0);
        QCOMPARE(runCli({"dump", turns + ":turn_1/big", "--slice", "0"}).out, "12 13 14 15\n");
    }

    void aFullDiskLeavesTheOldFile()
    {
        const QString source = written("large.bin", QByteArray(3'000'000, 'x'));
        rlimit usual{};
        QCOMPARE(::getrlimit(RLIMIT_FSIZE, &usual), 0);
        const rlimit tight{100'000, usual.rlim_max};
        // The program inherits both, so its writes fail past the limit as they do on a full disk.
        std::signal(SIGXFSZ, SIG_IGN);
        for (const char* name : {"full.h5", "full.npz", "full.popef", "full.csv"}) {
            const QString target = written(name, "old");
            QCOMPARE(::setrlimit(RLIMIT_FSIZE, &tight), 0);
            const Finished finished = runCli({"convert", source, "-o", target});
            QCOMPARE(::setrlimit(RLIMIT_FSIZE, &usual), 0);
            QCOMPARE(finished.status, 2);
            VERIFY_CONTAINS(finished.err, "cannot be written: File too large");
            QCOMPARE(QFileInfo(target).size(), 3);
        }
    }

    void extractSavesABlob()
    {
        QCOMPARE(runCli({"extract", m_model + ":labels.txt", "-o", m_folder.filePath("labels")}).status, 0);
        QFile labels(m_folder.filePath("labels"));
        QVERIFY(labels.open(QIODevice::ReadOnly));
        QCOMPARE(labels.readAll(), "cat\ndog\n");
    }

    void namesCannotSteerTheTerminal()
    {
        writeTensors(m_folder.filePath("e.npz"), {tensorEntry("\x1b[2J\n", tensorOf<float>({}, {1}))});
        for (const char* command : {"info", "stats"})
            VERIFY_CONTAINS(runCli({command, m_folder.filePath("e.npz")}).out, "\\x1b[2J\\n");
    }

    void badUsageExitsWithTwo()
    {
        for (const QStringList& arguments :
             {QStringList(), {"frobnicate"}, {"info"}, {"convert", m_model}, {"dump", m_model, "--nope"}}) {
            const Finished finished = runCli(arguments);
            QCOMPARE(finished.status, 2);
            QVERIFY(finished.out.isEmpty() && !finished.err.isEmpty());
        }
        for (const char* command : {"info", "verify", "stats", "dump", "convert", "extract"})
            VERIFY_CONTAINS(runCli({command, "--help"}).out, QString("  netloupe-cli ") + command);
    }
};

NETLOUPE_SUITE(CommandsTest)
#include "tst_commands.moc"
