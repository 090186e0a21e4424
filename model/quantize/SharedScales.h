#pragma once

#include "model/quantize/Calibration.h"

// Finding tensors of unlike range that a concatenation forces to share a scale.
namespace netloupe::quantize {

/// In a model that is being quantised, from the ranges before any remedy. `scheme` has the remedies.
std::vector<SharedScale> sharedScalesOf(const Calibration& calibration, const Scheme& scheme);

/// For a model that is quantised already: runs the samples, and gives the edit for those that can be mended.
QuantizeResult mendSharedScales(const DocumentPtr& document, const RunPlan& plan, bool keepsIntegerPorts,
                                const Tools& tools, const Progress& progress);

} // namespace netloupe::quantize
