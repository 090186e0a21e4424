#include "io/core/Deflater.h"
#include "io/core/SaveRequest.h"
#include "io/formats/popef/AnchorGraph.h"
#include "io/formats/popef/Popef.h"
#include "io/formats/popef/library/Messages.h"
#include "io/formats/popef/library/Reader.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

using popef::BlobType;

/// Where the entry lay in the old file; past all of those for a new one.
std::int64_t oldOffsetOf(const EntryPtr& entry)
{
    const auto storage = fieldOf<Attributes>(entry->attributes, storageAttribute);
    return findAttribute(storage, QLatin1String("blob_offset"))
               ? fieldOf<std::int64_t>(storage, "blob_offset")
               : std::numeric_limits<std::int64_t>::max();
}

bool isZlibExecutable(const Entry& entry)
{
    return fieldOf<QString>(entry.attributes, "compression") == "zlib";
}

BlobType blobTypeOf(const Entry& entry)
{
    const qsizetype known =
        QStringList{"executable", "metadata", "tensor", "feed", "opaque"}.indexOf(entry.kind);
    return BlobType(known >= 0 ? known : entry.name.section(' ', -1).toInt());
}

/// A blob of the old file, which stays as it is unless an edit has reached it.
struct OldBlob {
    popef::Blob blob;
    std::string descriptor;
    /// Set for tensors and feeds, whose type we may not know.
    std::optional<popef::FeedDataInfo> data;
    EntryPtr entry;
    bool (popef::MessageCursor::*skipsNewerFields)() = nullptr;
};

class PopefSaver {
public:
    explicit PopefSaver(const SaveRequest& request) : m_request(request)
    {
        forEachEntry(request.document.entries, [&](const EntryPtr& entry) {
            if (!entry->children)
                m_blobs.push_back(entry);
        });
        std::ranges::stable_sort(m_blobs, {}, oldOffsetOf);
        if (request.oldBytes)
            listOldBlobs();
    }

    QStringList losses() const
    {
        QStringList losses;
        if (m_isDamaged)
            losses << Tr::tr("the damaged end of the file");
        for (const EntryPtr& entry : m_blobs) {
            const OldBlob* old = oldBlobOf(entry);
            if (!old || (keepsPayload(*entry, old) && descriptorOf(*entry, old) == old->descriptor))
                continue;
            popef::MessageCursor cursor(*old->blob.input, old->blob.offset);
            if (cursor.skipsNewerFields<popef::BlobHeader>() || (cursor.*old->skipsNewerFields)())
                losses << formatted(Tr::tr("the fields of \"%1\" that are newer than Netloupe"), entry->key);
        }
        return losses;
    }

    void save(OutputFile& file) const
    {
        const auto weightOf = [](const EntryPtr& entry) {
            return 1 + (entry->bytes ? entry->bytes->size()
                                     : storedSize(entry->tensor.type, entry->tensor.count()));
        };
        if (m_blobs.empty())
            fail(Tr::tr("A PopEF file needs at least one blob."));
        std::int64_t total = 0;
        for (const EntryPtr& entry : m_blobs)
            total += weightOf(entry);
        std::int64_t done = 0;
        for (const EntryPtr& entry : m_blobs) {
            within(entry->key,
                   [&] { saveBlob(entry, file, m_request.progress.part(done, weightOf(entry), total)); });
            done += weightOf(entry);
        }
    }

private:
    template <class Record>
    OldBlob& note(const popef::Blob& blob, const Record& record)
    {
        return m_old[blob.offset] = {.blob = blob,
                                     .descriptor = popef::encodeMessage(record),
                                     .skipsNewerFields = &popef::MessageCursor::skipsNewerFields<Record>};
    }

    void listOldBlobs()
    {
        m_request.oldBytes->read(0, 1); // A changed file is an error, not damage.
        popef::Reader reader;
        try {
            reader.parse(popefInput(m_request.oldBytes));
        } catch (const popef::Exception&) {
            m_isDamaged = true;
        }
        for (const auto& blob : reader.executables())
            note<popef::ExecutableInfo>(blob, blob);
        // As it comes back from a model, so that only an edit makes a difference.
        for (const auto& blob : reader.metadata())
            note(blob, metadataOfModel(modelOfMetadata(blob)));
        for (const auto& blob : reader.opaqueBlobs())
            note<popef::OpaqueInfo>(blob, blob);
        for (const auto& blob : reader.tensors())
            note(blob, blob.info).data.emplace(blob.info.name(), blob.info.tensorInfo(), 0);
        for (const auto& blob : reader.feeds())
            note(blob, blob.info).data = blob.info;
        for (const auto& blob : reader.unknownBlobs())
            m_old[blob.offset].blob = blob;
        forEachEntry(m_request.original.entries, [&](const EntryPtr& entry) {
            if (!entry->children)
                m_old.at(oldOffsetOf(entry)).entry = entry;
        });
    }

    const OldBlob* oldBlobOf(const EntryPtr& entry) const
    {
        const auto found = m_old.find(oldOffsetOf(entry));
        return found == m_old.end() ? nullptr : &found->second;
    }

    static bool keepsPayload(const Entry& entry, const OldBlob* old)
    {
        return old && hasSamePayload(entry, *old->entry) &&
               isZlibExecutable(entry) == isZlibExecutable(*old->entry);
    }

    static popef::FeedDataInfo dataInfoOf(const Entry& entry, const OldBlob* old)
    {
        if (old && keepsPayload(entry, old) && old->data)
            return *old->data;
        // Two of the format's types are read as bytes, and an edit of values keeps the one it was.
        const bool keepsType = old && old->data && entry.tensor.type == old->entry->tensor.type;
        const Shape& shape = entry.tensor.shape;
        return {{},
                {keepsType ? old->data->tensorInfo().dataType() : requiredPopefType(entry.tensor.type),
                 Shape(shape.begin() + (entry.feed ? 1 : 0), shape.end())},
                entry.feed ? std::uint32_t(shape[0]) : 0};
    }

    std::string descriptorOf(const Entry& entry, const OldBlob* old) const
    {
        const std::string name = entry.name.toStdString();
        switch (blobTypeOf(entry)) {
        case BlobType::POPLAR_EXECUTABLE: {
            popef::ExecutableInfo info{name};
            if (isZlibExecutable(entry))
                info.uncompressedSize = entry.bytes->size();
            else if (findAttribute(entry.attributes, QLatin1String("uncompressed_bytes")))
                info.uncompressedSize = fieldOf<std::int64_t>(entry.attributes, "uncompressed_bytes");
            return popef::encodeMessage(info);
        }
        case BlobType::METADATA:
            return popef::encodeMessage(metadataOfModel(m_request.document.models[entry.model]));
        case BlobType::OPAQUE:
            return popef::encodeMessage(
                popef::OpaqueInfo{name, fieldOf<QString>(entry.attributes, "executable").toStdString()});
        case BlobType::DATA_TENSOR:
            return popef::encodeMessage(popef::TensorDataInfo(name, dataInfoOf(entry, old).tensorInfo()));
        case BlobType::DATA_FEED: {
            popef::FeedDataInfo info = dataInfoOf(entry, old);
            info.setName(name);
            return popef::encodeMessage(info);
        }
        }
        return {};
    }

    void saveBlob(const EntryPtr& entry, OutputFile& file, const Progress& progress) const
    {
        const OldBlob* old = oldBlobOf(entry);
        const std::string descriptor = descriptorOf(*entry, old);
        const bool isKept = old && keepsPayload(*entry, old);
        if (isKept && descriptor == old->descriptor)
            return file.write(*byteRange(m_request.oldBytes, old->blob.offset, old->blob.size), progress);

        const auto version =
            fieldOf<QString>(fieldOf<Attributes>(entry->attributes, storageAttribute), "version");
        popef::BlobHeader header{old                 ? old->blob.version
                                 : version.isEmpty() ? "1.0.0"
                                                     : version.toStdString(),
                                 blobTypeOf(*entry)};
        const std::int64_t start = file.position();
        file.write(popef::encodeMessage(header) + descriptor);
        if (isKept) {
            file.write(*byteRange(m_request.oldBytes, old->blob.payloadOffset, old->blob.payloadSize()),
                       progress);
        } else if (entry->tensor.hasValues()) {
            forEachChunk(entry->tensor, progress, [&](QByteArrayView chunk) { file.write(chunk); });
        } else if (isZlibExecutable(*entry)) {
            Deflater deflater(file, DeflateFraming::Zlib);
            forEachPiece(*entry->bytes, progress, [&](QByteArrayView piece) { deflater.write(piece); });
            deflater.finish();
        } else if (entry->bytes) {
            file.write(*entry->bytes, progress);
        }
        header.size = file.position() - start;
        file.patch(start, popef::encodeMessage(header));
    }

    const SaveRequest& m_request;
    Entries m_blobs;
    std::map<std::int64_t, OldBlob> m_old;
    bool m_isDamaged = false;
};

} // namespace

void savePopef(const SaveRequest& request, OutputFile& file)
{
    PopefSaver(request).save(file);
}

QStringList popefLosses(const SaveRequest& request)
{
    return request.oldBytes ? PopefSaver(request).losses() : QStringList();
}

} // namespace netloupe
