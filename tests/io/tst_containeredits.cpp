#include "io/Saving.h"
#include "io/codec/zip/ZipArchive.h"
#include "io/formats/popef/library/Messages.h"
#include "io/formats/popef/library/Writer.h"
#include "io/worker/Worker.h"
#include "tests/io/Files.h"
#include "tests/io/NoEditSupport.h"

#include <QDir>
#include <QScopeGuard>

#include <csignal>
#include <random>
#include <sstream>
#include <sys/resource.h>

namespace netloupe::test {
namespace {

Revision withEdits(const DocumentPtr& document, const std::vector<Edit>& edits)
{
    Revision revision{document, document};
    for (const Edit& edit : edits)
        revision = applyEdit(revision, edit, NoEditSupport());
    return revision;
}

QString contentListing(const DocumentPtr& document)
{
    QStringList lines;
    const auto list = [&](const EntryPtr& entry) {
        lines << entry->key + (entry->feed ? " feed " : " ") + entry->kind;
        for (std::int64_t i = 0; entry->feed && i < entry->feed->count(); ++i)
            lines.last() += describe(entry->feed->item(i));
        if (entry->tensor.hasValues() && (!entry->feed || entry->feed->count() == 0))
            lines.last() += describe(entry->tensor);
        if (entry->bytes)
            lines.last() += entry->bytes->read(0, entry->bytes->size()).toHex();
    };
    forEachEntry(document->entries, list);
    forEachEntry(document->bundle, list);
    for (const Model& model : document->models) {
        for (const Value& value : model.graphs[0].values)
            lines << value.key + typeAndShapeText(value.tensor);
    }
    return lines.join('\n');
}

QStringList lossesOf(const Revision& revision)
{
    return lossesOfSaving(revision, revision.original->path);
}

/// Throws Error unless the saved file reads as the edited document does.
DocumentPtr savedCopy(const Revision& revision, const QString& path)
{
    saveRevision(revision, path, {.force = true});
    DocumentPtr copy = openDocument(path);
    if (contentListing(copy) != contentListing(revision.document))
        fail("saved:\n%1\nedited:\n%2", contentListing(copy), contentListing(revision.document));
    return copy;
}

QByteArray blobOfVersion(popef::BlobType type, const std::string& content)
{
    popef::BlobHeader header{"7.1-next", type};
    header.size = popef::encodeMessage(header).size() + content.size();
    return QByteArray::fromStdString(popef::encodeMessage(header) + content);
}

QByteArray linkedPopef()
{
    using popef::DataType;
    std::ostringstream out;
    popef::Writer writer(out);
    writer.createExecutable("net", true)->stream << "code code code";
    writer.write({.executable = "net",
                  .anchors = {{"w", popef::TensorType::INPUT, {DataType::F8, {2}}, "h2d", {0}},
                              {"x", popef::TensorType::INPUT, {DataType::U8, {1}}, "", {1}}},
                  .programFlow = {{0}, {1}}});
    writer.createTensorData({"w", {DataType::F8, {2}}})->stream << "\1\2";
    writer.createFeedData({"x", {DataType::U8, {1}}, 3})->stream << "\3\4\5";
    writer.createOpaqueBlob("notes", "net")->stream << "hello";
    writer.close();
    return QByteArray::fromStdString(out.str()) + blobOfVersion(popef::BlobType(9), "future");
}

class ContainerEditsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    DocumentPtr saved(const DocumentPtr& document, const QString& name, const std::vector<Edit>& edits)
    {
        return savedCopy(withEdits(document, edits), m_scratch.path(name));
    }

    static Edit randomEdit(const Document& document, std::mt19937& random)
    {
        const auto below = [&](std::int64_t count) { return std::int64_t(random() % count); };
        const QString name = QStringList{"a", "b", "c10", "c9", "g/a", "g/h/b", "turn"}[below(7)];
        const Tensor fresh = tensorOf<std::int32_t>({3, 2}, {int(below(99)), 1, 2, 3, 4, int(below(99))});
        Entries targets = document.bundle;
        std::ranges::copy(tensorsOf(document), std::back_inserter(targets));
        std::erase_if(targets, [](const EntryPtr& entry) { return entry->key.startsWith("turn_"); });
        if (targets.empty() || below(4) == 0)
            return edit::AddEntries{
                {below(2) == 0 ? tensorEntry(name, fresh) : feedEntry(name, firstAxisFeed(fresh))}};
        const EntryPtr target = targets[below(std::ssize(targets))];
        const QString& key = target->key;
        const std::vector<Edit> edits{edit::Rename{key, name},
                                      edit::Remove{key},
                                      edit::ReplaceTensor{key, fresh},
                                      edit::ScaleValues{key, wholeSlice(target->tensor.shape), 2},
                                      edit::ConvertType{key, ElementType::Float64},
                                      edit::Reshape{key, {target->tensor.count(), 1}},
                                      edit::AppendItems{key, firstAxisFeed(fresh)},
                                      edit::RemoveItems{key, below(2)},
                                      edit::MoveItem{key, below(3), below(3)},
                                      edit::SetCompression{key, below(2) == 0}};
        return edits[below(std::ssize(edits))];
    }

private Q_SLOTS:
    void popefRenamingKeepsLinksAndUnknownBlobs()
    {
        const DocumentPtr file = m_scratch.open("linked.popef", linkedPopef());
        saved(file, "linked.popef",
              {edit::Rename{"net", "main"}, edit::Rename{"w", "weight"},
               edit::Rename{"main/metadata/x", "in"}});
        popef::Reader reader;
        reader.parseFile(m_scratch.path("linked.popef").toStdString());
        const popef::Metadata& metadata = reader.metadata().at(0);
        QCOMPARE(reader.executables().at(0).name, "main");
        QCOMPARE(reader.executables().at(0).readExecutable(), "code code code");
        QCOMPARE(metadata.executable, "main");
        QCOMPARE(reader.opaqueBlobs().at(0).executable, "main");
        QVERIFY(metadata.anchors.at(0) ==
                (popef::Anchor{"weight", popef::TensorType::INPUT, {popef::DataType::F8, {2}}, "h2d", {0}}));
        QCOMPARE(reader.tensors().at(0).info.name(), "weight");
        QVERIFY(reader.tensors().at(0).info.tensorInfo().dataType() == popef::DataType::F8);
        QCOMPARE(metadata.anchors.at(1).name, "in");
        QCOMPARE(reader.feeds().at(0).info.name(), "in");
        QVERIFY(
            contentOf(m_scratch.path("linked.popef")).endsWith(blobOfVersion(popef::BlobType(9), "future")));

        saved(file, "back.popef", {edit::Rename{"w", "v"}, edit::Rename{"v", "w"}});
        QCOMPARE(contentOf(m_scratch.path("back.popef")), linkedPopef());
    }

    void popefMetadataFeedsAndMerging()
    {
        const DocumentPtr file = m_scratch.open("fields.popef", linkedPopef());
        const DocumentPtr edited =
            saved(file, "fields2.popef",
                  {edit::SetAttribute{"net/metadata", "engine_options.debug.level", "2"},
                   edit::SetAttribute{"net/metadata", "num_ipus", "4"},
                   edit::SetAttribute{"net/metadata/x", "programs", "[0, 1]"}, edit::Remove{"net/metadata/w"},
                   edit::SetAnchor{"net/metadata", "y", false, ElementType::Float16, {5}},
                   edit::SetCompression{"net", false}, edit::MoveItem{"x", 0, 2}, edit::RemoveItems{"x", 1},
                   edit::AppendItems{"x", feedOf(tensorOf<std::uint8_t>({1}, {9}))}});
        saved(newDocument(formatNamed("popef"), "new"), "merged.popef",
              {edit::AddEntries{edited->entries, edited}, edit::SetCompression{"net", true}});
        QVERIFY(contentOf(m_scratch.path("fields2.popef")).contains("code code code"));
        popef::Reader reader;
        reader.parseFile(m_scratch.path("merged.popef").toStdString());
        const popef::Metadata& metadata = reader.metadata().at(0);
        QVERIFY(metadata.engineOptions.at(0) == (popef::Option{"debug.level", "2"}));
        QCOMPARE(metadata.numIpus, 4U);
        QCOMPARE(metadata.anchors.at(0).programs, (std::vector<std::uint32_t>{0, 1}));
        QVERIFY(metadata.anchors.at(1) ==
                (popef::Anchor{"y", popef::TensorType::OUTPUT, {popef::DataType::F16, {5}}, "", {1}}));
        QVERIFY(reader.executables().at(0).isZlib());
        QCOMPARE(reader.feeds().at(0).readData(), "\4\3\11");
        QCOMPARE(reader.unknownBlobs().at(0).version, "7.1-next");
        VERIFY_CONTAINS(errorOf([&] { withEdits(file, {edit::AddEntries{file->entries, file}}); }),
                        "already");
        VERIFY_CONTAINS(
            errorOf([&] { withEdits(file, {edit::SetAttribute{"net/metadata", "num_ipus", "-1"}}); }),
            "between");
    }

    void popefMergesBlobsOfOneName()
    {
        const std::string tensor =
            popef::encodeMessage(popef::TensorDataInfo("net", {popef::DataType::U8, {1}})) + "z";
        const DocumentPtr file =
            m_scratch.open("same.popef", linkedPopef() + blobOfVersion(popef::BlobType::DATA_TENSOR, tensor));
        QCOMPARE(contentListing(saved(newDocument(formatNamed("popef"), "new"), "same2.popef",
                                      {edit::AddEntries{file->entries, file}})),
                 contentListing(file));
    }

    void popefListsWhatItWouldLose()
    {
        // A feed's descriptor is a tensor's with one more field.
        const std::string newer =
            popef::encodeMessage(popef::FeedDataInfo("t", {popef::DataType::U8, {1}}, 7)) + "z";
        const DocumentPtr file =
            m_scratch.open("newer.popef", linkedPopef() + blobOfVersion(popef::BlobType::DATA_TENSOR, newer));
        QCOMPARE(lossesOf(withEdits(file, {edit::Rename{"w", "v"}, edit::Rename{"net", "n"}})),
                 QStringList());
        VERIFY_CONTAINS(lossesOf(withEdits(file, {edit::Rename{"t", "u"}})).join(' '),
                        "\"u\" that are newer");
        const DocumentPtr cut = m_scratch.open("cut.popef", linkedPopef().chopped(2));
        VERIFY_CONTAINS(lossesOf(withEdits(cut, {edit::Remove{"w"}})).join(' '), "damaged end");
    }

    void hdf5KeepsAttributesChunksAndLinks()
    {
        const DocumentPtr file = openDocument(fixture("kinds.h5"));
        const DocumentPtr copy = saved(
            file, "kinds.h5",
            {edit::SetAttribute{"chunked", "unit", "volt"}, edit::ConvertType{"chunked", ElementType::Int16},
             edit::RemoveItems{"chunked", 0}, edit::Rename{"chunked", "deep/er/cube"},
             edit::SetValues{"colours", {{0, 1}}, {"1"}}, edit::ScaleValues{"big", wholeSlice({2, 3, 4}), 2},
             edit::MoveItem{"text", 0, 1}, edit::MoveItem{"fixed", 0, 1}, edit::MoveItem{"flags", 0, 1},
             edit::Rename{"group/scalar", "number"}, edit::Remove{"half"},
             edit::SetAttribute{"", "rate", "2"}});
        const Attributes attributes = entryOf(copy, "deep/er/cube")->attributes;
        QCOMPARE(attributeOf(attributes, "unit"), "volt");
        QCOMPARE(attributeOf(attributes, "storage"),
                 attributeOf(entryOf(file, "chunked")->attributes, "storage"));
        QCOMPARE(describe(copy, "deep/er/cube"), "int16[1,3,4] 12 13 14 15 16 17 18 19 20 21 22 23");
        QCOMPARE(valuesOf(copy, "colours"), (Numbers{1, 1}));
        QCOMPARE(
            describe(saved(file, "longer.h5", {edit::SetValues{"fixed", {{1, 1}}, {"longer"}}}), "fixed"),
            "string[2] abc longer");
        QVERIFY(contentOf(m_scratch.path("kinds.h5")).contains(QByteArrayView("d\0\0abc", 6)));
        QCOMPARE(valuesOf(copy, "alias"), Numbers{2.5});
        QCOMPARE(attributeOf(copy->attributes, "title"), "kinds");
        QCOMPARE(attributeOf(copy->attributes, "rate"), "2");
        VERIFY_CONTAINS(errorOf([&] { withEdits(file, {edit::Remove{"records/id"}}); }), "is no group");
    }

    void hdf5RecordsStayTogether()
    {
        const auto feed = [](const char* key, const std::vector<float>& values) {
            return feedEntry(key, firstAxisFeed(tensorOf({3, 1}, values)));
        };
        writeTensors(m_scratch.path("records.h5"), {feed("a", {1, 2, 3}), feed("b", {4, 5, 6})},
                     {.byPosition = true});
        const DocumentPtr copy =
            saved(openDocument(m_scratch.path("records.h5")), "records.h5",
                  {edit::MoveItem{"a", 2, 0}, edit::RemoveItems{"b", 1},
                   edit::AppendItems{"a", feedOf(tensorOf<float>({1}, {9}))},
                   edit::ScaleValues{"b", wholeSlice({3, 1}), 10}, edit::Rename{"b", "c"}});
        QCOMPARE(valuesOf(copy, "a"), (Numbers{3, 2, 9}));
        QCOMPARE(valuesOf(copy, "c"), (Numbers{60, 50, 50}));
        const DocumentPtr sample = saved(openDocument(fixture("sample.h5")), "sample.h5",
                                         {edit::ScaleValues{"last:0", wholeSlice({2}), 2}});
        QCOMPARE(valuesOf(sample, "value/10"), (Numbers{20, 1}));
    }

    void npzKeepsMembersAsTheyArePacked()
    {
        saved(openDocument(fixture("kinds.npz")), "kinds.npz",
              {edit::Rename{"pickled", "objects"}, edit::Rename{"records", "rows"},
               edit::Reshape{"big", {24}}, edit::SetCompression{"fortran", false}});
        const ZipArchive before(memoryBytes(contentOf(fixture("kinds.npz"))));
        const ZipArchive after(memoryBytes(contentOf(m_scratch.path("kinds.npz"))));
        const auto all = [](const BytesPtr& bytes) { return bytes->read(0, bytes->size()); };
        QCOMPARE(after.names().last(), "objects.npy");
        QCOMPARE(after.description(0).method, 8);
        QCOMPARE(all(after.packedMember(1)), all(before.member(1)));
        for (qsizetype i = 2; i < before.names().size(); ++i)
            QCOMPARE(all(after.packedMember(i)), all(before.packedMember(i)));

        const DocumentPtr turns =
            saved(openDocument(fixture("turns.npz")), "turns.npz",
                  {edit::RemoveItems{"x", 1, 8}, edit::MoveItem{"x", 2, 0}, edit::Rename{"x", "y"}});
        QCOMPARE(valuesOf(turns, "y"), (Numbers{10, 0, 9}));
    }

    void safetensorsKeepsMetadata()
    {
        const Revision revision =
            withEdits(openDocument(fixture("weights.safetensors")),
                      {edit::Rename{"layer10", "a"}, edit::SetAttribute{"", "by", "me"},
                       edit::AddEntries{{tensorEntry("q", tensorOf<std::int8_t>({1}, {3}, {{0.5F}, {0}}))}}});
        QCOMPARE(lossesOf(revision), QStringList{"the scales of \"q\""});
        const DocumentPtr copy = savedCopy(revision, m_scratch.path("weights.safetensors"));
        QCOMPARE(attributeOf(copy->attributes, "format"), "np");
        QCOMPARE(attributeOf(copy->attributes, "by"), "me");
        QCOMPARE(valuesOf(copy, "a"), ramp(24));
    }

    void filesOfOneTensor()
    {
        for (const QString name : {"t.npy", "t.pb", "t.csv", "t.tsv", "t.txt"}) {
            writeTensors(m_scratch.path(name), {tensorEntry("t", tensorOf<double>({2, 2}, {1.5, 2, 3, 4}))});
            const Revision revision = withEdits(openDocument(m_scratch.path(name)),
                                                {edit::SetValues{"t", {{1, 1}, {0, 2}}, {"1e-30"}}});
            QCOMPARE(lossesOf(revision), QStringList());
            QCOMPARE(valuesOf(savedCopy(revision, m_scratch.path(name)), "t"),
                     (Numbers{1.5, 2, 1e-30, 1e-30}));
        }
        const Revision titled =
            withEdits(m_scratch.open("titled.csv", "a,b\n1,2\n"), {edit::Reshape{"titled", {2}}});
        VERIFY_CONTAINS(lossesOf(titled).join(' '), "titles");
    }

    void randomEditsAreSaved()
    {
        for (const QString format : {"popef", "hdf5", "npz", "safetensors"}) {
            int made = 0;
            for (unsigned seed = 0; seed < 8; ++seed) {
                std::mt19937 random(seed);
                Revision revision = withEdits(newDocument(formatNamed(format), "new"), {});
                for (int step = 1; step <= 60; ++step) {
                    const Edit edit = randomEdit(*revision.document, random);
                    made += errorOf([&] { revision = applyEdit(revision, edit, NoEditSupport()); }).isEmpty()
                                ? 1
                                : 0;
                    if (step % 15 == 0 && !revision.document->entries.empty())
                        revision = withEdits(savedCopy(revision, m_scratch.path("random." + format)), {});
                }
            }
            QVERIFY(made > 240);
        }
    }

    void aFailedWriteLeavesTheOldFile()
    {
        const Tensor large = Tensor::fromArray(Array::zeros(ElementType::Float32, {1 << 18}));
        for (const QString format : {"popef", "hdf5", "npz", "safetensors"}) {
            const Scratch folder;
            const QString path = folder.path("old." + format);
            writeTensors(path, {tensorEntry("a", tensorOf<float>({1}, {1}))});
            const QByteArray before = contentOf(path);
            const Revision revision =
                withEdits(openDocument(path), {edit::AddEntries{{tensorEntry("b", large)}}});
            {
                rlimit usual{};
                ::getrlimit(RLIMIT_FSIZE, &usual);
                const rlimit small{1 << 16, usual.rlim_max};
                const auto handler = std::signal(SIGXFSZ, SIG_IGN);
                const auto restore = qScopeGuard([&] {
                    ::setrlimit(RLIMIT_FSIZE, &usual);
                    endIdleWorkers();
                    static_cast<void>(std::signal(SIGXFSZ, handler));
                });
                ::setrlimit(RLIMIT_FSIZE, &small);
                endIdleWorkers(); // A worker has the limits that it was started with.
                VERIFY_CONTAINS(errorOf([&] { saveRevision(revision, path, {.force = true}); }),
                                "cannot be written");
            }
            QCOMPARE(contentOf(path), before);
            QCOMPARE(QDir(folder.path({})).entryList(QDir::Files | QDir::Hidden).size(), 1);
            saveRevision(revision, path, {.force = true});
            QCOMPARE(entryOf(openDocument(path), "b")->tensor.shape, large.shape);
        }
    }
};

NETLOUPE_SUITE(ContainerEditsTest)

} // namespace
} // namespace netloupe::test

#include "tst_containeredits.moc"
