#pragma once

#include "model/graph/Model.h"

namespace netloupe {

/// For a graph that is cut after these values: they, and whatever else crosses, such as a skip connection or
/// an input used on both sides. All uses of a variable end up on one side.
std::vector<int> valuesAcrossCut(const Graph& graph, std::vector<int> cut);

} // namespace netloupe
