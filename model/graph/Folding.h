#pragma once

#include "model/graph/Model.h"

// Nodes that a drawing can leave out without hiding anything about the flow of data.
namespace netloupe {

/// By value: itself for a constant, the largest constant that went into it for what is computed from
/// constants alone, and otherwise noValue. A graph's outputs, and what nothing uses, never count as computed
/// weights.
std::vector<int> weightOrigins(const Graph& graph);

/// Whether it is a constant of floats or quantised numbers. Shapes, axes and indices are not.
bool holdsParameters(const Value& value);

/// By value: for both results of quantising and at once dequantising again, the value that went in; otherwise
/// noValue.
std::vector<int> requantizedOrigins(const Graph& graph);

} // namespace netloupe
