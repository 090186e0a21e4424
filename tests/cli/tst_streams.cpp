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

    void missingInputsCanBeZeros()
    {
        QCOMPARE(command("run FIXTURES/labelled/largest.tflite --zeros -o OUT/y.npy").status, 0);
        QCOMPARE(numbersOf(openDocument(path("y.npy"))->entries[0]->tensor), std::vector<double>(4));
        VERIFY_CONTAINS(command("run FLOAT --zeros --front-end mfcc").err, "no input is one");
    }
};

NETLOUPE_SUITE(StreamsTest)
#include "tst_streams.moc"
