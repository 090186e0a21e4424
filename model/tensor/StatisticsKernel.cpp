#include "model/tensor/StatisticsKernel.h"

#include "model/tensor/Elements.h"

#include <array>
#include <cmath>

// Each further target costs build time.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/tensor/StatisticsKernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace netloupe::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using DoubleTag = hn::ScalableTag<double>;
using Doubles = hn::Vec<DoubleTag>;

HWY_INLINE Doubles loadWide(const double* values)
{
    return hn::LoadU(DoubleTag(), values);
}

HWY_INLINE Doubles loadWide(const float* values)
{
    return hn::PromoteTo(DoubleTag(), hn::LoadU(hn::Rebind<float, DoubleTag>(), values));
}

/// From the sums of the distances to a centre near the mean, and of their squares.
HWY_INLINE void setMoments(Summary& summary, double centre, Doubles drift, Doubles squares)
{
    const long double error = hn::GetLane(hn::SumOfLanes(DoubleTag(), drift));
    summary.mean = centre + error / summary.finite;
    summary.squares =
        std::max(hn::GetLane(hn::SumOfLanes(DoubleTag(), squares)) - error * error / summary.finite, 0.0L);
}

/// Two passes over a block that fits the nearest cache and is a whole number of vectors. Without `masks`, a
/// value that is not finite gives a mean that is not either.
template <bool masks, class T>
HWY_INLINE Summary summariseBlock(const T* values, std::size_t count)
{
    const DoubleTag tag;
    const Doubles infinity = hn::Set(tag, std::numeric_limits<double>::infinity());
    Doubles low = infinity;
    Doubles high = hn::Neg(infinity);
    Doubles sum = hn::Zero(tag);
    std::size_t finite = masks ? 0 : count;
    std::size_t numbers = finite;
    std::size_t zeros = 0;
    for (std::size_t i = 0; i < count; i += hn::Lanes(tag)) {
        const Doubles value = loadWide(values + i);
        zeros += hn::CountTrue(tag, hn::Eq(value, hn::Zero(tag)));
        if constexpr (masks) {
            const auto isFinite = hn::Lt(hn::Abs(value), infinity);
            finite += hn::CountTrue(tag, isFinite);
            numbers += hn::CountTrue(tag, hn::Le(value, infinity));
            low = hn::Min(low, hn::IfThenElse(isFinite, value, low));
            high = hn::Max(high, hn::IfThenElse(isFinite, value, high));
            sum = hn::Add(sum, hn::IfThenElseZero(isFinite, value));
        } else {
            low = hn::Min(low, value);
            high = hn::Max(high, value);
            sum = hn::Add(sum, value);
        }
    }
    Summary summary{std::int64_t(finite), std::int64_t(count - numbers), std::int64_t(zeros)};
    const double centre = hn::GetLane(hn::SumOfLanes(tag, sum)) / double(std::max<std::size_t>(finite, 1));
    summary.mean = centre;
    if (finite == 0 || !std::isfinite(centre))
        return summary;

    low = hn::MinOfLanes(tag, low);
    high = hn::MaxOfLanes(tag, high);
    Doubles drift = hn::Zero(tag);
    Doubles squares = hn::Zero(tag);
    for (std::size_t i = 0; i < count; i += hn::Lanes(tag)) {
        const Doubles value = loadWide(values + i);
        Doubles distance = hn::Sub(value, hn::Set(tag, centre));
        if constexpr (masks)
            distance = hn::IfThenElseZero(hn::Lt(hn::Abs(value), infinity), distance);
        drift = hn::Add(drift, distance);
        squares = hn::Add(squares, hn::Mul(distance, distance));
        summary.atMin += std::int64_t(hn::CountTrue(tag, hn::Eq(value, low)));
        summary.atMax += std::int64_t(hn::CountTrue(tag, hn::Eq(value, high)));
    }
    summary.min = hn::GetLane(low);
    summary.max = hn::GetLane(high);
    setMoments(summary, centre, drift, squares);
    return summary;
}

/// What is exact in float32 is done there, twice as wide; its rough mean only serves as the centre. It leaves
/// out the counts of the extremes.
Summary summariseFloats(const float* values, std::size_t count)
{
    const hn::ScalableTag<float> narrow;
    auto low = hn::LoadU(narrow, values);
    auto high = low;
    auto sum = hn::Zero(narrow);
    std::size_t zeros = 0;
    for (std::size_t i = 0; i < count; i += hn::Lanes(narrow)) {
        const auto value = hn::LoadU(narrow, values + i);
        zeros += hn::CountTrue(narrow, hn::Eq(value, hn::Zero(narrow)));
        low = hn::Min(low, value);
        high = hn::Max(high, value);
        sum = hn::Add(sum, value);
    }
    const double roughMean = double(hn::GetLane(hn::SumOfLanes(narrow, sum))) / double(count);
    if (!std::isfinite(roughMean))
        return summariseBlock<true>(values, count);
    Summary summary{std::int64_t(count), 0, std::int64_t(zeros), hn::GetLane(hn::MinOfLanes(narrow, low)),
                    hn::GetLane(hn::MaxOfLanes(narrow, high))};
    const double centre = std::clamp(roughMean, summary.min, summary.max);

    const DoubleTag tag;
    Doubles drift = hn::Zero(tag);
    Doubles squares = hn::Zero(tag);
    for (std::size_t i = 0; i < count; i += 2 * hn::Lanes(tag)) {
        const Doubles first = hn::Sub(loadWide(values + i), hn::Set(tag, centre));
        const Doubles second = hn::Sub(loadWide(values + i + hn::Lanes(tag)), hn::Set(tag, centre));
        drift = hn::Add(drift, hn::Add(first, second));
        squares = hn::Add(squares, hn::Add(hn::Mul(first, first), hn::Mul(second, second)));
    }
    setMoments(summary, centre, drift, squares);
    return summary;
}

Summary summariseDoubles(const double* values, std::size_t count)
{
    const Summary plain = summariseBlock<false>(values, count);
    return std::isfinite(plain.mean) ? plain : summariseBlock<true>(values, count);
}

} // namespace
} // namespace netloupe::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace netloupe {
namespace {

HWY_EXPORT(summariseFloats);
HWY_EXPORT(summariseDoubles);

constexpr std::int64_t blockLength = 4096;
constexpr std::int64_t widestVector = 16;

Summary summaryOneByOne(std::span<const double> values)
{
    Summary summary;
    for (const double value : values)
        summary.add(std::isfinite(value) ? Summary{1, 0, value == 0 ? 1 : 0, value, value, 1, 1, value}
                                         : Summary{.nans = std::isnan(value) ? 1 : 0});
    return summary;
}

/// Whether doubles held the sums and the squares of these values.
bool isInRange(const Summary& summary)
{
    const double largest = std::max(std::abs(summary.min), std::abs(summary.max));
    return summary.finite == 0 || largest == 0 || (largest > 1e-120 && largest < 1e150);
}

} // namespace

void Summary::add(const Summary& other)
{
    nans += other.nans;
    if (other.finite == 0)
        return;
    zeros += other.zeros;
    atMin = (min <= other.min ? atMin : 0) + (other.min <= min ? other.atMin : 0);
    atMax = (max >= other.max ? atMax : 0) + (other.max >= max ? other.atMax : 0);
    min = std::min(min, other.min);
    max = std::max(max, other.max);
    const long double shift = other.mean - mean;
    const long double share = static_cast<long double>(other.finite) / (finite + other.finite);
    squares += other.squares + shift * shift * finite * share;
    mean += shift * share;
    finite += other.finite;
}

Summary summaryOf(ElementType type, const std::byte* elements, std::int64_t count)
{
    Summary summary;
    std::array<double, blockLength> decoded;
    for (std::int64_t first = 0; first < count;) {
        const std::int64_t left = count - first;
        const std::int64_t length =
            left < widestVector ? left : std::min(blockLength, left - left % widestVector);
        const std::byte* block = elements + first * elementSize(type);
        first += length;
        if (length >= widestVector && unpackedType(type) == ElementType::Float32) {
            summary.add(HWY_DYNAMIC_DISPATCH(summariseFloats)(reinterpret_cast<const float*>(block), length));
            continue;
        }
        const std::span values = std::span(decoded).first(length);
        decodeElements(type, block, values);
        const std::optional<Summary> quick =
            length < widestVector
                ? std::nullopt
                : std::optional(HWY_DYNAMIC_DISPATCH(summariseDoubles)(values.data(), length));
        summary.add(quick && isInRange(*quick) ? *quick : summaryOneByOne(values));
    }
    return summary;
}

} // namespace netloupe
#endif
