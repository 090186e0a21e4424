#include "runtime/compute/Elementwise.h"
#include "runtime/compute/Reduction.h"
#include "runtime/compute/Resize.h"
#include "runtime/kernels/Kernels.h"
#include "runtime/targets/Devices.h"

// TFLite 2.19's own kernels on x86 with AVX2. Their vector loops round halves up, and leave what does not
// fill a vector to the reference's arithmetic.
namespace netloupe::interpreter {
namespace {

std::int64_t inWholeGroups(std::int64_t count, std::int64_t group)
{
    return count / group * group;
}

LayerRounding optimizedRounding(const Call& call, const Operand& input, const Operand& weights)
{
    constexpr std::int64_t all = INT64_MAX;
    const QString& op = call.node().op->name;
    const bool isSigned = input.type() == ElementType::Int8;
    if (op == "DEPTHWISE_CONV_2D")
        return {isSigned ? inWholeGroups(weights.size(3), 8) : 0};
    if (op == "TRANSPOSE_CONV")
        return {input.type() == ElementType::UInt8 ? all : inWholeGroups(weights.size(0), 8)};
    if (op == "CONV_2D")
        return {input.size(3) == weights.size(3) ? all : 0};
    return {op == "BATCH_MATMUL" && !isSigned ? 0 : all};
}

/// In each run of the output's elements: `vectors` for whole groups of 16, and the reference kernel for the
/// rest.
Eval withScalarRest(const Call& call, std::int64_t run, Eval vectors)
{
    Operand& output = call.openOutput(0);
    const std::int64_t whole = inWholeGroups(run, 16) * output.width();
    const std::int64_t runBytes = run * output.width();
    if (whole == runBytes)
        return vectors;
    Call plain = call.onReference();
    return [&output, whole, runBytes, vectors = std::move(vectors),
            reference = findKernel(*call.node().op)->prepare(plain)] {
        reference();
        const std::vector<std::byte> scalars(output.read(), output.read() + output.bytes());
        vectors();
        for (std::int64_t at = whole; at < output.bytes(); at += runBytes)
            std::copy_n(scalars.data() + at, runBytes - whole, output.write() + at);
    };
}

/// The kernels for int16 cut the product off, where others round it.
std::int32_t truncating(const Multiplier& scale, std::int32_t x)
{
    const std::int64_t product =
        std::int64_t(saturatedShift(x, std::max(scale.exponent, 0))) * scale.mantissa;
    return timesPowerOfTwo(product >> 31, std::min(scale.exponent, 0));
}

/// The same for functions of one stored value, whose rest costs next to nothing.
template <class Vector, class Scalar>
Eval mapInGroupsOf16(const Operand& input, Operand& output, Vector vector, Scalar scalar)
{
    return [&input, &output, scalar, vectors = mapStored(input, output, vector)] {
        vectors();
        for (std::int64_t i = inWholeGroups(input.count(), 16); i < input.count(); ++i) {
            std::int32_t x = 0;
            widen(input.type(), input.read() + i * input.width(), 1, &x);
            x = storedRange(output)(scalar(x));
            narrow(output.type(), &x, 1, output.write() + i * output.width());
        }
    };
}

Eval requantizeInGroups(const Operand& input, Operand& output)
{
    if (input.width() != 1 || output.width() != 1)
        return {};
    const Affine from = affineOf(input);
    const Affine to = affineOf(output);
    const Multiplier scale = Multiplier::of(double(from.scale) / to.scale);
    return mapInGroupsOf16(
        input, output, [=](std::int32_t x) { return scale.upward(x - from.zero) + to.zero; },
        [=](std::int32_t x) { return scale(x - from.zero) + to.zero; });
}

Eval quantizeInGroups(Call& call)
{
    const Operand& input = call.input(0);
    Operand& output = call.output(call.declaredType(), input.shape());
    if (input.type() != ElementType::Float32)
        return requantizeInGroups(input, output);
    if (output.quantization().isPerAxis())
        return {};
    return [&input, &output, to = affineOf(output)] {
        const auto* from = input.read<float>();
        std::vector<std::int32_t> values(input.count());
        const Range<float> range{-1e6, 1e6};
        const float inverse = 1 / to.scale;
        const std::int64_t whole = inWholeGroups(input.count(), 8);
        constexpr float shifter = 0x1.8p23F;
#pragma omp simd
        for (std::int64_t i = 0; i < whole; ++i) {
            const float steps = std::isnan(from[i]) ? 0 : range(from[i] * inverse);
            values[i] = std::int32_t(steps + shifter - shifter) + to.zero;
        }
        for (std::int64_t i = whole; i < input.count(); ++i)
            values[i] =
                std::int32_t(std::isnan(from[i]) ? 0 : std::round(range(from[i] / to.scale))) + to.zero;
        storeNarrowed(std::move(values), output);
    };
}

Eval meanOfPlanes(Call& call)
{
    const Reduction reduction(call);
    const Shape axes = call.integers(1);
    if (!call.flag("keep_dims") || reduction.input.rank() != 4 ||
        (axes != Shape{1, 2} && axes != Shape{2, 1}) || reduction.size() == 0)
        return {};
    const Affine from = affineOf(reduction.input);
    const Affine to = affineOf(reduction.output);
    const float offset = Range<float>{-1e6, 1e6}(float(from.zero) * from.scale / to.scale);
    const std::int32_t bias = to.zero - std::int32_t(offset + (offset > 0 ? 0.5F : -0.5F));
    const Multiplier scale = Multiplier::of(from.scale / (float(reduction.size()) * to.scale));
    return reduction.applyToSums([=, depth = reduction.input.size(3)](std::int32_t sum, std::int64_t at) {
        return (at % depth < inWholeGroups(depth, 16) ? scale.upward(sum) : scale(sum)) + bias;
    });
}

Eval sumInFloats(Call& call)
{
    const Reduction reduction(call);
    if (!isQuantised(reduction.input))
        return {};
    const Affine from = affineOf(reduction.input);
    const Affine to = affineOf(reduction.output);
    const float factor = from.scale / to.scale;
    const float bias = float(-from.zero) * factor * float(reduction.size());
    return reduction.applyToSums([=](std::int32_t sum, std::int64_t) {
        const float steps = fused(float(sum), factor, bias);
        return std::int32_t(std::isnan(steps) ? 0 : std::round(Range<float>{-1e6, 1e6}(steps))) + to.zero;
    });
}

/// `finish` gets a row, its largest value, the exponentials by distance below that, and their sum.
template <class Finish>
Eval overExponentials(const Operand& input, Operand& output, float beta, Finish finish)
{
    std::array<float, 256> table{};
    for (std::size_t distance = 0; distance < table.size(); ++distance)
        table[distance] = std::exp(-affineOf(input).scale * beta * float(distance));
    return [&input, &output, table, finish] {
        std::vector<std::int32_t> values = widened(input);
        for (std::int64_t first = 0; first < input.count(); first += input.size(-1)) {
            const std::span row(values.data() + first, input.size(-1));
            const std::int32_t largest = std::ranges::max(row);
            float sum = 0;
            for (const std::int32_t value : row)
                sum += table[largest - value];
            finish(row, largest, table, sum);
        }
        storeNarrowed(std::move(values), output);
    };
}

Eval softmaxInFloats(Call& call)
{
    const Operand& input = call.input(0);
    const float beta = call.realOption("beta");
    if (input.width() != 1 || !std::isfinite(beta) || beta < 0)
        return {};
    Operand& output = call.output(
        call.declaredType() == ElementType::Int16 ? ElementType::Int16 : input.type(), input.shape());
    const bool isUnsigned = output.type() == ElementType::UInt8;
    return overExponentials(
        input, output, beta,
        [=, to = affineOf(output)](std::span<std::int32_t> row, std::int32_t largest, const auto& table,
                                   float sum) {
            const float inverse = std::min(1 / (sum * to.scale), 1e6F);
            for (std::int32_t& value : row)
                value = isUnsigned ? std::int32_t(fused(table[largest - value], inverse, 0.5F))
                                   : std::int32_t(std::lround(table[largest - value] * inverse)) + to.zero;
        });
}

Eval logSoftmaxInFloats(Call& call)
{
    const Operand& input = call.input(0);
    Operand& output = call.outputLike(input);
    return overExponentials(
        input, output, 1,
        [from = affineOf(input), to = affineOf(output)](std::span<std::int32_t> row, std::int32_t largest,
                                                        const auto&, float sum) {
            const float shift = fused(from.scale, float(largest), std::log(sum)) / to.scale;
            for (std::int32_t& value : row) {
                const float steps = fused(from.scale / to.scale, float(value), -shift);
                value =
                    std::int32_t(std::isnan(steps) ? 0 : std::rint(Range<float>{-1e6, 1e6}(steps))) + to.zero;
            }
        });
}

Eval resizeByWeights(Call& call)
{
    const Resize resize = resizeOf(call);
    using Byte = std::uint8_t;
    return blendNeighbours<Byte>(
        resize, call.machine().threads, [](const ResizedAxis& axis) { return axis.neighbours(false); },
        [](Byte topLeft, Byte bottomLeft, Byte topRight, Byte bottomRight, float down, float across) {
            const float top =
                fused(topLeft, (1 - down) * (1 - across), float(topRight) * ((1 - down) * across));
            const float raised =
                fused(bottomRight, down * across, fused(bottomLeft, down * (1 - across), top)) + 0.5F;
            return Byte(raised);
        });
}

Eval leakyRelu16(Call& call)
{
    const Operand& input = call.input(0);
    Operand& output = call.outputLike(input);
    const Affine from = affineOf(input);
    const Affine to = affineOf(output);
    const Multiplier above = Multiplier::of(from.scale / to.scale);
    const Multiplier below = Multiplier::of(from.scale, call.realOption("alpha"), to.scale);
    return mapInGroupsOf16(
        input, output,
        [=](std::int32_t x) { return truncating(x > from.zero ? above : below, x - from.zero) + to.zero; },
        [=](std::int32_t x) { return (x >= from.zero ? above : below)(x - from.zero) + to.zero; });
}

/// How many elements the last axes hold, as far as neither input is broadcast along them.
std::int64_t unbroadcastRun(const Pairing& pair)
{
    const auto sizeFromEnd = [](const Operand& operand, int back) {
        return back <= operand.rank() ? operand.size(-back) : 1;
    };
    std::int64_t run = 1;
    for (int back = 1; back <= pair.output.rank() && sizeFromEnd(pair.a, back) == sizeFromEnd(pair.b, back);
         ++back)
        run *= pair.output.size(-back);
    return run;
}

Eval sum16(Call& call, std::int32_t sign)
{
    const Pairing pair(call);
    const std::int64_t run = unbroadcastRun(pair);
    if (!isQuantised(pair.a) || run < 16 || (sign > 0 && pair.a.shape() != pair.b.shape()))
        return {};
    const Affine a = affineOf(pair.a);
    const Affine b = affineOf(pair.b);
    const Affine out = affineOf(pair.output);
    const auto isPowerOfTwo = [](float scale) {
        return std::abs(std::log2(scale) - std::round(std::log2(scale))) < 1e-3F;
    };
    const double grid = 2.0 * std::max(a.scale, b.scale);
    const Multiplier scaleSum = Multiplier::of(grid / (1 << 15) / out.scale);
    if (scaleSum.exponent > 0 || (call.flag("pot_scale_int16") &&
                                  std::ranges::all_of(std::array{a.scale, b.scale, out.scale}, isPowerOfTwo)))
        return {};
    return withScalarRest(
        call, run,
        pair.applyWidened(
            storedRange(pair.output, rangeOf(fusedActivation(call))),
            [=, scaleA = Multiplier::of(a.scale / grid).shifted(15),
             scaleB = Multiplier::of(b.scale / grid).shifted(15)](std::int32_t x, std::int32_t y) {
                return truncating(scaleSum,
                                  truncating(scaleA, x - a.zero) + sign * truncating(scaleB, y - b.zero)) +
                       out.zero;
            }));
}

/// Inputs in steps of 2^-12, or for TANH 2^-11, take the older fixed-point routines.
Eval curve16(const Call& call, bool isTanh)
{
    const Operand& input = call.input(0);
    const float power = std::log2(affineOf(input).scale) + 12;
    const bool isDoubled = isTanh && std::abs(power - 1) < 1e-3F;
    if (!isDoubled && std::abs(power) >= 1e-3F)
        return {};
    return mapStored(input, call.outputLike(input), [=](std::int32_t x) {
        return isTanh ? fixedTanh16(isDoubled ? saturated16(2 * x) : x, 3) : fixedLogistic16(x, 3);
    });
}

Eval adaptToOptimized(Call& call, Eval reference)
{
    using namespace types;
    static constexpr Replacement replacements[] = {
        {"QUANTIZE", quantised, quantizeInGroups},
        {"MEAN", i8 | u8, meanOfPlanes},
        {"SUM", i8 | u8, sumInFloats},
        {"SOFTMAX", quantised, softmaxInFloats},
        {"LOG_SOFTMAX", i8 | u8, logSoftmaxInFloats},
        {"RESIZE_BILINEAR", u8, resizeByWeights},
        {"LEAKY_RELU", i16, leakyRelu16},
        {"ADD", i16, [](Call& node) { return sum16(node, 1); }},
        {"SUB", i16, [](Call& node) { return sum16(node, -1); }},
        {"LOGISTIC", i16, [](Call& node) { return curve16(node, false); }},
        {"TANH", i16, [](Call& node) { return curve16(node, true); }},
    };
    if (call.node().op->name == "TRANSPOSE_CONV" && call.declaredType() == ElementType::UInt8)
        return withScalarRest(call, call.openOutput(0).count(), std::move(reference));
    return replacedBy(replacements, call, std::move(reference));
}

} // namespace

const Device optimizedDevice{optimizedRounding, adaptToOptimized};

} // namespace netloupe::interpreter
