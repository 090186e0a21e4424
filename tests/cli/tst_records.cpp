#include "tests/cli/Program.h"

#include "io/Formats.h"
#include "io/codec/zip/ZipArchive.h"
#include "io/core/FileBytes.h"

using namespace netloupe;
using namespace netloupe::test;

/// The files are those of make_records.py.
class RecordsTest : public QObject, CommandFolder {
    Q_OBJECT

    static QString editsOf(const QString& key)
    {
        return QString(" --set-values KEY/t 0,1 7.5 --scale KEY/at 1 2 --set-values KEY/ends/y 1,0,1 -3"
                       " --set-values KEY/z 0,2 9 --set-values KEY/on 1,2 1")
            .replace("KEY", key);
    }

    static QByteArray allOf(const BytesPtr& bytes) { return bytes->read(0, bytes->size()); }
    static QByteArray numpysOwn() { return allOf(openFile(projectFile("tests/fixtures/records/after.npy"))); }

    static QStringList fieldsIn(const QString& file)
    {
        QStringList lines;
        for (const EntryPtr& field : tensorsOf(*openDocument(file))) {
            const Array values = field->tensor.read();
            lines << field->key + ' ' + typeAndShapeText(field->tensor);
            for (std::int64_t i = 0; i < values.count(); ++i)
                lines.last() += ' ' + values.textAt(i);
        }
        return lines;
    }

private Q_SLOTS:
    void anEditedArrayHasTheBytesThatNumpyWrites()
    {
        QCOMPARE(command("edit FIXTURES/records/before.npy -o OUT/a.npy" + editsOf("before")).err, "");
        QCOMPARE(read("a.npy"), numpysOwn());
        QCOMPARE(command("edit FIXTURES/records/before.npz -o OUT/a.npz --rename r s" + editsOf("s")).err,
                 "");
        const ZipArchive archive(openFile(path("a.npz")));
        QCOMPARE(archive.names(), (QStringList{"s.npy", "other.npy"}));
        QCOMPARE(allOf(archive.member(0)), numpysOwn());
    }

    void anEditedDatasetHoldsWhatH5pyWritesUnderAllItsNames()
    {
        for (const char* key : {"r", "soft", "hard"}) {
            QCOMPARE(command("edit FIXTURES/records/before.h5 -o OUT/a.h5" + editsOf(key)).err, "");
            QCOMPARE(fieldsIn(path("a.h5")), fieldsIn(projectFile("tests/fixtures/records/after.h5")));
        }
        // Each edit must start from what the one before it left.
        QCOMPARE(command("edit OUT/a.h5 -o OUT/b.h5 --scale soft/t : 2 --scale hard/t : 3 --rename r q "
                         "--scale q/t : 4 --scale soft/t : 5")
                     .err,
                 "");
        QCOMPARE(numbersOf(findEntry(*openDocument(path("b.h5")), "q/t")->tensor),
                 (std::vector<double>{0, 900, 120, 180, 240, 300}));
    }

    void recordsThatWereNeverWrittenStayZeros()
    {
        QCOMPARE(command("edit FIXTURES/records/before.h5 -o OUT/u.h5 --set-values unwritten/y 1 5").err, "");
        QCOMPARE(command("convert OUT/u.h5:unwritten -o OUT/u.csv").status, 0);
        QCOMPARE(read("u.csv"), "x,y\n0,0\n0,5\n0,0\n");
    }

    void aBlockOfTheTableSpansFields()
    {
        QCOMPARE(command("edit FIXTURES/recording.h5 -o OUT/c.h5 --set-values events :,1::-1 10,20,30,40 "
                         "--scale events 1,:3 2")
                     .err,
                 "");
        QCOMPARE(command("convert OUT/c.h5:events -o OUT/c.csv").status, 0);
        QCOMPARE(read("c.csv"), "t,at[0],at[1],note\n20,10,2,'=1\n80,60,8,\"a,b\"\n");
    }

    void whatWouldChangeTheTypeIsRefused()
    {
        for (const char* file : {"h5", "npz"}) {
            for (const char* edit : {"--convert r/t f32", "--reshape r/t 6", "--remove-items r/t 0 1",
                                     "--set-values r/note 0,0 x"})
                VERIFY_CONTAINS(
                    command(QString("edit FIXTURES/records/before.%1 -o OUT/no.%1 %2").arg(file, edit)).err,
                    "is a field of records");
        }
        VERIFY_CONTAINS(
            command("edit FIXTURES/recording.h5 -o OUT/no.h5 --set-values events 0,:2 1,70000").err, "at: ");
        VERIFY_CONTAINS(command("edit FIXTURES/recording.h5 -o OUT/no.h5 --set-values events 0,:2 1,2,3").err,
                        "needs 2 values");
        QVERIFY(read("no.h5").isEmpty());
    }
};

NETLOUPE_SUITE(RecordsTest)
#include "tst_records.moc"
