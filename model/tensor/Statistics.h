#pragma once

#include "model/core/Progress.h"
#include "model/tensor/Tensor.h"

#include <limits>

namespace netloupe {

/// Of a tensor's stored values; complex ones count by magnitude.
struct Statistics {
    std::int64_t count = 0;
    std::int64_t nans = 0;
    std::int64_t infinities = 0;
    std::int64_t zeros = 0;
    /// Over the finite values; NaN when there are none. The deviation is the population's, as numpy's `std`.
    double min = std::numeric_limits<double>::quiet_NaN();
    double max = min;
    double mean = min;
    double deviation = min;

    std::int64_t finite() const { return count - nans - infinities; }
};

/// One pass in bounded memory. Throws Error if the tensor is not numeric or cannot be read.
Statistics statisticsOf(const Tensor& tensor, const Progress& progress = {});

/// Bins of equal width over the finite values.
struct Histogram {
    double start = 0;
    double binWidth = 1;
    std::vector<std::int64_t> counts;
};

/// At most `maxBins` bins. Where values lie on a grid of `step` (1 for integers, a scale for quantised
/// values) each bin holds a whole number of grid points, so that the binning adds no comb of its own; else
/// pass 0.
Histogram histogramOf(const Tensor& tensor, const Statistics& statistics, int maxBins, double step,
                      const Progress& progress = {});

/// Visits all values in order, a piece at a time, with the flat index at which the piece starts.
void forEachPiece(const Tensor& tensor, const Progress& progress,
                  const std::function<void(std::int64_t first, std::span<const double>)>& visit);

} // namespace netloupe
