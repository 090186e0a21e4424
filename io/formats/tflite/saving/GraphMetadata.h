#pragma once

#include "model/edit/Revision.h"

// The metadata buffers that name a model's operators, nodes or tensors, after edits of those.
namespace netloupe {

/// Raises `min_runtime_version`, where the model has it, to the release that its new operators need.
void raiseRuntimeVersion(Model& model, ModelOrigin& origin);

/// `model_control_dependencies` with the nodes' new numbers. What had to wait for a node that is gone waits
/// for what that waited for. Throws Error if it cannot be read, or the nodes' order now contradicts it.
BytesPtr followControlEdges(const BytesPtr& edges, const ModelOrigin& origin);

/// TFLite Micro's `OfflineMemoryAllocation`. New tensors, and those that would now overlap another, are left
/// to the runtime's planner. Throws Error if it does not fit the original, or an accelerator's tensors
/// overlap.
BytesPtr followMemoryPlan(const BytesPtr& plan, const Model& model, const ModelOrigin& origin,
                          const std::vector<bool>& isEmptied);

/// A new plan for the model as it is written, without its emptied graphs.
BytesPtr newMemoryPlan(Model model, Target target, const std::vector<bool>& isEmptied);

} // namespace netloupe
