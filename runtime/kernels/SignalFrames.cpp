// The operators of TFLite Micro's Signal library that cut sound into frames, transform them and join them
// again.

#include "model/core/Error.h"
#include "model/core/Text.h"
#include "runtime/engine/Session.h"
#include "runtime/kernels/Kernels.h"

#include "runtime/compute/ScaledFourier.h"
#include <algorithm>
#include <bit>
#include <cmath>

namespace netloupe::interpreter {
namespace {

using Sample = std::int16_t;

/// A size that an option gives, and that memory is taken for.
std::int64_t sampleCountOption(const Call& call, const char* name, std::int64_t least = 1)
{
    constexpr std::int64_t most = 1 << 20;
    checkIndex(call.option(name), most + 1);
    return least > 0 ? call.positiveOption(name) : call.option(name);
}

Sample saturatedSample(std::int64_t value)
{
    return Sample(std::clamp<std::int64_t>(value, INT16_MIN, INT16_MAX));
}

Shape withLastAxes(const Operand& input, int dropped, const Shape& added)
{
    expectRank(input, {dropped, maxRank - 1});
    Shape shape(input.shape().begin(), input.shape().end() - dropped);
    shape.insert(shape.end(), added.begin(), added.end());
    return shape;
}

void expectMultiple(std::int64_t count, std::int64_t of)
{
    if (of == 0 || count % of != 0)
        fail(Tr::tr("%1 values do not divide into frames of %2."), count, of);
}

Eval signalWindow(Call& call)
{
    const Operand& input = call.input(0);
    const Operand& weights = call.input(1, types::i16);
    expectMultiple(input.count(), weights.count());
    checkIndex(call.option("shift"), 32);
    return [&input, &weights, &output = call.outputLike(input), shift = call.option("shift")] {
        for (std::int64_t i = 0; i < input.count(); ++i)
            output.write<Sample>()[i] = saturatedSample(
                (input.read<Sample>()[i] * weights.read<Sample>()[i % weights.count()]) >> shift);
    };
}

Eval signalAutoScale(Call& call)
{
    const Operand& input = call.input(0);
    return [&input, &output = call.outputLike(input), &bits = call.output(ElementType::Int32, {}, 1)] {
        const std::span samples(input.read<Sample>(), input.count());
        // The library keeps the magnitude in 16 bits, so it forgets all up to a sample of -32768.
        Sample largest = 0;
        for (const Sample sample : samples)
            largest = sample > largest ? sample : Sample(std::max<int>(largest, -sample));
        const int shift = largest <= 0 ? 0 : 15 - int(std::bit_width(unsigned(largest)));
        std::ranges::transform(samples, output.write<Sample>(),
                               [&](Sample each) { return Sample(each << shift); });
        *bits.write<std::int32_t>() = shift;
    };
}

template <class T>
Eval transformRows(const Operand& input, Operand& output, std::int64_t size, bool isInverse)
{
    return [=, &input, &output, fourier = ScaledFourier<T>(size, isInverse)] {
        std::vector<T> padded(size + 2);
        for (std::int64_t row = 0; row < output.count() / output.size(-1); ++row) {
            std::copy_n(input.read<T>() + row * input.size(-1), input.size(-1), padded.begin());
            T* to = output.write<T>() + row * output.size(-1);
            isInverse ? fourier.inverse(padded.data(), to) : fourier.forward(padded.data(), to);
        }
    };
}

template <bool isInverse>
Eval signalFourier(Call& call)
{
    const Operand& input = call.input(0);
    const std::int64_t size = sampleCountOption(call, "fft_length");
    if (size < 2 || !std::has_single_bit(std::uint64_t(size)))
        fail(Tr::tr("The lengths %1 are not powers of two."), Shape{size});
    Operand& output = call.output(input.type(), withLastAxes(input, 1, {isInverse ? size : size + 2}));
    if (isInverse || input.size(-1) > size)
        expectShape(input, withLastAxes(input, 1, {isInverse ? size + 2 : size}));
    return input.type() == ElementType::Int16   ? transformRows<Sample>(input, output, size, isInverse)
           : input.type() == ElementType::Int32 ? transformRows<std::int32_t>(input, output, size, isInverse)
                                                : transformRows<float>(input, output, size, isInverse);
}

/// What a node keeps of one row of its input, which starts as so many zeros.
std::vector<double>& historyOf(Session& session, const Node& node, std::int64_t row, std::int64_t zeros)
{
    return session.histories.try_emplace({&node, row}, zeros).first->second;
}

/// Checks that the history fits into memory too.
std::int64_t rowsWithHistory(const Call& call, std::int64_t rows, std::int64_t length)
{
    constexpr std::int64_t most = 1 << 26;
    checkIndex(elementCount({rows, length + 16}), most);
    return call.input(0).count() > 0 ? rows : 0;
}

/// Gives the first `size` of the history and drops `step`, or zeros while it is shorter.
bool takeFrame(std::vector<double>& history, std::int64_t size, std::int64_t step, Sample* frame)
{
    const bool isFull = std::ssize(history) >= size;
    for (std::int64_t i = 0; i < size; ++i)
        frame[i] = Sample(isFull ? history[i] : 0);
    if (isFull)
        history.erase(history.begin(), history.begin() + std::min(step, std::ssize(history)));
    return isFull;
}

Eval signalFramer(Call& call)
{
    const Operand& input = call.input(0);
    const std::int64_t size = sampleCountOption(call, "frame_size");
    const std::int64_t step = sampleCountOption(call, "frame_step");
    const std::int64_t rows = rowsWithHistory(call, elementCount(withLastAxes(input, 1, {})), size + step);
    expectMultiple(input.size(-1), step);
    const std::int64_t frames = input.size(-1) / step;
    const std::int64_t zeros = call.flag("prefill") ? std::max<std::int64_t>(size - step, 0) : 0;
    return [=, &input, &output = call.output(input.type(), withLastAxes(input, 1, {frames, size})),
            &valid = call.output(ElementType::Bool, {}, 1), &session = call.session(), &node = call.node()] {
        bool areFull = true;
        for (std::int64_t frame = 0; frame < rows * frames; ++frame) {
            std::vector<double>& history = historyOf(session, node, frame / frames, zeros);
            const Sample* fresh = input.read<Sample>() + frame * step;
            history.insert(history.end(), fresh, fresh + step);
            areFull = takeFrame(history, size, step, output.write<Sample>() + frame * size) && areFull;
        }
        *valid.write<bool>() = areFull;
    };
}

Eval signalStacker(Call& call)
{
    const Operand& input = call.input(0);
    const std::int64_t channels = sampleCountOption(call, "num_channels");
    const std::int64_t before = sampleCountOption(call, "stacker_left_context", 0);
    const std::int64_t size = channels * (before + 1 + sampleCountOption(call, "stacker_right_context", 0));
    rowsWithHistory(call, 1, size);
    expectCount(input, channels);
    return [=, &input, &output = call.output(input.type(), {size}),
            &valid = call.output(ElementType::Bool, {}, 1),
            step = channels * sampleCountOption(call, "stacker_step"), &session = call.session(),
            &node = call.node()] {
        // The first frame also stands for those before it.
        const std::int64_t copies = session.histories.contains({&node, 0}) ? 1 : before + 1;
        std::vector<double>& history = historyOf(session, node, 0, 0);
        for (std::int64_t copy = 0; copy < copies; ++copy)
            history.insert(history.end(), input.read<Sample>(), input.read<Sample>() + channels);
        *valid.write<bool>() = takeFrame(history, size, step, output.write<Sample>());
    };
}

Eval signalDelay(Call& call)
{
    const Operand& input = call.input(0);
    const std::int64_t delay = sampleCountOption(call, "delay_length", 0);
    const std::int64_t rows =
        rowsWithHistory(call, elementCount(withLastAxes(input, 1, {})), delay + input.size(-1));
    return [=, &input, &output = call.outputLike(input), &session = call.session(), &node = call.node()] {
        const std::int64_t length = input.size(-1);
        for (std::int64_t row = 0; row < rows; ++row) {
            std::vector<double>& history = historyOf(session, node, row, delay);
            history.insert(history.end(), input.read<Sample>() + row * length,
                           input.read<Sample>() + (row + 1) * length);
            takeFrame(history, length, length, output.write<Sample>() + row * length);
        }
    };
}

template <class T>
Eval overlapAndAdd(const Call& call)
{
    const Operand& input = call.input(0);
    const std::int64_t outer = elementCount(withLastAxes(input, 2, {}));
    const std::int64_t size = input.size(-1);
    const std::int64_t frames = input.size(-2);
    const std::int64_t rows = rowsWithHistory(call, outer, size);
    const std::int64_t step = sampleCountOption(call, "frame_step");
    checkIndex(step, size + 1);
    return [=, &input, &output = call.output(input.type(), withLastAxes(input, 2, {frames * step})),
            &session = call.session(), &node = call.node()] {
        for (std::int64_t frame = 0; frame < rows * frames; ++frame) {
            std::vector<double>& sums = historyOf(session, node, frame / frames, 0);
            sums.resize(size);
            for (std::int64_t i = 0; i < size; ++i) {
                const double sum = sums[i] + input.read<T>()[frame * size + i];
                sums[i] =
                    std::is_integral_v<T> ? double(saturatedSample(std::int64_t(sum))) : double(float(sum));
            }
            std::transform(sums.begin(), sums.begin() + step, output.write<T>() + frame * step,
                           [](double sum) { return T(sum); });
            sums.erase(sums.begin(), sums.begin() + step);
        }
    };
}

Eval signalOverlapAdd(Call& call)
{
    return call.input(0).type() == ElementType::Int16 ? overlapAndAdd<Sample>(call)
                                                      : overlapAndAdd<float>(call);
}

} // namespace

KernelList signalFrameKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"SignalWindow", signalWindow, 2, i16},
        {"SignalFftAutoScale", signalAutoScale, 1, i16, 2},
        {"SignalRfft", signalFourier<false>, 1, i16 | i32 | f32},
        {"SignalIrfft", signalFourier<true>, 1, i16 | i32 | f32},
        {"SignalFramer", signalFramer, 1, i16, 2, Behaviour::Stateful},
        {"SignalStacker", signalStacker, 1, i16, 2, Behaviour::Stateful},
        {"SignalDelay", signalDelay, 1, i16, 1, Behaviour::Stateful},
        {"SignalOverlapAdd", signalOverlapAdd, 1, i16 | f32, 1, Behaviour::Stateful},
    };
    return kernels;
}

} // namespace netloupe::interpreter
