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
    /// For integers: how many equal the minimum and the maximum.
    std::int64_t atMin = 0;
    std::int64_t atMax = 0;

    std::int64_t finite() const { return count - nans - infinities; }
};

/// One pass in bounded memory, on several threads if the tensor is large; their number changes no result.
/// Throws Error if the tensor is not numeric or cannot be read.
Statistics statisticsOf(const Tensor& tensor, const Progress& progress = {});

/// How many values of a quantised integer tensor lie at the ends of its type's range, from the statistics of
/// its stored values. With zero points of 0, a signed type that never uses its lowest value ends one above
/// it.
std::optional<std::int64_t> countAtLimits(const Tensor& stored, const Statistics& statistics);

/// In bytes.
struct TextStatistics {
    std::int64_t empty = 0;
    std::int64_t shortest = 0;
    std::int64_t longest = 0;
    std::int64_t total = 0;
};

TextStatistics textStatisticsOf(const Tensor& strings, const Progress& progress = {});

/// The flat index of the first NaN or infinity from `start` on, going round to the beginning.
std::optional<std::int64_t> findNonFinite(const Tensor& tensor, std::int64_t start,
                                          const Progress& progress = {});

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
