#include "runtime/compute/Quantized.h"
#include "runtime/kernels/Kernels.h"

#include <cmath>

namespace netloupe::interpreter {
namespace {

/// `function` turns each row along the last axis of the first input into a row of the output.
template <class Function>
Eval overFloatRows(const Call& call, Function function)
{
    const Operand& input = call.input(0);
    expectRank(input, {1, maxRank});
    return [&input, &output = call.outputLike(input), function] {
        for (std::int64_t first = 0; first < input.count(); first += input.size(-1))
            function(std::span(input.read<float>() + first, input.size(-1)), output.write<float>() + first);
    };
}

double sumOfSquares(std::span<const float> values)
{
    double sum = 0;
    for (const double x : values)
        sum += x * x;
    return sum;
}

/// A float input with one value for each channel, or one for all.
class PerChannel {
public:
    PerChannel(const Call& call, int position, std::int64_t channels)
        : m_operand(call.input(position, types::f32))
    {
        if (m_operand.count() != 1)
            expectCount(m_operand, channels);
    }

    double operator[](std::int64_t channel) const
    {
        return m_operand.read<float>()[m_operand.count() == 1 ? 0 : channel];
    }

private:
    const Operand& m_operand;
};

Eval l2Normalize(Call& call)
{
    const Operand& input = call.input(0);
    if (input.type() == ElementType::Float32) {
        return overFloatRows(call, [](std::span<const float> row, float* to) {
            const float length = std::max(float(std::sqrt(sumOfSquares(row))), 1e-6F);
            std::ranges::transform(row, to, [length](float x) { return x / length; });
        });
    }
    expectRank(input, {1, maxRank});
    return [&input, &output = call.outputLike(input), zero = affineOf(input).zero] {
        std::vector<std::int32_t> values = widened(input);
        for (std::int64_t first = 0; first < input.count(); first += input.size(-1)) {
            const std::span row(values.data() + first, input.size(-1));
            std::int32_t squares = 0;
            for (const std::int32_t x : row)
                squares += (x - zero) * (x - zero);
            const Multiplier inverse = fixedInverseRoot(squares);
            for (std::int32_t& x : row)
                x = input.type() == ElementType::Int8 ? inverse.shifted(7)(x - zero)
                                                      : inverse(128 * (x - zero)) + 128;
        }
        storeNarrowed(std::move(values), output);
    };
}

/// The window reaches `radius` channels to both sides, as defined; TFLite's reference stops one short.
Eval localResponse(Call& call)
{
    return overFloatRows(call, [radius = std::max<std::int64_t>(call.option("radius"), 0),
                                bias = call.realOption("bias"), alpha = call.realOption("alpha"),
                                beta = call.realOption("beta")](std::span<const float> row, float* to) {
        for (std::int64_t i = 0; i < std::ssize(row); ++i) {
            const std::int64_t first = std::max<std::int64_t>(i - radius, 0);
            const auto squares =
                float(sumOfSquares(row.subspan(first, std::min(i + radius + 1, std::ssize(row)) - first)));
            to[i] = row[i] * std::pow(bias + alpha * squares, -beta);
        }
    });
}

Eval rmsNormalize(Call& call)
{
    expectRank(call.input(0), {1, maxRank});
    return overFloatRows(call, [gamma = PerChannel(call, 1, call.input(0).size(-1)),
                                epsilon = call.realOption("epsilon")](std::span<const float> row, float* to) {
        const double root = std::sqrt(sumOfSquares(row) / double(row.size()) + epsilon);
        for (std::int64_t i = 0; i < std::ssize(row); ++i)
            to[i] = float(gamma[i] * (row[i] / root));
    });
}

/// Rank 4 is NHWC, but rank 3 is batch, channel, position.
Eval instanceNormalize(Call& call)
{
    const Operand& input = call.input(0);
    expectRank(input, {3, 4});
    const std::int64_t channels = input.size(input.rank() == 4 ? 3 : 1);
    const std::int64_t length = input.rank() == 4 ? input.size(1) * input.size(2) : input.size(2);
    return [=, &input, &output = call.outputLike(input), gamma = PerChannel(call, 1, channels),
            beta = PerChannel(call, 2, channels), epsilon = call.realOption("epsilon"),
            range = rangeOf(fusedActivation(call))] {
        const std::int64_t step = input.rank() == 4 ? channels : 1;
        for (std::int64_t line = 0; line < input.size(0) * channels; ++line) {
            const std::int64_t channel = line % channels;
            const std::int64_t first =
                input.rank() == 4 ? (line - channel) * length + channel : line * length;
            const float* from = input.read<float>() + first;
            float* to = output.write<float>() + first;
            double sum = 0;
            double squares = 0;
            for (std::int64_t i = 0; i < length; ++i) {
                sum += from[i * step];
                squares += double(from[i * step]) * from[i * step];
            }
            const double mean = sum / double(length);
            const double scale =
                gamma[channel] / std::sqrt(std::max(squares / double(length) - mean * mean, 0.0) + epsilon);
            const double shift = beta[channel];
            for (std::int64_t i = 0; i < length; ++i)
                to[i * step] = range(float((from[i * step] - mean) * scale + shift));
        }
    };
}

/// Every position uses the first row of the tables, as in both of ONE's runtimes.
Eval rotaryEmbedding(Call& call)
{
    const Operand& input = call.input(0);
    const Operand& sines = call.input(1, types::f32);
    const Operand& cosines = call.input(2, types::f32);
    expectRank(input, 4);
    if (call.option("mode") != 0)
        fail(Tr::tr("Only the mode GPT_NEOX can be run."));
    if (input.size(3) % 2 != 0 || std::min(sines.count(), cosines.count()) < input.size(3))
        fail(Tr::tr("The shape %1 needs an even last axis, and tables at least as long."), input.shape());
    return overFloatRows(call, [&](std::span<const float> row, float* to) {
        const auto* sine = sines.read<float>();
        const auto* cosine = cosines.read<float>();
        for (std::size_t i = 0, half = row.size() / 2; i < half; ++i) {
            to[i] = row[i] * cosine[i] - row[i + half] * sine[i];
            to[i + half] = row[i] * sine[i + half] + row[i + half] * cosine[i + half];
        }
    });
}

} // namespace

KernelList normalizationKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"L2_NORMALIZATION", l2Normalize, 1, f32 | i8 | u8},
        {"LOCAL_RESPONSE_NORMALIZATION", localResponse, 1, f32},
        {"RMS_NORM", rmsNormalize, 2, f32},
        {"INSTANCE_NORM", instanceNormalize, 3, f32},
        {"ROPE", rotaryEmbedding, 3, f32},
    };
    return kernels;
}

} // namespace netloupe::interpreter
