#include "tests/cli/Program.h"

#include "io/Formats.h"
#include "model/document/Ports.h"
#include "runtime/onnx/OrtSession.h"

#include <QJsonArray>

#include <QFile>
#include <random>

using namespace netloupe;
using namespace netloupe::test;

// tests/reference/quantized_models.py runs such results on TFLite and ONNX Runtime themselves.
class QuantizeTest : public QObject, CommandFolder {
    Q_OBJECT

    QJsonValue quantize(const QString& flags, const QString& out = "q.tflite") const
    {
        const Finished done =
            command("quantize FLOAT --inputs SAMPLES --items 0..39 --json -o OUT/" + out + flags);
        return done.status == 0 && command("verify --strict OUT/" + out).status == 0 ? done.json()
                                                                                     : QJsonValue(done.err);
    }

    Tensor tensorIn(const QString& file, const QString& key) const
    {
        const DocumentPtr document = openDocument(path(file));
        return document->valueAt(findValue(*document, key).value()).tensor;
    }

    void writeSamples(const Shape& shape, const std::function<float(std::int64_t)>& value) const
    {
        std::vector<float> values(elementCount(shape));
        std::ranges::generate(values, [&, index = 0]() mutable { return value(index++); });
        writeTensors(path("samples.npy"), {tensorEntry("x", tensorOf(shape, values))});
    }

    void writeRandomSamples(const Shape& shape) const
    {
        std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp)
        writeSamples(shape, [&](std::int64_t) { return float(random() % 2000) / 1000 - 1; });
    }

    /// Of each output, as `compare` measures it.
    std::vector<double> outputSqnrs(const QString& models) const
    {
        std::vector<double> figures;
        for (const QJsonValue row :
             command("compare " + models + " -i @OUT/samples.npy --feed --outputs --json")
                 .json()["tensors"]
                 .toArray())
            figures.push_back(row["sqnr_db"].toDouble(NAN));
        return figures;
    }

private Q_SLOTS:
    void theRecipeBeatsMinMaxAndKeepsItsPorts()
    {
        const QJsonValue report = quantize("");
        QVERIFY2(report["logit_sqnr_db"].toDouble() > report["min_max_logit_sqnr_db"].toDouble(),
                 qPrintable(report.toString()));
        QCOMPARE(report["held_out"], 8);
        QCOMPARE(report["bytes"], read("q.tflite").size());
        QCOMPARE(tensorIn("q.tflite", "image").type, ElementType::Float32);
        QCOMPARE(tensorIn("q.tflite", "scores").type, ElementType::Float32);
        QCOMPARE(tensorIn("q.tflite", "corners/weights").quantization.scales.size(), 24U);
        VERIFY_CONTAINS(command("run OUT/q.tflite -i @IMAGES/star.png --top 1").out, "star");

        quantize(" --threads 1", "again.tflite");
        QCOMPARE(read("again.tflite"), read("q.tflite"));
    }

    void nodesAreKeptInMoreBits()
    {
        quantize(" --integer-ports --keep-float parts --keep-int16 edges", "q.circle");
        QCOMPARE(tensorIn("q.circle", "image").type, ElementType::Int8);
        QCOMPARE(tensorIn("q.circle", "edges").type, ElementType::Int16);
        QCOMPARE(tensorIn("q.circle", "corners").type, ElementType::Int16);
        QCOMPARE(tensorIn("q.circle", "refine").type, ElementType::Int8);
        QCOMPARE(numbersOf(tensorIn("q.circle", "parts/weights")),
                 numbersOf(openSource(projectFile("resources/example/shapes_float.tflite:parts/weights"))
                               .entry->tensor));
    }

    void weightsAloneNeedNoSamplesAndCanBeQuantisedFurther()
    {
        QCOMPARE(command("quantize FLOAT --weights-only float16 -o OUT/half.tflite").status, 0);
        QCOMPARE(tensorIn("half.tflite", "parts/weights").type, ElementType::Float16);
        QCOMPARE(command("compare FLOAT OUT/half.tflite -i @IMAGES --outputs --atol 1e-3").status, 0);
        QCOMPARE(command("quantize OUT/half.tflite --weights-only int8 -o OUT/bytes.tflite").status, 0);
        QVERIFY(read("bytes.tflite").size() < 45'000);
        QCOMPARE(command("compare FLOAT OUT/bytes.tflite -i @IMAGES --outputs --atol 0.05").status, 0);
    }

    void channelsOfUnlikeRangeAreEqualisedAndStillCompare()
    {
        writeRandomSamples({50, 1, 8});
        const QString model = "FIXTURES/labelled/uneven.tflite";
        const QJsonValue report =
            command("quantize " + model + " -i @OUT/samples.npy -o OUT/even.tflite --json").json();
        QVERIFY(report["logit_sqnr_db"].toDouble() > report["min_max_logit_sqnr_db"].toDouble() + 10);
        QCOMPARE(command("edit OUT/even.tflite -o OUT/even.tflite --rename hidden renamed").status, 0);
        QCOMPARE(command("compare " + model +
                         " OUT/even.tflite -i @OUT/samples.npy --feed --pair hidden renamed --min sqnr_db=25")
                     .status,
                 0);
    }

    void aGoalIsMetOrReportedAsMissed()
    {
        writeRandomSamples({50, 1, 8});
        const QString start =
            "quantize FIXTURES/labelled/uneven.tflite -i @OUT/samples.npy -o OUT/goal.tflite --json --goal ";
        const QJsonValue met = command(start + "sqnr_db=44").json();
        QVERIFY(met["meets_goal"].toBool() && !met["kept"].toArray().isEmpty() &&
                met["curve"][0]["sqnr_db"].toDouble() > 0);
        QVERIFY(outputSqnrs("FIXTURES/labelled/uneven.tflite OUT/goal.tflite").at(0) > 42);
        QCOMPARE(command(start + "101dB").status, 1);
        VERIFY_CONTAINS(command(start + "90%").err, "needs samples with true classes");
        VERIFY_CONTAINS(command(start + "30").err, "is not a goal");
    }

    void boxesAndScoresGetScalesOfTheirOwn()
    {
        writeRandomSamples({50, 1, 8});
        const auto scoreError = [&](const QString& model) {
            command("run FIXTURES/labelled/heads.tflite -i @OUT/samples.npy --feed -o OUT/a.npy");
            command("run " + model + " -i @OUT/samples.npy --feed -o OUT/b.npy");
            const std::vector<double> a = numbersOf(openDocument(path("a.npy"))->entries[0]->tensor);
            const std::vector<double> b = numbersOf(openDocument(path("b.npy"))->entries[0]->tensor);
            double largest = 0;
            for (std::size_t i = 4; i < a.size(); i += 6)
                largest = std::max(largest, std::abs(a[i] - b[i]));
            return largest;
        };
        QVERIFY(scoreError("FIXTURES/labelled/heads_int8.tflite") > 0.3);
        for (const QString model : {"heads", "heads_int8"}) {
            const Finished done = command("quantize FIXTURES/labelled/" + model +
                                          ".tflite -i @OUT/samples.npy -o OUT/apart.tflite --json");
            QVERIFY2(done.json()["shared_scales"][0]["mended"].toBool(), qPrintable(model + done.err));
            QCOMPARE(command("verify --strict OUT/apart.tflite").status, 0);
            QVERIFY2(scoreError("OUT/apart.tflite") < 0.05, qPrintable(model));
        }
        const Finished bound = command("quantize FIXTURES/labelled/heads.tflite -i @OUT/samples.npy -o "
                                       "OUT/apart.tflite --integer-ports");
        VERIFY_CONTAINS(bound.out, "bits to a shared scale. Integers are wanted");
    }

    void anOldOnnxModelBecomesQdq()
    {
        if (!ort::missingReason().isEmpty())
            QSKIP("It needs ONNX Runtime.");
        writeRandomSamples({30, 1, 2, 6, 6});
        for (const QString flags : {"", " --activations int16", " --weights-only int8"}) {
            const Finished done =
                command("quantize FIXTURES/labelled/opset9.onnx -i @OUT/samples.npy -o OUT/qdq.onnx" + flags);
            QVERIFY2(done.status == 0, qPrintable(done.err));
            QCOMPARE(command("verify --strict OUT/qdq.onnx").status, 0);
            QVERIFY(outputSqnrs("FIXTURES/labelled/opset9.onnx OUT/qdq.onnx").at(0) > 25);
            QCOMPARE(command("info OUT/qdq.onnx").out.contains("BatchNormalization"), flags.contains("only"));
            QCOMPARE(done.out.contains("Sin"), !flags.contains("only"));
        }
    }

    void badSamplesGetClearErrors()
    {
        const auto errorWith = [&](const Shape& shape, const std::function<float(std::int64_t)>& value) {
            writeSamples(shape, value);
            const Finished done =
                command("quantize FIXTURES/labelled/uneven.tflite -i @OUT/samples.npy -o OUT/never.tflite");
            return done.status == 2 && !QFile::exists(path("never.tflite")) ? done.err : QString();
        };
        const auto counted = [](std::int64_t index) { return float(index); };
        VERIFY_CONTAINS(errorWith({0, 8}, counted), "holds no samples");
        VERIFY_CONTAINS(
            errorWith({9, 8}, [](std::int64_t index) { return index == 60 ? NAN : float(index); }),
            "Sample 7 holds NaN");
        VERIFY_CONTAINS(errorWith({9, 8}, [](std::int64_t index) { return float(index % 8); }), "all alike");
        VERIFY_CONTAINS(errorWith({9, 7}, counted), "Wrong shape");
        VERIFY_CONTAINS(command("quantize FLOAT -o OUT/never.tflite").err, "No samples");
        VERIFY_CONTAINS(command("quantize FLOAT --weights-only int8 -o FLOAT").err, "float model itself");
    }
};

NETLOUPE_SUITE(QuantizeTest)
#include "tst_quantize.moc"
