#include "widgets/edit/EditMenu.h"

#include "model/core/Error.h"
#include "model/edit/EditText.h"
#include "model/workspace/Workspace.h"

#include <QMenu>

// The menu items that edit containers and tensor files.
namespace netloupe {
namespace {

void addFeedActions(const EditMenu& menu, const Entry& feed)
{
    const QString key = feed.key;
    const QString current =
        toText(std::clamp<std::int64_t>(feed.feed->count() - 1, 0, menu.workspace.currentItem()));
    menu.askTensor(Tr::tr("Append items"), [key, rank = feed.tensor.shape.size()](const Entry& other) {
        return itemsAppended(key, rank, other);
    });
    menu.ask(Tr::tr("Remove items"), {{Tr::tr("First item"), current}, {Tr::tr("How many"), "1"}},
             [key](const QStringList& texts) {
                 return edit::RemoveItems{key, parseInteger(texts[0]), parseInteger(texts[1])};
             });
    menu.ask(Tr::tr("Move an item"), {{Tr::tr("Item"), current}, {Tr::tr("New position"), "0"}},
             [key](const QStringList& texts) {
                 return edit::MoveItem{key, parseInteger(texts[0]), parseInteger(texts[1])};
             });
}

void addAddingActions(const EditMenu& menu, const QString& group)
{
    menu.ask(Tr::tr("Add a tensor"),
             {{Tr::tr("Name")}, {Tr::tr("Values"), {}, {}, Tr::tr("2,3,f32 for zeros, or 3,i32=1,2,3")}},
             [group](const QStringList& texts) {
                 return edit::AddEntries{
                     {tensorEntry(texts[0].trimmed(), tensorFromSpec(texts[1]))}, {}, group};
             });
    menu.askFile(Tr::tr("Merge a file into this"), [group](const Services& services, const QString& path) {
        const DocumentPtr other = services.open(path, {}).document;
        return edit::AddEntries{isContainer(*other) ? other->entries : tensorsOf(*other), other, group};
    });
    if (menu.selection.document->format->is(Format::OpaqueBlobs)) {
        menu.askFile(Tr::tr("Import a file as a blob"), [](const Services& services, const QString& path) {
            return blobImport(path, services.openBytes(path));
        });
    }
}

/// Only the change that applies, where the entry says how it is stored.
void addCompressionActions(const EditMenu& menu, const Entry& entry)
{
    const auto canSwitch = menu.selection.document->format->canSwitchCompression;
    if (canSwitch && canSwitch(entry, true))
        menu.add(Tr::tr("Store compressed"), edit::SetCompression{entry.key, true});
    if (canSwitch && canSwitch(entry, false))
        menu.add(Tr::tr("Store uncompressed"), edit::SetCompression{entry.key, false});
}

} // namespace

void addContainerActions(const EditMenu& menu)
{
    const Document& document = *menu.selection.document;
    const bool isOneTensor = !isContainer(document) && document.entries.size() == 1;
    const EntryPtr entry = !menu.selection.entry && isOneTensor ? document.entries[0] : menu.selection.entry;
    if (isContainer(document) && (entry ? bool(entry->children) : menu.selection.place.model < 0))
        addAddingActions(menu, entry ? entry->key : QString());
    if (!entry || entry->key.isEmpty())
        return;
    const QString key = entry->key;
    if (entry->tensor.hasValues())
        addTensorActions(menu, key, entry->tensor);
    if (entry->feed)
        addFeedActions(menu, *entry);
    if (entry->model >= 0) {
        const QStringList directions{Tr::tr("input"), Tr::tr("output")};
        menu.ask(Tr::tr("Add or change an anchor"),
                 {{Tr::tr("Name")},
                  {Tr::tr("Direction"), directions[0], directions},
                  {Tr::tr("Shape and type"), {}, {}, "1,3,224,224,f32"}},
                 [key, directions](const QStringList& texts) {
                     const Tensor tensor = tensorFromSpec(texts[2]);
                     if (!directions.contains(texts[1]))
                         fail(Tr::tr("Choose the direction from the list."));
                     return edit::SetAnchor{key, texts[0].trimmed(), texts[1] == directions[0], tensor.type,
                                            tensor.shape};
                 });
    }
    if (entry->model >= 0 || document.format->is(Format::FreeAttributes))
        menu.ask(Tr::tr("Set an attribute"), {{Tr::tr("Name")}, {Tr::tr("Value")}},
                 [key](const QStringList& texts) {
                     return edit::SetAttribute{key, texts[0].trimmed(), texts[1]};
                 });
    addCompressionActions(menu, *entry);
}

} // namespace netloupe
