#include "tests/io/Files.h"

#include "io/Saving.h"
#include "io/core/FileBytes.h"
#include "io/worker/ReadAhead.h"
#include "io/worker/Worker.h"
#include "model/tensor/Statistics.h"
#include "tests/io/NoEditSupport.h"
#include "tests/support/Workers.h"

#include <QDir>

#include <csignal>
#include <thread>

using namespace netloupe;
using namespace netloupe::test;

/// The worker is killed, stopped and crashed in the middle of its calls.
class WorkerTest : public QObject {
    Q_OBJECT

    static constexpr int groupSize = 600;
    static constexpr int rampSize = 1 << 20;
    /// Only a worker reads this much at once.
    static constexpr std::int64_t workerRead = 100;

    Scratch m_scratch;
    /// A compressed ramp, and a group of more datasets than one call describes.
    QString m_path;
    std::function<void(std::int64_t, std::int64_t)> m_onRead;
    int m_signalled = 0;

    DocumentPtr opened(const QString& path)
    {
        const BytesPtr bytes = watchedBytes(openFile(path), [this](std::int64_t offset, std::int64_t count) {
            if (m_onRead && count > workerRead)
                m_onRead(offset, count);
        });
        return openBlob({}, {.name = QFileInfo(path).fileName(), .key = path, .bytes = bytes});
    }

    void signalAtRead(int signal, int number)
    {
        m_signalled = 0;
        m_onRead = [this, signal, number](std::int64_t, std::int64_t) mutable {
            if (number-- == 0)
                m_signalled += signalWorkers(signal);
        };
    }

    /// As a library does that cannot bear the byte at this offset.
    void crashAt(std::int64_t place)
    {
        m_onRead = [place](std::int64_t offset, std::int64_t count) {
            if (place >= offset && place < offset + count)
                signalWorkers(SIGABRT);
        };
    }

    /// Signals once, when the work is this far.
    Progress signalAtShare(int signal, double when)
    {
        m_signalled = 0;
        return Progress([this, signal, when](double share) {
            if (share > when && m_signalled == 0)
                m_signalled += signalWorkers(signal);
        });
    }

    static void checkGroup(const DocumentPtr& document)
    {
        const Entries members = entryOf(document, "group")->children();
        QCOMPARE(members.size(), groupSize);
        for (int i = 0; i < groupSize; ++i)
            QCOMPARE(describe(members[i]->tensor), formatted("int32[] %1", i));
        QCOMPARE(problemsOf(document), "");
    }

    static void addSignals()
    {
        QTest::addColumn<int>("signal");
        QTest::addColumn<int>("moment");
        for (const int moment : {0, 1, 2})
            QTest::addRow("killed %d", moment) << SIGKILL << moment;
        QTest::newRow("terminated") << SIGTERM << 1;
        QTest::newRow("one fault") << SIGABRT << 1;
        QTest::newRow("stopped") << SIGSTOP << 1;
    }

private Q_SLOTS:
    void initTestCase()
    {
        Entries entries{tensorEntry("ramp", tensorOf({rampSize}, ramp(rampSize)))};
        for (int i = 0; i < groupSize; ++i)
            entries.push_back(tensorEntry(formatted("group/%1", i), tensorOf<std::int32_t>({}, {i})));
        writeTensors(m_path = m_scratch.path("a.h5"), entries);
        const DocumentPtr plain = openDocument(m_path);
        saveRevision(applyEdit({plain, plain}, edit::SetCompression{"ramp", true}, NoEditSupport()), m_path);
    }

    void cleanup() { m_onRead = nullptr; }

    void listingGoesOn_data() { addSignals(); }
    void listingGoesOn()
    {
        QFETCH(int, signal);
        QFETCH(int, moment);
        signalAtRead(signal, moment);
        checkGroup(opened(m_path));
        QVERIFY(m_signalled > 0);
    }

    void statisticsGoOn_data() { addSignals(); }
    void statisticsGoOn()
    {
        QFETCH(int, signal);
        QFETCH(int, moment);
        const Tensor tensor = entryOf(opened(m_path), "ramp")->tensor;
        signalAtRead(signal, moment);
        const Statistics statistics = statisticsOf(tensor, {});
        QVERIFY(m_signalled > 0);
        QCOMPARE(statistics.max, rampSize - 1);
        QCOMPARE(statistics.mean, (rampSize - 1) / 2.0);
    }

    void savingGoesOn_data() { addSignals(); }
    void savingGoesOn()
    {
        QFETCH(int, signal);
        QFETCH(int, moment);
        const DocumentPtr document = opened(m_path);
        const Revision revision =
            applyEdit({document, document}, edit::SetValues{"ramp", {{1, 1}}, {"-5"}}, NoEditSupport());
        const Scratch out;
        saveRevision(revision, out.path("b.h5"), {}, signalAtShare(signal, 0.1 + 0.35 * moment));
        QVERIFY(m_signalled > 0);
        Numbers expected = ramp(rampSize);
        expected[1] = -5;
        const DocumentPtr saved = openDocument(out.path("b.h5"));
        QVERIFY(valuesOf(saved, "ramp") == expected);
        checkGroup(saved);
        QCOMPARE(QDir(out.path("")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"b.h5"});
    }

    void aWriteThatIsBegunAgainGivesTheSameBytes()
    {
        const Entries entries = tensorsOf(*openDocument(m_path));
        writeTensors(m_scratch.path("calm.h5"), entries);
        writeTensors(m_scratch.path("killed.h5"), entries, {}, signalAtShare(SIGKILL, 0.7));
        QVERIFY(m_signalled > 0);
        QVERIFY(contentOf(m_scratch.path("killed.h5")) == contentOf(m_scratch.path("calm.h5")));
    }

    void cancellingEndsTheWorkerAndLeavesNoFile()
    {
        const Entries entries{tensorEntry("ramp", tensorOf({rampSize}, ramp(rampSize)))};
        const Scratch out;
        endIdleWorkers();
        const Progress cancelling([](double share) {
            if (share > 0.4)
                throw Cancelled();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeTensors(out.path("b.h5"), entries, {}, cancelling));
        QCOMPARE(workersOf().size(), 0);
        QVERIFY(QDir(out.path("")).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    void anIdleWorkerIsReplaced()
    {
        const DocumentPtr document = opened(m_path);
        for (const int signal : {SIGKILL, SIGSTOP}) {
            QVERIFY(signalWorkers(signal) > 0);
            QCOMPARE(entryOf(document, "ramp")->tensor.readRange(70'000, 2).toDoubles(),
                     (Numbers{70'000, 70'001}));
        }
    }

    void killsWithoutEndAreAnErrorButNoDamage()
    {
        const Tensor tensor = entryOf(opened(m_path), "ramp")->tensor;
        m_onRead = [](std::int64_t, std::int64_t) { signalWorkers(SIGKILL); };
        VERIFY_CONTAINS(errorOf([&] { tensor.read(); }), "was killed or stopped 4 times");
        m_onRead = nullptr;
        QVERIFY(numbersOf(tensor) == ramp(rampSize));
    }

    void valuesThatCrashTheLibraryAreMarkedAndAskedAbout()
    {
        const DocumentPtr document = opened(m_path);
        const Tensor tensor = entryOf(document, "ramp")->tensor;
        crashAt(QFileInfo(m_path).size() / 2);
        VERIFY_CONTAINS(errorOf([&] { tensor.read(); }), "It is damaged");
        m_onRead = nullptr;
        VERIFY_CONTAINS(errorOf([&] { tensor.readRange(0, 1); }), "It is damaged");
        checkGroup(document);
        const Revision revision =
            applyEdit({document, document}, edit::Rename{"group", "new"}, NoEditSupport());
        QCOMPARE(lossesOfSaving(revision, m_scratch.path("b.h5")),
                 QStringList{"/ramp, which the HDF5 library cannot read"});
    }

    void aSaveDoesNotDropWhatCrashesItUnasked()
    {
        const DocumentPtr document = opened(m_path);
        const auto save = [&](const Edit& edit) {
            return errorOf([&] {
                saveRevision(applyEdit({document, document}, edit, NoEditSupport()), m_scratch.path("c.h5"));
            });
        };
        crashAt(QFileInfo(m_path).size() / 2);
        VERIFY_CONTAINS(save(edit::Rename{"group", "new"}), "c.h5: /ramp is damaged");
        QVERIFY(!QFileInfo::exists(m_scratch.path("c.h5")));
        QCOMPARE(save(edit::Remove{"ramp"}), "");
        checkGroup(openDocument(m_scratch.path("c.h5")));
    }

    void decodersGoOnOrNameTheirFile_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"tiles.tif", "grey.jpg", "tone.flac", "tone.ogg"})
            QTest::newRow(name) << name;
    }
    void decodersGoOnOrNameTheirFile()
    {
        QFETCH(QString, name);
        const QString path = fixture("media/" + name);
        const Numbers calm = numbersOf(openDocument(path)->entries[0]->tensor);
        const Tensor tensor = opened(path)->entries[0]->tensor;
        endIdleWorkers();
        signalAtRead(SIGKILL, 0);
        QCOMPARE(numbersOf(tensor), calm);
        QVERIFY(m_signalled > 0);

        const Tensor other = opened(path)->entries[0]->tensor;
        endIdleWorkers();
        crashAt(0);
        VERIFY_CONTAINS(errorOf([&] { other.read(); }), "crashes or stalls its decoder");
        VERIFY_CONTAINS(errorOf([&] { opened(path); }), name + ": The ");
        QCOMPARE(numbersOf(openDocument(path)->entries[0]->tensor), calm);
    }

    void threadsReadSideBySide()
    {
        const Tensor tensor = entryOf(openDocument(m_path), "ramp")->tensor;
        std::array<Numbers, 4> results;
        {
            std::vector<std::jthread> threads;
            threads.reserve(results.size());
            for (Numbers& result : results)
                threads.emplace_back([&] { errorOf([&] { result = numbersOf(tensor); }); });
        }
        QCOMPARE(std::ranges::count(results, ramp(rampSize)), 4);
    }

    void aReplyThatIsCutOrOverlongIsRefused()
    {
        const QByteArray whole =
            wireBytes(Attributes{{"a", Shape{1, 2}}, {"b", Attributes{{"c", QString("d")}}}});
        QCOMPARE(attributeText(MemoryReader(whole).next<Attributes>()), "{a: 1, 2, b: {c: d}}");
        for (qsizetype size = 0; size < whole.size(); ++size)
            VERIFY_CONTAINS(errorOf([&] { MemoryReader(whole.left(size)).next<Attributes>(); }),
                            "is damaged");
        VERIFY_CONTAINS(errorOf([] { MemoryReader(wireBytes(std::size_t(1) << 60)).next<Shape>(); }),
                        "is damaged");
    }

    void slowItemsAreMadeOnceAndFailInTheirTurn()
    {
        std::array<std::atomic<int>, 12> made{};
        {
            ReadAhead items(feedOf(std::ssize(made), [&](std::int64_t index) {
                ++made[index];
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
                if (index == 11)
                    fail("broken");
                return tensorOf<std::int64_t>({}, {index});
            }));
            for (const int index : {0, 1, 0, 2, 4, 3, 4, 5, 6, 7, 8, 9, 10})
                QCOMPARE(numbersOf(items.item(index)), Numbers{double(index)});
            QCOMPARE(errorOf([&] { items.item(11); }), "broken");
        }
        QVERIFY(std::ranges::all_of(made, [](const auto& count) { return count == 1; }));
    }
};

NETLOUPE_SUITE(WorkerTest)
#include "tst_worker.moc"
