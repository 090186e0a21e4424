#include "model/workspace/Selection.h"

#include "model/document/Ports.h"

namespace netloupe {

Selection counterpart(const Selection& selection, const DocumentPtr& later, const QString& newName)
{
    if (selection.entry) {
        EntryPtr entry = selection.entry->key.isEmpty() ? nullptr : findEntry(*later, selection.entry->key);
        if (!entry && !newName.isEmpty())
            entry = findEntry(*later, newName);
        return {later, {.model = entry ? entry->model : -1}, entry};
    }
    Place place = selection.place;
    if (const std::optional<Place> same =
            place.value >= 0 ? findValue(*later, selection.document->valueAt(place).key) : std::nullopt)
        return {later, *same};
    if (place.model < 0 || place.model >= std::ssize(later->models) ||
        place.graph >= std::ssize(later->models[place.model].graphs) ||
        later->package.has_value() != selection.document->package.has_value())
        return {later};
    if (place.graph >= 0) {
        const Graph& graph = later->graphAt(place);
        if (place.value >= std::ssize(graph.values) ||
            (place.value >= 0 && graph.values[place.value].name != newName))
            place.value = -1;
        place.node = std::min(place.node, int(graph.nodes.size()) - 1);
    }
    return {later, place};
}

std::optional<Selection> selectionForKey(const DocumentPtr& document, const QString& key)
{
    if (const std::optional<Place> value = findValue(*document, key))
        return Selection{document, *value};
    if (const EntryPtr entry = findEntry(*document, key))
        return Selection{document, {.model = entry->model}, entry};
    if (const std::optional<Place> node = findNode(*document, key))
        return Selection{document, *node};
    return std::nullopt;
}

std::optional<Place> markableValue(const Selection& selection)
{
    const Place& place = selection.place;
    if (selection.entry || place.graph < 0 || !selection.document->models[place.model].isNetwork())
        return std::nullopt;
    const Graph& graph = selection.document->graphAt(place);
    const int value = place.node >= 0 && !graph.nodes[place.node].outputs.empty()
                          ? graph.nodes[place.node].outputs[0]
                          : place.value;
    if (value < 0 || graph.values[value].isConstant() || std::ranges::count(graph.inputs, value) > 0)
        return std::nullopt;
    return Place{place.model, place.graph, -1, value};
}

} // namespace netloupe
