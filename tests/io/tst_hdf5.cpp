#include "tests/io/Files.h"

#include "model/analysis/SliceText.h"

#include <H5Cpp.h>
#include <sys/file.h>

using namespace netloupe;
using namespace netloupe::test;

class Hdf5Test : public QObject {
    Q_OBJECT
    Scratch m_scratch;
    DocumentPtr m_kinds;

    DocumentPtr written(const Entries& entries, const WriteOptions& options = {})
    {
        writeTensors(m_scratch.path("a.h5"), entries, options);
        return openDocument(m_scratch.path("a.h5"));
    }

    /// Asks the system's library, which may be older than the one that wrote it.
    bool isStoredAs(const char* path, const std::function<bool(const H5::DataType&)>& test)
    {
        return test(
            H5::H5File(m_scratch.path("a.h5").toStdString(), H5F_ACC_RDONLY).openDataSet(path).getDataType());
    }

private Q_SLOTS:
    void initTestCase() { m_kinds = openDocument(fixture("kinds.h5")); }
    void cleanupTestCase() { m_kinds.reset(); }

    void readsEveryType()
    {
        for (const char* key : {"big", "half", "chunked"})
            QCOMPARE(valuesOf(m_kinds, key), ramp(24));
        QCOMPARE(entryOf(m_kinds, "half")->tensor.type, ElementType::Float16);
        QCOMPARE(describe(m_kinds, "flags"), "bool[2] true false");
        QCOMPARE(describe(m_kinds, "colours"), "int16[2] 5 1");
        VERIFY_CONTAINS(attributeOf(entryOf(m_kinds, "colours")->attributes, "enum"), "BLUE: 5");
        QCOMPARE(describe(m_kinds, "complex"), "complex128[2] 1+2j -0-3j");
        QCOMPARE(describe(m_kinds, "text"), "string[2] 가중치 ");
        QCOMPARE(describe(m_kinds, "fixed"), "string[2] abc d");
        QCOMPARE(describe(m_kinds, "nothing"), "float32[0]");
        QCOMPARE(describe(m_kinds, "records/id"), "int16[2] 1 4");
        QCOMPARE(describe(m_kinds, "records/at"), "float32[2,2] 2 3 5 6");
        QCOMPARE(entryOf(m_kinds, "records/at")->tensor.readRange(1, 2).toDoubles(), (Numbers{3, 5}));
        QCOMPARE(describe(m_kinds, "records/inner/tag"), "string[2] x yz");
        QCOMPARE(attributeText(m_kinds->attributes),
                 "{flag: true, rate: 0.5, sizes: 1, 2, title: kinds, words: {0: a, 1: b}}");
    }

    void readsSlices()
    {
        const Tensor tensor = entryOf(m_kinds, "chunked")->tensor;
        QCOMPARE(numbersOf(slicedByText(tensor, u"1, ::2, 3::-2")), (Numbers{15, 13, 23, 21}));
        QCOMPARE(tensor.readRange(7, 7).toDoubles(), (Numbers{7, 8, 9, 10, 11, 12, 13}));
    }

    void endsCyclesAndStaysInTheFile()
    {
        QCOMPARE(describe(m_kinds, "alias"), "float64[] 2.5");
        QCOMPARE(attributeOf(entryOf(m_kinds, "group/cycle")->attributes, "target"), "/group");
        QVERIFY(!entryOf(m_kinds, "group/cycle")->children && !entryOf(m_kinds, "group/up")->children);
        const std::pair<const char*, const char*> refusals[] = {
            {"outside", "sample.h5:/value/0, and links to other files are not followed"},
            {"detour", "leads to nothing in this file"},
            {"dangling", "/gone"},
            {"stored_outside", "other files"},
            {"virtual", "other files"},
            {"ragged", "variable length"}};
        for (const auto& [key, reason] : refusals) {
            VERIFY_CONTAINS(entryOf(m_kinds, key)->unreadable, reason);
            QVERIFY(!entryOf(m_kinds, key)->tensor.hasValues());
        }
    }

    void recognisesOneLayouts()
    {
        const Entries sample = openDocument(fixture("sample.h5"))->bundle;
        QCOMPARE(sample.size(), 11);
        QCOMPARE(sample[2]->key, "value/2");
        QCOMPARE(sample[10]->key, "last:0");
        QCOMPARE(sample[10]->position, 10);
        QCOMPARE(describe(sample[10]->tensor), "float32[2] 10 0.5");

        const Entries records = openDocument(fixture("records.h5"))->bundle;
        QCOMPARE(records.size(), 1);
        QVERIFY(records[0]->isRawBytes);
        QCOMPARE(records[0]->feed->count(), 11);
        QCOMPARE(describe(records[0]->feed->item(10)), "uint8[2] 10 1");
        QVERIFY(m_kinds->bundle.empty());
    }

    void writesKeysThatAreNoPaths()
    {
        const QStringList keys{"a", "a/b", "a%", "a/b/c", "/lead", "x//y", ".", "trail/", "%2Flead", "가/나"};
        Entries entries;
        for (const QString& key : keys)
            entries.push_back(tensorEntry(key, tensorOf<double>({}, {double(entries.size())})));
        const DocumentPtr document = written(entries);
        QCOMPARE(std::ssize(tensorsOf(*document)), keys.size());
        for (qsizetype i = 0; i < keys.size(); ++i)
            QCOMPARE(valuesOf(document, keys[i]), Numbers{double(i)});
    }

    void keepsScalesAttributesAndFeeds()
    {
        Quantization scales{std::vector<float>(20'000, 0.1F), std::vector<std::int64_t>(20'000, -3), 1};
        Entry entry = *tensorEntry("q", tensorOf({1, 20'000}, std::vector<std::int8_t>(20'000), scales));
        entry.attributes = {
            {"ms", 1.5}, {"operator", Choice{"ADD"}}, {"nested", Attributes{{"n", std::int64_t(2)}}}};
        const DocumentPtr document = written({std::make_shared<const Entry>(entry),
                                              feedEntry("f", firstAxisFeed(tensorOf<float>({2}, {1, 2})))});
        QCOMPARE(entryOf(document, "q")->tensor.quantization, scales);
        QCOMPARE(attributeText(entryOf(document, "q")->attributes), "{ms: 1.5, nested.n: 2, operator: ADD}");
        QCOMPARE(describe(entryOf(document, "f")->feed->item(1)), "float32[] 2");
    }

    void writesOneSampleWithOneTypes()
    {
        const DocumentPtr document = written({tensorEntry("in:0", tensorOf<float>({2}, {1, 2})),
                                              tensorEntry("mask", tensorOf<bool>({1}, {true}))},
                                             {.byPosition = true});
        QVERIFY(
            isStoredAs("value/0", [](const H5::DataType& type) { return type == H5::PredType::IEEE_F32BE; }));
        QVERIFY(
            isStoredAs("value/1", [](const H5::DataType& type) { return type == H5::PredType::STD_U8LE; }));
        QCOMPARE(describe(document, "in:0"), "float32[2] 1 2");
        QCOMPARE(attributeOf(entryOf(document, "name")->attributes, "1"), "mask");
    }

    void writesRecordsTypedOrRaw()
    {
        const EntryPtr mask = tensorEntry("mask", tensorOf<bool>({1}, {true}));
        const FeedPtr growing = feedOf(
            2, [](std::int64_t item) { return tensorOf({item + 1}, std::vector<float>(item + 1, 7)); });
        const DocumentPtr typed = written({feedEntry("x", growing), mask}, {.byPosition = true});
        QCOMPARE(attributeOf(entryOf(typed, "value")->attributes, "rawData"), "none");
        QCOMPARE(describe(typed, "value/1/0"), "float32[2] 7 7");
        QVERIFY(
            isStoredAs("value/1/1", [](const H5::DataType& type) { return type.getClass() == H5T_ENUM; }));

        const DocumentPtr raw =
            written({feedEntry("x", firstAxisFeed(tensorOf<std::int16_t>({2, 1}, {1, 258}))), mask},
                    {.byPosition = true});
        QCOMPARE(attributeOf(entryOf(raw, "value")->attributes, "rawData"), "1");
        QCOMPARE(describe(raw, "value/1/0"), "uint8[2] 2 1");
        QCOMPARE(describe(raw, "x"), "int16[2,1] 1 258");
        QVERIFY(!entryOf(raw, "x")->isRawBytes);
    }

    void readsPlainChunksInAnyState()
    {
        const DocumentPtr document = openDocument(fixture("chunks.h5"));
        for (const char* key : {"whole", "rows", "ragged", "backwards", "tiles", "wide"}) {
            const Tensor tensor = entryOf(document, key)->tensor;
            QCOMPARE(numbersOf(tensor), ramp(105));
            QCOMPARE(numbersOf(slicedByText(tensor, u"2, 1::3, ::-5")), (Numbers{83, 78, 104, 99}));
        }
        QCOMPARE(valuesOf(document, "holes"), (Numbers{-1, -1, 2, 3, -1}));
        QCOMPARE(valuesOf(document, "unwritten"), (Numbers{7, 7}));
    }

    void aDamagedHeapOfStringsLeavesTheRest()
    {
        // An object of number 0 and no size keeps the library walking the heap for ever.
        QByteArray bytes = contentOf(fixture("notes.h5"));
        bytes.replace(bytes.indexOf("GCOL") + 16, 16, QByteArray(16, 0));
        const DocumentPtr document = m_scratch.open("heap.h5", bytes);
        QCOMPARE(document->entries.size(), 41);
        for (const EntryPtr& entry : document->entries) {
            const QString fault = entry->unreadable + attributeText(entry->attributes);
            QCOMPARE(fault.contains("It is damaged"), entry->key != "plain");
        }
        VERIFY_CONTAINS(problemsOf(document), "error: noted0: It is damaged");
        QCOMPARE(describe(document, "plain"), "int64[2] 1 2");
        QCOMPARE(describe(document, "noted39"), "int64[1] 39");
    }

    void holdsNoLockAndNoticesARewrite()
    {
        const DocumentPtr document = m_scratch.open("open.h5", contentOf(fixture("kinds.h5")));
        QCOMPARE(valuesOf(document, "chunked"), ramp(24));
        QFile other(document->path);
        QVERIFY(other.open(QIODevice::ReadWrite));
        QCOMPARE(::flock(other.handle(), LOCK_EX | LOCK_NB), 0);
        QVERIFY(other.resize(100));
        VERIFY_CONTAINS(errorOf([&] { valuesOf(document, "chunked"); }), "has changed since it was opened");
    }
};

NETLOUPE_SUITE(Hdf5Test)
#include "tst_hdf5.moc"
