#include "tests/cli/Program.h"

#include "io/Formats.h"
#include "model/tensor/Views.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace netloupe;
using namespace netloupe::test;

class EvaluateTest : public QObject, CommandFolder {
    Q_OBJECT

    /// The figures of pycocotools and scikit-learn.
    static QJsonValue expected(const char* set)
    {
        QFile file(projectFile("tests/fixtures/labelled/expected.json"));
        file.open(QIODevice::ReadOnly);
        return QJsonDocument::fromJson(file.readAll())[set];
    }

    static void compareFigures(const QJsonValue& given, const QJsonValue& wanted, const QString& ofClass)
    {
        const QJsonObject figures = wanted.toObject();
        QCOMPARE(figures.size(), 3);
        for (auto figure = figures.begin(); figure != figures.end(); ++figure) {
            if (figure.key() != ofClass)
                QVERIFY2(std::abs(given[figure.key()].toDouble() - figure->toDouble()) < 1e-9,
                         qPrintable(figure.key()));
        }
        for (int index = 0; index < 3; ++index)
            QVERIFY(std::abs(given["classes"][index][ofClass].toDouble() -
                             wanted[ofClass][index].toDouble()) < 1e-9);
    }

    /// The model of four inputs chooses the largest.
    QJsonValue onTable(const QByteArray& text) const
    {
        write("table.csv", text);
        return command("evaluate FIXTURES/labelled/largest.tflite --inputs OUT/table.csv --json").json();
    }

private Q_SLOTS:
    void boxesAgreeWithCocosOwnTool()
    {
        const QString model =
            "evaluate FIXTURES/labelled/detector.tflite --json --inputs FIXTURES/labelled/boxes";
        compareFigures(command(model).json(), expected("yolo"), "ap");
        compareFigures(command(model + "/images").json(), expected("yolo"), "ap");
        compareFigures(command(model + " --truth FIXTURES/labelled/coco.json").json(), expected("coco"),
                       "ap");
    }

    void masksAgreeWithScikitLearn()
    {
        compareFigures(
            command("evaluate FIXTURES/labelled/segmenter.tflite --json --inputs FIXTURES/labelled/masks")
                .json(),
            expected("masks"), "iou");
    }

    void aBadLineOfBoxesIsNamed()
    {
        QDir().mkpath(path("labels"));
        write("labels/1.txt", "0 0.5 0.5 0.2 0.2\n1 120 80 30 30\n");
        const Finished done = command(
            "evaluate FIXTURES/labelled/detector.tflite --inputs FIXTURES/labelled/boxes --truth OUT/labels");
        QCOMPARE(done.status, 2);
        VERIFY_CONTAINS(done.err, "1.txt: Line 2 is not in shares");
    }

    void aTableGivesCountsAndAnInterval()
    {
        const QJsonValue report =
            onTable("a,b,c,d,label\n9,1,1,1,0\n1,9,1,1,1\n9,1,1,1,1\n1,1,1,9,3\n1,1,9,1,2\n");
        QCOMPARE(report["correct"], 4);
        QCOMPARE(report["confusion"][1], (QJsonArray{1, 1, 0, 0}));
        QCOMPARE(report["classes"][0]["precision"], 0.5);
        QCOMPARE(report["classes"][1]["recall"], 0.5);
        QCOMPARE(report["mistakes"][0]["item"], 2);
        // Wilson's interval of 4 in 5, from a table.
        QCOMPARE(qRound(1000 * report["interval"][0].toDouble()), 376);
        QCOMPARE(qRound(1000 * report["interval"][1].toDouble()), 964);
    }

    void theClassesAreFoundInAnyUsualColumn()
    {
        for (const char* text :
             {"0,9.5,1,1,1\n1,1,9,1,1.5\n1,9,1,1,1\n", "9.5;1;1;1;0\r\n1;9;1;1.5;1\r\n9;1;1;1;1\r\n",
              "Id,Class,a,b,c,d\n7,0,9,1,1,1\n8,1,1,9,1,1\n9,1,9,1,1,1\n",
              "a,b,c,d,y\n9,1,1,1,1\n1,1,1,9,4\n9,1,1,1,4\n"}) {
            const QJsonValue report = onTable(text);
            QVERIFY2(report["items"] == 3 && report["correct"] == 2, text);
        }
        const QJsonValue named =
            onTable("a,b,c,d,kind\n9,1,1,1,ant\n1,9,1,1,bee\n1,1,9,1,cow\n1,1,9,1,dog\n");
        QCOMPARE(named["correct"], 3);
        QCOMPARE(named["classes"][3]["name"], "dog");
    }

    void aFolderForEachClassNeedsNoFlag()
    {
        for (const auto& [from, to] :
             {std::pair("star", "Star"), std::pair("ring", "Ring"), std::pair("cross", "Ring")}) {
            QDir().mkpath(path("set/") + to);
            QFile::copy(projectFile("resources/example/inputs/") + from + ".png",
                        path("set/") + to + '/' + from + ".png");
        }
        const Finished done = command("evaluate FLOAT INT8 --inputs OUT/set --json --min 0.7");
        QCOMPARE(done.status, 1);
        QCOMPARE(done.json()["models"][1]["correct"], 2);
        QCOMPARE(done.json()["models"][1]["mistakes"][0]["name"], "Ring/cross.png");
        QCOMPARE(done.json()["models"][1]["changes"]["items"], QJsonArray());
    }

    void theTestPartOfASplitSetIsTaken()
    {
        const DocumentPtr samples = openDocument(projectFile("resources/example/shapes_samples.npz"));
        const auto part = [&](const char* key, const char* from, std::int64_t first, std::int64_t count) {
            const Tensor all = findEntry(*samples, from)->tensor;
            Slice slice = wholeSlice(all.shape);
            slice[0] = {first, count, 1};
            // The pictures have their channels first, as PyTorch keeps them.
            return tensorEntry(key, all.shape.size() == 4 ? permuted(sliced(all, slice), {0, 3, 1, 2})
                                                          : sliced(all, slice));
        };
        writeTensors(path("split.h5"), {part("x_train", "pictures", 20, 6), part("y_train", "classes", 21, 6),
                                        part("x_test", "pictures", 1, 6), part("y_test", "classes", 1, 6)});
        const Finished done = command("evaluate FLOAT --inputs OUT/split.h5 --json");
        QCOMPARE(done.json()["correct"], 6);
        VERIFY_CONTAINS(done.err, "x_test");
    }

    void anUnknownPixelRangeIsFoundAndSaid()
    {
        QCOMPARE(command("edit FLOAT -o OUT/bare.tflite --remove TFLITE_METADATA --force").status, 0);
        const Finished done = command("evaluate OUT/bare.tflite --inputs SAMPLES --json");
        VERIFY_CONTAINS(done.err, "-1..1 is taken");
        QCOMPARE(done.json()["correct"], command("evaluate FLOAT --inputs SAMPLES --json").json()["correct"]);
    }

    void twoModelsDifferInNamedItems()
    {
        QCOMPARE(
            command(
                "edit FIXTURES/labelled/largest.tflite -o OUT/least.tflite --insert PartitionedCall:0 NEG")
                .status,
            0);
        write("six.csv", "a,b,c,d,label\n" + QByteArray("9,2,2,1,0\n").repeated(6));
        const QJsonValue changes =
            command("evaluate FIXTURES/labelled/largest.tflite OUT/least.tflite --inputs OUT/six.csv --json")
                .json()["models"][1]["changes"];
        QCOMPARE(changes["worsened"], 6);
        QCOMPARE(changes["items"][0]["this"]["class"], 3);
        QVERIFY(std::abs(changes["p_value"].toDouble() - 2.0 / 64) < 1e-12);
    }

    void samplesWithoutAnswersAreRefused()
    {
        VERIFY_CONTAINS(command("evaluate FLOAT --inputs IMAGES").err, "without answers");
    }

    void aReportHoldsAllAndKeepsTextAsText()
    {
        write("labels.txt", "<script>alert(1)</script>\nb\nc\nd\ne\nf\n");
        QCOMPARE(command("report FLOAT INT8 --inputs SAMPLES --items 0..29 --labels OUT/labels.txt --ram 16K "
                         "-o OUT/page.html")
                     .status,
                 0);
        const QString page = QString::fromUtf8(read("page.html"));
        QFile model(projectFile("resources/example/shapes_int8.tflite"));
        model.open(QIODevice::ReadOnly);
        const QString hash = QCryptographicHash::hash(model.readAll(), QCryptographicHash::Sha256).toHex();
        for (const QString& part :
             QStringList{hash, "of 30 items are right", "Layer errors", "It does not fit", "data:image/png",
                         "&lt;script&gt;", "netloupe-cli evaluate"})
            VERIFY_CONTAINS(page, part);
        QVERIFY(!page.contains("<script") && !page.contains(QRegularExpression("(src|href)=.(?!data:)")));
    }
};

NETLOUPE_SUITE(EvaluateTest)
#include "tst_evaluate.moc"
