#pragma once

#include "runtime/compute/Elementwise.h"

namespace netloupe::interpreter {

/// Of int16, through a table of e^x for x from -10 to 0, and one of 1 / (1 + x) for x from 0 to 1. Both must
/// outlive the Eval. `step` is the input's scale times beta.
Eval softmaxThroughTables(const Operand& input, Operand& output, double step,
                          const InterpolatedTable& exponential, const InterpolatedTable& reciprocal);

} // namespace netloupe::interpreter
