#pragma once

#include "model/tensor/ElementType.h"

#include <limits>

namespace netloupe {

/// What the statistics need to know of a run of values.
struct Summary {
    std::int64_t finite = 0;
    std::int64_t nans = 0;
    std::int64_t zeros = 0;
    double min = std::numeric_limits<double>::infinity();
    double max = -min;
    std::int64_t atMin = 0;
    std::int64_t atMax = 0;
    /// Wider than the values, so that those of float64 do not overflow. The squares are of the distances from
    /// the mean, which stays accurate under a large offset.
    long double mean = 0;
    long double squares = 0;

    void add(const Summary& other);
};

/// With the widest vectors that the processor has. Throws Error for a type that is not numeric.
Summary summaryOf(ElementType type, const std::byte* elements, std::int64_t count);

} // namespace netloupe
