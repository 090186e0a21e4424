#include "tests/cli/Program.h"

#include "io/Formats.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

class RunCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// OUT/ stands for a scratch folder.
    Finished run(const QString& arguments) const
    {
        return runCli(("run " + arguments)
                          .split(' ')
                          .replaceInStrings("OUT/", m_folder.path() + '/')
                          .replaceInStrings("EXAMPLE/", "../../resources/example/"));
    }

    std::vector<double> saved(const QString& source) const
    {
        return numbersOf(openSource(m_folder.filePath(source)).entry->tensor);
    }

    void write(const QString& name, const QByteArray& bytes) const
    {
        writeBytes(m_folder.filePath(name), *memoryBytes(bytes));
    }

private Q_SLOTS:
    void initTestCase() { QVERIFY(QDir::setCurrent(projectFile("tests/fixtures"))); }

    void theExampleKnowsItsShapes()
    {
        for (const char* kind : {"float", "int8"}) {
            const Finished outcome =
                run(QString("EXAMPLE/shapes_%1.tflite -i @EXAMPLE/inputs --top 1 --json").arg(kind));
            QStringList labels;
            for (const auto item : outcome.json()["outputs"][0]["items"].toArray())
                labels << item.toObject()["top"].toArray()[0].toObject()["label"].toString();
            QCOMPARE(labels.join(' '), "circle cross ring square star triangle");
        }
    }

    void theExampleAgreesWithTfLite()
    {
        QCOMPARE(
            run("EXAMPLE/shapes_float.tflite --inputs star_float.npz --expect star_float.npz --atol 1e-5")
                .status,
            0);
        QCOMPARE(run("EXAMPLE/shapes_int8.tflite --inputs star_int8.npz --keep log* -o OUT/kept.npz").status,
                 0);
        QCOMPARE(saved("kept.npz:logits"),
                 numbersOf(openSource(projectFile("tests/fixtures/star_int8.npz:logits")).entry->tensor));
        QCOMPARE(openDocument(m_folder.filePath("kept.npz"))->entries.size(), 2U);
    }

    void inputsBindByNameOrPosition()
    {
        VERIFY_CONTAINS(run("difference.tflite -i 2,f32=5,3 -i 2,f32=4,1").out, "[1, 2]");
        VERIFY_CONTAINS(run("difference.tflite -i b:0:2,f32=4,1 -i a:2,f32=5,3").out, "[1, 2]");
        VERIFY_CONTAINS(run("difference.tflite -i 2,f32=5,3").err, "input \"b:0\": No values");
        VERIFY_CONTAINS(run("difference.tflite -i c:2,f32=5,3").err, "The model has: a, b:0");
        VERIFY_CONTAINS(run("affine.tflite -i S,2 --set S=3 --random 1").out, "float32[3,2]");
        const Finished wrong = run("affine.tflite -i 1,2,i32=1,2");
        QCOMPARE(wrong.status, 2);
        VERIFY_CONTAINS(wrong.err, "Wrong type");
    }

    void tablesAndRawBytesTakeTheInputsType()
    {
        write("x.csv", "3\r\n4\r\n");
        VERIFY_CONTAINS(run("affine.tflite -i @OUT/x.csv").out, "[7, 9]");
        write("x.bin", QByteArray::fromHex("0000803f00000040"));
        VERIFY_CONTAINS(run("affine.tflite -i @OUT/x.bin").out, "[3, 5]");
    }

    void feedsGiveFeedsInEveryContainer()
    {
        for (const QString extension : {"popef", "h5", "npz"}) {
            QCOMPARE(run("affine.tflite -i @items.npy --feed --items 1..2 -o OUT/y." + extension).status, 0);
            const DocumentPtr document = openDocument(m_folder.filePath("y." + extension));
            const EntryPtr feed = document->bundle.empty() ? tensorsOf(*document).at(0) : document->bundle[0];
            QCOMPARE(feed->feed->count(), 2);
            QCOMPARE(numbersOf(feed->tensor), (std::vector<double>{5, 7, 9, 11}));
        }
    }

    void itemsSideBySideKeepTheirOrderAndStopAtAFailure()
    {
        const QString model = "EXAMPLE/shapes_int8.tflite -i @OUT/many --threads ";
        const QDir pictures(projectFile("resources/example/inputs"));
        const QStringList names = pictures.entryList({"*.png"});
        QVERIFY(QDir(m_folder.path()).mkdir("many"));
        for (qsizetype item = 0; item < 30; ++item)
            QVERIFY(QFile::copy(pictures.filePath(names[item * item % names.size()]),
                                m_folder.filePath("many/" + toText(item) + ".png")));
        write("many/25.png", "not a picture");
        for (const QString threads : {"1", "4"})
            VERIFY_CONTAINS(run(model + threads + " -o OUT/" + threads + ".npy").err, "item 25: ");
        const auto scores = [&](const QString& name) {
            return openDocument(m_folder.filePath(name))->entries.at(0)->tensor;
        };
        QCOMPARE(scores("4.npy").shape[0], 25);
        QCOMPARE(numbersOf(scores("4.npy")), numbersOf(scores("1.npy")));
    }

    void expectationsSetTheExitStatus()
    {
        QCOMPARE(run("affine.tflite --inputs turns.npz --expect turns.npz").status, 0);
        QCOMPARE(run("affine.tflite --inputs turns.npz --items 2 --expect turns.npz").status, 0);
        const Finished wrong = run("affine.tflite -i 1,2,f32=0,1.5 --expect turns.npz");
        QCOMPARE(wrong.status, 1);
        VERIFY_CONTAINS(wrong.out, "4 instead of 3 at [0,1]");
        QCOMPARE(run("affine.tflite -i 1,2,f32=0,nan --expect turns.npz --atol 1e9").status, 1);
        VERIFY_CONTAINS(run("affine.tflite --random 0 --expect star_int8.npz").err, "nothing can be checked");
        QCOMPARE(run("package --test-case").status, 0);
    }

    void aMissingOperatorStillSavesWhatWasComputed()
    {
        const Finished outcome = run("partly.tflite -i 2,f32=1,2 --all -o OUT/part.npz");
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, "Mystery");
        QCOMPARE(saved("part.npz:twice"), (std::vector<double>{2, 4}));
    }

    void looksInside()
    {
        VERIFY_CONTAINS(run("affine.tflite -i 1,2,f32=1,2 --until twice").out, "[2, 4]");
        VERIFY_CONTAINS(run("affine.tflite --random 0 --override twice:1,2,f32=10,20").out, "[11, 21]");
        VERIFY_CONTAINS(run("difference.tflite -i 2,f32=0,0 -i 2,f32=1,1 --stop-at-nan").err, "LOG");
        VERIFY_CONTAINS(run("affine.tflite -i 1000000,2 --random 0 --memory-limit 1").err, "MiB");
        QCOMPARE(run("loop.tflite -i 1,f32=0 --all -o OUT/loop.npz").status, 0);
        QCOMPARE(saved("loop.npz:subgraph2/next"), (std::vector<double>{1, 2, 3}));

        QCOMPARE(run("affine.tflite --random 0 --all -o OUT/run.h5").status, 0);
        const EntryPtr twice = openSource(m_folder.filePath("run.h5:twice")).entry;
        QCOMPARE(attributeText(findAttribute(twice->attributes, QLatin1String("operator"))->value), "MUL");
        QVERIFY(findAttribute(twice->attributes, QLatin1String("time_ms")));
    }

    void aLabelCountThatDiffersIsAWarning()
    {
        write("labels.txt", "low\nhigh\nspare\n");
        const Finished outcome = run("affine.tflite -i 1,2,f32=1,2 --top 1 --labels OUT/labels.txt");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.out, "high");
        VERIFY_CONTAINS(outcome.err, "3 labels for 2 classes");
    }
};

NETLOUPE_SUITE(RunCommandTest)
#include "tst_run.moc"
