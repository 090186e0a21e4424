#include "tests/cli/Program.h"

#include "io/Formats.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

class CompareTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_scratch;

    /// FLOAT and INT8 stand for the example's models, IMAGES for its folder, and OUT/ for a scratch folder.
    Finished command(const QString& arguments) const
    {
        return runCli(arguments.split(' ')
                          .replaceInStrings("FLOAT", projectFile("resources/example/shapes_float.tflite"))
                          .replaceInStrings("INT8", projectFile("resources/example/shapes_int8.tflite"))
                          .replaceInStrings("IMAGES", projectFile("resources/example/inputs"))
                          .replaceInStrings("OUT/", m_scratch->path() + '/'));
    }

    QJsonValue compared(const QString& arguments) const
    {
        return command("compare " + arguments + " --json").json();
    }

    void prepare(const QString& arguments) const
    {
        if (const Finished done = command(arguments); done.status != 0)
            throw Error(done.err);
    }

    void writeScratch(const QString& name, const QByteArray& content) const
    {
        QFile file(m_scratch->filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(content) == content.size());
    }

    static QJsonValue rowNamed(const QJsonValue& result, const QString& name)
    {
        for (const QJsonValue row : result["tensors"].toArray()) {
            if (row["name"] == name)
                return row;
        }
        fail("There is no row \"%1\".", name);
    }

    /// The figures of make_comparisons.py that the result misses by more than a share of them.
    static QStringList departuresFromNumpy(const QJsonValue& result, const QString& path, double share)
    {
        QFile file(path);
        file.open(QIODevice::ReadOnly);
        const QJsonObject expected = QJsonDocument::fromJson(file.readAll()).object();
        if (expected.isEmpty() || expected.size() != result["tensors"].toArray().size())
            return {"the rows differ"};
        QStringList departures;
        for (const QString& name : expected.keys()) {
            const QJsonObject figures = expected[name].toObject();
            for (const QString& key : figures.keys()) {
                const double wanted = figures[key].toDouble();
                const double actual = rowNamed(result, name)[key].toDouble(NAN);
                if (!(std::abs(actual - wanted) <= share * std::abs(wanted)))
                    departures << formatted("%1 of %2 is %3, not %4", key, name, actual, wanted);
            }
        }
        return departures;
    }

    static QString scalesTimes(const QString& key, double factor)
    {
        const DocumentPtr model = openSource(projectFile("resources/example/shapes_int8.tflite")).document;
        const Quantization& own = model->valueAt(findValue(*model, key).value()).tensor.quantization;
        QStringList scales;
        for (const float scale : own.scales)
            scales << toText(scale * factor);
        return formatted("--set-quantization %1 %2 %3", key, scales.join(','), own.zeroPoints[0]);
    }

private Q_SLOTS:
    void initTestCase() { QVERIFY(QDir::setCurrent(projectFile("tests/fixtures"))); }
    void init() { m_scratch.emplace(); }

    void metricsOfTensorFilesAgreeWithNumpy()
    {
        const QJsonValue result = compared("compare/a.npz compare/b.npz");
        QCOMPARE(departuresFromNumpy(result, "compare/tensors.json", 1e-12), QStringList());
        QCOMPARE(rowNamed(result, "channels")["permuted"], true);
        QCOMPARE(result["unpaired"]["a"], (QJsonArray{"only_in_a"}));
    }

    void metricsOfAFeedAgreeWithTfLiteAndNumpy()
    {
        const QJsonValue result = compared("FLOAT INT8 -i @compare/images.npz --feed");
        QCOMPARE(departuresFromNumpy(result, "compare/example.json", 1e-3), QStringList());
        QCOMPARE(result["items"], 3);
        // The third image leaves the range of the int8 input.
        QCOMPARE(result["first_divergence"], "image");
        QCOMPARE(rowNamed(result, "image")["worst_item"], 2);
    }

    void isolatedErrorRanksADamagedLayerFirst_data()
    {
        QTest::addColumn<QString>("layer");
        QTest::addColumn<QString>("edit");
        for (const QString layer : {"edges", "corners", "refine", "mix", "parts", "shapes", "logits"}) {
            const auto add = [&](const char* damage, const QString& edit) {
                QTest::addRow("%s: %s", qPrintable(layer), damage) << layer << edit;
            };
            add("float weights", formatted("FLOAT --scale %1/weights : 0.9", layer));
            add("int8 weights", formatted("INT8 --scale %1/weights : 0.5", layer));
            add("their scales", "INT8 " + scalesTimes(layer + "/weights", 2));
            add("a small scale", "INT8 " + scalesTimes(layer, 0.125));
            add("a large scale", "INT8 " + scalesTimes(layer, 8));
        }
    }

    void isolatedErrorRanksADamagedLayerFirst()
    {
        QFETCH(QString, layer);
        QFETCH(QString, edit);
        prepare("edit " + edit + " -o OUT/damaged.tflite");
        QCOMPARE(compared("FLOAT OUT/damaged.tflite -i @IMAGES --isolated")["worst"].toString(), layer);
    }

    void onlyAccumulatedErrorSpreads()
    {
        prepare("edit affine.tflite --set-values two : 3 -o OUT/m.tflite");
        const QString both = "affine.tflite OUT/m.tflite -i 1,2,f32=1,-2";
        QCOMPARE(rowNamed(compared(both), "y")["max_abs"], 2);
        const QJsonValue isolated = compared(both + " --isolated");
        QCOMPARE(rowNamed(isolated, "twice")["max_abs"], 2);
        QCOMPARE(isolated["ranking"], (QJsonArray{"twice"}));
    }

    void tfliteAndOnnxArePairedAcrossLayouts()
    {
        const Finished done = command("compare compare/twin.tflite compare/twin.onnx --random 1 --json "
                                      "--atol 1e-5 --all-paired");
        if (done.err.contains("ONNX Runtime"))
            QSKIP("This build has no ONNX Runtime.");
        QStringList partners;
        for (const QJsonValue row : done.json()["tensors"].toArray())
            partners << row["other"].toString();
        QCOMPARE(partners, (QStringList{"x", "t1", "t2", "y"}));
        QCOMPARE(done.status, 0);
        QCOMPARE(
            command("compare compare/twin.onnx compare/twin.tflite --random 1 --isolated --atol 1e-5").status,
            0);
        QCOMPARE(command("compare compare/twin.onnx compare/twin.tflite --weights --exact").status, 0);
        VERIFY_CONTAINS(command("compare compare/twin.tflite compare/twin.onnx --random 1 --isolated").err,
                        "needs a TFLite or circle model");
    }

    void aDumpBringsItsInputAndTakesTheModelsScales()
    {
        const QJsonValue result = compared("INT8 star_int8.npz --exact");
        QCOMPARE(result["passed"], true);
        QCOMPARE(rowNamed(result, "logits")["unequal"], 0);

        prepare("edit star_int8.npz --set-values logits 0,0 99 -o OUT/device.npz");
        QCOMPARE(compared("INT8 OUT/device.npz")["first_divergence"], "logits");
    }

    void savedRunsAreComparedByTheirRealValues()
    {
        prepare("run FLOAT -i @IMAGES/star.png --all -o OUT/float.h5");
        prepare("run INT8 -i @IMAGES/star.png --all -o OUT/int8.h5");
        QCOMPARE(command("compare OUT/float.h5 OUT/int8.h5 --min sqnr_db=15").status, 0);
        QCOMPARE(command("compare OUT/float.h5 OUT/int8.h5 --min sqnr_db=60").status, 1);
    }

    void checksSetTheExitStatus_data()
    {
        QTest::addColumn<QString>("flags");
        QTest::addColumn<int>("status");
        // The largest error is 0.5, in y = [3, -3].
        for (const auto& [flags, status] :
             std::initializer_list<std::pair<const char*, int>>{{"--csv", 0},
                                                                {"--atol 0.5", 0},
                                                                {"--atol 0.49", 1},
                                                                {"--rtol 0.17", 0},
                                                                {"--rtol 0.16", 1},
                                                                {"--exact", 1},
                                                                {"--max mae=0.5", 0},
                                                                {"--max MSE=0.2", 1},
                                                                {"--min top1=1", 0},
                                                                {"--min sqnr=16", 1},
                                                                {"--max rmse_steps=1", 2},
                                                                {"--max nonsense=1", 2},
                                                                {"--max-accuracy-drop 0", 2},
                                                                {"--pair y nothing", 2}})
            QTest::newRow(flags) << flags << status;
    }

    void checksSetTheExitStatus()
    {
        QFETCH(QString, flags);
        QFETCH(int, status);
        prepare("edit affine.tflite --set-values one : 1.5 -o OUT/m.tflite");
        QCOMPARE(command("compare affine.tflite OUT/m.tflite -i 1,2,f32=1,-2 " + flags).status, status);
    }

    void aNanOnOneSideFailsAnyTolerance()
    {
        prepare("edit affine.tflite --set-values one : nan -o OUT/m.tflite");
        const Finished done = command("compare affine.tflite OUT/m.tflite --random 0 --atol 1e30");
        QCOMPARE(done.status, 1);
        VERIFY_CONTAINS(done.err, "y: NaN or infinity on one side: 2");
    }

    void accuracyComesFromAFileOrFromFolders()
    {
        writeScratch("truth.csv", "file,class\nstar.png,star\nring.png,ring\ncross.png,cross\n"
                                  "circle.png,circle\nsquare.png,star\ntriangle.png,star\n");
        const QJsonValue accuracy = compared("FLOAT INT8 -i @IMAGES --truth OUT/truth.csv")["accuracy"];
        QCOMPARE(accuracy["a"]["top1"].toDouble(), 4.0 / 6);
        QCOMPARE(accuracy["b"]["top1"].toDouble(), 4.0 / 6);

        for (const QString file : {"ring/ring.png", "star/star.png", "star/cross.png", "cross/cross.png"}) {
            QDir(m_scratch->path()).mkpath("set/" + file.section('/', 0, 0));
            QVERIFY(QFile::copy(projectFile("resources/example/inputs/" + file.section('/', 1)),
                                m_scratch->filePath("set/" + file)));
        }
        QCOMPARE(compared("FLOAT INT8 -i @OUT/set")["accuracy"]["b"]["top1"], 0.75);
        prepare("edit INT8 --scale logits/weights : -1 -o OUT/m.tflite");
        VERIFY_CONTAINS(command("compare FLOAT OUT/m.tflite -i @OUT/set --max-accuracy-drop 0.1").err,
                        "The accuracy falls from 0.75 to 0.");
    }

    void theWorstItemsComeFirst()
    {
        // The same error weighs most on the smallest outputs, which the first item has.
        prepare("edit affine.tflite --set-values one : 1.5 -o OUT/m.tflite");
        QList<int> items;
        for (const QJsonValue item :
             compared("affine.tflite OUT/m.tflite -i @items.npy --feed --items 1..3")["worst_items"]
                 .toArray())
            items << item["item"].toInt();
        QCOMPARE(items, (QList{1, 2, 3}));
    }

    void anyNumberOfThreadsGivesTheSameFigures()
    {
        for (const QString flag : {"", " --isolated"}) {
            const QString arguments = "FLOAT INT8 --feed --convert -i @" +
                                      projectFile("resources/example/shapes_samples.npz:pictures") + flag;
            const QJsonValue alone = compared(arguments + " --threads 1");
            QVERIFY(alone["items"].toInt() > 8);
            QCOMPARE(compared(arguments + " --threads 4"), alone);
        }
    }

    void aDiffRunsNothingAndNamesEachChange()
    {
        prepare("edit INT8 --scale mix/weights : 0.5 --set-option edges fused_activation_function RELU6 " +
                scalesTimes("parts", 2) + " --bypass refine -o OUT/m.tflite");
        QStringList changes;
        for (const QJsonValue change : compared("INT8 OUT/m.tflite --diff")["changes"].toArray())
            changes << change["change"].toString() + ' ' + change["name"].toString();
        // The biases of "mix" and "shapes" have followed the scales of their inputs.
        changes.sort();
        QCOMPARE(changes, (QStringList{"option edges", "quantization mix", "quantization parts",
                                       "quantization shapes", "removed refine", "weights mix", "weights mix",
                                       "weights shapes", "wiring mix"}));
        QCOMPARE(command("compare INT8 OUT/m.tflite --diff --exact").status, 1);
        QCOMPARE(command("compare partly.tflite partly.tflite --diff --exact").status, 0);
    }

    void aMissingOperatorStillGivesWhatCameBefore()
    {
        const Finished done = command("compare partly.tflite partly.tflite --random 0 --json");
        QCOMPARE(done.status, 2);
        QCOMPARE(rowNamed(done.json(), "twice")["identical"], true);
        VERIFY_CONTAINS(done.err, "Mystery");
    }

    void modelsWithOtherInputsSaySo()
    {
        const Finished done = command("compare affine.tflite FLOAT --random 0");
        QCOMPARE(done.status, 2);
        VERIFY_CONTAINS(done.err, "\"image\" is declared as [1,64,64,3]");
    }

    void namesStayTextInCsv()
    {
        prepare("edit affine.tflite --rename y =SUM(1,2) -o OUT/m.tflite");
        const QStringList lines =
            command("compare OUT/m.tflite affine.tflite --random 0 --csv").out.split('\n');
        QVERIFY(lines[0].startsWith("name,other,operator,paired_by,sqnr_db,cosine,max_abs,"));
        VERIFY_CONTAINS(lines[3], "\"'=SUM(1,2)\",y,ADD,structure,inf,1,0,");
    }
};

NETLOUPE_SUITE(CompareTest)
#include "tst_compare.moc"
