#pragma once

#include "model/graph/Model.h"

// What depends on what, within one graph.
namespace netloupe {

/// By value: the node that computes it, or -1.
std::vector<int> producersOf(const Graph& graph);
/// By value: the nodes that read it, in order.
std::vector<std::vector<int>> usersOf(const Graph& graph);

/// By value: whether it is one of these, or follows from one.
std::vector<bool> valuesAfter(const Graph& graph, const std::vector<int>& values);

/// By value: itself, or for a variable's handle the first handle of that variable.
std::vector<int> firstHandlesOf(const Graph& graph);

/// By node: whether these values and nodes depend on it, back to the graph's inputs. Nodes without outputs
/// act on state, and count where that state is in use.
std::vector<bool> nodesNeededFor(const Graph& graph, const std::vector<int>& values,
                                 std::vector<int> nodes = {});

/// The nodes without outputs.
std::vector<int> effectNodesOf(const Graph& graph);

/// The values at the edge of some nodes and of all that lies between them.
struct PartEdge {
    std::vector<int> from;
    std::vector<int> to;
    std::vector<int> nodes;
};
PartEdge edgeOfPart(const Graph& graph, const std::vector<int>& nodes);

} // namespace netloupe
