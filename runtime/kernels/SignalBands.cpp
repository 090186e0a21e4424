// The operators of TFLite Micro's Signal library that turn a spectrum into bands. Sums wrap as they do there.

#include "model/core/Error.h"
#include "model/core/Text.h"
#include "runtime/engine/Session.h"
#include "runtime/kernels/Kernels.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace netloupe::interpreter {
namespace {

using Level = std::uint32_t;

int bitCountOption(const Call& call, const char* name)
{
    checkIndex(call.option(name), 32);
    return int(call.option(name));
}

Eval signalEnergy(Call& call)
{
    const Operand& input = call.input(0);
    expectRank(input, 1);
    const std::int64_t first = call.option("start_index");
    const std::int64_t end = call.option("end_index");
    checkIndex(end, input.count() / 2 + 1);
    checkIndex(first, end + 1);
    return [=, &input, &output = call.output(ElementType::UInt32, {input.count() / 2})] {
        const auto* parts = input.read<std::int16_t>();
        for (std::int64_t i = 0; i < output.count(); ++i)
            output.write<Level>()[i] = i < first || i >= end ? 0
                                                             : Level(parts[2 * i] * parts[2 * i]) +
                                                                   Level(parts[2 * i + 1] * parts[2 * i + 1]);
    };
}

/// A stretch of bins lies between two peaks, and adds to the band on either side.
Eval signalFilterBank(Call& call)
{
    const std::int64_t bands = call.positiveOption("num_channels");
    std::array<const Operand*, 6> in{&call.input(0)};
    for (int i = 1; i < 6; ++i) {
        in[i] = &call.input(i, types::i16);
        checkIndex(i < 3 ? 0 : bands, in[i]->count());
    }
    return [=, &output = call.output(ElementType::UInt64, {bands})] {
        const auto [energies, falling, rising, firstBins, firstWeights, widths] = in;
        auto* sums = output.write<std::uint64_t>();
        std::fill_n(sums, bands, 0);
        for (std::int64_t stretch = 0; stretch <= bands; ++stretch) {
            for (int i = 0; i < widths->read<std::int16_t>()[stretch]; ++i) {
                const int bin = firstBins->read<std::int16_t>()[stretch] + i;
                const int weight = firstWeights->read<std::int16_t>()[stretch] + i;
                checkIndex(weight, std::min(falling->count(), rising->count()));
                checkIndex(bin, energies->count());
                const std::uint64_t energy = energies->read<Level>()[bin];
                if (stretch > 0)
                    sums[stretch - 1] += energy * std::uint64_t(falling->read<std::int16_t>()[weight]);
                if (stretch < bands)
                    sums[stretch] += energy * std::uint64_t(rising->read<std::int16_t>()[weight]);
            }
        }
    };
}

/// The nearest whole number that half of the square's bits can hold.
Level nearestRoot(std::uint64_t square)
{
    const std::uint64_t most = square >> 32 == 0 ? UINT16_MAX : UINT32_MAX;
    std::uint64_t root = std::min(std::uint64_t(std::sqrt(double(square))), most);
    root -= root * root > square ? 1 : 0;
    return Level(std::min(root + (square - root * root > root ? 1 : 0), most));
}

Eval signalSquareRoot(Call& call)
{
    const Operand& input = call.input(0);
    const Operand& bits = call.input(1, types::i32);
    expectCount(bits, 1);
    return [&input, &bits, &output = call.output(ElementType::UInt32, input.shape())] {
        checkIndex(*bits.read<std::int32_t>(), 32);
        for (std::int64_t i = 0; i < input.count(); ++i)
            output.write<Level>()[i] =
                nearestRoot(input.read<std::uint64_t>()[i]) >> *bits.read<std::int32_t>();
    };
}

Eval signalSubtraction(Call& call)
{
    const Operand& input = call.input(0);
    expectCount(input, call.positiveOption("num_channels"));
    const auto factor = [&](const char* name) { return std::uint64_t(Level(call.option(name))); };
    // For even and odd bands.
    const std::array ofNew{factor("smoothing"), factor("alternate_smoothing")};
    const std::array ofOld{factor("one_minus_smoothing"), factor("alternate_one_minus_smoothing")};
    return
        [=, &input, &output = call.outputLike(input), &noises = call.output(input.type(), input.shape(), 1),
         extraBits = bitCountOption(call, "smoothing_bits"),
         bits = bitCountOption(call, "spectral_subtraction_bits"), least = factor("min_signal_remaining"),
         clamps = call.flag("clamping"), &session = call.session(), &node = call.node()] {
            std::vector<double>& history = session.histories[{&node, 0}];
            history.resize(input.count());
            for (std::int64_t i = 0; i < input.count(); ++i) {
                const Level level = input.read<Level>()[i];
                const Level signal = level << extraBits;
                const auto noise = Level((signal * ofNew[i % 2] + Level(history[i]) * ofOld[i % 2]) >> bits);
                history[i] = noises.write<Level>()[i] = clamps ? std::min(noise, signal) : noise;
                output.write<Level>()[i] =
                    std::max((signal - std::min(noise, signal)) >> extraBits, Level((level * least) >> bits));
            }
        };
}

/// The table has three values, and then a parabola for each count of bits.
Level gainUnder(Level noise, const std::int16_t* table)
{
    if (noise <= 2)
        return Level(table[noise]);
    const std::int64_t bits = std::int64_t(std::bit_width(noise));
    const std::int16_t* parabola = table + 4 * bits - 6;
    const auto along = std::int64_t(((std::uint64_t(noise) << 11) >> bits) & 1023);
    const auto rise = std::int32_t((((parabola[2] * along) >> 5) + std::int64_t(parabola[1]) * 32) * along);
    return Level(std::int16_t(parabola[0] + ((std::int64_t(rise) + (1 << 14)) >> 15)));
}

Eval signalGainControl(Call& call)
{
    constexpr int lastOfTable = 124;
    const Operand& input = call.input(0);
    const Operand& noises = call.input(1, types::u32);
    const Operand& table = call.input(2, types::i16);
    expectShape(noises, input.shape());
    checkIndex(lastOfTable, table.count());
    return [&input, &noises, &table, &output = call.outputLike(input),
            shift = bitCountOption(call, "snr_shift")] {
        for (std::int64_t i = 0; i < input.count(); ++i) {
            const std::uint64_t gain = gainUnder(noises.read<Level>()[i], table.read<std::int16_t>());
            // With 12 bits of fraction, and the result with 6: x² / 4 below 2, and x - 1 from there.
            const auto ratio = Level((input.read<Level>()[i] * gain) >> shift);
            output.write<Level>()[i] = ratio < 8192 ? (ratio * ratio) >> 20 : (ratio >> 6) - 64;
        }
    };
}

/// With 16 bits of fraction. The mantissa is corrected in 128 steps.
Level steppedLogarithm(Level value)
{
    const int exponent = int(std::bit_width(value)) - 1;
    const auto mantissa = std::int64_t(((std::uint64_t(value) << 16) >> exponent) & 65535);
    const auto correction = [](std::int64_t step) {
        return std::llround(65536 * (std::log2(1 + double(step) / 128) - double(step) / 128));
    };
    const std::int64_t step = mantissa / 512;
    const std::int64_t binary = (std::int64_t(exponent) << 16) + mantissa + correction(step) +
                                (((correction(step + 1) - correction(step)) * (mantissa % 512)) >> 16);
    constexpr std::int64_t logOfTwo = 45426;
    return Level((binary * logOfTwo + 32768) >> 16);
}

Eval signalLogarithm(Call& call)
{
    const Operand& input = call.input(0);
    return [&input, &output = call.output(ElementType::Int16, input.shape()),
            bits = bitCountOption(call, "input_correction_bits"),
            scale = Level(call.option("output_scale"))] {
        for (std::int64_t i = 0; i < input.count(); ++i) {
            const Level value = input.read<Level>()[i] << bits;
            output.write<std::int16_t>()[i] = std::int16_t(
                value > 1 ? std::min<Level>((scale * steppedLogarithm(value) + 32768) >> 16, INT16_MAX) : 0);
        }
    };
}

} // namespace

KernelList signalBandKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"SignalEnergy", signalEnergy, 1, i16},
        {"SignalFilterBank", signalFilterBank, 6, u32},
        {"SignalFilterBankSquareRoot", signalSquareRoot, 2, u64},
        {"SignalFilterBankSpectralSubtraction", signalSubtraction, 1, u32, 2, Behaviour::Stateful},
        {"SignalPCAN", signalGainControl, 3, u32},
        {"SignalFilterBankLog", signalLogarithm, 1, u32},
    };
    return kernels;
}

} // namespace netloupe::interpreter
