#include "model/edit/EntryEdits.h"

#include "model/core/Error.h"
#include "model/document/Siblings.h"
#include "model/edit/ContainerEditor.h"
#include "model/edit/RecordEdits.h"

namespace netloupe {
namespace {

void withEditor(Draft& draft, const std::function<void(ContainerEditor&)>& action)
{
    const Format& format = *draft.document.format;
    if (!format.editor)
        fail(Tr::tr("This edit cannot be made in a file of the format \"%1\"."), format.name);
    const auto changes = std::make_shared<EntryChanges>(draft.entries ? *draft.entries : EntryChanges());
    const std::unique_ptr<ContainerEditor> editor = format.editor(draft.document, *changes);
    action(*editor);
    editor->finish();
    draft.entries = changes;
    draft.models.resize(draft.document.models.size());
}

/// Gives the number of all items.
std::int64_t checkItems(const Entry& entry, std::int64_t first, std::int64_t count)
{
    const std::int64_t total = itemsOf(entry)->count();
    if (count < 1)
        fail(Tr::tr("At least one item must be chosen."));
    if (first < 0 || first >= total || count > total - first)
        fail(Tr::tr("There is no item %1 in a feed of %2."), first < 0 ? first : std::max(first, total),
             total);
    return total;
}

/// Turns and records may differ, which would otherwise show only when the changed values are read.
void checkItemsAreAlike(const Entry& entry)
{
    const Tensor first = entry.feed->item(0);
    for (std::int64_t i = 1; i < entry.feed->count(); ++i) {
        if (const Tensor item = entry.feed->item(i); item.type != first.type || item.shape != first.shape)
            fail(Tr::tr("The items of \"%1\" differ in type or shape, so edit them one by one."), entry.key);
    }
}

} // namespace

void changeEntryTensor(Draft& draft, const QString& key, const std::function<Tensor(const Tensor&)>& change)
{
    withEditor(draft, [&](ContainerEditor& editor) {
        const EntryPtr entry = editor.requiredTensor(key);
        if (entry->feed && entry->feed->count() > 0 && std::ranges::count(draft.document.bundle, entry) > 0)
            checkItemsAreAlike(*entry);
        Entry changed = *entry;
        changed.tensor = change(entry->tensor);
        if (const std::optional<RecordField> field = recordFieldAt(draft.document.entries, entry->key)) {
            const Tensor& values = changed.tensor;
            if (!isNumeric(values.type) || values.type != entry->tensor.type ||
                values.shape != entry->tensor.shape)
                failAsField(key);
            return editor.replaceField(*field, values);
        }
        editor.checkHeld(changed.tensor.type);
        if (entry->feed)
            changed.feed = firstAxisFeed(changed.tensor);
        editor.replace(entry, std::move(changed));
    });
}

void editEntries(Draft& draft, const edit::Rename& edit)
{
    if (edit.name.isEmpty() || edit.name.contains(QChar()))
        fail(Tr::tr("A name cannot be empty or hold a zero byte."));
    withEditor(draft, [&](ContainerEditor& editor) { editor.rename(edit.key, edit.name); });
}

void editEntries(Draft& draft, const edit::AddEntries& edit)
{
    withEditor(draft, [&](ContainerEditor& editor) { editor.add(edit); });
}

void editEntries(Draft& draft, const edit::Remove& edit)
{
    withEditor(draft, [&](ContainerEditor& editor) { editor.remove(edit.key); });
}

void editEntries(Draft& draft, const edit::AppendItems& edit)
{
    withEditor(draft, [&](ContainerEditor& editor) {
        editor.appendItems(editor.requiredTensor(edit.key), edit.items);
    });
}

void editEntries(Draft& draft, const edit::RemoveItems& edit)
{
    withEditor(draft, [&](ContainerEditor& editor) {
        const EntryPtr entry = editor.requiredTensor(edit.key);
        editor.arrangeItems(entry, checkItems(*entry, edit.first, edit.count) - edit.count,
                            [edit](std::int64_t i) { return i < edit.first ? i : i + edit.count; });
    });
}

void editEntries(Draft& draft, const edit::RemoveItemsInStep& edit)
{
    const EntryPtr feed = findEntry(draft.document, edit.key);
    const Entries siblings = feed ? siblingFeedsOf(draft.document, *feed) : Entries();
    editEntries(draft, edit::RemoveItems{edit.key, edit.first, edit.count});
    for (const EntryPtr& sibling : siblings) {
        // Records go as a whole, so their other feeds are shorter already.
        if (const EntryPtr now = findEntry(draft.document, sibling->key);
            now && now->tensor.shape == sibling->tensor.shape)
            editEntries(draft, edit::RemoveItems{sibling->key, edit.first, edit.count});
    }
}

void editEntries(Draft& draft, const edit::MoveItem& edit)
{
    withEditor(draft, [&](ContainerEditor& editor) {
        const EntryPtr entry = editor.requiredTensor(edit.key);
        checkItems(*entry, edit.from, 1);
        editor.arrangeItems(entry, checkItems(*entry, edit.to, 1), [edit](std::int64_t i) {
            const std::int64_t amongOthers = i > edit.to ? i - 1 : i;
            return i == edit.to ? edit.from : amongOthers + (amongOthers >= edit.from ? 1 : 0);
        });
    });
}

void editEntries(Draft& draft, const edit::SetAttribute& edit)
{
    if (edit.name.isEmpty())
        fail(Tr::tr("An attribute needs a name."));
    withEditor(draft,
               [&](ContainerEditor& editor) { within(edit.name, [&] { editor.setAttribute(edit); }); });
}

void editEntries(Draft& draft, const edit::SetAnchor& edit)
{
    withEditor(draft, [&](ContainerEditor& editor) { editor.setAnchor(edit); });
}

void editEntries(Draft& draft, const edit::SetCompression& edit)
{
    withEditor(draft, [&](ContainerEditor& editor) { editor.setCompression(edit); });
}

} // namespace netloupe
