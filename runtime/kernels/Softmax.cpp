#include "runtime/kernels/Softmax.h"

#include "runtime/kernels/Kernels.h"

#include "runtime/compute/Simd.h"
#include <bit>
#include <cmath>

namespace netloupe::interpreter {
namespace {

using StoredRow = std::span<std::int32_t>;

void softmaxRow(const float* from, std::int64_t length, float beta, bool isLogarithm, float* to)
{
    if (!isLogarithm && beta >= 0)
        return simdLoops().softmax(from, length, beta, to);
    float largest = from[0];
#pragma omp simd reduction(max : largest)
    for (std::int64_t i = 0; i < length; ++i)
        largest = from[i] > largest ? from[i] : largest;
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::int64_t i = 0; i < length; ++i) {
        to[i] = exponentialOf((from[i] - largest) * beta);
        sum += to[i];
    }
    const float logSum = isLogarithm ? std::log(sum) : 0;
#pragma omp simd
    for (std::int64_t i = 0; i < length; ++i) {
        const float logarithm = from[i] - largest - logSum;
        const float share = to[i] / sum;
        to[i] = isLogarithm ? logarithm : share;
    }
}

Eval floatSoftmax(const Call& call, float beta, bool isLogarithm)
{
    const Operand& input = call.input(0);
    return [=, &input, &output = call.outputLike(input), &threads = call.machine().threads] {
        const std::int64_t length = input.size(-1);
        const auto* all = input.read<float>();
        auto* results = output.write<float>();
        threads.forEachRange(input.count() / length, 16 * length, [&](std::int64_t first, std::int64_t end) {
            for (std::int64_t row = first; row < end; ++row)
                softmaxRow(all + row * length, length, beta, isLogarithm, results + row * length);
        });
    };
}

/// `function` gets each row as its distances below the row's largest value, and leaves the results there.
template <class Function>
Eval overStoredRows(const Operand& input, Operand& output, Function function)
{
    return [&input, &output, function] {
        std::vector<std::int32_t> values = widened(input);
        for (std::int64_t first = 0; first < input.count(); first += input.size(-1)) {
            const StoredRow row(values.data() + first, input.size(-1));
            const std::int32_t largest = std::ranges::max(row);
            for (std::int32_t& value : row)
                value = largest - value;
            function(row);
        }
        storeNarrowed(std::move(values), output);
    };
}

/// The exponentials of bytes, by their distance below the largest.
struct ByteExponentials {
    /// To Q5.
    Multiplier scale;
    /// Greater distances would overflow Q5, and count as zero.
    std::int32_t reach;
    std::array<std::int32_t, 256> values{};

    ByteExponentials(double beta, float step)
        : scale(Multiplier::of(std::min(beta * step * (1 << 26), double(INT32_MAX)))),
          reach(std::int32_t(std::min(std::floor(std::ldexp(31.0, 26 - scale.exponent)), 256.0)))
    {
        for (std::int32_t distance = 0; distance <= std::min(reach, 255); ++distance)
            values[distance] = fixedExp(std::min(scale(-distance), 0), 5);
    }

    /// In Q12.
    std::int32_t sum(StoredRow row) const
    {
        std::int64_t total = 0;
        for (const std::int32_t distance : row)
            total += roundedShift(values[distance], 12);
        return std::int32_t(std::min<std::int64_t>(total, INT32_MAX));
    }
};

Eval softmax16(const Operand& input, Operand& output, float beta)
{
    constexpr Range<double> results{-65536.0 / 65535, 65534.0 / 65535};
    static const InterpolatedTable exponential([](double x) { return std::exp(x); }, Range<double>{-10, 0},
                                               results);
    static const InterpolatedTable reciprocal([](double x) { return 1 / (1 + x); }, Range<double>{0, 1},
                                              results);
    return softmaxThroughTables(input, output, affineOf(input).scale * beta, exponential, reciprocal);
}

Eval softmax(Call& call)
{
    const Operand& input = call.input(0);
    expectRank(input, {1, maxRank});
    const float beta = call.realOption("beta");
    if (input.type() == ElementType::Float32)
        return floatSoftmax(call, beta, false);
    Operand& output = call.output(
        call.declaredType() == ElementType::Int16 ? ElementType::Int16 : input.type(), input.shape());
    if (input.width() == 2)
        return softmax16(input, output, beta);
    const int bits = int(output.width()) * 8;
    return overStoredRows(input, output,
                          [bits, lowest = storedRange(output.type()).low,
                           exponentials = ByteExponentials(beta, affineOf(input).scale)](StoredRow row) {
                              const Multiplier inverse =
                                  fixedReciprocal(exponentials.sum(row), 12).shifted(bits - 31);
                              for (std::int32_t& value : row)
                                  value = inverse(exponentials.values[value]) + lowest;
                          });
}

Eval logSoftmax(Call& call)
{
    const Operand& input = call.input(0);
    expectRank(input, {1, maxRank});
    if (input.type() == ElementType::Float32)
        return floatSoftmax(call, 1, true);
    Operand& output = call.outputLike(input);
    const ByteExponentials exponentials(1, affineOf(input).scale);
    const Multiplier back =
        Multiplier::of(std::ldexp(1.0, 31 - exponentials.scale.exponent) / exponentials.scale.mantissa);
    return overStoredRows(input, output, [=, range = storedRange(output)](StoredRow row) {
        const std::int32_t logSum = fixedLog(exponentials.sum(row));
        const std::int32_t cutOff = std::max(-exponentials.reach - 1, back(logSum + INT32_MIN));
        for (std::int32_t& value : row)
            value = -value > cutOff ? roundedShift(exponentials.scale(-value) - logSum, 22) + range.high
                                    : range.low;
    });
}

} // namespace

Eval softmaxThroughTables(const Operand& input, Operand& output, double step,
                          const InterpolatedTable& exponential, const InterpolatedTable& reciprocal)
{
    const Multiplier scale = Multiplier::of(step / (10.0 / 65535));
    return overStoredRows(input, output, [scale, &exponential, &reciprocal](StoredRow row) {
        std::int64_t sum = 0;
        for (std::int32_t& value : row)
            sum += value = exponential(saturated16(scale(-value) + INT16_MAX));
        sum = std::clamp<std::int64_t>(sum, 1, INT32_MAX);
        const int zeros = std::countl_zero(std::uint32_t(sum));
        const auto normalised = std::int32_t(((sum << (zeros - 1)) + (1 << 13)) >> 14);
        const std::int64_t inverse = reciprocal(saturated16(normalised - (3 << 15)));
        const int shift = std::max(31 - zeros, 1);
        for (std::int32_t& value : row)
            value = std::max(std::int32_t((value * inverse + (std::int64_t(1) << (shift - 1))) >> shift), 0);
    });
}

KernelList softmaxKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"SOFTMAX", softmax, 1, real},
        {"LOG_SOFTMAX", logSoftmax, 1, f32 | i8 | u8},
    };
    return kernels;
}

} // namespace netloupe::interpreter
