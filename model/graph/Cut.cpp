#include "model/graph/Cut.h"

#include "model/graph/Dependencies.h"

#include <map>
#include <set>

namespace netloupe {
namespace {

/// The nodes that read or write each variable that the graph writes.
std::map<int, std::vector<int>> usersOfVariables(const Graph& graph)
{
    const std::vector<int> handles = firstHandlesOf(graph);
    std::map<int, std::vector<int>> users;
    for (int index = 0; index < std::ssize(graph.nodes); ++index) {
        for (const int input : graph.nodes[index].inputs) {
            if (input != noValue && graph.values[input].tensor.type == ElementType::Resource)
                users[handles[input]].push_back(index);
        }
    }
    std::erase_if(users, [&](const auto& variable) {
        return std::ranges::none_of(variable.second,
                                    [&](int node) { return graph.nodes[node].outputs.empty(); });
    });
    return users;
}

std::vector<bool> nodesBeforeCut(const Graph& graph, const std::vector<int>& cut,
                                 std::map<int, std::vector<int>> variables)
{
    for (std::vector<int> pulled;;) {
        std::vector<bool> isBefore = nodesNeededFor(graph, cut, pulled);
        const std::size_t count = std::erase_if(variables, [&](const auto& variable) {
            const bool isUsed =
                std::ranges::any_of(variable.second, [&](int node) { return bool(isBefore[node]); });
            if (isUsed)
                pulled.insert(pulled.end(), variable.second.begin(), variable.second.end());
            return isUsed;
        });
        if (count == 0)
            return isBefore;
    }
}

} // namespace

std::vector<int> valuesAcrossCut(const Graph& graph, std::vector<int> cut)
{
    const std::map<int, std::vector<int>> variables = usersOfVariables(graph);
    const std::vector<bool> isBefore = nodesBeforeCut(graph, cut, variables);
    // What follows from constants alone, such as an unpacked weight, is computed again instead of being
    // passed on.
    std::vector<int> sources = graph.inputs;
    for (const auto& [handle, users] : variables) {
        for (const int node : users)
            std::ranges::copy_if(graph.nodes[node].outputs, std::back_inserter(sources),
                                 [](int value) { return value != noValue; });
    }
    const std::vector<bool> varies = valuesAfter(graph, sources);
    std::set<int> available;
    for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
        if (isBefore[index]) {
            available.insert(graph.nodes[index].inputs.begin(), graph.nodes[index].inputs.end());
            available.insert(graph.nodes[index].outputs.begin(), graph.nodes[index].outputs.end());
        }
    }
    for (const int value : cut)
        available.erase(value);
    const auto cross = [&](int value) {
        if (value != noValue && varies[value] && available.erase(value) > 0)
            cut.push_back(value);
    };
    const std::vector<bool> isNeeded = nodesNeededFor(graph, graph.outputs);
    for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
        if (!isBefore[index] && isNeeded[index])
            std::ranges::for_each(graph.nodes[index].inputs, cross);
    }
    std::ranges::for_each(graph.outputs, cross);
    return cut;
}

} // namespace netloupe
