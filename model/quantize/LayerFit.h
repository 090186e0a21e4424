#pragma once

#include <cstdint>
#include <span>
#include <vector>

// Rounding one layer's weights so that, on the inputs that it will really get, it gives the float model's
// outputs.
namespace netloupe::quantize {

struct LayerMatrix;

struct RoundedLayer {
    std::vector<float> scales;
    /// In the order of a LayerMatrix.
    std::vector<std::int8_t> steps;
    /// Real values; empty if the layer has no bias.
    std::vector<float> bias;
};

RoundedLayer roundedToNearest(const LayerMatrix& matrix, std::span<const float> scales);

/// What some cells of the output see and should give, a row for each. The last `heldOut` of them only judge.
struct LayerRows {
    std::int64_t count = 0;
    std::int64_t heldOut = 0;
    /// For each group, a row of the matrix's depth.
    std::vector<float> patches;
    /// One for each channel, after the clamp from `low` to `high`.
    std::vector<float> targets;
    float low = 0;
    float high = 0;
};

struct FitMethods {
    bool correctsBias = true;
    bool feedsErrorBack = true;
};

/// The best on the rows that are held out, of rounding to the nearest and of each method that is allowed. The
/// number of threads changes no result.
RoundedLayer fittedLayer(const LayerMatrix& matrix, std::span<const float> scales, const LayerRows& rows,
                         FitMethods methods, int threads);

} // namespace netloupe::quantize
