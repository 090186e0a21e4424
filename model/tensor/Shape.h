#pragma once

#include <QString>

#include <cstdint>
#include <functional>
#include <vector>

namespace netloupe {

/// Empty for a scalar.
using Shape = std::vector<std::int64_t>;

constexpr int maxRank = 64;
constexpr std::int64_t maxElementCount = std::int64_t(1) << 48;

/// Throws Error for a negative dimension, or past the limits above, so that byte counts cannot overflow.
std::int64_t elementCount(const Shape& shape);
/// Row-major, in elements.
Shape stridesOf(const Shape& shape);
/// The position along each axis of the element at `flatIndex`.
Shape indexAt(const Shape& shape, std::int64_t flatIndex);

/// The positions start, start + step... along one axis.
struct AxisRange {
    std::int64_t start = 0;
    std::int64_t count = 0;
    std::int64_t step = 1;

    bool operator==(const AxisRange&) const = default;
};

/// One range for each axis.
using Slice = std::vector<AxisRange>;

Slice wholeSlice(const Shape& shape);
Shape shapeOf(const Slice& slice);
/// Throws Error if the slice has another rank or leaves the shape.
void checkInside(const Slice& slice, const Shape& shape);

/// Cuts a row-major run of elements into at most 2 * rank boxes, and visits them in order.
void forEachBox(const Shape& shape, std::int64_t first, std::int64_t count,
                const std::function<void(const Slice&)>& visit);

} // namespace netloupe
