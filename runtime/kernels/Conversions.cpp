#include "model/tensor/Elements.h"
#include "runtime/compute/Elementwise.h"
#include "runtime/kernels/Kernels.h"

#include <cmath>
#include <cstring>

namespace netloupe::interpreter {
namespace {

/// The scale of each element of a tensor, which has one, or one for each position along an axis.
struct ElementScales {
    std::vector<Affine> affines;
    /// How many neighbours share one.
    std::int64_t run;

    explicit ElementScales(const Operand& operand) : run(operand.count())
    {
        if (operand.quantization().isPerAxis()) {
            const int axis = axisIn(operand.quantization().axis, operand.rank());
            affines = channelAffines(operand, axis);
            run = stridesOf(operand.shape())[axis];
        } else {
            affines = {affineOf(operand)};
        }
    }

    template <class Visitor>
    void forEach(std::int64_t count, const Visitor& visit) const
    {
        for (std::int64_t first = 0, index = 0; first < count; first += run, ++index) {
            const Affine affine = affines[index % std::ssize(affines)];
            for (std::int64_t i = first; i < first + run; ++i)
                visit(i, affine);
        }
    }
};

Eval quantize(Call& call)
{
    const Operand& input = call.input(0);
    Operand& output = call.output(call.declaredType(), input.shape());
    expectType(output, types::quantised | types::i32);
    if (input.type() != ElementType::Float32) {
        const Affine from = affineOf(input);
        const Affine to = affineOf(output);
        return mapStored(input, output,
                         [=, scale = Multiplier::of(double(from.scale) / to.scale)](std::int32_t x) {
                             return scale(x - from.zero) + to.zero;
                         });
    }
    return [&, scales = ElementScales(output)] {
        const auto* from = input.read<float>();
        std::vector<std::int32_t> values(input.count());
        scales.forEach(input.count(), [&](std::int64_t i, Affine affine) {
            const double steps = std::isnan(from[i]) ? 0 : Range<double>{-2e9, 2e9}(from[i] / affine.scale);
            values[i] = std::int32_t(steps + (steps < 0 ? -0.5 : 0.5)) + affine.zero;
        });
        storeNarrowed(std::move(values), output);
    };
}

Eval dequantize(Call& call)
{
    const Operand& input = call.input(0);
    Operand& output = call.output(ElementType::Float32, input.shape());
    if (!isInteger(input.type()) || input.quantization().blocks)
        return [&, &memory = call.machine().memory] {
            std::memcpy(output.write(), realsOf(input, memory).get(), output.bytes());
        };
    return [&, scales = ElementScales(input)] {
        const std::vector<std::int32_t> values = widened(input);
        auto* to = output.write<float>();
        scales.forEach(input.count(), [&](std::int64_t i, Affine affine) {
            to[i] = float(double(affine.scale) * (values[i] - affine.zero));
        });
    };
}

/// The real parts of any numbers.
std::vector<double> castSource(const Operand& input)
{
    std::vector<double> reals(input.count());
    if (kindOf(input.type()) != TypeKind::Complex) {
        decodeElements(input.type(), input.read(), reals);
        return reals;
    }
    const ElementType part = input.width() == 8 ? ElementType::Float32 : ElementType::Float64;
    for (std::int64_t i = 0; i < input.count(); ++i)
        decodeElements(part, input.read() + i * input.width(), {&reals[i], 1});
    return reals;
}

void castValues(const Operand& input, Operand& output)
{
    const bool isWhole = isInteger(input.type()) || input.type() == ElementType::Bool;
    if (input.type() == output.type()) {
        output.share(input);
    } else if (isWhole && isInteger(output.type())) {
        storeIntegers(integersOf(input), output);
    } else if (output.type() == ElementType::Bool) {
        std::ranges::transform(castSource(input), output.write<bool>(), [](double x) { return x != 0; });
    } else if (isInteger(output.type())) {
        Shape integers;
        for (const double x : castSource(input))
            integers.push_back(std::isnan(x) ? 0 : std::int64_t(Range<double>{-0x1p63, 0x1p63 - 1024}(x)));
        storeIntegers(integers, output);
    } else {
        encodeElements(output.type(), castSource(input), output.write());
    }
}

Eval cast(Call& call)
{
    const Operand& input = call.input(0);
    Operand& output = call.output(call.declaredType(), input.shape());
    expectType(output, types::number | types::boolean | types::c64);
    return [&] { castValues(input, output); };
}

Eval bitcast(Call& call)
{
    const Operand& input = call.input(0);
    expectType(call.output(call.declaredType(), {}), types::number);
    const std::int64_t width = widthOf(call.declaredType());
    Shape shape = input.shape();
    if (width < input.width())
        shape.push_back(input.width() / width);
    if (width > input.width()) {
        expectRank(input, {1, maxRank});
        shape.pop_back();
        expectShape(input, joined({shape, {width / input.width()}}));
    }
    return [&, &output = call.output(call.declaredType(), shape)] { output.share(input); };
}

Eval fakeQuantize(Call& call)
{
    const std::int64_t bits = call.option("num_bits");
    const float low = call.realOption("min");
    const float high = call.realOption("max");
    if (bits < 2 || bits > 16 || !(low < high))
        fail(Tr::tr("There is no grid of %1 bits from %2 to %3."), bits, low, high);
    const float lowest = call.flag("narrow_range") ? 1 : 0;
    const auto highest = float((1 << bits) - 1);
    // The range moves so that zero lies on the grid.
    const float step = (high - low) / (highest - lowest);
    const float zero = std::round(Range<float>{lowest, highest}(lowest - low / step));
    const Range<float> range{(lowest - zero) * step, (highest - zero) * step};
    return mapElements<float>(
        call, [=](float x) { return std::round((range(x) - range.low) * (1 / step)) * step + range.low; });
}

/// Sparse constants are dense once they are read.
Eval densify(Call& call)
{
    return [&input = call.input(0), &output = call.outputLike(call.input(0))] { output.share(input); };
}

} // namespace

KernelList conversionKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"QUANTIZE", quantize, 1, real | i32},     {"DEQUANTIZE", dequantize, 1, real | f16 | i32},
        {"CAST", cast, 1, number | boolean | c64}, {"BITCAST", bitcast, 1, number},
        {"FAKE_QUANT", fakeQuantize, 1, f32},      {"DENSIFY", densify, 1, number},
    };
    return kernels;
}

} // namespace netloupe::interpreter
