#include "tests/cli/Program.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

class TargetsTest : public QObject, CommandFolder {
    Q_OBJECT

private Q_SLOTS:
    void theArithmeticIsAlwaysNamed()
    {
        VERIFY_CONTAINS(command("run INT8 --random 0").out, "arithmetic: reference");
        QCOMPARE(command("run INT8 --random 0 --arithmetic XNNPACK --json").json()["arithmetic"], "xnnpack");
        VERIFY_CONTAINS(command("run FIXTURES/onnx/affine/model.onnx --random 0 --arithmetic micro").err,
                        "Only TFLite and circle");
    }

    void oneModelIsComparedUnderTwoArithmetics()
    {
        const Finished done = command("compare INT8 INT8 -i @IMAGES --arithmetic xnnpack --exact --json");
        QCOMPARE(done.status, 1);
        QCOMPARE(done.json()["arithmetic"]["a"], "reference");
        QCOMPARE(command("compare INT8 INT8 -i @IMAGES --arithmetic xnnpack,xnnpack --exact").status, 0);
    }

    void aFailedCheckNamesTheArithmeticThatMatches()
    {
        QCOMPARE(command("run INT8 -i @IMAGES --arithmetic xnnpack --all -o OUT/dump.npz").status, 0);
        const Finished dump = command("compare INT8 OUT/dump.npz -i @IMAGES --exact --json");
        QCOMPARE(dump.status, 1);
        QCOMPARE(dump.json()["other_arithmetics"]["matching"], QJsonArray{"xnnpack"});

        QCOMPARE(command("run FLOAT -i @IMAGES --arithmetic float16 -o OUT/half.npz").status, 0);
        const Finished expecting = command("run FLOAT -i @IMAGES --expect OUT/half.npz --atol 1e-7");
        QCOMPARE(expecting.status, 1);
        VERIFY_CONTAINS(expecting.out, "match in another arithmetic: float16");
    }

    void withoutAMatchTheNearestIsNamedWithItsDeparture()
    {
        QCOMPARE(command("edit INT8 -o OUT/other.tflite --set-range residual 0 0.5").status, 0);
        QCOMPARE(
            command("run OUT/other.tflite -i @IMAGES --arithmetic xnnpack --all -o OUT/other.npz").status, 0);
        const QString out = command("compare INT8 OUT/other.npz -i @IMAGES").out;
        VERIFY_CONTAINS(out, "The nearest is xnnpack");
        VERIFY_CONTAINS(out.section("The nearest", 1), "(ADD), in \"residual\"");
    }

    void anOverflowIsAWarningAtItsNode()
    {
        const Finished done =
            command("run FIXTURES/affine.tflite -i 1,2,f32=1,40000 --arithmetic float16 --json");
        QCOMPARE(done.status, 0);
        QCOMPARE(done.json()["overflow"]["node"], 0);
        VERIFY_CONTAINS(done.err, "overflows float16");
    }

    void fitExitsByItsVerdict()
    {
        const Finished roomy = command("fit INT8 --target tflite-micro --ram 64k --flash 1M");
        QCOMPARE(roomy.status, 0);
        QVERIFY(roomy.out.startsWith("It fits on TFLite Micro"));
        QCOMPARE(command("fit INT8 --target tflite-micro --ram 28K").status, 1);
        QCOMPARE(command("fit INT8 --target tflite-micro --flash 1000").status, 1);
        QCOMPARE(command("fit FLOAT --target edge-tpu").status, 0);
        QCOMPARE(command("fit FIXTURES/partly.tflite --target xnnpack").status, 1);
        QCOMPARE(command("fit FIXTURES/turns.npz --target gpu").status, 2);
        QCOMPARE(command("fit INT8 --target gpu --ram 1,5M").status, 2);
    }
};

NETLOUPE_SUITE(TargetsTest)
#include "tst_targets.moc"
