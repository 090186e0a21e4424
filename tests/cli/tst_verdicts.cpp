#include "tests/cli/Program.h"

#include "app/edit/LocalEditSupport.h"
#include "io/Formats.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

/// What `run` and `compare` say came out.
class VerdictTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// OUT/ stands for a scratch folder.
    Finished command(const QString& arguments) const
    {
        return runCli(arguments.split(' ').replaceInStrings("OUT/", m_folder.path() + '/'));
    }

    QJsonValue firstOutput(const QString& arguments) const
    {
        return command("run " + arguments + " --json").json()["outputs"][0];
    }

    void write(const QString& name, const QByteArray& bytes) const
    {
        writeBytes(m_folder.filePath(name), *memoryBytes(bytes));
    }

    std::vector<double> saved(const QString& source) const
    {
        return numbersOf(openSource(m_folder.filePath(source)).entry->tensor);
    }

private Q_SLOTS:
    void initTestCase() { QVERIFY(QDir::setCurrent(projectFile("tests/fixtures"))); }

    void init()
    {
        if (QByteArray(QTest::currentTestFunction()).startsWith("onnx") &&
            !localEditSupport()->canDeclareOutputs())
            QSKIP("This build has no ONNX Runtime.");
    }

    void tableFlagsReachEveryCommand()
    {
        write("a.csv", "0,5\n1,25\n");
        write("b.csv", "7,8,9\n1,2,3\n");
        VERIFY_CONTAINS(command("dump OUT/a.csv").err, "two columns");
        const Finished decimals = command("dump OUT/a.csv --decimal comma");
        VERIFY_CONTAINS(decimals.out, "1.25");
        QCOMPARE(decimals.err, "");
        QCOMPARE(firstOutput("affine.tflite -i @OUT/b.csv --header=yes --columns OUT/b.csv=3,1")["values"],
                 firstOutput("affine.tflite -i 1,2,f32=3,1")["values"]);
        QCOMPARE(command("edit --new npz -o OUT/c.npz --add OUT/b.csv --header 1").status, 0);
        QCOMPARE(saved("c.npz:b"), (std::vector<double>{1, 2, 3}));
        VERIFY_CONTAINS(command("dump OUT/a.csv --separator OUT/none.csv=tab").err,
                        "none.csv: There is no such file");
    }

    void onnxNamesLabelEachRow()
    {
        const QJsonValue rows = firstOutput("outputs/named.onnx -i 2,3,f32=3,1,2,0,0,-1 --top 1")["rows"];
        QCOMPARE(rows[0][0]["label"], "finch");
        QCOMPARE(rows[1][0]["label"], "owl");
        QCOMPARE(rows[1][0]["index"], 2);
    }

    void onnxMapsKeepTheOrderOfTheirClasses()
    {
        const QJsonValue output = firstOutput("outputs/zipmap.onnx -i 1,3,f32=4,2,1 --top 1");
        QCOMPARE(output["values"], (QJsonArray{4, 2, 1}));
        QCOMPARE(output["top"][0]["label"], "wren");
    }

    void onnxSigmoidChoosesBetweenTwoLabels()
    {
        write("l.json", R"(["cat", "dog"])");
        const QJsonValue rows =
            firstOutput("outputs/sigmoid.onnx -i 2,1,f32=-4,4 --labels OUT/l.json")["rows"];
        QCOMPARE(rows[0][0]["label"], "cat");
        QCOMPARE(rows[1][0]["label"], "dog");
    }

    void onnxSequencesAreSavedMemberByMember()
    {
        QCOMPARE(command("run outputs/sequence.onnx -i 3,f32=1,2,3 -o OUT/s.npz").err, "");
        QCOMPARE(saved("s.npz:y/0"), std::vector<double>{1});
        QCOMPARE(saved("s.npz:y/1"), (std::vector<double>{2, 3}));
    }

    void onnxOpset26RunsButNoneThatIsUnknown()
    {
        QCOMPARE(command("run outputs/opset_99.onnx -i 1,3,f32=1,2,3").status, 2);
        if (command("run outputs/opset_26.onnx -i 1,3,f32=1,2,3").err.contains("is till opset 22"))
            QSKIP("Debian 13's ONNX Runtime ends at opset 22, and says so.");
        QCOMPARE(firstOutput("outputs/opset_26.onnx -i 1,3,f32=1,2,3")["values"], (QJsonArray{-1, -2, -3}));
    }

    void onnxIntegersAreExpectedExactly()
    {
        const std::int64_t large = std::int64_t(1) << 60;
        writeTensors(m_folder.filePath("e.npz"),
                     {tensorEntry("y", tensorOf<std::int64_t>({2}, {30001, large})),
                      tensorEntry("marks", tensorOf<float>({1}, {0}))});
        const auto check = [&](std::int64_t first, std::int64_t second, const QString& flags = {}) {
            return command(
                formatted("run outputs/ids.onnx -i 2,i64=%1,%2 --expect OUT/e.npz%3", first, second, flags));
        };
        QCOMPARE(check(30000, large).status, 1);
        QCOMPARE(check(30001, large + 1).status, 1);
        QCOMPARE(check(30000, large, " --atol 1").status, 0);
        const Finished equal = check(30001, large);
        QCOMPARE(equal.status, 0);
        VERIFY_CONTAINS(equal.out, "not checked  z:");
        VERIFY_CONTAINS(equal.out, "not checked  marks:");
    }

    void onnxAndTfLiteAgreeWhenAllAxesAreEqual()
    {
        for (const QString name : {"cube", "cube_channels_first"})
            QCOMPARE(command("compare outputs/cube.onnx outputs/" + name + ".tflite --random 0 --atol 1e-5")
                         .status,
                     0);
    }

    void theWorstLayerIsNotOneThatInherits()
    {
        const QString example = "../../resources/example/";
        QCOMPARE(
            command("edit " + example + "shapes_int8.tflite --scale logits/weights : 0.5 -o OUT/m.tflite")
                .status,
            0);
        const QJsonValue found = command("compare " + example + "shapes_float.tflite OUT/m.tflite -i @" +
                                         example + "inputs --json")
                                     .json();
        QCOMPARE(found["worst"], "logits");
        QCOMPARE(found["ranked_by"], "isolation");
    }
};

NETLOUPE_SUITE(VerdictTest)
#include "tst_verdicts.moc"
