#pragma once

#include "model/edit/Ranges.h"

#include <span>

namespace netloupe::quantize {

/// How an activation's values lie in its range. Zeros are left out, since each scale holds them exactly.
class RangeHistogram {
public:
    explicit RangeHistogram(RealRange range = {});

    /// Each value counts times the gain of its position along `axis`, if there are any.
    void add(std::span<const float> values, const Shape& shape, int axis, std::span<const float> gains);
    void add(const RangeHistogram& other);
    /// The one with the least error of rounding to this many steps and of clipping.
    RealRange bestRange(double steps) const;

private:
    static constexpr int binCount = 512;

    RealRange m_range;
    /// The last counts zeros.
    std::vector<std::int64_t> m_counts;
};

} // namespace netloupe::quantize
