#include "io/Registry.h"
#include "io/core/OutputFile.h"
#include "io/formats/text/RecordWriter.h"
#include "io/formats/text/TextFormats.h"
#include "model/core/Error.h"
#include "model/tensor/Conversions.h"

namespace netloupe {
namespace {

const FileFormat& writableFormat(const QString& path)
{
    if (const FileFormat* format = formatOfExtension(path); format && format->write)
        return *format;
    QStringList extensions;
    for (const FileFormat* format : allFormats()) {
        if (format->write)
            extensions << '.' + format->format.extensions.first();
    }
    fail(Tr::tr("The extension names no format that can be written. Use one of %1."), extensions.join(", "));
}

/// The type itself, or the wider one that keeps all its values; Unknown if the format has neither.
ElementType writtenType(const Format& format, ElementType type)
{
    const bool isNarrowFloat = kindOf(type) == TypeKind::Float && elementSize(type) < 4;
    for (const ElementType candidate : {type, isNarrowFloat ? ElementType::Float32 : unpackedType(type)}) {
        if (format.holds(candidate))
            return candidate;
    }
    return ElementType::Unknown;
}

Entry retyped(Entry entry, ElementType type)
{
    if (entry.tensor.type == type)
        return entry;
    entry.tensor = converted(entry.tensor, type);
    if (const FeedPtr feed = entry.feed)
        entry.feed =
            feedOf(feed->count(), [feed, type](std::int64_t i) { return converted(feed->item(i), type); });
    return entry;
}

void addWritableEntries(WriteRequest& request, const FileFormat& format, const Entries& entries)
{
    UniqueKeys keys;
    forEachEntry(entries, [&](const EntryPtr& given) {
        const auto skip = [&](const QString& reason) {
            request.warnings << formatted(Tr::tr("\"%1\" is skipped. %2"), given->key, reason);
        };
        if (!given->unreadable.isEmpty())
            return skip(given->unreadable);
        if (!given->tensor.hasValues())
            return given->children ? void() : skip(Tr::tr("It is not a tensor."));
        const ElementType type = writtenType(format.format, given->tensor.type);
        if (type == ElementType::Unknown)
            return skip(formatted(Tr::tr("The format has no type for %1."), given->tensor.type));
        Entry entry = retyped(*given, type);
        entry.key = keys.take(given->key);
        if (entry.key != given->key && !request.options.byPosition && !format.holdsOneTensor())
            request.warnings << formatted(
                Tr::tr("The key \"%1\" is empty or used twice, so it is written as \"%2\"."), given->key,
                entry.key);
        request.entries.push_back(sharedEntry(std::move(entry)));
    });
}

QString briefList(const QStringList& names)
{
    constexpr qsizetype mostNames = 8;
    const QString some = names.mid(0, mostNames).join(", ");
    return names.size() <= mostNames
               ? some
               : some + ' ' + Tr::tr("and %n more", nullptr, int(names.size() - mostNames));
}

void nameLosses(WriteRequest& request, const FileFormat& format)
{
    using enum FileFormat::Describes;
    const WriteOptions& options = request.options;
    // ONE's layouts have no place for what describes a tensor.
    const FileFormat::Describes describes =
        options.byPosition ? std::min(format.describes, TheFile) : format.describes;
    QStringList scaled;
    QStringList attributes = request.lostAttributes;
    const auto addAttributes = [&](const QString& prefix, const Attributes& own) {
        for (const Attribute& attribute : own) {
            if (attribute.name != QLatin1String(storageAttribute) &&
                !request.keptAttributes.contains(prefix + attribute.name))
                attributes << prefix + attribute.name;
        }
    };
    if (describes == Nothing)
        addAttributes({}, options.attributes);
    for (const Entries* entries : {&options.groups, &std::as_const(request.entries)}) {
        for (const EntryPtr& entry : *entries) {
            const Quantization& quantization = entry->tensor.quantization;
            if (options.namesLostScales &&
                (quantization.blocks || (quantization.isSet() && describes != Everything)))
                scaled << entry->key;
            if (options.namesLostAttributes && describes != Everything)
                addAttributes(entry->key + '/', entry->attributes);
        }
    }
    if (!scaled.isEmpty())
        request.warnings << formatted(
            Tr::tr("The stored integers are written without their scales, for which the format "
                   "has no place: %1. Write real values (--dequantize) to keep their meaning."),
            briefList(scaled));
    if (!attributes.isEmpty())
        request.warnings << formatted(
            Tr::tr("These attributes are left out, since the format has no place for them: %1."),
            briefList(attributes));
}

} // namespace

QStringList writeTensors(const QString& path, const Entries& entries, const WriteOptions& options,
                         const Progress& progress)
{
    return within(path, [&] {
        const FileFormat& format = writableFormat(path);
        OutputFile file(path);
        WriteRequest request{file, {}, options, progress};
        if (const Entries fields = format.format.is(Format::Table) ? fieldsOfRecords(entries) : Entries();
            !fields.empty()) {
            writeRecords(file, recordTableOf(fields), &format == &tsvFormat() ? '\t' : ',', progress);
            file.commit();
            return QStringList();
        }
        addWritableEntries(request, format, entries);
        if (request.entries.empty() && (format.holdsOneTensor() || !request.warnings.isEmpty()))
            throw Error((Tr::tr("There is nothing to write.") + ' ' + request.warnings.value(0)).trimmed());
        if (request.entries.size() > 1 && format.holdsOneTensor())
            fail(Tr::tr("This format holds one tensor, but there are %1. Choose one, such as \"%2\", or "
                        "write an npz file."),
                 request.entries.size(), request.entries[0]->key);
        format.write(request);
        file.commit();
        nameLosses(request, format);
        return request.warnings;
    });
}

void writeBytes(const QString& path, const ByteSource& bytes, const Progress& progress)
{
    within(path, [&] { saveBytes({path}, bytes, progress); });
}

} // namespace netloupe
