#include "runtime/compute/Elementwise.h"
#include "runtime/compute/Reduction.h"
#include "runtime/compute/Resize.h"
#include "runtime/compute/Simd.h"
#include "runtime/targets/Devices.h"

// The kernels of the XNNPACK in TFLite 2.19, for the nodes that its table of rules lets through.
namespace netloupe::interpreter {
namespace {

/// Halves go to even. Magnitudes must be below 2^22.
std::int32_t toEven(float x)
{
    constexpr float shifter = 0x1.8p23F;
    return std::bit_cast<std::int32_t>(x + shifter) - std::bit_cast<std::int32_t>(shifter);
}

std::int32_t awayFromZero(float x)
{
    return std::isnan(x) ? 0 : std::int32_t(std::round(Range<float>{-1e6, 1e6}(x)));
}

Range<std::int32_t> clampOf(const Call& call, const Operand& output)
{
    return nearestStoredRange(output, rangeOf(fusedActivation(call)));
}

Eval weightedSum(Call& call, float sign)
{
    const Pairing pair(call);
    const Affine a = affineOf(pair.a);
    const Affine b = affineOf(pair.b);
    const Affine out = affineOf(pair.output);
    const Range<std::int32_t> range = clampOf(call, pair.output);
    // The larger ratio gets 21 bits.
    const int shift = 20 - std::ilogb(std::max(a.scale, b.scale) / out.scale);
    const auto factorA = std::int32_t(std::lrint(std::ldexp(a.scale / out.scale, shift)));
    const auto factorB = std::int32_t(std::lrint(std::ldexp(sign * b.scale / out.scale, shift)));
    const WeightedSum sum{factorA,   factorB,  (1 << (shift - 1)) - factorA * a.zero - factorB * b.zero,
                          shift,     out.zero, range.low,
                          range.high};
    return [pair, sum, weigh = simdLoops().weighBytes] {
        pair.forEachRun([&](const std::byte* x, const std::byte* y, std::byte* to, std::int64_t count) {
            weigh(sum, pair.a.type() == ElementType::Int8 ? 0x80 : 0, x, y, count, to);
        });
    };
}

Eval productInFloats(Call& call)
{
    const Pairing pair(call);
    const Affine a = affineOf(pair.a);
    const Affine b = affineOf(pair.b);
    const Affine out = affineOf(pair.output);
    const Range<std::int32_t> range = clampOf(call, pair.output);
    const Range<float> steps{float(range.low - out.zero), float(range.high - out.zero)};
    const float factor = a.scale * b.scale / out.scale;
    return withType<std::int8_t, std::uint8_t>(pair.a.type(), [&]<class T>(T) {
        return pair.apply<T>([=](T x, T y) {
            return T(toEven(steps(float((x - a.zero) * (y - b.zero)) * factor)) + out.zero);
        });
    });
}

/// With factors of eight fractional bits.
Eval twoSlopes(Call& call, float negativeSlope)
{
    const Operand& input = call.input(0);
    Operand& output = call.outputLike(input);
    const Affine from = affineOf(input);
    const Affine to = affineOf(output);
    const float ratio = from.scale / to.scale;
    const auto above = std::int32_t(std::lrint(256 * ratio));
    const auto below = std::int32_t(std::lrint(256 * (ratio * negativeSlope)));
    return mapStored(input, output, [=](std::int32_t x) {
        return (((x - from.zero) * (x >= from.zero ? above : below) + 128) >> 8) + to.zero;
    });
}

Eval quantizeToEven(Call& call)
{
    if (call.input(0).type() != ElementType::Float32)
        return twoSlopes(call, 1);
    const Operand& output = call.output(call.declaredType(), call.input(0).shape());
    const Affine to = affineOf(output);
    const Range<std::int32_t> range = storedRange(output);
    const Range<float> steps{float(range.low - to.zero), float(range.high - to.zero)};
    return withType<std::int8_t, std::uint8_t>(output.type(), [&]<class T>(T) {
        return mapElements<float>(call, [=, inverse = 1 / to.scale](float x) {
            return T(toEven(std::isnan(x) ? steps.high : steps(x * inverse)) + to.zero);
        });
    });
}

Eval tabulated(const Call& call, float (*function)(float))
{
    const Operand& input = call.input(0);
    Operand& output = call.outputLike(input);
    return mapStored(input, output, [=, from = affineOf(input), to = affineOf(output)](std::int32_t x) {
        return awayFromZero(fused(function(float(x - from.zero) * from.scale), 1 / to.scale, float(to.zero)));
    });
}

Eval totalInFloats(Call& call, bool isMean)
{
    const Reduction reduction(call);
    const Affine from = affineOf(reduction.input);
    const Affine to = affineOf(reduction.output);
    const auto size = float(std::max<std::int64_t>(reduction.size(), 1));
    const float factor = from.scale / to.scale * (isMean ? 1 / size : 1);
    const float zero = float(to.zero) - float(double(size * float(from.zero)) * factor);
    return reduction.applyToSums(
        [=](std::int32_t sum, std::int64_t) { return awayFromZero(fused(float(sum), factor, zero)); });
}

/// With fractions in 2048ths.
std::vector<Neighbours> elevenBitNeighbours(const ResizedAxis& axis)
{
    std::vector<Neighbours> all;
    all.reserve(axis.output);
    const float offset = axis.hasHalfPixels ? 0.5F * axis.scale() - 0.5F : 0;
    for (std::int64_t position = 0; position < axis.output; ++position) {
        const float at = Range<float>{0, float(axis.input - 1)}(fused(float(position), axis.scale(), offset));
        const std::int64_t low = axis.inside(std::int64_t(at));
        all.push_back({low, axis.inside(low + 1), std::rint((at - float(low)) * 2048)});
    }
    return all;
}

Eval resizeInElevenBits(Call& call)
{
    const Resize resize = resizeOf(call);
    return withType<std::int8_t, std::uint8_t>(resize.input.type(), [&]<class T>(T) {
        return blendNeighbours<T>(
            resize, call.machine().threads, elevenBitNeighbours,
            [](T topLeft, T bottomLeft, T topRight, T bottomRight, float down, float across) {
                const std::int32_t top = topLeft * 2048 + (topRight - topLeft) * std::int32_t(across);
                const std::int32_t bottom =
                    bottomLeft * 2048 + (bottomRight - bottomLeft) * std::int32_t(across);
                return T((top * 2048 + (bottom - top) * std::int32_t(down) + (1 << 21)) >> 22);
            });
    });
}

Eval adaptToXnnpack(Call& call, Eval reference)
{
    constexpr TypeSet bytes = types::i8 | types::u8;
    static constexpr Replacement replacements[] = {
        {"ADD", bytes, [](Call& node) { return weightedSum(node, 1); }},
        {"SUB", bytes, [](Call& node) { return weightedSum(node, -1); }},
        {"MUL", bytes, productInFloats},
        {"QUANTIZE", bytes, quantizeToEven},
        {"LEAKY_RELU", bytes, [](Call& node) { return twoSlopes(node, node.realOption("alpha")); }},
        {"LOGISTIC", bytes,
         [](Call& node) {
             return tabulated(node, [](float x) { return float(1 / (1 + std::exp(-double(x)))); });
         }},
        {"TANH", bytes, [](Call& node) { return tabulated(node, [](float x) { return std::tanh(x); }); }},
        {"ELU", bytes,
         [](Call& node) { return tabulated(node, [](float x) { return x < 0 ? std::expm1(x) : x; }); }},
        {"MEAN", bytes, [](Call& node) { return totalInFloats(node, true); }},
        {"SUM", bytes, [](Call& node) { return totalInFloats(node, false); }},
        {"RESIZE_BILINEAR", bytes, resizeInElevenBits},
    };
    return replacedBy(replacements, call, std::move(reference));
}

} // namespace

const Device xnnpackDevice{[](const Call&, const Operand&, const Operand&) {
                               return LayerRounding{.isInFloats = true,
                                                    .inputs = LayerRounding::Inputs::Asymmetric};
                           },
                           adaptToXnnpack};

} // namespace netloupe::interpreter
