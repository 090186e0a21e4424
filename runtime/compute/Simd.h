#pragma once

#include "runtime/compute/FixedPoint.h"

#include <array>
#include <cstddef>
#include <vector>

// The inner loops that are compiled for each kind of processor. They work on words of 32 bits, each a float,
// two int16 or four bytes, and may read Memory::slack bytes past their inputs.
namespace netloupe::interpreter {

/// A Multiplier whose two roundings are one addition, so that it takes few vector instructions:
/// `((x << leftShift) * mantissa + addend - unsigned(x & signBit)) >> 32 >> rightShift`.
struct LaneMultiplier {
    std::int32_t mantissa = 0;
    std::int32_t leftShift = 0;
    std::int32_t rightShift = 0;
    std::int32_t signBit = 0;
    std::int64_t addend = 0;

    /// For results that become bytes: from a factor of 2^9 on, any value but zero is past their range.
    static LaneMultiplier of(const Multiplier& given, bool isUpward = false)
    {
        if (given.exponent >= 0)
            return {given.mantissa, std::min(given.exponent, 10) + 1, 0, 0, std::int64_t(1) << 31};
        return {given.mantissa, 0, -given.exponent - 1, isUpward ? 0 : INT32_MIN,
                (1 << 30) + (std::int64_t(1) << (30 - given.exponent))};
    }
};

/// What becomes of a channel's sum. The arrays are padded to whole panels.
struct Finish {
    /// Floats or int32, as the sums are.
    const void* bias = nullptr;
    float low = 0;
    float high = 0;

    /// The fields of each channel's LaneMultiplier; null to store integer sums as they are.
    const std::int32_t* mantissas = nullptr;
    /// Null when all are 0.
    const std::int32_t* leftShifts = nullptr;
    const std::int32_t* rightShifts = nullptr;
    const std::int32_t* signBits = nullptr;
    /// Of the even channels, and of the odd ones.
    std::array<const std::int64_t*, 2> addends{};
    /// Instead of those: factors in float32, with halves going to even.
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

/// The product of each row and each unit's weights, which lie as a file stores them.
struct DotJob {
    /// Zeros follow each row, up to a multiple of a panel.
    const std::int16_t* rows = nullptr;
    std::int64_t rowCount = 0;
    std::int64_t rowStride = 0;
    const std::int8_t* weights = nullptr;
    std::int64_t units = 0;
    std::int64_t depth = 0;
    std::int32_t* sums = nullptr;
    std::int64_t sumStride = 0;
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
    /// Each channel has its own input word, and a run is one word: a float's tap, or two taps of integers.
    void (*depthwiseFloats)(const ProductJob&);
    void (*depthwiseIntegers)(const ProductJob&);
    void (*dotBytes)(const DotJob&);
    /// Of weights with a scale for each block, whose length is a multiple of 32.
    float (*dotBlocks)(const float* row, const std::int8_t* weights, std::int64_t blocks, std::int64_t length,
                       const float* scales);

    /// (byte ^ flip) - zero, as uint8 or int16.
    void (*stageBytes)(const std::byte* from, std::int64_t count, std::uint8_t flip, std::int32_t zero,
                       std::int64_t width, std::byte* to);
    /// A word of two int16 for each pair of bytes, both flipped.
    void (*stagePairs)(const std::byte* upper, const std::byte* lower, std::int64_t count, std::uint8_t flip,
                       std::byte* to);
    /// For bytes; `flip` is 0x80 if they are signed.
    void (*addBytes)(const QuantisedSum& sum, std::uint8_t flip, const std::byte* a, const std::byte* b,
                     std::int64_t count, std::byte* out);
    void (*weighBytes)(const WeightedSum& sum, std::uint8_t flip, const std::byte* a, const std::byte* b,
                       std::int64_t count, std::byte* out);
    /// To the nearest float16, kept as a float. Says whether a finite one became infinite.
    bool (*roundToHalves)(const float* from, std::int64_t count, float* to);
    /// Of one row, for beta >= 0.
    void (*softmax)(const float* from, std::int64_t length, float beta, float* to);
};

/// The best for this processor.
const SimdLoops& simdLoops();
/// All that this processor can run, the best first.
std::vector<const SimdLoops*> availableSimdLoops();

} // namespace netloupe::interpreter
