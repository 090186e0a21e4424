#pragma once

#include "model/document/Keys.h"
#include "model/edit/Edit.h"
#include "model/edit/EntryChanges.h"

namespace netloupe {

struct RecordField;

/// Makes one edit in the way of one format. What the format cannot do throws Error.
class ContainerEditor {
public:
    /// The old position of each item.
    using ItemOrder = std::function<std::int64_t(std::int64_t)>;

    ContainerEditor(Document& document, EntryChanges& changes) : m_document(document), m_changes(changes) {}
    virtual ~ContainerEditor() = default;
    Q_DISABLE_COPY_MOVE(ContainerEditor)

    /// `changed` has other values than `entry`, under the same key.
    virtual void replace(const EntryPtr& entry, Entry changed) = 0;
    /// `values` are numbers in the type and shape that the field has.
    virtual void replaceField(const RecordField& field, const Tensor& values);
    virtual void add(const edit::AddEntries& edit) = 0;
    virtual void rename(const QString& key, const QString& name) = 0;
    virtual void remove(const QString& key) = 0;
    virtual void setAttribute(const edit::SetAttribute& edit) = 0;
    virtual void setAnchor(const edit::SetAnchor& edit);
    virtual void setCompression(const edit::SetCompression& edit);
    virtual void arrangeItems(const EntryPtr& entry, std::int64_t count, const ItemOrder& order);
    virtual void appendItems(const EntryPtr& entry, const FeedPtr& items);
    /// Brings the rest of the document in step.
    virtual void finish() = 0;

    EntryPtr required(const QString& key) const;
    /// A tensor or feed with values; for a link, its target.
    EntryPtr requiredTensor(const QString& key) const;
    void checkHeld(ElementType type) const;

protected:
    /// The key of what the entry is a link to; else its own.
    virtual QString keyBehind(const Entry& entry) const { return entry.key; }
    /// What comes from another document, in a type that this format holds and without what says how that
    /// stored it.
    Entry imported(const Entry& entry, const QString& key) const;
    void replaceItems(const EntryPtr& entry, const FeedPtr& items);

    Document& m_document;
    EntryChanges& m_changes;

private:
    bool holds(ElementType type) const;
};

/// Format::editor for a class of this kind.
template <class Editor>
std::unique_ptr<ContainerEditor> makeEditor(Document& document, EntryChanges& changes)
{
    return std::make_unique<Editor>(document, changes);
}

/// A feed's items, or the positions along a tensor's first axis.
FeedPtr itemsOf(const Entry& entry);
/// With all that lies below it.
EntryPtr rekeyed(const Entry& entry, const QString& key, const QString& name);
/// With numbers in their numeric order.
void sortByName(Entries& entries);
void insertByName(Entries& entries, const EntryPtr& entry);
[[noreturn]] void failAsTaken(const QString& key);
/// `text` as a value of the same kind as `like`.
AttributeValue parsedLike(const AttributeValue& like, const QString& text);

} // namespace netloupe
