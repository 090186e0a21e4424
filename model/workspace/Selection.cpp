#include "model/workspace/Selection.h"

namespace netloupe {

std::optional<Place> markableValue(const Selection& selection)
{
    const Place& place = selection.place;
    if (selection.entry || place.graph < 0 ||
        selection.document->models[place.model].operatorSet == OperatorSet::None)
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
