#pragma once

#include "model/graph/Model.h"

// For dialects without scales on tensors, whose operators take them as operands.
namespace netloupe {

/// Where a node takes the scale of one of its inputs or outputs. The zero point follows it.
struct ScaleOperand {
    int value = noValue;
    int position = 0;
    /// What a scale for each channel goes along; may count from the end.
    std::int64_t axis = 0;
};

std::vector<ScaleOperand> scaleOperandsOf(const Node& node);

/// Gives each value the constant scales with which a node writes or reads it, and no other. It reads them,
/// and leaves out those that cannot be read or do not fit.
void adoptScaleOperands(Model& model);

} // namespace netloupe
