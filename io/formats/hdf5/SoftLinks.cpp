#include "io/formats/hdf5/SoftLinks.h"

#include "io/formats/hdf5/Hdf5Calls.h"
#include "io/formats/hdf5/Hdf5Marks.h"
#include "model/document/Keys.h"
#include "model/edit/ContainerEditor.h"

namespace netloupe {
namespace {

struct LinkedTensor {
    Tensor tensor;
    Attributes setAttributes;
    /// Of a compound.
    std::function<Entries()> fields;
};

/// By the key that soft links in the file give, or by sharedNameOf().
using LinkedTensors = std::map<QString, LinkedTensor>;

/// What all links to a dataset with several hard ones have in common, and no key has; else empty.
QString sharedNameOf(const Entry& entry)
{
    const auto number = fieldOf<std::int64_t>(fieldOf<Attributes>(entry.attributes, storageAttribute),
                                              sharedDatasetAttribute);
    return number == 0 ? QString() : '/' + toText(number);
}

QString storedLinkOf(const Entry& entry)
{
    return fieldOf<QString>(fieldOf<Attributes>(entry.attributes, storageAttribute), linkTargetAttribute)
        .mid(1);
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
        const QString shared = sharedNameOf(*entry);
        const auto linked = tensors.find(shared.isEmpty() ? storedLinkOf(*entry) : shared);
        if (!entry->children && linked == tensors.end())
            continue;
        Entry changed = *entry;
        if (entry->children && linked == tensors.end()) {
            // One layer serves all edits, so that listing a group does not slow down with each.
            const auto* earlier = entry->children.target<ChildrenWithLinks>();
            ChildrenWithLinks children = earlier ? *earlier : ChildrenWithLinks{entry->children};
            for (const auto& [name, later] : tensors) {
                LinkedTensor& merged = children.tensors[name];
                merged.tensor = later.tensor;
                merged.fields = later.fields;
                for (const Attribute& attribute : later.setAttributes)
                    putAttribute(merged.setAttributes, attribute);
            }
            changed.children = std::move(children);
        } else {
            changed.tensor = linked->second.tensor;
            for (const Attribute& attribute : linked->second.setAttributes)
                putAttribute(changed.attributes, attribute);
            changed.feed = entry->feed ? firstAxisFeed(changed.tensor) : nullptr;
            changed.children =
                rekeyed({.children = linked->second.fields}, entry->key, entry->name)->children;
        }
        entry = sharedEntry(std::move(changed));
    }
}

} // namespace

QString keyBehindLink(const Entry& entry, const std::vector<EntryChanges::Step>& steps)
{
    const QString key = storedLinkOf(entry);
    return key.isEmpty() ? entry.key : keyAfterMoves(steps, key);
}

void showThroughLinks(Entries& entries, const Entry& target, const std::vector<EntryChanges::Step>& steps,
                      const Attributes& set)
{
    const QString shared = sharedNameOf(target);
    applyLinkedTensors(entries, {{shared.isEmpty() ? keyBeforeMoves(steps, target.key) : shared,
                                  {target.tensor, set, target.children}}});
}

} // namespace netloupe
