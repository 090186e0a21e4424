#include "io/Converting.h"

#include "model/core/Text.h"

namespace netloupe {

QStringList addDescriptions(const Source& source, WriteOptions& options)
{
    const Document& document = *source.document;
    // The attributes of other formats are the reader's findings, not what somebody stored.
    if (!source.entry && (document.format == "hdf5" || document.format == "safetensors")) {
        for (const Attribute& attribute : document.attributes) {
            if (attribute.name != "layout" || document.bundle.empty())
                options.attributes.push_back(attribute);
        }
    }
    options.namesLostAttributes = options.namesLostAttributes || document.format == "hdf5";
    QStringList warnings;
    // A model stands for its constants, and the groups of ONE's layouts for the tensors in them.
    if ((!document.models.empty() && document.format != "popef") ||
        (options.byPosition && !document.bundle.empty()))
        return warnings;
    forEachEntry(source.entry ? Entries{source.entry} : document.entries, [&](const EntryPtr& entry) {
        if (entry->children && !entry->key.isEmpty() && document.format == "hdf5")
            options.groups.push_back(entry);
        else if (!entry->children && !entry->tensor.hasValues() && entry->unreadable.isEmpty())
            warnings << formatted(Tr::tr("\"%1\" is skipped. %2"), entry->key,
                                  entry->kind == "link" ? Tr::tr("It is a link to a group.")
                                                        : Tr::tr("It is not a tensor."));
    });
    return warnings;
}

} // namespace netloupe
