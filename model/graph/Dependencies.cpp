#include "model/graph/Dependencies.h"

#include <QHash>

#include <numeric>

namespace netloupe {
namespace {

/// By node: whether it is one of `nodes`, or follows from one.
std::vector<bool> nodesAfter(const Graph& graph, const std::vector<int>& nodes)
{
    const std::vector<int> producers = producersOf(graph);
    std::vector<bool> isAfter(graph.nodes.size());
    for (const int node : nodes)
        isAfter[node] = true;
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
        isAfter[node] = isAfter[node] || std::ranges::any_of(graph.nodes[node].inputs, [&](int input) {
                            return input != noValue && producers[input] >= 0 && isAfter[producers[input]];
                        });
    }
    return isAfter;
}

} // namespace

std::vector<int> producersOf(const Graph& graph)
{
    std::vector<int> producers(graph.values.size(), -1);
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        for (const int output : graph.nodes[node].outputs) {
            if (output != noValue)
                producers[output] = node;
        }
    }
    return producers;
}

std::vector<std::vector<int>> usersOf(const Graph& graph)
{
    std::vector<std::vector<int>> users(graph.values.size());
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        for (const int input : graph.nodes[node].inputs) {
            if (input != noValue && (users[input].empty() || users[input].back() != node))
                users[input].push_back(node);
        }
    }
    return users;
}

std::vector<bool> valuesAfter(const Graph& graph, const std::vector<int>& values)
{
    std::vector<bool> isAfter(graph.values.size());
    for (const int value : values)
        isAfter[value] = true;
    for (const Node& node : graph.nodes) {
        const bool follows =
            std::ranges::any_of(node.inputs, [&](int input) { return input != noValue && isAfter[input]; });
        for (const int output : node.outputs) {
            if (output != noValue)
                isAfter[output] = isAfter[output] || follows;
        }
    }
    return isAfter;
}

std::vector<int> firstHandlesOf(const Graph& graph)
{
    std::vector<int> handles(graph.values.size());
    std::iota(handles.begin(), handles.end(), 0);
    QHash<QString, int> byName;
    for (const Node& node : graph.nodes) {
        const int handle = node.inputs.empty() && node.outputs.size() == 1 ? node.outputs[0] : noValue;
        if (handle == noValue || graph.values[handle].tensor.type != ElementType::Resource)
            continue;
        QString name = node.op->name;
        for (const Attribute& attribute : node.attributes) {
            const auto* text = std::get_if<QString>(&attribute.value);
            name += '\n' + (text ? *text : attributeText(attribute.value));
        }
        handles[handle] = byName.value(name, handle);
        byName[name] = handles[handle];
    }
    return handles;
}

std::vector<int> effectNodesOf(const Graph& graph)
{
    std::vector<int> nodes;
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        if (graph.nodes[node].outputs.empty())
            nodes.push_back(node);
    }
    return nodes;
}

std::vector<bool> nodesNeededFor(const Graph& graph, const std::vector<int>& values, std::vector<int> nodes)
{
    std::vector<int> producers = producersOf(graph);
    for (const int input : graph.inputs)
        producers[input] = -1;
    const std::vector<int> handles = firstHandlesOf(graph);
    std::vector<std::vector<int>> writers(graph.values.size());
    for (const int node : effectNodesOf(graph)) {
        if (const std::vector<int>& inputs = graph.nodes[node].inputs; inputs.empty())
            nodes.push_back(node);
        else if (inputs[0] != noValue)
            writers[handles[inputs[0]]].push_back(node);
    }
    const auto need = [&](int value) {
        if (value == noValue || producers[value] < 0)
            return;
        nodes.push_back(producers[value]);
        std::ranges::copy(std::exchange(writers[handles[value]], {}), std::back_inserter(nodes));
    };
    std::ranges::for_each(values, need);
    std::vector<bool> isNeeded(graph.nodes.size());
    while (!nodes.empty()) {
        const int node = nodes.back();
        nodes.pop_back();
        if (!isNeeded[node])
            std::ranges::for_each(graph.nodes[node].inputs, need);
        isNeeded[node] = true;
    }
    return isNeeded;
}

PartEdge edgeOfPart(const Graph& graph, const std::vector<int>& nodes)
{
    const std::vector<bool> isBefore = nodesNeededFor(graph, {}, nodes);
    const std::vector<bool> isAfter = nodesAfter(graph, nodes);
    const auto isInside = [&](int node) { return node >= 0 && isBefore[node] && isAfter[node]; };
    const std::vector<int> producers = producersOf(graph);
    const std::vector<std::vector<int>> users = usersOf(graph);
    std::vector<bool> canEnter = valuesAfter(graph, graph.inputs);
    PartEdge edge;
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        if (!isInside(node))
            continue;
        edge.nodes.push_back(node);
        for (const int input : graph.nodes[node].inputs) {
            if (input != noValue && canEnter[input] && !isInside(producers[input])) {
                edge.from.push_back(input);
                canEnter[input] = false;
            }
        }
        for (const int output : graph.nodes[node].outputs) {
            if (output != noValue && (!std::ranges::all_of(users[output], isInside) ||
                                      std::ranges::count(graph.outputs, output) > 0))
                edge.to.push_back(output);
        }
    }
    return edge;
}

} // namespace netloupe
