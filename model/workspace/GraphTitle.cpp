#include "model/workspace/GraphTitle.h"

namespace netloupe {

std::optional<GraphCall> callOf(const Model& model, int graph)
{
    const int parent = model.graphs[graph].parent;
    for (int other = 0; other < std::ssize(model.graphs); ++other) {
        if (other == graph || (parent >= 0 && other != parent))
            continue;
        const std::vector<Node>& nodes = model.graphs[other].nodes;
        for (int node = 0; node < std::ssize(nodes); ++node) {
            for (const Attribute& attribute : nodes[node].attributes) {
                if (const auto* link = std::get_if<GraphLink>(&attribute.value); link && link->graph == graph)
                    return GraphCall{other, node, attribute.name};
            }
        }
    }
    return std::nullopt;
}

QString graphTitle(const Model& model, int graph)
{
    const Graph& titled = model.graphs[graph];
    if (const std::optional<GraphCall> call = titled.parent >= 0 ? callOf(model, graph) : std::nullopt)
        return formatted("%1 #%2 %3", model.graphs[call->graph].nodes[call->node].op->name, call->node,
                         call->role);
    if (!titled.name.isEmpty())
        return titled.name;
    return graph == 0 ? Tr::tr("main graph") : formatted(Tr::tr("subgraph %1"), graph);
}

QString knownTypeText(const Value& value)
{
    return value.hasShape || value.tensor.type != ElementType::Unknown ? declaredText(value)
                                                                       : Tr::tr("not declared");
}

} // namespace netloupe
