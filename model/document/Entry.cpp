#include "model/document/Entry.h"

namespace netloupe {

EntryPtr tensorEntry(const QString& key, Tensor tensor)
{
    return std::make_shared<const Entry>(Entry{.name = key, .key = key, .tensor = std::move(tensor)});
}

EntryPtr feedEntry(const QString& key, FeedPtr feed)
{
    Entry entry{.name = key, .key = key, .tensor = stacked(feed)};
    entry.feed = std::move(feed);
    return std::make_shared<const Entry>(std::move(entry));
}

EntryPtr groupEntry(const QString& name, Entries children)
{
    return std::make_shared<const Entry>(
        Entry{.name = name, .children = [all = std::move(children)] { return all; }});
}

void forEachEntry(const Entries& entries, const std::function<void(const EntryPtr&)>& visit)
{
    for (const EntryPtr& entry : entries) {
        visit(entry);
        if (entry->children)
            forEachEntry(entry->children(), visit);
    }
}

} // namespace netloupe
