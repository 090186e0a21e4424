#pragma once

#include "model/fit/Arena.h"
#include "model/rules/Target.h"

// What TFLite Micro needs besides tensors, on a processor of 32 bits.
namespace netloupe {

/// The buffers that the node's kernel asks for. CMSIS-NN is taken as GCC builds it for the DSP extension.
std::vector<std::int64_t> microScratchOf(const Graph& graph, const Node& node, Target target);

/// An estimate of the arena's tail: descriptions of tensors and nodes, the kernels' state, and variables.
std::int64_t microPersistentBytes(const Model& model, const Arena& arena, Target target);

/// An estimate of what planning itself takes, in the place of the tensors.
std::int64_t microPlanningBytes(const Model& model, const Arena& arena);

} // namespace netloupe
