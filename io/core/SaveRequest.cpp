#include "io/core/SaveRequest.h"

#include "io/Registry.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

SaveRequest saveRequestOf(const Revision& revision, const Progress& progress)
{
    static const EntryChanges none;
    const Document& original = *revision.original;
    if (!original.stored.bytes && !original.entries.empty() && original.format->is(Format::Container))
        fail(Tr::tr("The file that this was read from is no longer at hand."));
    return {original, *revision.document, revision.entries ? *revision.entries : none, original.stored.bytes,
            progress};
}

} // namespace

void SaveRequest::forEachMember(const std::function<void(const EntryPtr&, std::int64_t)>& visit) const
{
    QHash<QString, std::int64_t> origins;
    for (std::int64_t i = 0; i < std::ssize(original.entries); ++i)
        origins.insert(original.entries[i]->key, i);
    for (const EntryPtr& entry : document.entries)
        within(entry->key,
               [&] { visit(entry, origins.value(changes.memberOf(entry->key).originalKey, -1)); });
}

QStringList lossesOfEntries(const Revision& revision, EntryLosses ownLosses)
{
    if (revision.document->stored.bytes)
        return {};
    const SaveRequest request = saveRequestOf(revision, {});
    const Format& format = *request.document.format;
    QStringList losses;
    if (!format.is(Format::Container) && !format.is(Format::NamesItsTensor) &&
        !request.original.entries.empty() &&
        request.document.entries.at(0)->key != request.original.entries[0]->key)
        losses << formatted(Tr::tr("the name \"%1\", since the tensor is named after its file"),
                            request.document.entries[0]->key);
    if (ownLosses)
        losses << ownLosses(request);
    if (fileFormatOf(request.document)->describes == FileFormat::Describes::Everything)
        return losses;
    forEachEntry(request.document.entries, [&](const EntryPtr& entry) {
        if (entry->tensor.quantization.isSet())
            losses << formatted(Tr::tr("the scales of \"%1\""), entry->key);
    });
    return losses;
}

void saveEntries(const Revision& revision, const SaveTarget& target, const Progress& progress,
                 EntryWriter write)
{
    if (const BytesPtr& unedited = revision.document->stored.bytes)
        return saveBytes(target, *unedited, progress);
    const SaveRequest request = saveRequestOf(revision, progress);
    OutputFile file(target);
    write(request, file);
    file.commit();
}

void writeOnlyTensor(const SaveRequest& request, OutputFile& file)
{
    const Document& document = request.document;
    if (document.entries.size() != 1)
        fail(Tr::tr("The format \"%1\" cannot be saved."), document.format->name);
    if (!document.format->holds(document.entries[0]->tensor.type))
        fail(Tr::tr("The format has no type for %1."), document.entries[0]->tensor.type);
    WriteRequest write{file, document.entries, {}, request.progress};
    fileFormatOf(document)->write(write);
}

} // namespace netloupe
