#pragma once

#include "model/graph/Model.h"

// Graphs whose values are joined by name, and whose bodies use values of the graphs around them, as in ONNX.
namespace netloupe {

/// Whether a value of this name is in the graph, or in a graph around it or inside it.
bool isNameTaken(const Model& model, int graph, const QString& name);

/// The graph and value that an outer value stands for; any other gives itself.
std::pair<int, int> definitionOf(const Model& model, int graph, int value);

/// Gives each outer value the name and the tensor of the value that it stands for.
void updateOuterValues(Model& model);

/// The inputs, then the constants that no node holds, then the rest as the nodes and outputs name them.
std::vector<int> valuesInReadingOrder(const Graph& graph);

} // namespace netloupe
