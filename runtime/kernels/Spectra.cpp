#include "runtime/compute/Walk.h"
#include "runtime/kernels/Kernels.h"

#include "model/tensor/Fourier.h"
#include <bit>
#include <numbers>

namespace netloupe::interpreter {
namespace {

Eval realFourier2d(Call& call)
{
    const Operand& input = call.input(0);
    expectRank(input, {2, maxRank});
    expectCount(call.input(1), 2);
    const Shape size = call.integers(1);
    if (!std::ranges::all_of(
            size, [](std::int64_t each) { return each > 0 && std::has_single_bit(std::uint64_t(each)); }))
        fail(Tr::tr("The lengths %1 are not powers of two."), size);
    const std::int64_t height = size[0];
    const std::int64_t width = size[1];
    const std::int64_t kept = width / 2 + 1;
    Operand& output = call.output(ElementType::Complex64,
                                  joined({partOf(input.shape(), 0, input.rank() - 2), {height, kept}}));
    return [=, &input, &output, &memory = call.machine().memory] {
        const Buffer buffer = memory.allocate(height * width * 16);
        auto* plane = elementsOf<std::complex<double>>(buffer);
        const Fourier alongRows(width);
        const Fourier alongColumns(height);
        auto* to = output.write<std::complex<float>>();
        for (std::int64_t image = 0; image < output.count() / (height * kept); ++image) {
            std::fill_n(plane, height * width, 0);
            for (std::int64_t row = 0; row < std::min(height, input.size(-2)); ++row) {
                std::copy_n(input.read<float>() + (image * input.size(-2) + row) * input.size(-1),
                            std::min(width, input.size(-1)), plane + row * width);
                alongRows(plane + row * width, 1);
            }
            for (std::int64_t column = 0; column < kept; ++column)
                alongColumns(plane + column, width);
            for (std::int64_t row = 0; row < height; ++row)
                to = std::copy_n(plane + row * width, kept, to);
        }
    };
}

/// Of each channel, under a periodic Hann window that is padded to a power of two.
Eval audioSpectrogram(Call& call)
{
    const Operand& input = call.input(0);
    expectRank(input, 2);
    const std::int64_t window = call.positiveOption("window_size");
    const std::int64_t stride = call.positiveOption("stride");
    const auto length = std::int64_t(std::bit_ceil(std::uint64_t(window)));
    const std::int64_t frames = input.size(0) < window ? 0 : 1 + (input.size(0) - window) / stride;
    Operand& output = call.output(ElementType::Float32, {input.size(1), frames, length / 2 + 1});
    return [=, &input, &output, &memory = call.machine().memory, isSquared = call.flag("magnitude_squared")] {
        if (output.count() == 0)
            return;
        const Buffer buffer = memory.allocate(length * 16);
        auto* frame = elementsOf<std::complex<double>>(buffer);
        const Fourier transform(length);
        const std::int64_t channels = input.size(1);
        std::vector<double> hann;
        hann.reserve(window);
        for (std::int64_t i = 0; i < window; ++i)
            hann.push_back(0.5 - 0.5 * std::cos(2 * std::numbers::pi * double(i) / double(window)));
        auto* to = output.write<float>();
        for (std::int64_t index = 0; index < channels * frames; ++index) {
            const float* samples = input.read<float>() + index % frames * stride * channels + index / frames;
            for (std::int64_t i = 0; i < length; ++i)
                frame[i] = i < window ? samples[i * channels] * hann[i] : 0;
            transform(frame, 1);
            to = std::transform(frame, frame + length / 2 + 1, to, [=](std::complex<double> bin) {
                return float(isSquared ? std::norm(bin) : std::abs(bin));
            });
        }
    };
}

/// Triangles that lie evenly on the mel scale, over the bins of a spectrogram.
class MelBands {
public:
    MelBands(std::int64_t bins, double rate, double lowest, double highest, std::int64_t count)
        : m_count(count)
    {
        const double binWidth = rate / 2 / double(bins - 1);
        const bool fits =
            bins > 1 && rate > 0 && lowest >= 0 && highest > lowest && highest / binWidth < double(bins);
        if (!fits)
            fail(Tr::tr("The band from %1 to %2 Hz does not fit a spectrogram of %3 bins at %4 Hz."), lowest,
                 highest, bins, rate);
        const auto melOf = [](double hertz) { return std::log1p(hertz / 700); };
        const double spacing = (melOf(highest) - melOf(lowest)) / double(count + 1);
        m_firstBin = std::int64_t(1.5 + lowest / binWidth);
        for (std::int64_t bin = m_firstBin; bin <= std::int64_t(highest / binWidth); ++bin)
            m_positions.push_back((melOf(double(bin) * binWidth) - melOf(lowest)) / spacing);
    }

    /// The logarithm of the magnitude in each band, from a row of squared magnitudes.
    std::vector<double> logarithms(const float* powers) const
    {
        // The first and the last stand for the outer feet of the triangles.
        std::vector<double> sums(m_count + 2);
        for (std::int64_t i = 0; i < std::ssize(m_positions); ++i) {
            const std::int64_t below = std::clamp<std::int64_t>(std::int64_t(m_positions[i]), 0, m_count);
            const double magnitude = std::sqrt(double(powers[m_firstBin + i]));
            const double share = m_positions[i] - double(below);
            sums[below] += magnitude * (1 - share);
            sums[below + 1] += magnitude * share;
        }
        std::vector<double> bands(sums.begin() + 1, sums.end() - 1);
        for (double& band : bands)
            band = std::log(std::max(band, 1e-12));
        return bands;
    }

private:
    std::int64_t m_count;
    std::int64_t m_firstBin = 0;
    /// Of each bin from there on, in bands; band i peaks at i + 1.
    std::vector<double> m_positions;
};

Eval melCepstrum(Call& call)
{
    constexpr std::int64_t mostBands = 4096;
    const Operand& input = call.input(0);
    expectRank(input, 3);
    const Operand& rate = call.input(1, types::i32);
    expectCount(rate, 1);
    const std::int64_t bandCount = call.positiveOption("filterbank_channel_count");
    const std::int64_t kept = call.positiveOption("dct_coefficient_count");
    if (kept > bandCount || bandCount > mostBands)
        fail(Tr::tr("%1 coefficients cannot be taken from %2 bands."), kept, bandCount);
    // TFLite reads the limits as whole numbers.
    const auto limit = [&](const char* name) {
        const auto* real = call.attribute<double>(name);
        return real ? std::trunc(*real) : double(call.option(name));
    };
    Operand& output = call.output(ElementType::Float32, {input.size(0), input.size(1), kept});
    return [=, &input, &rate, &output, lowest = limit("lower_frequency_limit"),
            highest = limit("upper_frequency_limit")] {
        const MelBands bands(input.size(2), *rate.read<std::int32_t>(), lowest, highest, bandCount);
        // The cosine transform needs only the multiples of one angle.
        std::vector<double> cosines;
        cosines.reserve(4 * bandCount);
        for (std::int64_t i = 0; i < 4 * bandCount; ++i)
            cosines.push_back(std::sqrt(2 / double(bandCount)) *
                              std::cos(std::numbers::pi * double(i) / double(2 * bandCount)));
        auto* to = output.write<float>();
        for (std::int64_t row = 0; row < output.count() / kept; ++row) {
            const std::vector<double> logarithms =
                bands.logarithms(input.read<float>() + row * input.size(2));
            for (std::int64_t k = 0; k < kept; ++k) {
                double sum = 0;
                for (std::int64_t band = 0; band < bandCount; ++band)
                    sum += logarithms[band] * cosines[k * (2 * band + 1) % (4 * bandCount)];
                *to++ = float(sum);
            }
        }
    };
}

} // namespace

KernelList spectrumKernels()
{
    static constexpr Kernel kernels[] = {
        {"RFFT2D", realFourier2d, 2, types::f32},
        {"AudioSpectrogram", audioSpectrogram, 1, types::f32},
        {"Mfcc", melCepstrum, 2, types::f32},
    };
    return kernels;
}

} // namespace netloupe::interpreter
