#include "io/core/ListEditor.h"
#include "io/formats/numpy/NpzFeeds.h"
#include "io/formats/numpy/Numpy.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

/// A feed is one member for each turn.
class NpzEditor final : public ListEditor {
public:
    using ListEditor::ListEditor;

    void replace(const EntryPtr& entry, Entry changed) override
    {
        if (isTurnFeed(entry))
            return replaceTurns(entry->key, *changed.feed);
        ListEditor::replace(entry, std::move(changed));
    }

    void rename(const QString& key, const QString& name) override
    {
        if (!isTurnFeed(required(key)) || name == key)
            return ListEditor::rename(key, name);
        checkName(name);
        const QSet<QString> taken = takenKeys();
        for (EntryPtr& member : m_document.entries) {
            if (!isTurnOf(*member, key))
                continue;
            const QString newKey = member->key.chopped(key.size()) + name;
            if (taken.contains(newKey) || taken.contains(name))
                failAsTaken(name);
            moveMember(member, newKey);
        }
    }

    void remove(const QString& key) override
    {
        if (!isTurnFeed(required(key)))
            return ListEditor::remove(key);
        std::erase_if(m_document.entries, [&](const EntryPtr& member) { return isTurnOf(*member, key); });
    }

    void setCompression(const edit::SetCompression& edit) override
    {
        const EntryPtr entry = required(edit.key);
        const EntryPtr only = isTurnFeed(entry) ? nullptr : *positionOf(entry);
        for (EntryPtr& member : m_document.entries) {
            if (only ? member != only : !isTurnOf(*member, edit.key))
                continue;
            m_changes.members[member->key] = {m_changes.memberOf(member->key).originalKey, edit.isCompressed};
            member = withCompressionNoted(member, edit.isCompressed);
        }
    }

    void finish() override
    {
        m_document.bundle.clear();
        readTurns(m_document);
    }

private:
    std::vector<Entry> membersFor(Entry added) const override
    {
        if (added.bytes) {
            added.kind = "file";
            added.feed = nullptr;
            return {std::move(added)};
        }
        if (!added.feed || added.feed->count() == 0)
            return ListEditor::membersFor(std::move(added));
        std::vector<Entry> turns;
        turns.reserve(added.feed->count());
        for (std::int64_t turn = 0; turn < added.feed->count(); ++turn)
            turns.push_back(*tensorEntry(turnKey(turn, added.key), added.feed->item(turn)));
        return turns;
    }

    bool canBeKey(const QString& name) const override { return !name.endsWith('/') && !name.endsWith('\\'); }

    static QString turnKey(std::int64_t turn, const QString& name)
    {
        return formatted("turn_%1/%2", turn, name);
    }

    static bool isTurnOf(const Entry& member, const QString& name)
    {
        return !member.bytes && !member.children &&
               (turnOfKey(member.key) < 0 ? member.key : member.key.section('/', 1)) == name;
    }

    bool isTurnFeed(const EntryPtr& entry) const
    {
        return std::ranges::count(m_document.bundle, entry) > 0 &&
               std::ranges::count(m_document.entries, entry) == 0;
    }

    /// An item that only moves stays the member that it was.
    void replaceTurns(const QString& name, const Feed& feed)
    {
        if (feed.count() == 0)
            fail(Tr::tr("An npz file cannot hold a feed without items. Remove \"%1\" instead."), name);
        Entries& entries = m_document.entries;
        std::map<SourcePtr, EntryChanges::Member> memberOfValues;
        std::map<QString, std::size_t> places;
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if (!isTurnOf(*entries[i], name))
                continue;
            memberOfValues[entries[i]->tensor.source] = m_changes.memberOf(entries[i]->key);
            places[std::exchange(entries[i], nullptr)->key] = i;
        }
        for (std::int64_t turn = 0; turn < feed.count(); ++turn) {
            const EntryPtr item = tensorEntry(turnKey(turn, name), feed.item(turn));
            if (const auto same = memberOfValues.find(item->tensor.source); same != memberOfValues.end())
                m_changes.members[item->key] = same->second;
            if (const auto place = places.find(item->key); place != places.end())
                entries[place->second] = item;
            else
                entries.push_back(item);
        }
        std::erase(entries, nullptr);
    }
};

} // namespace

std::unique_ptr<ContainerEditor> npzEditor(Document& document, EntryChanges& changes)
{
    return std::make_unique<NpzEditor>(document, changes);
}

} // namespace netloupe
