#include "model/items/DocumentIndex.h"

namespace netloupe {

DocumentIndex::DocumentIndex(const Document& document, const Progress& progress)
    : m_totalCost(costOf(document))
{
    for (int model = 0; model < std::ssize(document.models); ++model) {
        const std::vector<Graph>& graphs = document.models[model].graphs;
        for (int index = 0; index < std::ssize(graphs); ++index) {
            progress.report(index, std::ssize(graphs));
            OfGraph& found = m_graphs[{model, index}];
            found.cost = costOf(graphs[index]);
            int number = 0;
            for (const Node& node : graphs[index].nodes) {
                for (const auto* values : {&node.inputs, &node.outputs}) {
                    for (const int value : *values)
                        found.uses.emplace_back(value, number);
                }
                ++number;
            }
            std::ranges::sort(found.uses);
        }
    }
}

bool DocumentIndex::isQuick(const Document& document)
{
    std::size_t nodes = 0;
    for (const Model& model : document.models) {
        for (const Graph& graph : model.graphs)
            nodes += graph.nodes.size();
    }
    return nodes <= 5000;
}

std::vector<int> DocumentIndex::nodesAt(const Place& value) const
{
    std::vector<int> nodes;
    for (const auto& [used, node] : std::ranges::equal_range(m_graphs.at({value.model, value.graph}).uses,
                                                             value.value, {}, &std::pair<int, int>::first)) {
        if (nodes.empty() || nodes.back() != node)
            nodes.push_back(node);
    }
    return nodes;
}

} // namespace netloupe
