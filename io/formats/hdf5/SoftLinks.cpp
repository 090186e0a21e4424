#include "io/formats/hdf5/SoftLinks.h"

#include "model/document/Keys.h"

namespace netloupe {
namespace {

/// By the key that links in the file give.
using LinkedTensors = std::map<QString, Tensor>;

QString storedLinkOf(const Entry& entry)
{
    return fieldOf<QString>(fieldOf<Attributes>(entry.attributes, storageAttribute), linkTargetAttribute)
        .mid(1);
}

QString keyAfterMove(const QString& key, const QString& from, const QString& to)
{
    return QString(key + '/').startsWith(from + '/') ? to + key.mid(from.size()) : key;
}

void applyLinkedTensors(Entries& entries, const LinkedTensors& tensors);

struct ChildrenWithLinks {
    std::function<Entries()> stored;
    LinkedTensors tensors;

    Entries operator()() const
    {
        Entries children = stored();
        applyLinkedTensors(children, tensors);
        return children;
    }
};

void applyLinkedTensors(Entries& entries, const LinkedTensors& tensors)
{
    for (EntryPtr& entry : entries) {
        const auto linked = tensors.find(storedLinkOf(*entry));
        if (!entry->children && linked == tensors.end())
            continue;
        Entry changed = *entry;
        if (entry->children) {
            // One layer serves all edits, so that listing a group does not slow down with each.
            const auto* earlier = entry->children.target<ChildrenWithLinks>();
            ChildrenWithLinks children{earlier ? earlier->stored : entry->children, tensors};
            if (earlier)
                children.tensors.insert(earlier->tensors.begin(), earlier->tensors.end());
            changed.children = std::move(children);
        } else {
            changed.tensor = linked->second;
            changed.feed = entry->feed ? firstAxisFeed(changed.tensor) : nullptr;
        }
        entry = sharedEntry(std::move(changed));
    }
}

} // namespace

QString keyBehindLink(const Entry& entry, const std::vector<EntryChanges::Step>& steps)
{
    QString key = storedLinkOf(entry);
    if (key.isEmpty())
        return entry.key;
    for (const EntryChanges::Step& step : steps)
        key = step.kind == EntryChanges::Step::Kind::Move ? keyAfterMove(key, step.key, step.newKey) : key;
    return key;
}

void showThroughLinks(Entries& entries, const Entry& target, const std::vector<EntryChanges::Step>& steps)
{
    QString key = target.key;
    for (auto step = steps.rbegin(); step != steps.rend(); ++step)
        key = step->kind == EntryChanges::Step::Kind::Move ? keyAfterMove(key, step->newKey, step->key) : key;
    applyLinkedTensors(entries, {{key, target.tensor}});
}

} // namespace netloupe
