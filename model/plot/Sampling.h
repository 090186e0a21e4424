#pragma once

#include "model/core/Progress.h"
#include "model/tensor/Feed.h"
#include "model/tensor/Statistics.h"

#include <cmath>

// Tensors reduced to about as many points as a plot has pixels, without losing an extreme.
namespace netloupe {

/// Points to join. NaN breaks the line.
struct Curve {
    std::vector<double> x;
    std::vector<double> y;
    /// Where the curve leaves out values that are not finite; at most one of each for a bucket.
    std::vector<double> nans;
    std::vector<double> infinities;
};

/// The elements `first` to `first + count` of the flattened tensor. Where there are more than two for each
/// bucket, each bucket gives its lowest and highest finite value.
Curve sampleCurve(const Tensor& tensor, std::int64_t first, std::int64_t count, int buckets,
                  const Progress& progress = {});

/// A part of a matrix, in cells of one or more elements.
struct Grid {
    AxisRange rows;
    AxisRange columns;
    /// Row-major; a cell holds what lies farthest from `centre`, and NaN or infinity before any number.
    std::vector<double> values;
    /// Empty, or by cell: whether it stands for no element.
    std::vector<bool> gaps;

    bool isGap(std::size_t cell) const { return !gaps.empty() && gaps[cell]; }
    bool isExact() const { return rows.step == 1 && columns.step == 1; }
};

/// Whether `value` takes the place of `kept` in a cell.
inline bool outranks(double value, double kept, double centre)
{
    return !std::isnan(kept) && !(std::abs(value - centre) <= std::abs(kept - centre));
}

/// `rows` and `columns` have step 1; those of the result count cells, and their steps are the cells' sizes.
Grid sampleGrid(const Tensor& matrix, const AxisRange& rows, const AxisRange& columns, int maxRows,
                int maxColumns, double centre, const Progress& progress = {});

/// Across the items of a feed, or along an axis.
struct FeedCurves {
    Curve min;
    Curve mean;
    Curve max;
};

/// Of the element at `index` of each item if that is given, else of whole items. Items are reduced to
/// `buckets`.
FeedCurves sampleFeed(const Feed& feed, const std::optional<Shape>& index, bool asRealValues, int buckets,
                      const Progress& progress = {});

/// Of the finite values at each position of one axis, in one pass.
FeedCurves sampleChannels(const Tensor& tensor, int axis, const Progress& progress = {});

} // namespace netloupe
