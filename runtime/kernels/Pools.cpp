#include "runtime/compute/Quantized.h"
#include "runtime/compute/Walk.h"
#include "runtime/compute/Window.h"
#include "runtime/kernels/Kernels.h"

#include <cmath>

namespace netloupe::interpreter {
namespace {

struct PoolWindow {
    WindowAxis rows;
    WindowAxis columns;

    Shape outputShape(const Operand& input) const
    {
        return {input.size(0), rows.output, columns.output, input.size(3)};
    }

    /// Calls `visit(pixel, tap)` for the input pixels in the window of an output pixel; both count from batch
    /// 0.
    template <class Visitor>
    void forEachTap(std::int64_t pixel, const Visitor& visit) const
    {
        const std::int64_t column = pixel % columns.output;
        const std::int64_t row = pixel / columns.output % rows.output;
        const std::int64_t top = pixel / columns.output / rows.output * rows.input + rows.start(row);
        const std::int64_t left = columns.start(column);
        const std::int64_t endY = std::min(rows.taps, rows.input - rows.start(row));
        const std::int64_t endX = std::min(columns.taps, columns.input - left);
        for (std::int64_t y = std::max<std::int64_t>(0, -rows.start(row)); y < endY; ++y) {
            for (std::int64_t x = std::max<std::int64_t>(0, -left); x < endX; ++x)
                visit((top + y) * columns.input + left + x, y * columns.taps + x);
        }
    }
};

/// Folds each window into a Sum, channel by channel, and finishes it with the number of pixels that it saw.
template <class T, class Sum, class Fold, class Final>
Eval pool(const Call& call, Sum start, Fold fold, Final finish)
{
    const Operand& input = call.input(0);
    expectRank(input, 4);
    const PoolWindow window{
        WindowAxis::of(paddingOf(call), input.size(1), call.positiveOption("filter_height"),
                       call.positiveOption("stride_h")),
        WindowAxis::of(paddingOf(call), input.size(2), call.positiveOption("filter_width"),
                       call.positiveOption("stride_w"))};
    Operand& output = call.output(input.type(), window.outputShape(input));
    Range<Sum> range;
    if constexpr (std::is_floating_point_v<T>) {
        range = rangeOf(fusedActivation(call));
    } else {
        const Range<std::int32_t> stored = storedRange(output, rangeOf(fusedActivation(call)));
        range = {Sum(stored.low), Sum(stored.high)};
    }
    return [=, &input, &output, &threads = call.machine().threads] {
        const std::int64_t channels = input.size(3);
        const T* from = input.read<T>();
        T* to = output.write<T>();
        threads.forEachRange(output.count() / channels, channels * 4,
                             [&](std::int64_t first, std::int64_t end) {
                                 constexpr std::int64_t block = 256;
                                 const Range<Sum> clamp = range;
                                 Sum sums[block];
                                 for (std::int64_t pixel = first; pixel < end; ++pixel) {
                                     for (std::int64_t channel = 0; channel < channels; channel += block) {
                                         const std::int64_t length = std::min(block, channels - channel);
                                         std::int32_t seen = 0;
                                         std::fill_n(sums, length, start);
                                         window.forEachTap(pixel, [&](std::int64_t source, std::int64_t) {
                                             const T* values = from + source * channels + channel;
                                             ++seen;
#pragma omp simd
                                             for (std::int64_t i = 0; i < length; ++i)
                                                 sums[i] = fold(sums[i], values[i]);
                                         });
                                         T* results = to + pixel * channels + channel;
#pragma omp simd
                                         for (std::int64_t i = 0; i < length; ++i)
                                             results[i] = T(clamp(finish(sums[i], seen)));
                                     }
                                 }
                             });
    };
}

Eval maxPool(Call& call)
{
    return withType<float, std::int8_t, std::uint8_t, std::int16_t>(call.input(0).type(), [&]<class T>(T) {
        return pool<T>(
            call, std::numeric_limits<T>::lowest(), [](T most, T x) { return most < x ? x : most; },
            [](T most, std::int32_t) { return most; });
    });
}

Eval averagePool(Call& call)
{
    if (call.input(0).type() == ElementType::Float32)
        return pool<float>(call, 0.0F, std::plus<float>(),
                           [](float sum, std::int32_t seen) { return sum / float(seen); });
    return withType<std::int8_t, std::uint8_t, std::int16_t>(call.input(0).type(), [&]<class T>(T) {
        return pool<T>(call, 0, std::plus<std::int32_t>(), [](std::int32_t sum, std::int32_t seen) {
            return (sum + (sum > 0 ? seen : -seen) / 2) / seen;
        });
    });
}

Eval l2Pool(Call& call)
{
    return pool<float>(
        call, 0.0F, [](float sum, float x) { return sum + x * x; },
        [](float sum, std::int32_t seen) { return std::sqrt(sum / float(seen)); });
}

/// MediaPipe's options: padding (1 for SAME), strides and window across and down, and an activation.
Shape rawPoolOptions(const Call& call)
{
    expectRank(call.input(0), 4);
    Shape options = rawOptions(call, 6);
    if (*std::min_element(&options[1], &options[5]) < 1)
        fail(Tr::tr("The strides and the window are %1, but each must be at least 1."),
             partOf(options, 1, 5));
    return options;
}

PoolWindow rawPoolWindow(const Shape& options, std::int64_t height, std::int64_t width)
{
    const Padding padding = options[0] == 1 ? Padding::Same : Padding::Valid;
    return {WindowAxis::of(padding, height, options[4], options[2]),
            WindowAxis::of(padding, width, options[3], options[1])};
}

/// The second output is the largest value's position in its window, plus 0.1, as a float.
Eval maxPoolWithPositions(Call& call)
{
    const Operand& input = call.input(0);
    const Shape options = rawPoolOptions(call);
    const PoolWindow window = rawPoolWindow(options, input.size(1), input.size(2));
    Operand& output = call.output(input.type(), window.outputShape(input));
    Operand& positions = call.output(input.type(), output.shape(), 1);
    return [&, window, range = rangeOf(Activation(std::clamp<std::int64_t>(options[5], 0, 4)))] {
        const std::int64_t channels = input.size(3);
        const auto* from = input.read<float>();
        for (std::int64_t i = 0; i < output.count(); ++i) {
            float most = std::numeric_limits<float>::lowest();
            std::int64_t position = 0;
            window.forEachTap(i / channels, [&](std::int64_t pixel, std::int64_t tap) {
                if (const float x = from[pixel * channels + i % channels]; x > most) {
                    most = x;
                    position = tap;
                }
            });
            output.write<float>()[i] = range(most);
            positions.write<float>()[i] = float(position) + 0.1F;
        }
    };
}

Eval maxUnpool(Call& call)
{
    const Operand& input = call.input(0);
    const Operand& positions = call.input(1, types::f32);
    expectShape(positions, input.shape());
    const Shape options = rawPoolOptions(call);
    Operand& output = call.output(
        input.type(), {input.size(0), input.size(1) * options[4], input.size(2) * options[3], input.size(3)});
    const auto axis = [&](int index, std::int64_t taps, std::int64_t stride) {
        WindowAxis result{output.size(index), taps, stride, 1, input.size(index)};
        result.padding = std::max<std::int64_t>(result.span(result.output) - result.input, 0) / 2;
        return result;
    };
    return [&, window = PoolWindow{axis(1, options[4], options[2]), axis(2, options[3], options[1])}] {
        const std::int64_t channels = input.size(3);
        auto* to = output.write<float>();
        std::fill_n(to, output.count(), 0);
        for (std::int64_t i = 0; i < input.count(); ++i) {
            window.forEachTap(i / channels, [&](std::int64_t pixel, std::int64_t tap) {
                if (std::trunc(positions.read<float>()[i]) == float(tap))
                    to[pixel * channels + i % channels] = input.read<float>()[i];
            });
        }
    };
}

} // namespace

KernelList poolKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"MAX_POOL_2D", maxPool, 1, real},     {"AVERAGE_POOL_2D", averagePool, 1, real},
        {"L2_POOL_2D", l2Pool, 1, f32},        {"MaxPoolingWithArgmax2D", maxPoolWithPositions, 1, f32, 2},
        {"MaxUnpooling2D", maxUnpool, 2, f32},
    };
    return kernels;
}

} // namespace netloupe::interpreter
