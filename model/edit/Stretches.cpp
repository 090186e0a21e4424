#include "model/edit/Stretches.h"

#include <map>
#include <set>

namespace netloupe {

Stretches::Stretches(const Model& model, const ModelOrigin& origin)
    : m_graph(model.graphs[0]), m_emptyModel(model), m_origin(origin), m_producers(m_graph.values.size(), -1),
      m_isFoldable(m_graph.values.size())
{
    Graph& graph = m_emptyModel.graphs[0];
    graph.nodes.clear();
    graph.values.clear();
    graph.inputs.clear();
    graph.outputs.clear();
    const auto isSettled = [this](int value) {
        return value == noValue || m_isFoldable[value] || m_graph.values[value].isConstant();
    };
    for (int index = 0; index < std::ssize(m_graph.nodes); ++index) {
        const Node& node = m_graph.nodes[index];
        const bool folds = node.op->name == u"Shape" || node.op->name == u"Size" ||
                           std::ranges::all_of(node.inputs, isSettled);
        for (const int output : node.outputs) {
            if (output != noValue) {
                m_producers[output] = index;
                m_isFoldable[output] = folds;
            }
        }
    }
}

Stretches::Stretch Stretches::between(int first, int end, const std::vector<Value>& known) const
{
    std::set<int> nodes;
    std::vector<int> waiting;
    for (int node = first; node < end; ++node)
        waiting.push_back(node);
    while (!waiting.empty()) {
        const int node = waiting.back();
        waiting.pop_back();
        if (!nodes.insert(node).second)
            continue;
        for (const int input : m_graph.nodes[node].inputs) {
            if (input != noValue && m_producers[input] >= 0 &&
                (m_isFoldable[input] || !isNumeric(known[input].tensor.type)))
                waiting.push_back(m_producers[input]);
        }
    }

    Stretch stretch{m_emptyModel, m_origin};
    Graph& graph = stretch.model.graphs[0];
    ModelOrigin::GraphOrigin& origin = stretch.origin.graphs[0] = {};
    std::map<int, int> places;
    const auto renumber = [&](int& value) {
        if (value == noValue)
            return;
        const auto [place, isNew] = places.emplace(value, graph.values.size());
        if (isNew) {
            const bool isComputed = nodes.contains(m_producers[value]);
            graph.values.push_back(isComputed ? m_graph.values[value] : known[value]);
            origin.values.push_back(m_origin.graphs[0].values[value]);
            if (!isComputed && !graph.values.back().isConstant()) {
                graph.inputs.push_back(place->second);
                origin.inputs.push_back(-1);
            }
        }
        value = place->second;
    };
    for (const int index : nodes) {
        Node& node = graph.nodes.emplace_back(m_graph.nodes[index]);
        origin.nodes.push_back(m_origin.graphs[0].nodes[index]);
        std::ranges::for_each(node.inputs, renumber);
        std::ranges::for_each(node.outputs, renumber);
    }
    return stretch;
}

} // namespace netloupe
