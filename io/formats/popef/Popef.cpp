#include "io/formats/popef/Popef.h"

#include "io/core/FileBytes.h"
#include "io/core/InflatedBytes.h"
#include "io/core/OutputFile.h"
#include "io/core/StoredTensor.h"
#include "io/formats/popef/library/Writer.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

using enum ElementType;
/// By DataType.
constexpr std::array popefTypes{Bool,   UInt8, Float16, Float32,        Float64,
                                Int8,   UInt8, Int16,   UInt16,         Int32,
                                UInt32, Int64, UInt64,  Float8E4M3FNUZ, Float8E5M2FNUZ};

class ReportingInput final : public popef::Input {
public:
    ReportingInput(BytesPtr bytes, Progress progress)
        : m_bytes(std::move(bytes)), m_progress(std::move(progress))
    {
    }

    std::int64_t size() const override { return m_bytes->size(); }
    void read(std::int64_t offset, char* out, std::int64_t count) const override
    {
        m_progress.report(offset, size());
        m_bytes->read(offset, std::as_writable_bytes(std::span(out, count)));
    }

private:
    BytesPtr m_bytes;
    Progress m_progress;
};

class PopefEntries {
public:
    PopefEntries(BytesPtr file, Document& document) : m_file(std::move(file)), m_document(document) {}

    void add(const popef::Reader& reader)
    {
        // Data comes first, so that it keeps its plain name as its key.
        const Entries tensors = entriesOf(reader.tensors());
        const Entries feeds = entriesOf(reader.feeds());
        const Entries opaque = entriesOf(reader.opaqueBlobs());
        addGroup(Tr::tr("Executables"), entriesOf(reader.executables()));
        addGroup(Tr::tr("Metadata"), entriesOf(reader.metadata()));
        addGroup(Tr::tr("Tensors"), tensors);
        addGroup(Tr::tr("Feeds"), feeds);
        addGroup(Tr::tr("Opaque blobs"), opaque);
        addGroup(Tr::tr("Unknown blobs"), entriesOf(reader.unknownBlobs()));
    }

private:
    void addGroup(const QString& name, const Entries& entries)
    {
        if (!entries.empty())
            m_document.entries.push_back(groupEntry(name, entries));
    }

    template <class Blob>
    Entries entriesOf(const std::vector<Blob>& blobs)
    {
        Entries entries;
        for (const Blob& blob : blobs) {
            Entry entry;
            try {
                describe(blob, entry);
            } catch (const Error& error) {
                entry.unreadable = error.message();
                m_document.problems.push_back(
                    {Problem::Severity::Error, entry.key + ": " + entry.unreadable, {}, entry.key});
            }
            entry.attributes.push_back(
                {storageAttribute,
                 Attributes{{QStringLiteral("blob_offset"), blob.offset},
                            {QStringLiteral("blob_bytes"), blob.size},
                            {QStringLiteral("version"), QString::fromStdString(blob.version)}}});
            entries.push_back(sharedEntry(std::move(entry)));
        }
        return entries;
    }

    void name(Entry& entry, const std::string& name, const char* kind)
    {
        entry.name = QString::fromStdString(name);
        entry.key = m_keys.take(entry.name);
        entry.kind = kind;
    }

    BytesPtr payloadOf(const popef::Blob& blob) const
    {
        return mappableRange(m_file, blob.payloadOffset, blob.payloadSize());
    }

    Tensor tensorOf(const popef::Blob& blob, popef::DataType dataType, const Shape& shape) const
    {
        const ElementType type = elementTypeOfPopef(dataType);
        if (type == Unknown)
            fail(Tr::tr("Its data type, number %1, is unknown."), int(dataType));
        if (storedSize(type, elementCount(shape)) != blob.payloadSize())
            fail(Tr::tr("%1 needs %2 bytes, but the blob holds %3."), typeAndShapeText({type, shape}),
                 storedSize(type, elementCount(shape)), blob.payloadSize());
        return storedTensor(type, shape, payloadOf(blob));
    }

    void describe(const popef::TensorReader& blob, Entry& entry)
    {
        name(entry, blob.info.name(), "tensor");
        entry.tensor = tensorOf(blob, blob.info.tensorInfo().dataType(), blob.info.tensorInfo().shape());
    }

    void describe(const popef::FeedReader& blob, Entry& entry)
    {
        name(entry, blob.info.name(), "feed");
        Shape shape = blob.info.tensorInfo().shape();
        shape.insert(shape.begin(), blob.info.numTensors());
        entry.tensor = tensorOf(blob, blob.info.tensorInfo().dataType(), shape);
        entry.feed = firstAxisFeed(entry.tensor);
    }

    void describe(const popef::OpaqueReader& blob, Entry& entry)
    {
        name(entry, blob.name, "opaque");
        entry.attributes = {{"executable", QString::fromStdString(blob.executable)}};
        entry.bytes = payloadOf(blob);
    }

    void describe(const popef::ExecutableReader& blob, Entry& entry)
    {
        name(entry, blob.name, "executable");
        entry.bytes = payloadOf(blob);
        const bool isZlib = blob.isZlib();
        entry.attributes = {
            {"compression", isZlib                  ? "zlib"
                            : blob.uncompressedSize ? Tr::tr("compressed, unknown codec")
                                                    : Tr::tr("none")},
            {"note", Tr::tr("An executable runs only on an IPU, with the Poplar version that built it.")}};
        if (blob.uncompressedSize && !isZlib)
            entry.attributes.push_back({"uncompressed_bytes", std::int64_t(*blob.uncompressedSize)});
        if (isZlib)
            entry.bytes =
                inflatedBytes(entry.bytes, std::int64_t(*blob.uncompressedSize), DeflateFraming::Zlib);
    }

    void describe(const popef::MetadataBlob& blob, Entry& entry)
    {
        name(entry, blob.executable.empty() ? "metadata" : blob.executable + "/metadata", "metadata");
        entry.model = int(m_document.models.size());
        Model& model = m_document.models.emplace_back(modelOfMetadata(blob));
        assignKeys(model, entry.key + '/');
        entry.attributes = model.attributes;
    }

    void describe(const popef::Blob& blob, Entry& entry)
    {
        name(entry, "type " + std::to_string(int(blob.type)), "unknown");
        entry.bytes = payloadOf(blob);
    }

    BytesPtr m_file;
    Document& m_document;
    UniqueKeys m_keys;
};

bool isPopef(const ReadRequest& request)
{
    return popef::Reader::recognises(request.head(16).toStdString());
}

void readPopef(const ReadRequest& request, Document& document)
{
    if (!isPopef(request))
        fail(Tr::tr("This is not a PopEF file: it does not start with a blob's header."));
    popef::Reader reader;
    try {
        reader.parse(popefInput(request.bytes, request.progress));
    } catch (const popef::Exception& exception) {
        document.problems.push_back({.message = messageOf(exception)});
    }
    PopefEntries(request.bytes, document).add(reader);
    if (document.entries.empty())
        throw Error(document.problems.at(0).message);
}

void writePopef(WriteRequest& request)
{
    try {
        popef::FileWriter writer(QFile::encodeName(request.file.temporaryPath()).toStdString());
        std::shared_ptr<popef::MultiFeedWriter> feeds;
        request.forEachEntry([&](const Entry& entry, const Progress& progress) {
            const Tensor& tensor = entry.tensor;
            const std::string name = entry.key.toStdString();
            const popef::DataType type = requiredPopefType(tensor.type);
            if (!entry.feed) {
                feeds.reset();
                const auto blob = writer.createTensorData({name, {type, tensor.shape}});
                return forEachChunk(tensor, progress,
                                    [&](QByteArrayView chunk) { blob->write(chunk.data(), chunk.size()); });
            }
            if (!std::in_range<std::uint32_t>(tensor.shape[0]))
                fail(Tr::tr("A PopEF feed cannot have %1 items."), tensor.shape[0]);
            feeds = feeds ? feeds : writer.createMultiFeedData();
            feeds->addFeed({name,
                            {type, Shape(tensor.shape.begin() + 1, tensor.shape.end())},
                            std::uint32_t(tensor.shape[0])});
            forEachChunk(tensor, progress,
                         [&](QByteArrayView chunk) { feeds->write(name, chunk.data(), chunk.size()); });
        });
        writer.close();
    } catch (const popef::Exception& exception) {
        throw Error(messageOf(exception));
    }
}

bool canSwitchPopefCompression(const Entry& entry, bool toCompressed)
{
    const bool isCompressed = fieldOf<QString>(entry.attributes, "compression") == "zlib";
    return entry.kind == "executable" && isCompressed != toCompressed &&
           (isCompressed || !findAttribute(entry.attributes, QLatin1String("uncompressed_bytes")));
}

} // namespace

ElementType elementTypeOfPopef(popef::DataType type)
{
    return std::size_t(type) < popefTypes.size() ? popefTypes[std::size_t(type)] : Unknown;
}

std::optional<popef::DataType> popefTypeOf(ElementType type)
{
    const auto found = std::ranges::find(popefTypes, type);
    if (found == popefTypes.end())
        return std::nullopt;
    return type == UInt8 ? popef::DataType::U8 : popef::DataType(found - popefTypes.begin());
}

popef::DataType requiredPopefType(ElementType type)
{
    if (const std::optional<popef::DataType> found = popefTypeOf(type))
        return *found;
    fail(Tr::tr("The format has no type for %1."), type);
}

popef::InputPtr popefInput(const BytesPtr& bytes, const Progress& progress)
{
    return std::make_shared<ReportingInput>(bytes, progress);
}

const FileFormat& popefFormat()
{
    [[maybe_unused]] static const bool isTranslated = [] {
        popef::setTranslator([](const char* english) { return Tr::tr(english).toStdString(); });
        return true;
    }();
    static const FileFormat registered{
        .format = {.name = "popef",
                   .description = QT_TRANSLATE_NOOP("Tr", "PopEF file"),
                   .extensions = {"popef"},
                   .traits = Format::Editable | Format::Container | Format::JoinsByName | Format::OpaqueBlobs,
                   .holds = [](ElementType type) { return popefTypeOf(type).has_value(); },
                   .editor = popefEditor,
                   .canSwitchCompression = canSwitchPopefCompression},
        .probe = matchIf<isPopef>,
        .read = readPopef,
        .write = writePopef,
        .losses = losingEntries<popefLosses>,
        .save = savingEntries<savePopef>,
    };
    return registered;
}

} // namespace netloupe
