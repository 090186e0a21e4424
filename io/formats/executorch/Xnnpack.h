#pragma once

#include "io/core/ViewedGraph.h"
#include "io/formats/executorch/ProgramData.h"

namespace netloupe::executorch {

const OperatorTable& xnnpackOperators();

/// Adds the graph inside a delegate's payload, and gives the link to it; or the reason why it cannot be read.
/// The graph's size is taken from `allowance`, since delegates may share their bytes.
AttributeValue readXnnpackGraph(const BytesPtr& payload, const ProgramData& data, ViewedModel& model,
                                std::int64_t& allowance);

} // namespace netloupe::executorch
