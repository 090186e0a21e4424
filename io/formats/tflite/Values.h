#pragma once

#include "io/formats/tflite/LookUpTables.h"

namespace netloupe {

/// The tensors of a subgraph. What is wrong with one becomes a problem at `graph` with its index.
std::vector<Value> readValues(const FlatTable& subgraph, ModelBuffers& buffers,
                              const std::map<int, LookUpTable>& lookUpTables, const Place& graph,
                              std::vector<Problem>& problems);

} // namespace netloupe
