#pragma once

#include "runtime/compute/FixedPoint.h"

#include <cstddef>
#include <vector>

// The inner loops that are compiled for each kind of processor. They work on words of 32 bits, each a float,
// two int16 or four bytes, and may read Memory::slack bytes past their inputs.
namespace netloupe::interpreter {

/// What becomes of a channel's sum. The arrays are padded to whole panels.
struct Finish {
    /// Floats or int32, as the sums are.
    const void* bias = nullptr;
    float low = 0;
    float high = 0;

    /// Null to store integer sums as they are.
    const std::int32_t* mantissas = nullptr;
    /// Null when no exponent is positive.
    const std::int32_t* leftShifts = nullptr;
    const std::int32_t* rightShifts = nullptr;
    /// -1 where a negative half goes up, else 0.
    const std::int32_t* nudges = nullptr;
    /// Instead of all four: factors in float32, with halves going to even.
    const float* factors = nullptr;
    std::int32_t zero = 0;
    std::int32_t lowest = 0;
    std::int32_t highest = 0;
};

/// For each pixel and channel, the sum over runs of input words times weights.
struct ProductJob {
    const std::byte* input = nullptr;
    /// In bytes: a pixel's window from `input`, and a run from its window.
    const std::int64_t* pixelOffsets = nullptr;
    std::int64_t pixels = 0;
    const std::int64_t* runOffsets = nullptr;
    std::int64_t runs = 0;
    std::int64_t runWords = 0;
    /// Panel by panel, then word by word, a word for each channel of the panel.
    const std::byte* weights = nullptr;
    std::int64_t channels = 0;
    /// Where the first channel is in the arrays of `finish`.
    std::int64_t firstChannel = 0;
    const Finish* finish = nullptr;
    std::byte* output = nullptr;
    /// In elements, from one pixel to the next.
    std::int64_t outputStride = 0;
};

/// The sum of two quantised tensors, each first scaled to a common grid.
struct QuantisedSum {
    std::int32_t zeroA = 0;
    std::int32_t zeroB = 0;
    int leftShift = 0;
    Multiplier scaleA;
    Multiplier scaleB;
    Multiplier scaleSum;
    /// -1 to subtract.
    std::int32_t signB = 1;
    std::int32_t zero = 0;
    std::int32_t lowest = 0;
    std::int32_t highest = 0;

    std::int32_t onGrid(std::int32_t x, std::int32_t y) const
    {
        return scaleA((x - zeroA) << leftShift) + signB * scaleB((y - zeroB) << leftShift);
    }
};

/// (a * factorA + b * factorB + bias) >> shift, of the stored values.
struct WeightedSum {
    std::int32_t factorA = 0;
    std::int32_t factorB = 0;
    std::int32_t bias = 0;
    int shift = 0;
    std::int32_t zero = 0;
    std::int32_t lowest = 0;
    std::int32_t highest = 0;
};

struct SimdLoops {
    const char* name;
    /// Channels in a panel of weights, and pixels that are computed together.
    std::int64_t panelChannels;
    std::int64_t tilePixels;
    /// Whether multiplying four bytes at once is one instruction.
    bool prefersQuads;

    /// Floats to floats; pairs of int16 to bytes; four uint8 times four int8 to bytes.
    void (*multiplyFloats)(const ProductJob&);
    void (*multiplyPairs)(const ProductJob&);
    void (*multiplyQuads)(const ProductJob&);
    /// Each channel has its own input word, and a run is one tap. Integers lie in the low half of their word.
    void (*depthwiseFloats)(const ProductJob&);
    void (*depthwiseIntegers)(const ProductJob&);

    /// (byte ^ flip) - zero, as uint8, int16 or int32.
    void (*stageBytes)(const std::byte* from, std::int64_t count, std::uint8_t flip, std::int32_t zero,
                       std::int64_t width, std::byte* to);
    /// For bytes; `flip` is 0x80 if they are signed.
    void (*addBytes)(const QuantisedSum& sum, std::uint8_t flip, const std::byte* a, const std::byte* b,
                     std::int64_t count, std::byte* out);
    void (*weighBytes)(const WeightedSum& sum, std::uint8_t flip, const std::byte* a, const std::byte* b,
                       std::int64_t count, std::byte* out);
    /// To the nearest float16, kept as a float. Says whether a finite one became infinite.
    bool (*roundToHalves)(const float* from, std::int64_t count, float* to);
};

/// The best for this processor.
const SimdLoops& simdLoops();
/// All that this processor can run, the best first.
std::vector<const SimdLoops*> availableSimdLoops();

} // namespace netloupe::interpreter
