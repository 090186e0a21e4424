#include "model/document/Document.h"

#include "model/document/Keys.h"

namespace netloupe {
namespace {

/// Also gives a link to a group that lies on the way to the key.
EntryPtr findBelow(const Entries& entries, const QString& key)
{
    for (const EntryPtr& entry : entries) {
        if (entry->key == key)
            return entry;
    }
    for (const EntryPtr& entry : entries) {
        if (entry->kind == QLatin1String("link") && key.startsWith(entry->key + '/'))
            return entry;
        // A group's key begins the keys inside it, so the rest of a large tree stays unread.
        if (entry->children && key.startsWith(entry->key)) {
            if (EntryPtr found = findBelow(entry->children(), key))
                return found;
        }
    }
    return nullptr;
}

} // namespace

Entries tensorsOf(const Document& document)
{
    Entries tensors;
    for (const Model& model : document.format->deriveModels ? std::span<const Model>() : document.models) {
        for (const Graph& graph : model.graphs) {
            for (const Value& value : graph.values) {
                if (value.isConstant() && !value.isOuter())
                    tensors.push_back(tensorEntry(value.key, value.tensor));
            }
        }
    }
    forEachEntry(document.entries, [&](const EntryPtr& entry) {
        if (entry->kind == "palette indices") // Another reading of the picture beside it.
            return;
        if (entry->tensor.hasValues() || (!entry->unreadable.isEmpty() && !entry->bytes))
            tensors.push_back(entry);
    });
    return tensors;
}

EntryPtr findEntry(const Document& document, const QString& key)
{
    if (const std::optional<Place> place = findValue(document, key);
        place && document.valueAt(*place).isConstant() && !document.format->deriveModels)
        return tensorEntry(key, document.valueAt(*place).tensor);
    constexpr int maxLinks = 16;
    QString path = key;
    EntryPtr entry = findBelow(document.entries, path);
    for (int links = 0; entry && entry->key != path; ++links) {
        path = fieldOf<QString>(entry->attributes, linkTargetAttribute) + path.mid(entry->key.size());
        path = path.split('/', Qt::SkipEmptyParts).join('/');
        entry = links < maxLinks ? findBelow(document.entries, path) : nullptr;
    }
    return entry ? entry : findBelow(document.bundle, key);
}

std::optional<Place> findValue(const Document& document, const QString& key)
{
    for (int m = 0; m < std::ssize(document.models); ++m) {
        for (int g = 0; g < std::ssize(document.models[m].graphs); ++g) {
            const std::vector<Value>& values = document.models[m].graphs[g].values;
            if (const auto found = std::ranges::find(values, key, &Value::key); found != values.end())
                return Place{.model = m, .graph = g, .value = int(found - values.begin())};
        }
    }
    return std::nullopt;
}

} // namespace netloupe
