#pragma once

#include "io/core/ViewedGraph.h"
#include "io/formats/executorch/ProgramData.h"
#include "model/document/Document.h"

namespace netloupe::executorch {

/// Adds a method to the document's model, as a graph and its signature. `allowance` is how many operands may
/// still be read: lists can be shared, so a small file could name any number.
void readMethod(const FlatTable& method, const ProgramData& data, ViewedModel& model,
                std::int64_t& allowance);

} // namespace netloupe::executorch
