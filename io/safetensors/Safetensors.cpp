#include "io/safetensors/Safetensors.h"

#include "io/core/LittleEndian.h"
#include "io/core/OutputFile.h"
#include "io/core/StoredTensor.h"
#include "model/core/Error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>

namespace netloupe {
namespace {

/// The format's own limit.
constexpr std::int64_t maxHeaderBytes = 100'000'000;
constexpr QLatin1String metadataKey("__metadata__");

using enum ElementType;
using NamedType = std::pair<const char*, ElementType>;
constexpr NamedType safetensorsTypes[] = {
    {"BOOL", Bool},
    {"U8", UInt8},
    {"I8", Int8},
    {"U16", UInt16},
    {"I16", Int16},
    {"U32", UInt32},
    {"I32", Int32},
    {"U64", UInt64},
    {"I64", Int64},
    {"F16", Float16},
    {"BF16", BFloat16},
    {"F32", Float32},
    {"F64", Float64},
    {"C64", Complex64},
    {"F8_E4M3", Float8E4M3FN},
    {"F8_E5M2", Float8E5M2},
    {"F8_E4M3FNUZ", Float8E4M3FNUZ},
    {"F8_E5M2FNUZ", Float8E5M2FNUZ},
    {"F8_E8M0", Float8E8M0},
    {"F4", Float4E2M1},
};

const char* safetensorsName(ElementType type)
{
    const auto* found = std::ranges::find(safetensorsTypes, type, &NamedType::second);
    return found == std::end(safetensorsTypes) ? nullptr : found->first;
}

/// -1 if the file does not start with a length and a JSON object.
std::int64_t headerSizeOf(const ReadJob& job)
{
    const QByteArray head = job.head(10);
    if (head.size() < 10 || head[8] != '{' || !QByteArrayView("\"} \n").contains(head[9]))
        return -1;
    const auto size = loadLittle<std::int64_t>(head.data());
    return size >= 2 && size <= maxHeaderBytes ? size : -1;
}

Tensor describedTensor(const QJsonObject& description, const BytesPtr& data)
{
    const QString dtype = description["dtype"].toString();
    const auto* type = std::ranges::find_if(
        safetensorsTypes, [&](const NamedType& each) { return dtype == QLatin1String(each.first); });
    if (type == std::end(safetensorsTypes))
        fail(Tr::tr("The type \"%1\" is not supported."), dtype);
    Shape shape;
    for (const auto& size : description["shape"].toArray())
        shape.push_back(size.toInteger(-1));
    const std::int64_t start = description["data_offsets"][0].toInteger(-1);
    const std::int64_t end = description["data_offsets"][1].toInteger(-1);
    const std::int64_t needed = storedSize(type->second, elementCount(shape));
    if (start < 0 || end < start || end - start != needed)
        fail(Tr::tr("%1 needs %2 bytes, but its offsets are %3 and %4."),
             typeAndShapeText({type->second, shape}), needed, start, end);
    return storedTensor(type->second, shape, byteRange(data, start, needed));
}

void readSafetensors(const ReadJob& job, Document& document)
{
    const std::int64_t headerSize = headerSizeOf(job);
    if (headerSize < 0)
        fail(Tr::tr("This is not a safetensors file: it does not start with the length of a JSON header."));
    QJsonParseError syntax{};
    const QJsonObject header = QJsonDocument::fromJson(job.bytes->read(8, headerSize), &syntax).object();
    if (syntax.error != QJsonParseError::NoError)
        fail(Tr::tr("The header is damaged at byte %1: %2."), 8 + syntax.offset, syntax.errorString());
    document.format = "safetensors";
    const QJsonObject metadata = header[metadataKey].toObject();
    for (auto each = metadata.begin(); each != metadata.end(); ++each)
        document.attributes.push_back({each.key(), each.value().toString()});

    const BytesPtr data = byteRange(job.bytes, 8 + headerSize, job.bytes->size() - 8 - headerSize);
    std::multimap<QString, EntryPtr> sorted;
    for (auto each = header.begin(); each != header.end(); ++each) {
        if (each.key() == metadataKey)
            continue;
        Entry entry{.name = each.key(), .key = each.key()};
        try {
            entry.tensor = describedTensor(each.value().toObject(), data);
        } catch (const Error& error) {
            entry.unreadable = error.message();
            document.problems.push_back(
                {Problem::Severity::Error, entry.key + ": " + entry.unreadable, {}, entry.key});
        }
        sorted.emplace(naturalSortKey(each.key()), sharedEntry(std::move(entry)));
    }
    for (const auto& [order, entry] : sorted)
        document.entries.push_back(entry);
}

void writeSafetensors(WriteJob& job)
{
    // The widest types first, so that every tensor is aligned without padding, which the format forbids.
    std::ranges::stable_sort(job.entries, std::greater(),
                             [](const EntryPtr& entry) { return elementSize(entry->tensor.type); });
    QByteArrayList members;
    qint64 offset = 0;
    for (const EntryPtr& entry : job.entries) {
        if (entry->key == metadataKey)
            fail(Tr::tr("The format keeps the key \"%1\" for itself."), entry->key);
        const Tensor& tensor = entry->tensor;
        QJsonArray shape;
        for (const qint64 size : tensor.shape)
            shape << size;
        const qint64 start = std::exchange(offset, offset + storedSize(tensor.type, tensor.count()));
        const QJsonObject description{{"dtype", safetensorsName(tensor.type)},
                                      {"shape", shape},
                                      {"data_offsets", QJsonArray{start, offset}}};
        // Member by member, since inserting into one QJsonObject takes quadratic time.
        members << QJsonDocument(QJsonObject{{entry->key, description}})
                       .toJson(QJsonDocument::Compact)
                       .mid(1)
                       .chopped(1);
    }
    QByteArray header = '{' + members.join(',') + '}';
    header += QByteArray(-header.size() & 7, ' ');
    job.file.write(littleBytes(std::int64_t(header.size())) + header);
    job.forEachEntry([&](const Entry& entry, const Progress& progress) {
        forEachChunk(entry.tensor, progress, [&](QByteArrayView chunk) { job.file.write(chunk); });
    });
}

} // namespace

Format safetensorsFormat()
{
    return {
        .description = Tr::tr("Safetensors file"),
        .extensions = {"safetensors"},
        .recognises = [](const ReadJob& job) { return headerSizeOf(job) >= 0; },
        .read = readSafetensors,
        .write = writeSafetensors,
        .holds = [](ElementType type) { return safetensorsName(type) && unpackedType(type) == type; },
    };
}

} // namespace netloupe
