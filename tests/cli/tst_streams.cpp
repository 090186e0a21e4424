#include "tests/cli/Program.h"

#include "io/Formats.h"
#include "model/document/Keys.h"
#include "model/series/Recording.h"

using namespace netloupe;
using namespace netloupe::test;

class StreamsTest : public QObject, CommandFolder {
    Q_OBJECT

private Q_SLOTS:
    void aPackageIsReorderedAndConfigured()
    {
        QCOMPARE(
            command(
                "edit FIXTURES/package -o OUT/p --move-model 1 0 --set-config BACKENDS cpu --set-config A 1")
                .status,
            0);
        const DocumentPtr moved = openDocument(path("p"));
        QCOMPARE(moved->models[0].name, "second.tflite");
        QVERIFY(moved->package.value_or(Package()).edges ==
                (std::vector<Package::Edge>{{{1, 0, 0}, {0, 0, 0}}}));
        QCOMPARE(command("run OUT/p --test-case").status, 0);
        QCOMPARE(read("p/metadata/config.cfg"), "A=1\nBACKENDS=cpu\n");

        write("p/metadata/config.cfg", "# mine\n A = 1\nBACKENDS=cpu # fast\nGONE=2\n");
        QCOMPARE(
            command("edit OUT/p -o OUT/p --set-config BACKENDS ruy --insert-model 1 FLOAT --force").status,
            0);
        QCOMPARE(read("p/metadata/config.cfg"), "# mine\n A = 1\nBACKENDS=ruy # fast\nGONE=2\n");
        QCOMPARE(openDocument(path("p"))->models.at(1).name, "shapes_float.tflite");
        VERIFY_CONTAINS(command("edit OUT/p -o OUT/q --move-model 0 3").err, "no model 3");
    }

    void feedsStayInStep()
    {
        const auto feed = [](const char* key, const std::vector<float>& values) {
            return feedEntry(key, firstAxisFeed(tensorOf({std::ssize(values), 1}, values)));
        };
        writeTensors(path("a.popef"), {feed("a", {1, 2, 3}), feed("b", {4, 5, 6}), feed("c", {7, 8})});
        QCOMPARE(command("edit OUT/a.popef -o OUT/b.popef --remove-items-in-step a 1 1").status, 0);
        const DocumentPtr edited = openDocument(path("b.popef"));
        QCOMPARE(numbersOf(findEntry(*edited, "b")->tensor), (std::vector{4.0, 6.0}));
        QCOMPARE(numbersOf(findEntry(*edited, "c")->tensor), (std::vector{7.0, 8.0}));
    }

    void recordsAreSavedAsOneTable()
    {
        QCOMPARE(command("convert FIXTURES/recording.h5:events -o OUT/events.csv").status, 0);
        QCOMPARE(read("events.csv"), "t,at[0],at[1],note\n0.5,-1,2,'=1\n1.5,3,4,\"a,b\"\n");
    }

    void aDimensionScaleInAnotherGroupIsTheAxis()
    {
        const DocumentPtr file = openDocument(projectFile("tests/fixtures/recording.h5"));
        const Trace first = recordingOf({findEntry(*file, "sensor/acceleration")}, file.get()).traces.at(0);
        QCOMPARE(first.x.quantity.label(), "clock (s)");
        QCOMPARE(first.quantity.unit, "g");
        QCOMPARE(first.xs(19, 2), (std::vector{4.75, 15.0}));
    }

    void aColumnOfDatesIsTheAxis_data()
    {
        QTest::addColumn<QByteArray>("times");
        QTest::addColumn<QString>("unit");
        QTest::addColumn<std::vector<double>>("expected");
        QTest::newRow("a leap day") << QByteArray("2024-02-28|2024-03-01|2025-02-28") << "d"
                                    << std::vector<double>{0, 2, 366};
        QTest::newRow("summer time") << QByteArray("2024-03-31T01:59:59.5+01:00|2024-03-31T03:00:00+0200|"
                                                   "2024-03-31T01:00:02.750Z")
                                     << "s" << std::vector<double>{0, 0.5, 3.25};
        QTest::newRow("pandas") << QByteArray("2023-12-31 23:00:00|2024-01-01 00:30:00|2024-01-01 05:00:00")
                                << "h" << std::vector<double>{0, 1.5, 6};
        QTest::newRow("midnight") << QByteArray("23:59:58|00:00:01|00:01") << "s"
                                  << std::vector<double>{0, 3, 62};
    }

    void aColumnOfDatesIsTheAxis()
    {
        QFETCH(QByteArray, times);
        QFETCH(QString, unit);
        QFETCH(std::vector<double>, expected);
        write("log.csv", "when,a,b\n" + QByteArray(times).replace("|", ",1,2\n") + ",1,2\n");
        const DocumentPtr file = openDocument(path("log.csv"));
        QCOMPARE(file->entries[0]->tensor.shape, (Shape{3, 2}));
        VERIFY_CONTAINS(file->problems.at(0).message, "its times are the x axis");
        const Trace first = recordingOf(file->entries, file.get()).traces.at(0);
        QCOMPARE(first.x.quantity.label(), "when since " + times.split('|')[0] + " (" + unit + ')');
        for (int row = 0; row < 3; ++row)
            QCOMPARE(first.xs(row, 1)[0], expected[row]);
    }

    void aColumnWithAnImpossibleDateIsNoAxis()
    {
        write("log.csv", "when,a\n2023-02-28,1\n2023-02-29,2\n");
        const DocumentPtr file = openDocument(path("log.csv"));
        VERIFY_CONTAINS(file->problems.at(0).message, "line 3 has no time");
        QCOMPARE(recordingOf(file->entries, file.get()).axes.at(0).quantity.name, "index");
    }

    void missingInputsCanBeZeros()
    {
        QCOMPARE(command("run FIXTURES/labelled/largest.tflite --zeros -o OUT/y.npy").status, 0);
        QCOMPARE(numbersOf(openDocument(path("y.npy"))->entries[0]->tensor), std::vector<double>(4));
        VERIFY_CONTAINS(command("run FLOAT --zeros --front-end mfcc").err, "no input is one");
    }
};

NETLOUPE_SUITE(StreamsTest)
#include "tst_streams.moc"
