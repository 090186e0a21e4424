#pragma once

#include "model/compare/Comparison.h"

namespace netloupe {

/// The error's power over the reference's: 0 for equal tensors, and infinite for unequal ones without a
/// signal.
double noiseShareOf(const Difference& difference);

/// By pair: its noise share less what its layer inherits. Unless the comparison is isolated, that is an
/// estimate from the error of the layer's inputs.
std::vector<double> addedNoiseOf(const Comparison& comparison, const ComparisonResult& result);

} // namespace netloupe
