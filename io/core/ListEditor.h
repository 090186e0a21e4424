#pragma once

#include "model/edit/ContainerEditor.h"

namespace netloupe {

/// Edits a flat list of tensors without attributes, or the only tensor of a file.
class ListEditor : public ContainerEditor {
public:
    using ContainerEditor::ContainerEditor;

    void replace(const EntryPtr& entry, Entry changed) override;
    void add(const edit::AddEntries& edit) override;
    void rename(const QString& key, const QString& name) override;
    void remove(const QString& key) override;
    void setAttribute(const edit::SetAttribute& edit) override;
    void finish() override {}

protected:
    /// The members that store what is added. Throws Error if the format cannot hold it.
    virtual std::vector<Entry> membersFor(Entry added) const;
    virtual bool canBeKey(const QString&) const { return true; }

    void checkName(const QString& name) const;
    QSet<QString> takenKeys() const;
    Entries::iterator positionOf(const EntryPtr& entry);
    void moveMember(EntryPtr& member, const QString& newKey);

private:
    void checkHoldsMany() const;
};

} // namespace netloupe
