#include "io/core/ListEditor.h"

#include "model/core/Error.h"
#include "model/edit/RecordEdits.h"

namespace netloupe {

void ListEditor::replace(const EntryPtr& entry, Entry changed)
{
    *positionOf(entry) = sharedEntry(std::move(changed));
}

void ListEditor::add(const edit::AddEntries& edit)
{
    checkHoldsMany();
    QSet<QString> taken = takenKeys();
    forEachEntry(edit.entries, [&](const EntryPtr& given) {
        if (given->children)
            return;
        const QString key = edit.group.isEmpty() ? given->key : edit.group + '/' + given->key;
        if (taken.contains(key))
            failAsTaken(key);
        for (Entry& member : membersFor(imported(*given, key))) {
            if (taken.contains(member.key))
                failAsTaken(member.key);
            checkName(member.key);
            taken << member.key;
            m_changes.members[member.key] = {};
            m_document.entries.push_back(sharedEntry(std::move(member)));
        }
        taken << key;
    });
}

void ListEditor::rename(const QString& key, const QString& name)
{
    const EntryPtr entry = required(key);
    if (name == key)
        return;
    checkName(name);
    if (takenKeys().contains(name))
        failAsTaken(name);
    moveMember(*positionOf(entry), name);
}

void ListEditor::remove(const QString& key)
{
    checkHoldsMany();
    m_document.entries.erase(positionOf(required(key)));
}

void ListEditor::setAttribute(const edit::SetAttribute&)
{
    fail(Tr::tr("The format has no place for this attribute."));
}

std::vector<Entry> ListEditor::membersFor(Entry added) const
{
    if (!added.tensor.hasValues())
        fail("%1: %2", added.key, Tr::tr("It is not a tensor."));
    added.feed = nullptr;
    return {std::move(added)};
}

void ListEditor::checkName(const QString& name) const
{
    if (!canBeKey(name))
        fail(Tr::tr("The format cannot hold the key \"%1\"."), name);
}

QSet<QString> ListEditor::takenKeys() const
{
    QSet<QString> keys;
    for (const Entries* list : {&m_document.entries, &m_document.bundle}) {
        for (const EntryPtr& entry : *list)
            keys << entry->key;
    }
    return keys;
}

Entries::iterator ListEditor::positionOf(const EntryPtr& entry)
{
    const auto found = std::ranges::find(m_document.entries, entry);
    if (found == m_document.entries.end())
        failAsField(entry->key);
    return found;
}

void ListEditor::moveMember(EntryPtr& member, const QString& newKey)
{
    m_changes.members[newKey] = m_changes.memberOf(member->key);
    member = rekeyed(*member, newKey, newKey);
}

void ListEditor::checkHoldsMany() const
{
    if (!m_document.format->is(Format::Container))
        fail(Tr::tr("This format holds exactly one tensor."));
}

} // namespace netloupe
