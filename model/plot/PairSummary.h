#pragma once

#include "model/plot/Sampling.h"

#include <array>

namespace netloupe {

/// Two tensors of as many elements, reduced to what is drawn of them together.
struct PairSummary {
    /// `b` has its elements in A's order. It reads both, and throws Error if they are no numbers.
    PairSummary(const Tensor& a, const Tensor& b, const Progress& progress);

    /// The real values of A and B, and B - A, all in A's shape.
    std::array<Tensor, 3> tensors;
    /// With the same bins.
    std::array<Histogram, 2> histograms;
    /// B over A for evenly spaced elements, and for the worst.
    Curve scatter;
    /// The flat index of the largest difference.
    std::int64_t worst = 0;
};

} // namespace netloupe
