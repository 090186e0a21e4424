#include "model/edit/Counterparts.h"

#include "model/graph/Dependencies.h"

#include <QHash>

namespace netloupe {
namespace {

/// For each of the original's indices, where it is now; -1 if it is gone.
std::vector<int> placesOfOriginals(const std::vector<int>& origins, std::size_t originalCount)
{
    std::vector<int> places(originalCount, -1);
    for (int index = 0; index < std::ssize(origins); ++index) {
        if (origins[index] >= 0)
            places[origins[index]] = index;
    }
    return places;
}

/// -1 for a model that has been added since. Both halves of a split one have the same origin.
int earlierModelIndex(const Draft& draft, const Revision& base, int model)
{
    const ModelOrigin& origin = draft.models[model];
    if (!base.isEdited())
        return origin.document == base.original ? origin.model : -1;
    int found = -1;
    for (int index = 0; index < std::ssize(base.models); ++index) {
        if (base.models[index].document == origin.document && base.models[index].model == origin.model &&
            (found < 0 || base.document->models[index].name == draft.document.models[model].name))
            found = index;
    }
    return found;
}

} // namespace

Counterparts::Counterparts(const Draft& draft, const Revision& base, const Place& graph)
{
    const ModelOrigin& origin = draft.models[graph.model];
    const ModelOrigin::GraphOrigin& now = origin.graphs[graph.graph];
    const Graph& original = origin.document->models[origin.model].graphs[graph.graph];
    const int model = earlierModelIndex(draft, base, graph.model);
    m_graph = &original;
    m_values = now.values;
    m_nodes = now.nodes;
    if (model < 0 || !base.isEdited())
        return;

    m_graph = &base.document->models[model].graphs[graph.graph];
    const ModelOrigin::GraphOrigin& then = base.models[model].graphs[graph.graph];
    // What earlier edits added has no origin, but a name of its own.
    QHash<QString, int> added;
    for (int value = 0; value < std::ssize(then.values); ++value) {
        if (then.values[value] < 0)
            added[m_graph->values[value].name] = value;
    }
    const Graph& present = draft.document.graphAt(graph);
    const std::vector<int> values = placesOfOriginals(then.values, original.values.size());
    for (std::size_t value = 0; value < m_values.size(); ++value)
        m_values[value] = now.values[value] >= 0 ? values[now.values[value]]
                                                 : added.value(present.values[value].name, noValue);
    const std::vector<int> nodes = placesOfOriginals(then.nodes, original.nodes.size());
    const std::vector<int> producers = producersOf(*m_graph);
    for (std::size_t node = 0; node < m_nodes.size(); ++node) {
        const std::vector<int>& outputs = present.nodes[node].outputs;
        const int output = outputs.empty() ? noValue : valueIndex(outputs[0]);
        m_nodes[node] = now.nodes[node] >= 0 ? nodes[now.nodes[node]] : output >= 0 ? producers[output] : -1;
    }
}

} // namespace netloupe
