#include "runtime/compute/Elementwise.h"
#include "runtime/kernels/Kernels.h"

#include <cmath>
#include <numbers>

namespace netloupe::interpreter {
namespace {

bool takesFloats(const Call& call)
{
    return call.input(0).type() == ElementType::Float32;
}

Eval clampTo(const Call& call, Range<float> range)
{
    if (takesFloats(call))
        return mapElements<float>(call, range);
    const Operand& input = call.input(0);
    Operand& output = call.outputLike(input);
    const Affine from = affineOf(input);
    const Affine to = affineOf(output);
    return mapStored(input, output,
                     [=, scale = Multiplier::of(from.scale / to.scale), stored = storedRange(output, range)](
                         std::int32_t x) { return stored(scale(x - from.zero) + to.zero); });
}

Eval leakyRelu(Call& call)
{
    const float alpha = call.realOption("alpha");
    if (takesFloats(call))
        return mapElements<float>(call, [alpha](float x) { return x * (x > 0 ? 1 : alpha); });
    const Operand& input = call.input(0);
    Operand& output = call.outputLike(input);
    const Affine from = affineOf(input);
    const Affine to = affineOf(output);
    const Multiplier above = Multiplier::of(from.scale / to.scale);
    const Multiplier below = Multiplier::of(from.scale, alpha, to.scale);
    return mapStored(input, output, [=](std::int32_t x) {
        return (x >= from.zero ? above : below)(x - from.zero) + to.zero;
    });
}

float hardSwishOf(float x)
{
    return x * Range<float>{0, 6}(x + 3) / 6;
}

Eval hardSwish(Call& call)
{
    if (takesFloats(call))
        return mapElements<float>(call, [](float x) { return hardSwishOf(x); });
    if (call.input(0).width() == 2)
        return mapThroughTable(call, &hardSwishOf);
    const Operand& input = call.input(0);
    Operand& output = call.outputLike(input);
    const Affine from = affineOf(input);
    const Affine to = affineOf(output);
    // All in 16 bits: the input with seven more bits, times a gate that rises from 0 at -3 to 1 at 3.
    const auto shortened = [](float real) {
        const Multiplier full = Multiplier::of(real);
        return Multiplier{std::int32_t(std::min<std::int64_t>((full.mantissa + 0x8000L) >> 16, INT16_MAX)),
                          full.exponent};
    };
    const Multiplier toOutput = shortened(from.scale / 128 / to.scale);
    // TFLite refuses an output that is finer than these 16 bits.
    if (toOutput.exponent > 0)
        return mapThroughTable(call, &hardSwishOf);
    const Multiplier toGate = shortened(from.scale / 128 / (3.0F / 32768));
    return mapStored(input, output, [=](std::int32_t stored) {
        const std::int32_t x = (stored - from.zero) * 128;
        std::int32_t gate =
            highProduct16(saturated16(saturatedShift(x, std::max(toGate.exponent - 1, 0))), toGate.mantissa);
        gate = toGate.exponent > 0 ? saturated16(gate * 2) : roundedShift(gate, -toGate.exponent);
        const std::int32_t product = ((gate + 32768) >> 1) * highProduct16(x, toOutput.mantissa) / 32768;
        return roundedShift(product, -toOutput.exponent) + to.zero;
    });
}

/// 65536 * logistic(index / 24), less half the error of interpolating to the next entry.
std::int32_t logisticEntry(std::uint32_t index)
{
    static const auto table = [] {
        const auto exact = [](double at) { return 65536 / (1 + std::exp(-at / 24)); };
        std::array<std::int32_t, 256> entries{};
        for (int i = 0; i < 255; ++i)
            entries[i] =
                std::int32_t(std::lround(exact(i) - ((exact(i) + exact(i + 1)) / 2 - exact(i + 0.5)) / 2));
        entries[255] = 65535;
        return entries;
    }();
    return table[index];
}

/// The logistic function of a magnitude, with `bits` more bits than the table has.
std::int32_t interpolatedLogistic(std::uint32_t magnitude, int bits, std::int32_t saturation)
{
    const std::uint32_t index = magnitude >> bits;
    if (index >= 255)
        return saturation;
    const auto fraction = std::int32_t(magnitude - (index << bits));
    return (logisticEntry(index) << bits) + fraction * (logisticEntry(index + 1) - logisticEntry(index));
}

/// int16 inputs are first scaled to steps of 1 / (3 * 4096).
Eval sigmoid16(const Call& call, bool isTanh)
{
    const Operand& input = call.input(0);
    Operand& output = call.outputLike(input);
    const float power = std::log2(affineOf(input).scale) + 12;
    const int exactShift = int(std::round(power));
    std::int64_t factor = 0;
    int shift = 0;
    if (std::abs(power - float(exactShift)) < 1e-3F && (exactShift == 0 || (isTanh && exactShift == 1))) {
        factor = 3 << exactShift;
    } else {
        double real = affineOf(input).scale * 4096.0 * 3;
        for (; real <= 32767 / 2.0 && shift <= 30; real *= 2)
            ++shift;
        factor = std::int64_t(std::min(real, 1e9));
    }
    return mapStored(input, output, [=](std::int32_t stored) {
        const std::int64_t x = (stored * factor + (std::int64_t(1) << shift) / 2) >> shift;
        const auto magnitude = std::uint32_t(std::min<std::int64_t>(std::abs(x), INT32_MAX));
        if (isTanh) {
            const std::int32_t above = interpolatedLogistic(magnitude, 8, 0xffff << 8) - (1 << 23);
            return (x >= 0 ? above + 128 : 127 - above) >> 8;
        }
        const std::int32_t value = interpolatedLogistic(magnitude, 9, 0x7fff << 10);
        return (x >= 0 ? value + 512 : (1 << 25) - value + 511) >> 10;
    });
}

Eval curve(const Call& call, float (*function)(float))
{
    return takesFloats(call) ? mapElements<float>(call, function) : mapThroughTable(call, function);
}

Eval logistic(Call& call)
{
    if (takesFloats(call))
        return mapElements<float>(call, [](float x) { return logisticOf(x); });
    return call.input(0).width() == 2 ? sigmoid16(call, false)
                                      : curve(call, [](float x) { return 1 / (1 + std::exp(-x)); });
}

Eval hyperbolicTangent(Call& call)
{
    if (takesFloats(call))
        return mapElements<float>(call, [](float x) { return tanhOf(x); });
    return call.input(0).width() == 2 ? sigmoid16(call, true)
                                      : curve(call, [](float x) { return std::tanh(x); });
}

Eval elu(Call& call)
{
    return curve(call, [](float x) { return x < 0 ? std::expm1(x) : x; });
}

Eval gelu(Call& call)
{
    if (!call.flag("approximate"))
        return curve(call, [](float x) { return 0.5F * x * std::erfc(x * float(-std::numbers::sqrt2 / 2)); });
    constexpr auto factor = float(std::numbers::sqrt2 * std::numbers::inv_sqrtpi);
    if (takesFloats(call))
        return mapElements<float>(
            call, [](float x) { return 0.5F * x * (1 + tanhOf(factor * (x + 0.044715F * x * x * x))); });
    return curve(call,
                 [](float x) { return 0.5F * x * (1 + std::tanh(factor * (x + 0.044715F * x * x * x))); });
}

} // namespace

KernelList activationKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"RELU", [](Call& call) { return clampTo(call, {.low = 0}); }, 1, real},
        {"RELU6", [](Call& call) { return clampTo(call, {0, 6}); }, 1, real},
        {"RELU_N1_TO_1", [](Call& call) { return clampTo(call, {-1, 1}); }, 1, real},
        {"RELU_0_TO_1", [](Call& call) { return clampTo(call, {0, 1}); }, 1, real},
        {"LEAKY_RELU", leakyRelu, 1, real},
        {"HARD_SWISH", hardSwish, 1, real},
        {"LOGISTIC", logistic, 1, real},
        {"TANH", hyperbolicTangent, 1, real},
        {"ELU", elu, 1, real},
        {"GELU", gelu, 1, real},
    };
    return kernels;
}

} // namespace netloupe::interpreter
