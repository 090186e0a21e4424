#include "widgets/edit/EditMenu.h"

#include "model/core/Error.h"
#include "model/document/Siblings.h"
#include "model/edit/EditText.h"
#include "model/edit/WorkingEdits.h"
#include "model/workspace/Workspace.h"

#include <QMenu>

// The menu items that edit containers and tensor files.
namespace netloupe {
namespace {

void offerRemovalInStep(const EditMenu& menu, const QString& key, const QString& current)
{
    QWidget* parent = menu.menu.parentWidget();
    menu.menu.addAction(Tr::tr("Remove items") + QChar(0x2026), parent,
                        [=, &workspace = menu.workspace, document = menu.selection.document] {
                            const QStringList scopes{
                                Tr::tr("All feeds of this length, so that they stay in step"),
                                Tr::tr("Only this feed")};
                            EditDialog::ask(parent, workspace, document, Tr::tr("Remove items"),
                                            {{Tr::tr("First item"), current},
                                             {Tr::tr("How many"), "1"},
                                             {.label = Tr::tr("From"), .choices = scopes, .isClosed = true}},
                                            [=](const QStringList& texts) {
                                                const std::int64_t first = parseInteger(texts[0]);
                                                const std::int64_t count = parseInteger(texts[1]);
                                                return texts[2] == scopes[0]
                                                           ? Edit(edit::RemoveItemsInStep{key, first, count})
                                                           : Edit(edit::RemoveItems{key, first, count});
                                            });
                        });
}

void addFeedActions(const EditMenu& menu, const Entry& feed)
{
    const QString key = feed.key;
    const QString current =
        toText(std::clamp<std::int64_t>(feed.feed->count() - 1, 0, menu.workspace.currentItem()));
    menu.askTensor(Tr::tr("Append items"), [key, rank = feed.tensor.shape.size()](const Entry& other) {
        return itemsAppended(key, rank, other);
    });
    // No feed lies in a lazy group, so this reads no file.
    if (!siblingFeedsOf(*menu.selection.document, feed).empty())
        offerRemovalInStep(menu, key, current);
    else
        menu.ask("remove-items", {key}, {{.text = current}, {.text = "1"}});
    menu.ask("move-item", {key}, {{.text = current}, {.text = "0"}});
}

void addAddingActions(const EditMenu& menu, const QString& group)
{
    menu.ask("add-tensor", {group});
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
        addTensorActions(menu, key, entry->tensor, usualTypes());
    if (entry->feed)
        addFeedActions(menu, *entry);
    if (entry->model >= 0) {
        const QStringList directions{Tr::tr("input"), Tr::tr("output")};
        menu.ask("set-anchor", {key}, {{}, {.text = directions[0], .choices = directions}});
    }
    if (entry->model >= 0 || document.format->is(Format::FreeAttributes))
        menu.ask("set-attribute", {key});
    addCompressionActions(menu, *entry);
}

} // namespace netloupe
