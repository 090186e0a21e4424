#include "model/input/AudioFit.h"

#include "model/core/Error.h"
#include "model/tensor/Conversions.h"

#include <cmath>
#include <numbers>

namespace netloupe {
namespace {

/// The mean of the channels for frames `first` up to `end`; silence outside the sound.
std::vector<double> monoFrames(const Tensor& sound, std::int64_t first, std::int64_t end)
{
    std::vector<double> mono(end - first);
    const std::int64_t channels = sound.shape[1];
    const std::int64_t from = std::clamp<std::int64_t>(first, 0, sound.shape[0]);
    const std::int64_t to = std::clamp<std::int64_t>(end, 0, sound.shape[0]);
    const std::vector<double> samples = sound.readRange(from * channels, (to - from) * channels).toDoubles();
    for (std::int64_t i = 0; i < std::ssize(samples); ++i)
        mono[from - first + i / channels] += samples[i] / double(channels);
    return mono;
}

/// A Hann-windowed sinc, widened when going down in rate so that nothing aliases. `step` is frames per
/// sample.
std::vector<double> resampledWindow(const Tensor& sound, double step, std::int64_t first, std::int64_t count)
{
    if (step == 1)
        return monoFrames(sound, first, first + count);
    const double width = std::max(step, 1.0);
    const double reach = 16 * width;
    const auto start = std::int64_t(std::floor(double(first) * step - reach));
    const std::vector<double> mono =
        monoFrames(sound, start, std::int64_t(std::ceil(double(first + count) * step + reach)) + 1);
    std::vector<double> samples(count);
    for (std::int64_t i = 0; i < count; ++i) {
        const double centre = double(first + i) * step;
        for (auto frame = std::int64_t(std::ceil(centre - reach)); double(frame) <= centre + reach; ++frame) {
            const double angle = std::numbers::pi * (double(frame) - centre) / width;
            const double taper = 0.5 + 0.5 * std::cos(angle / 16);
            samples[i] += mono[frame - start] * (angle == 0 ? 1 : std::sin(angle) / angle) * taper / width;
        }
    }
    return samples;
}

} // namespace

FeedPtr audioWindows(const Tensor& sound, std::int64_t sampleRate, const Value& input)
{
    const Tensor& wanted = input.tensor;
    const std::int64_t size = wanted.count();
    if (!isNumeric(wanted.type) || size == 0 || std::ranges::find(wanted.shape, size) == wanted.shape.end())
        fail(Tr::tr("A sound does not fit %1, which is not one row of samples. The model may expect "
                    "features, such "
                    "as a spectrogram."),
             typeAndShapeText(wanted));
    const int modelRate = input.hints ? input.hints->sampleRate : 0;
    const double step = modelRate > 0 ? double(sampleRate) / modelRate : 1;
    if (step < 1.0 / 256 || step > 256)
        fail(Tr::tr("A sound of %1 Hz cannot be resampled to the model's %2 Hz."), sampleRate, modelRate);
    const auto windows = std::int64_t(std::ceil(double(sound.shape[0]) / step / double(size)));

    return feedOf(std::max<std::int64_t>(windows, 1), [=](std::int64_t window) {
        std::vector<double> samples = resampledWindow(sound, step, window * size, size);
        if (isInteger(wanted.type) && !isQuantized(wanted)) {
            const IntegerRange range = integerRange(wanted.type);
            const double half = (double(range.highest) - double(range.lowest) + 1) / 2;
            for (double& sample : samples)
                sample = (sample + 1) * half + double(range.lowest);
        }
        return quantized(Tensor::fromArray(Array::of(wanted.shape, samples)), wanted.type,
                         wanted.quantization);
    });
}

} // namespace netloupe
