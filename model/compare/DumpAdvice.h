#pragma once

#include "model/compare/Findings.h"
#include "model/run/ArithmeticAdvice.h"

namespace netloupe {

/// The side that is a model with several arithmetics, if the other is a file of tensors; else -1.
int sideAgainstDump(const Comparison& comparison);

/// Empty unless a model has been compared with a dump to the end, and has not passed. Without `passes`, that
/// is when a tensor diverges.
std::optional<ArithmeticAdvice> adviseOnDump(const Findings& findings, const Findings::Measure& measure,
                                             const std::function<bool(const Findings&)>& passes = {});

} // namespace netloupe
