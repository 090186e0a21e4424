#include "model/quantize/RangeSearch.h"

#include <array>

namespace netloupe::quantize {

RangeHistogram::RangeHistogram(RealRange range) : m_range(range), m_counts(binCount + 1) {}

void RangeHistogram::add(std::span<const float> values, const Shape& shape, int axis,
                         std::span<const float> gains)
{
    constexpr std::int64_t pieceSize = 1024;
    const auto perUnit = float(binCount / (m_range.max - m_range.min));
    const float offset = float(-m_range.min) * perUnit;
    if (!std::isfinite(perUnit))
        return;
    const std::int64_t stride = gains.empty() ? std::ssize(values) : stridesOf(shape)[axis];
    const std::int64_t runLength = stride == 1 && !gains.empty() ? std::ssize(gains) : stride;
    const bool isAcross = runLength != stride;
    std::array<std::int32_t, pieceSize> bins{};
    std::array<float, pieceSize> oneGain{};
    for (std::int64_t run = 0; run * runLength < std::ssize(values); ++run) {
        if (!isAcross)
            std::fill_n(oneGain.begin(), std::min(pieceSize, runLength),
                        gains.empty() ? 1 : gains[run % std::ssize(gains)]);
        for (std::int64_t first = 0; first < runLength; first += pieceSize) {
            const std::int64_t count = std::min(pieceSize, runLength - first);
            const float* value = &values[run * runLength + first];
            const float* gain = isAcross ? &gains[first] : oneGain.data();
#pragma omp simd
            for (std::int64_t i = 0; i < count; ++i) {
                float bin = value[i] * gain[i] * perUnit + offset;
                bin = bin > 0 ? bin : 0;
                bin = bin < binCount - 1 ? bin : binCount - 1;
                bins[i] = std::int32_t(value[i] == 0 ? binCount : bin);
            }
            for (std::int64_t i = 0; i < count; ++i)
                ++m_counts[bins[i]];
        }
    }
}

void RangeHistogram::add(const RangeHistogram& other)
{
    std::ranges::transform(m_counts, other.m_counts, m_counts.begin(), std::plus());
}

RealRange RangeHistogram::bestRange(double steps) const
{
    // A large value tends to matter more than its error's size says, and is seen too seldom.
    constexpr double clippingWeight = 16;
    constexpr int tries = 32;
    const double width = (m_range.max - m_range.min) / binCount;
    const auto errorOf = [&](RealRange range) {
        const double step = (range.max - range.min) / steps;
        double error = 0;
        for (int bin = 0; bin < binCount; ++bin) {
            const double centre = m_range.min + (bin + 0.5) * width;
            const double clipped = centre - std::clamp(centre, range.min, range.max);
            error += double(m_counts[bin]) * (step * step / 12 + clippingWeight * clipped * clipped);
        }
        return error;
    };
    RealRange best = m_range;
    double least = errorOf(best);
    for (double RealRange::* end : {&RealRange::max, &RealRange::min, &RealRange::max}) {
        for (int i = 0; i < tries && m_range.*end != 0; ++i) {
            RealRange range = best;
            range.*end = m_range.*end * std::exp2(-i / 12.0);
            if (const double error = errorOf(range); error < least)
                std::tie(best, least) = std::pair(range, error);
        }
    }
    return best;
}

} // namespace netloupe::quantize
