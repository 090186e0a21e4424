#include "model/core/Error.h"
#include "model/document/NpzFeeds.h"
#include "model/edit/ContainerEditor.h"

namespace netloupe {
namespace {

class ListEditor final : public ContainerEditor {
public:
    using ContainerEditor::ContainerEditor;

    void replace(const EntryPtr& entry, Entry changed) override
    {
        if (isTurnFeed(entry))
            return replaceTurns(entry->key, *changed.feed);
        *positionOf(entry) = sharedEntry(std::move(changed));
    }

    void add(const edit::AddEntries& edit) override
    {
        checkHoldsMany();
        QSet<QString> taken = takenKeys();
        const auto addOne = [&](Entry entry) {
            if (taken.contains(entry.key))
                failAsTaken(entry.key);
            checkName(entry.key);
            taken << entry.key;
            entry.feed = nullptr;
            m_changes.members[entry.key] = {};
            m_document.entries.push_back(sharedEntry(std::move(entry)));
        };
        forEachEntry(edit.entries, [&](const EntryPtr& given) {
            if (given->children)
                return;
            Entry entry = imported(*given, edit.group.isEmpty() ? given->key : edit.group + '/' + given->key);
            if (!entry.tensor.hasValues() && !(entry.bytes && isNpz()))
                fail("%1: %2", given->key, Tr::tr("It is not a tensor."));
            if (entry.bytes)
                entry.kind = "file";
            if (!entry.feed || !isNpz() || entry.feed->count() == 0)
                return addOne(std::move(entry));
            if (taken.contains(entry.key))
                failAsTaken(entry.key);
            taken << entry.key;
            for (std::int64_t turn = 0; turn < entry.feed->count(); ++turn)
                addOne(*tensorEntry(turnKey(turn, entry.key), entry.feed->item(turn)));
        });
    }

    void rename(const QString& key, const QString& name) override
    {
        const EntryPtr entry = required(key);
        if (name == key)
            return;
        checkName(name);
        const QSet<QString> taken = takenKeys();
        const auto move = [&](EntryPtr& member, const QString& newKey) {
            if (taken.contains(newKey) || taken.contains(name))
                failAsTaken(name);
            m_changes.members[newKey] = m_changes.memberOf(member->key);
            member = rekeyed(*member, newKey, newKey);
        };
        if (!isTurnFeed(entry))
            return move(*positionOf(entry), name);
        for (EntryPtr& member : m_document.entries) {
            if (isTurnOf(*member, key))
                move(member, member->key.chopped(key.size()) + name);
        }
    }

    void remove(const QString& key) override
    {
        checkHoldsMany();
        if (const EntryPtr entry = required(key); isTurnFeed(entry))
            std::erase_if(m_document.entries, [&](const EntryPtr& member) { return isTurnOf(*member, key); });
        else
            m_document.entries.erase(positionOf(entry));
    }

    void setAttribute(const edit::SetAttribute& edit) override
    {
        if (m_document.format != "safetensors" || !edit.key.isEmpty())
            fail(Tr::tr("The format has no place for this attribute."));
        putAttribute(m_document.attributes, {edit.name, edit.text});
        std::ranges::sort(m_document.attributes, {}, &Attribute::name);
    }

    void setCompression(const edit::SetCompression& edit) override
    {
        if (!isNpz())
            return ContainerEditor::setCompression(edit);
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
        if (m_document.format == "safetensors")
            sortByName(m_document.entries);
        if (isNpz()) {
            m_document.bundle.clear();
            readTurns(m_document);
        }
    }

private:
    static QString turnKey(std::int64_t turn, const QString& name)
    {
        return formatted("turn_%1/%2", turn, name);
    }

    static bool isTurnOf(const Entry& member, const QString& name)
    {
        return !member.bytes && !member.children &&
               (turnOfKey(member.key) < 0 ? member.key : member.key.section('/', 1)) == name;
    }

    bool isNpz() const { return m_document.format == "npz"; }

    bool isTurnFeed(const EntryPtr& entry) const
    {
        return std::ranges::count(m_document.bundle, entry) > 0 &&
               std::ranges::count(m_document.entries, entry) == 0;
    }

    void checkHoldsMany() const
    {
        if (!isNpz() && m_document.format != "safetensors")
            fail(Tr::tr("This format holds exactly one tensor."));
    }

    void checkName(const QString& name) const
    {
        if (isNpz() ? name.endsWith('/') || name.endsWith('\\') : name == "__metadata__")
            fail(Tr::tr("The format cannot hold the key \"%1\"."), name);
    }

    QSet<QString> takenKeys() const
    {
        QSet<QString> keys;
        for (const Entries* list : {&m_document.entries, &m_document.bundle}) {
            for (const EntryPtr& entry : *list)
                keys << entry->key;
        }
        return keys;
    }

    Entries::iterator positionOf(const EntryPtr& entry)
    {
        const auto found = std::ranges::find(m_document.entries, entry);
        if (found == m_document.entries.end())
            fail(
                Tr::tr("\"%1\" is a field of a structured array, which cannot be edited. Copy it out first."),
                entry->key);
        return found;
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

std::unique_ptr<ContainerEditor> listEditor(Document& document, EntryChanges& changes)
{
    return std::make_unique<ListEditor>(document, changes);
}

} // namespace netloupe
