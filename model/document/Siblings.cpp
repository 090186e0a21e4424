#include "model/document/Siblings.h"

#include <algorithm>

namespace netloupe {

EntryPtr groupAround(const Document& document, const QString& key)
{
    const EntryPtr group = key.contains('/') ? findEntry(document, key.section('/', 0, -2)) : nullptr;
    return group && group->children ? group : nullptr;
}

Entries entriesBeside(const Document& document, const QString& key)
{
    if (std::ranges::count(document.bundle, key, &Entry::key) > 0)
        return document.bundle;
    const EntryPtr group = groupAround(document, key);
    if (group)
        return group->children();
    // A group without a key only sorts what lies at the top.
    Entries top;
    for (const EntryPtr& entry : document.entries)
        std::ranges::copy(entry->children && entry->key.isEmpty() ? entry->children() : Entries{entry},
                          std::back_inserter(top));
    return top;
}

Entries siblingFeedsOf(const Document& document, const Entry& feed)
{
    Entries siblings = entriesBeside(document, feed.key);
    std::erase_if(siblings, [&](const EntryPtr& other) {
        return !feed.feed || !other->feed || other->key == feed.key ||
               other->feed->count() != feed.feed->count();
    });
    return siblings;
}

} // namespace netloupe
