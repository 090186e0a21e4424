#include "io/formats/safetensors/Safetensors.h"

#include "io/core/ListEditor.h"
#include "io/core/LittleEndian.h"
#include "io/core/OutputFile.h"
#include "io/core/SaveRequest.h"
#include "io/core/StoredTensor.h"
#include "model/core/Error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>
#include <numeric>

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
std::int64_t headerSizeOf(const ReadRequest& request)
{
    const QByteArray head = request.head(10);
    if (head.size() < 10 || head[8] != '{' || !QByteArrayView("\"} \n").contains(head[9]))
        return -1;
    const auto size = loadLittle<std::int64_t>(head.data());
    return size >= 2 && (size <= maxHeaderBytes || size <= request.bytes->size()) ? size : -1;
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

void readSafetensors(const ReadRequest& request, Document& document)
{
    const std::int64_t headerSize = headerSizeOf(request);
    if (headerSize < 0)
        fail(Tr::tr("This is not a safetensors file: it does not start with the length of a JSON header."));
    if (headerSize > maxHeaderBytes)
        fail(
            Tr::tr("The header has %1, but the format's limit is 100 MB. Save the tensors in several files."),
            bytesText(headerSize));
    QJsonParseError syntax{};
    const QJsonObject header = QJsonDocument::fromJson(request.bytes->read(8, headerSize), &syntax).object();
    if (syntax.error != QJsonParseError::NoError)
        fail(Tr::tr("The header is damaged at byte %1: %2."), 8 + syntax.offset, syntax.errorString());
    const QJsonObject metadata = header[metadataKey].toObject();
    for (auto each = metadata.begin(); each != metadata.end(); ++each)
        document.attributes.push_back({each.key(), each.value().toString()});

    const BytesPtr data = byteRange(request.bytes, 8 + headerSize, request.bytes->size() - 8 - headerSize);
    std::multimap<QString, EntryPtr> sorted;
    std::int64_t end = 0;
    for (auto each = header.begin(); each != header.end(); ++each) {
        if (each.key() == metadataKey)
            continue;
        end = std::max<std::int64_t>(end, each.value().toObject().value("data_offsets")[1].toInteger());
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
    if (end < data->size())
        document.problems.push_back({Problem::Severity::Warning, unreadEndText(data->size() - end)});
}

/// A tensor to write, or with `stored` one that is carried over as it lies in the old file.
struct SafetensorsMember {
    EntryPtr entry;
    QJsonObject description;
    BytesPtr stored;

    qint64 size() const
    {
        return stored ? stored->size() : storedSize(entry->tensor.type, entry->tensor.count());
    }
    /// A type that we do not know is placed by what divides its size.
    std::int64_t alignment() const
    {
        return entry->tensor.hasValues() && unpackedType(entry->tensor.type) == entry->tensor.type
                   ? elementSize(entry->tensor.type)
                   : std::gcd(size(), 8);
    }
};

SafetensorsMember newMember(const EntryPtr& entry)
{
    if (entry->key == metadataKey)
        fail(Tr::tr("The format keeps the key \"%1\" for itself."), entry->key);
    QJsonArray shape;
    for (const qint64 size : entry->tensor.shape)
        shape << size;
    return {entry, {{"dtype", safetensorsName(entry->tensor.type)}, {"shape", shape}}};
}

void writeMembers(OutputFile& file, std::vector<SafetensorsMember> members, const QJsonObject& metadata,
                  const Progress& progress)
{
    // The widest types first, so that every tensor is aligned without padding, which the format forbids.
    std::ranges::stable_sort(members, std::greater(), &SafetensorsMember::alignment);
    // Member by member, since inserting into one QJsonObject takes quadratic time.
    QByteArrayList texts;
    const auto describe = [&](const QString& key, const QJsonObject& description) {
        texts << QJsonDocument(QJsonObject{{key, description}})
                     .toJson(QJsonDocument::Compact)
                     .mid(1)
                     .chopped(1);
    };
    if (!metadata.isEmpty())
        describe(metadataKey, metadata);
    qint64 total = 0;
    for (SafetensorsMember& member : members) {
        member.description["data_offsets"] = QJsonArray{total, total + member.size()};
        total += member.size();
        describe(member.entry->key, member.description);
    }
    QByteArray header = '{' + texts.join(',') + '}';
    header += QByteArray(-header.size() & 7, ' ');
    file.write(littleBytes(std::int64_t(header.size())) + header);
    std::int64_t done = 0;
    for (const SafetensorsMember& member : members) {
        const Progress part = progress.part(std::exchange(done, done + member.size()), member.size(), total);
        within(member.entry->key, [&] {
            if (member.stored)
                file.write(*member.stored, part);
            else
                forEachChunk(member.entry->tensor, part, [&](QByteArrayView chunk) { file.write(chunk); });
        });
    }
}

/// Undefined for what is no text, number or list of these.
QJsonValue jsonOfAttribute(const AttributeValue& value)
{
    return std::visit(
        []<class T>(const T& held) -> QJsonValue {
            QJsonArray list;
            if constexpr (std::is_same_v<T, std::int64_t>) {
                return qint64(held);
            } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, QString>) {
                return held;
            } else if constexpr (std::is_same_v<T, std::vector<std::int64_t>> ||
                                 std::is_same_v<T, std::vector<double>>) {
                for (const auto number : held)
                    list << jsonOfAttribute(number);
                return list;
            } else if constexpr (std::is_same_v<T, Attributes>) {
                for (const Attribute& member : held) {
                    if (member.name != toText(list.size()))
                        return QJsonValue::Undefined;
                    list << jsonOfAttribute(member.value);
                }
                return list;
            }
            return QJsonValue::Undefined;
        },
        value);
}

void writeSafetensors(WriteRequest& request)
{
    std::vector<SafetensorsMember> members;
    std::ranges::transform(request.entries, std::back_inserter(members), newMember);
    QJsonObject metadata;
    for (const Attribute& attribute : request.options.attributes) {
        const QJsonValue value = jsonOfAttribute(attribute.value);
        if (value.isUndefined())
            request.lostAttributes << attribute.name;
        else if (!metadata.contains(attribute.name))
            metadata[attribute.name] =
                value.isString()
                    ? value
                    : QString::fromUtf8(
                          QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1));
    }
    writeMembers(request.file, std::move(members), metadata, request.progress);
}

void saveSafetensors(const SaveRequest& request, OutputFile& file)
{
    const std::int64_t headerSize = request.oldBytes ? headerSizeOf({request.oldBytes}) : 0;
    const QJsonObject header = request.oldBytes
                                   ? QJsonDocument::fromJson(request.oldBytes->read(8, headerSize)).object()
                                   : QJsonObject();
    QJsonObject metadata = header[metadataKey].toObject();
    for (const Attribute& attribute : request.document.attributes) {
        if (const auto& text = std::get<QString>(attribute.value);
            !metadata.contains(attribute.name) || metadata.value(attribute.name).toString() != text)
            metadata[attribute.name] = text;
    }
    std::vector<SafetensorsMember> members;
    request.forEachMember([&](const EntryPtr& entry, std::int64_t origin) {
        if (origin < 0 || !hasSamePayload(*entry, *request.original.entries[origin]))
            return members.push_back(newMember(entry));
        const QJsonObject description = header[request.original.entries[origin]->key].toObject();
        const std::int64_t start = description["data_offsets"][0].toInteger(-1);
        const std::int64_t end = description["data_offsets"][1].toInteger(-1);
        if (start < 0 || end < start || end > request.oldBytes->size())
            throw Error(entry->unreadable);
        members.push_back(
            {entry, description, byteRange(request.oldBytes, 8 + headerSize + start, end - start)});
    });
    writeMembers(file, std::move(members), metadata, request.progress);
}

/// The format forbids such bytes, so a valid file cannot keep them.
QStringList safetensorsLosses(const SaveRequest& request)
{
    if (!request.oldBytes)
        return {};
    const std::int64_t headerSize = headerSizeOf({request.oldBytes});
    std::int64_t unowned = request.oldBytes->size() - 8 - headerSize;
    for (const auto& each : QJsonDocument::fromJson(request.oldBytes->read(8, headerSize)).object()) {
        const QJsonValue offsets = each.toObject().value("data_offsets");
        const std::int64_t end =
            std::clamp<std::int64_t>(offsets[1].toInteger(), 0, request.oldBytes->size());
        unowned -= end - std::clamp<std::int64_t>(offsets[0].toInteger(), 0, end);
    }
    if (unowned <= 0)
        return {};
    return {formatted(Tr::tr("data that belongs to no tensor (%1)"), bytesText(unowned))};
}

class SafetensorsEditor final : public ListEditor {
public:
    using ListEditor::ListEditor;

    void setAttribute(const edit::SetAttribute& edit) override
    {
        if (!edit.key.isEmpty())
            return ListEditor::setAttribute(edit);
        putAttribute(m_document.attributes, {edit.name, edit.text});
        std::ranges::sort(m_document.attributes, {}, &Attribute::name);
    }

    void finish() override { sortByName(m_document.entries); }

private:
    bool canBeKey(const QString& name) const override { return name != metadataKey; }
};

} // namespace

const FileFormat& safetensorsFormat()
{
    static const FileFormat registered{
        .format = {.name = "safetensors",
                   .description = QT_TRANSLATE_NOOP("Tr", "Safetensors file"),
                   .extensions = {"safetensors"},
                   .traits = Format::Editable | Format::Container | Format::Weights,
                   .holds =
                       [](ElementType type) { return safetensorsName(type) && unpackedType(type) == type; },
                   .editor = makeEditor<SafetensorsEditor>},
        .probe =
            [](const ReadRequest& request) { return headerSizeOf(request) >= 0 ? Match::Sure : Match::None; },
        .read = readSafetensors,
        .write = writeSafetensors,
        .describes = FileFormat::Describes::TheFile,
        .losses = losingEntries<safetensorsLosses>,
        .save = savingEntries<saveSafetensors>,
    };
    return registered;
}

} // namespace netloupe
