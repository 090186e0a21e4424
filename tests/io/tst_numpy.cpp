#include "tests/io/Files.h"

#include <QRandomGenerator>

using namespace netloupe;
using namespace netloupe::test;

class NumpyTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

private Q_SLOTS:
    void readsEveryOrderAndVersion()
    {
        const DocumentPtr document = openDocument(fixture("kinds.npz"));
        for (const char* key : {"big", "fortran", "version2", "version3"}) {
            QCOMPARE(entryOf(document, key)->tensor.shape, (Shape{2, 3, 4}));
            QCOMPARE(valuesOf(document, key), ramp(24));
        }
        QCOMPARE(describe(document, "complex"), "complex64[2] 1+2j -0-3j");
        QCOMPARE(describe(document, "scalar"), "bool[] true");
        QCOMPARE(describe(document, "empty"), "float32[0,3]");
        QCOMPARE(describe(document, "text"), "string[3] 가중치  a");
    }

    void readsFieldsOfRecords()
    {
        const DocumentPtr document = openDocument(fixture("kinds.npz"));
        QCOMPARE(describe(document, "records/id"), "int16[2] 1 4");
        QCOMPARE(describe(document, "records/at"), "float32[2,2] 2 3 5 6");
        QCOMPARE(entryOf(document, "records/at")->tensor.readRange(1, 2).toDoubles(), (Numbers{3, 5}));
        QCOMPARE(describe(document, "records/inner/tag"), "string[2] x yz");
    }

    void refusesPicklesByName()
    {
        const DocumentPtr document = openDocument(fixture("kinds.npz"));
        VERIFY_CONTAINS(problemsOf(document), "pickled: It holds pickled Python objects");
        QVERIFY(!entryOf(document, "pickled")->tensor.hasValues());
    }

    void joinsTurnsInNumericOrder()
    {
        const DocumentPtr document = openDocument(fixture("turns.npz"));
        QCOMPARE(document->bundle.size(), 2);
        QCOMPARE(entryOf(document, "x")->feed->count(), 11);
        QCOMPARE(valuesOf(document, "x"), ramp(11));
        QVERIFY(!document->bundle[1]->feed);

        const Tensor one = tensorOf<float>({}, {1});
        writeTensors(m_scratch.path("gap.npz"), {tensorEntry("turn_0/x", one), tensorEntry("turn_2/x", one)});
        VERIFY_CONTAINS(problemsOf(openDocument(m_scratch.path("gap.npz"))), "x: Turn 1 is missing");
    }

    void writesFeedsAsTurnsOrStacked()
    {
        const Entries feed{feedEntry("x", firstAxisFeed(tensorOf<float>({2, 1}, {5, 6})))};
        writeTensors(m_scratch.path("a.npz"), feed);
        QCOMPARE(describe(openDocument(m_scratch.path("a.npz")), "turn_1/x"), "float32[1] 6");
        writeTensors(m_scratch.path("a.npz"), feed, {.stackFeeds = true});
        QCOMPARE(describe(openDocument(m_scratch.path("a.npz"))->entries.at(0)->tensor), "float32[2,1] 5 6");
    }

    void readsDeflatedDataInAnyOrder()
    {
        const Tensor tensor = entryOf(openDocument(fixture("long.npz")), "ramp")->tensor;
        QRandomGenerator random(1);
        for (int trial = 0; trial < 40; ++trial) {
            const int step = 1 + random.bounded(299);
            QCOMPARE(tensor.readRange(std::int64_t(step) * 10'000 - 1, 2).toDoubles(),
                     (Numbers{step - 1.0, double(step)}));
        }
    }

    void writesTheHeaderThatNumpyDocuments()
    {
        writeTensors(m_scratch.path("a.npy"), {tensorEntry("a", tensorOf<std::int16_t>({2}, {1, 258}))});
        const QByteArray header =
            QByteArray("{'descr': '<i2', 'fortran_order': False, 'shape': (2, ), }").leftJustified(117, ' ');
        QCOMPARE(contentOf(m_scratch.path("a.npy")),
                 QByteArray("\x93NUMPY\1\0\x76\0", 10) + header + '\n' + QByteArray("\1\0\2\1", 4));
    }

    void noticesADamagedMember()
    {
        writeTensors(m_scratch.path("a.npz"),
                     {tensorEntry("a", tensorOf<std::uint8_t>({4}, {'a', 'b', 'c', 'd'}))});
        const DocumentPtr document =
            m_scratch.open("b.npz", contentOf(m_scratch.path("a.npz")).replace("abcd", "abcx"));
        VERIFY_CONTAINS(errorOf([&] { valuesOf(document, "a"); }), "\"a.npy\" is damaged");
    }
};

NETLOUPE_SUITE(NumpyTest)
#include "tst_numpy.moc"
