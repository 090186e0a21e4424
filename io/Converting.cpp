#include "io/Converting.h"

#include "io/Registry.h"
#include "model/core/Text.h"
#include "model/document/Ports.h"

namespace netloupe {
namespace {

FileFormat::Describes describedBy(const Document& document)
{
    const FileFormat* format = fileFormatOf(document);
    return format ? format->describes : FileFormat::Describes::Nothing;
}

/// What somebody stored. The attributes of most formats are only the reader's findings.
Attributes storedMetadataOf(const Document& document)
{
    Attributes stored;
    if (describedBy(document) != FileFormat::Describes::Nothing) {
        std::ranges::copy_if(document.attributes, std::back_inserter(stored),
                             [&](const Attribute& attribute) {
                                 return attribute.name != "layout" || document.bundle.empty();
                             });
    } else if (document.format->is(Format::TextProperties)) {
        forEachEntry(document.entries, [&](const EntryPtr& entry) {
            if (entry->kind == "metadata")
                stored.push_back(
                    {entry->name, QString::fromUtf8(entry->bytes->read(0, entry->bytes->size()))});
        });
    }
    return stored;
}

} // namespace

QStringList addDescriptions(const Source& source, WriteOptions& options)
{
    const Document& document = *source.document;
    QStringList warnings;
    for (const Attribute& attribute : source.entry ? Attributes() : storedMetadataOf(document)) {
        const auto earlier = std::ranges::find(options.attributes, attribute.name, &Attribute::name);
        if (earlier == options.attributes.end())
            options.attributes.push_back(attribute);
        else if (attributeText(earlier->value) != attributeText(attribute.value))
            warnings << formatted(
                Tr::tr("The attribute \"%1\" of %2 is left out, since an earlier source has another."),
                attribute.name, document.name);
    }
    const bool describesAll = describedBy(document) == FileFormat::Describes::Everything;
    if (describesAll)
        options.typedSources.push_back(source.document->stored.bytes);
    options.namesLostAttributes =
        options.namesLostAttributes || describesAll || document.format->is(Format::Table);
    // A model stands for its constants, and the groups of ONE's layouts for the tensors in them.
    if (holdsNetwork(document) || (options.byPosition && !document.bundle.empty()))
        return warnings;
    forEachEntry(source.entry ? Entries{source.entry} : document.entries, [&](const EntryPtr& entry) {
        if (entry->children && !entry->key.isEmpty() && describesAll)
            options.groups.push_back(entry);
        else if (!entry->children && !entry->tensor.hasValues() && entry->unreadable.isEmpty())
            warnings << formatted(Tr::tr("\"%1\" is skipped. %2"), entry->key,
                                  entry->kind == "link" ? Tr::tr("It is a link to a group.")
                                                        : Tr::tr("It is not a tensor."));
    });
    return warnings;
}

} // namespace netloupe
