#include "runtime/compute/Simd.h"
#include "runtime/kernels/Softmax.h"
#include "runtime/targets/Devices.h"

// TFLite Micro and CMSIS-NN round as the reference kernels do. They have no tables for their int8 curves, and
// work out some factors in another precision.
namespace netloupe::interpreter {
namespace {

Eval fixedPointCurve(const Call& call, bool isTanh)
{
    constexpr int integerBits = 4;
    const Operand& input = call.input(0);
    const Affine from = affineOf(input);
    const Multiplier scale = Multiplier::of(std::ldexp(double(from.scale), 31 - integerBits));
    // From here on, the input is past what Q4 holds.
    const double reach = std::floor(std::ldexp(15.0, 31 - integerBits - scale.exponent));
    return mapStored(input, call.outputLike(input), [=](std::int32_t stored) {
        const std::int32_t x = stored - from.zero;
        if (std::abs(x) >= reach)
            return x <= -reach ? INT8_MIN : INT8_MAX;
        return isTanh ? roundedShift(fixedTanh(scale(x), integerBits), 24)
                      : roundedShift(fixedLogistic(scale(x), integerBits), 23) + INT8_MIN;
    });
}

/// It never looks at the output's scale.
Eval relu6AsStored(Call& call)
{
    const Operand& input = call.input(0);
    return mapStored(input, call.outputLike(input), storedRange(input, {0, 6}));
}

Eval productInDoubles(Call& call)
{
    const Pairing pair(call, call.declaredType());
    if (!isQuantised(pair.a) || pair.a.type() != pair.output.type())
        return {};
    const Affine a = affineOf(pair.a);
    const Affine b = affineOf(pair.b);
    const Affine out = affineOf(pair.output);
    const Multiplier scale = Multiplier::of(double(a.scale) * b.scale / out.scale);
    return pair.applyWidened(
        storedRange(pair.output, rangeOf(fusedActivation(call))),
        [=](std::int32_t x, std::int32_t y) { return scale((x - a.zero) * (y - b.zero)) + out.zero; });
}

Eval preluInDoubles(Call& call)
{
    const Pairing pair(call);
    const Affine a = affineOf(pair.a);
    const Affine b = affineOf(pair.b);
    const Affine out = affineOf(pair.output);
    const Multiplier above = Multiplier::of(double(a.scale) / out.scale);
    const Multiplier below = Multiplier::of(double(a.scale) * b.scale / out.scale);
    return pair.applyWidened(storedRange(pair.output), [=](std::int32_t x, std::int32_t slope) {
        return (x >= a.zero ? above(x - a.zero) : below((x - a.zero) * (slope - b.zero))) + out.zero;
    });
}

Eval differenceInFloats(Call& call)
{
    const Pairing pair(call);
    if (!isQuantised(pair.a))
        return {};
    const Affine a = affineOf(pair.a);
    const Affine b = affineOf(pair.b);
    const Affine out = affineOf(pair.output);
    const Range<std::int32_t> range = storedRange(pair.output, rangeOf(fusedActivation(call)));
    const int bits = pair.a.width() == 2 ? 15 : 20;
    const float grid = 2 * std::max(a.scale, b.scale);
    const QuantisedSum sum{a.zero,
                           b.zero,
                           bits,
                           Multiplier::of(a.scale / grid),
                           Multiplier::of(b.scale / grid),
                           Multiplier::of(grid / std::ldexp(out.scale, bits)),
                           -1,
                           out.zero,
                           range.low,
                           range.high};
    return sum.scaleSum.exponent > 0 ? Eval() : pair.addOnGrid(sum);
}

Eval softmaxInFloatTables(Call& call)
{
    const Operand& input = call.input(0);
    if (input.width() != 2)
        return {};
    constexpr float steps = 65535;
    constexpr Range<float> results{2 / steps * INT16_MIN, 2 / steps * INT16_MAX};
    static const InterpolatedTable exponential([](float x) { return std::exp(x); },
                                               Range<float>{10 / steps * -steps, 0}, results);
    static const InterpolatedTable reciprocal([](float x) { return 1 / (1 + x); },
                                              Range<float>{0, 1 / steps * steps}, results);
    return softmaxThroughTables(input, call.outputLike(input),
                                double(affineOf(input).scale) * call.realOption("beta"), exponential,
                                reciprocal);
}

Eval adaptToMicro(Call& call, Eval reference)
{
    static constexpr Replacement replacements[] = {
        {"LOGISTIC", types::i8, [](Call& node) { return fixedPointCurve(node, false); }},
        {"TANH", types::i8, [](Call& node) { return fixedPointCurve(node, true); }},
        {"RELU6", types::i8 | types::i16, relu6AsStored},
        {"MUL", types::i8 | types::i16, productInDoubles},
        {"SUB", types::i8 | types::i16, differenceInFloats},
        {"PRELU", types::i8, preluInDoubles},
        {"SOFTMAX", types::i16, softmaxInFloatTables},
    };
    return replacedBy(replacements, call, std::move(reference));
}

} // namespace

const Device microDevice{[](const Call&, const Operand&, const Operand&) { return LayerRounding(); },
                         adaptToMicro};

} // namespace netloupe::interpreter
