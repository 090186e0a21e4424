#include "tests/cli/Program.h"

#include "io/Formats.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

/// The models are those of make_input_models.py, and items.npy holds 0 to 7 as four rows.
class RunInputsTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<double>;

    QTemporaryDir m_folder;

    /// OUT/ stands for a scratch folder.
    Finished cli(const QString& arguments) const
    {
        return runCli(arguments.split(' ')
                          .replaceInStrings("OUT/", m_folder.path() + '/')
                          .replaceInStrings("TONE", projectFile("tests/io/fixtures/media/tone.flac")));
    }

    Tensor saved(const QString& key) const
    {
        return openSource(m_folder.filePath("out.npz:" + key)).entry->tensor;
    }

    double largestDifferenceOfY(const QString& arguments) const
    {
        const Finished done = cli("compare " + arguments + " --json");
        for (const QJsonValue row : done.json()["tensors"].toArray()) {
            if (row["name"] == "y")
                return row["max_abs"].toDouble();
        }
        fail("No y in: %1", done.out + done.err);
    }

private Q_SLOTS:
    void initTestCase()
    {
        QVERIFY(QDir::setCurrent(projectFile("tests/fixtures/inputs")));
        QImage orange(4, 2, QImage::Format_RGB32);
        orange.fill(qRgb(255, 51, 0));
        QVERIFY(orange.save(m_folder.filePath("orange.png")));
    }

    void stateIsCarriedOrSaidNotToBe()
    {
        const QString feed = "run sum.onnx -i x:@../items.npy --feed -o OUT/out.npz";
        QCOMPARE(cli(feed + " --carry state_out state -i state:2,f32=10,20").err, "");
        QCOMPARE(numbersOf(saved("y")), (Numbers{10, 21, 12, 24, 16, 29, 22, 36}));
        VERIFY_CONTAINS(cli(feed).err, "is carried from \"state_out\"");
        QCOMPARE(numbersOf(saved("y")), (Numbers{0, 1, 2, 4, 6, 9, 12, 16}));
        QCOMPARE(cli(feed + " --carry state_out state --reset-state").status, 0);
        QCOMPARE(numbersOf(saved("y")), (Numbers{0, 1, 2, 3, 4, 5, 6, 7}));
        VERIFY_CONTAINS(cli(feed + " -i state:2,f32=0,0").err, "--carry state_out state");
        VERIFY_CONTAINS(cli(feed + " --carry next state").err, "There is no output \"next\"");
    }

    void eachComparedModelCarriesItsOwnState()
    {
        // The second column goes 1, 4, 9, 16 in one, and 2, 10, 30, 74 in the other.
        QCOMPARE(largestDifferenceOfY(
                     "sum.onnx doubling_sum.onnx -i x:@../items.npy --feed --carry state_out state"),
                 58);
    }

    void anInputWithADefaultCanBeGiven()
    {
        const QString inputs = " -i x:2,f32=1,2 -i state:2,f32=0,0";
        QCOMPARE(cli("run doubling_sum.onnx -o OUT/out.npz" + inputs).err, "");
        QCOMPARE(numbersOf(saved("y")), (Numbers{2, 4}));
        QCOMPARE(cli("run doubling_sum.onnx -o OUT/out.npz" + inputs + " -i gain:1,f32=10").err, "");
        QCOMPARE(numbersOf(saved("y")), (Numbers{10, 20}));
        QCOMPARE(largestDifferenceOfY("sum.onnx doubling_sum.onnx" + inputs + " -i gain:1,f32=10"), 0);
    }

    void soundComesAtTheModelsRate()
    {
        QCOMPARE(cli("run echo.onnx -i @TONE -o OUT/out.npz").status, 0);
        QCOMPARE(saved("y").shape, (Shape{1, 2000}));
        QCOMPARE(cli("run echo.onnx -i @TONE --sample-rate 4000 -o OUT/out.npz").status, 0);
        QCOMPARE(saved("y").shape, (Shape{1, 1000}));
        QCOMPARE(cli("run echo.onnx -i @TONE --input-shape 1,1000 --hop 500 -o OUT/out.npz").status, 0);
        QCOMPARE(saved("y").shape, (Shape{3, 1, 1000}));
    }

    void anInputForTheRateAgreesWithTheSound()
    {
        VERIFY_CONTAINS(cli("run echo_with_rate.onnx -i @TONE -o OUT/out.npz").err, "it gets 16000");
        QCOMPARE(numbersOf(saved("rate")), Numbers{16000});
        QCOMPARE(cli("run echo_with_rate.onnx -i @TONE -i sr:i64=8000 -o OUT/out.npz").status, 0);
        QCOMPARE(saved("y").shape, (Shape{1, 2000}));
    }

    void aPixelRangeIsSettledOrAnnounced()
    {
        VERIFY_CONTAINS(cli("run means.onnx -i @OUT/orange.png").err,
                        "0..1, RGB is a guess. To change that: --image-range");
        QCOMPARE(cli("run means.onnx -i @OUT/orange.png --image-range 0..1").err, "");
        QCOMPARE(cli("run scaling_means.onnx -i @OUT/orange.png -o OUT/out.npz").err, "");
        QCOMPARE(numbersOf(saved("y"))[0], 1);
    }

    void aComparisonTakesTheEvidenceOfEitherModel()
    {
        // Both get 0..255, which only one of them divides by 255.
        QCOMPARE(largestDifferenceOfY("means.onnx scaling_means.onnx -i @OUT/orange.png"), 254);
        QCOMPARE(largestDifferenceOfY("scaling_means.onnx means.onnx -i @OUT/orange.png"), 254);
    }

    void aShorterFeedSaysThatItRepeats()
    {
        writeBytes(m_folder.filePath("two.csv"), *memoryBytes("a,b\n1,2\n3,4\n"));
        VERIFY_CONTAINS(cli("run sum.onnx -i @../items.npy -i @OUT/two.csv --feed").err,
                        "its last is repeated");
    }

    void madeUpValuesSayWhatSizeTheyTook()
    {
        VERIFY_CONTAINS(cli("run means.onnx --random 0").err, "[1,3,1,1] is assumed");
        QCOMPARE(cli("run means.onnx --random 0 --set H=2 --set W=2").err, "");
    }
};

NETLOUPE_SUITE(RunInputsTest)
#include "tst_runinputs.moc"
