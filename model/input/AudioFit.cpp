#include "model/input/AudioFit.h"

#include "model/core/Error.h"
#include "model/input/OpenShape.h"
#include "model/input/Resampling.h"
#include "model/tensor/Conversions.h"

namespace netloupe {
namespace {

/// A fixed axis up to this size may count channels.
constexpr std::int64_t maxUsualChannels = 8;

/// How an input's axes hold a sound.
struct SoundLayout {
    Shape shape;
    std::int64_t frames = 0;
    std::int64_t channels = 1;
    bool channelsFirst = false;
    bool isOfOpenLength = false;
};

struct SoundAxes {
    int time = -1;
    int channels = -1;
};

/// `time` is -1 for an input that is no waveform.
SoundAxes soundAxesOf(const Value& input, std::int64_t soundChannels)
{
    const Shape& shape = input.tensor.shape;
    std::vector<int> fixed;
    std::vector<int> open;
    int named = -1;
    for (int axis = 0; axis < std::ssize(shape); ++axis) {
        if (isNamedChannels(input, axis))
            named = axis;
        else if (isOpenAxis(input, axis))
            open.push_back(axis);
        else if (shape[axis] != 1)
            fixed.push_back(axis);
    }
    // An open first axis is the batch, unless the samples have nowhere else to go.
    const int lastOpen = open.empty() ? -1 : open.back();
    const auto countsChannels = [&](int axis) {
        return shape[axis] <= maxUsualChannels || shape[axis] == soundChannels;
    };
    if (fixed.empty())
        return {lastOpen, named < 0 && open.size() == 3 ? open[1] : named};
    if (fixed.size() == 2 && lastOpen <= 0) {
        std::ranges::stable_sort(fixed, std::greater(), [&](int axis) { return shape[axis]; });
        return countsChannels(fixed[1]) ? SoundAxes{fixed[0], fixed[1]} : SoundAxes();
    }
    if (fixed.size() > 1)
        return {};
    const int only = fixed[0];
    if (lastOpen > 0 && countsChannels(only))
        return {lastOpen, only};
    // Against an open axis, a few hundred values are the bands of a spectrogram, not samples.
    if (lastOpen > 0)
        return shape[only] > 1025 ? SoundAxes{only, lastOpen} : SoundAxes();
    if (lastOpen == 0 && (shape[only] == 2 || shape[only] == soundChannels))
        return {0, only};
    return {only, named};
}

SoundLayout soundLayoutOf(const Value& input, const Shape& sound)
{
    if (!input.hasShape)
        return {{sound[1], sound[0]}, sound[0], sound[1], true, true};
    const SoundAxes axes = soundAxesOf(input, sound[1]);
    if (axes.time < 0 || !isNumeric(input.tensor.type) || input.tensor.count() == 0)
        fail(Tr::tr("A sound does not fit %1, which is not one row of samples. The model may expect "
                    "features, which a front end makes (--front-end)."),
             declaredText(input));
    SoundLayout layout{.shape = input.tensor.shape, .isOfOpenLength = isOpenAxis(input, axes.time)};
    for (std::size_t axis = 0; axis < layout.shape.size(); ++axis)
        layout.shape[axis] = isOpenAxis(input, axis) ? 1 : layout.shape[axis];
    const auto stated = fieldOf<std::int64_t>(input.attributes, "sound_channels");
    std::int64_t interleaved = 1;
    if (axes.channels >= 0) {
        if (isOpenAxis(input, axes.channels))
            layout.shape[axes.channels] = stated > 0 ? stated : sound[1];
        layout.channels = layout.shape[axes.channels];
        layout.channelsFirst = axes.channels < axes.time;
    } else if (stated > 1 && (layout.isOfOpenLength || layout.shape[axes.time] % stated == 0)) {
        layout.channels = interleaved = stated;
    }
    if (layout.channels != sound[1] && sound[1] != 1 && layout.channels != 1)
        fail(Tr::tr("The sound has %1 channels, but the input takes %2."), sound[1], layout.channels);
    if (layout.isOfOpenLength)
        layout.shape[axes.time] = sound[0] * interleaved;
    layout.frames = layout.shape[axes.time] / interleaved;
    return layout;
}

/// The real value of a sample of 1, and of silence.
struct SampleScale {
    double gain = 1;
    double offset = 0;
};

SampleScale sampleScaleOf(const Tensor& wanted, Assumptions& assumptions)
{
    if (!isInteger(wanted.type))
        return {};
    const IntegerRange range = integerRange(wanted.type);
    const auto lowest = double(range.lowest);
    const double half = (double(range.highest) - lowest + 1) / 2;
    if (!isQuantized(wanted)) {
        if (wanted.type != ElementType::Int16)
            assumptions.push_back(
                {formatted(Tr::tr("The samples are assumed to span the whole range of %1."), wanted.type)});
        return {half, half + lowest};
    }
    if (wanted.quantization.scales.size() != 1)
        return {};
    const double scale = wanted.quantization.scales[0];
    const auto zero = double(wanted.quantization.zeroPoints[0]);
    const double low = scale * (lowest - zero);
    const double high = scale * (double(range.highest) - zero);
    if (low < -8000 && high > 8000 && high < 40000)
        return {32768, 0};
    // Half of every wave would be cut off.
    if (low > -0.01 || high < 0.01)
        fail(Tr::tr("The input is quantised for %1..%2, which cannot hold samples. It takes features, which "
                    "a front end "
                    "makes (--front-end)."),
             QString::number(low, 'g', 4), QString::number(high, 'g', 4));
    if (high - low > 8)
        assumptions.push_back(
            {formatted(Tr::tr("The input is quantised for %1..%2, which is not the range of "
                              "samples. The model may expect features, such as a spectrogram."),
                       QString::number(low, 'g', 4), QString::number(high, 'g', 4)),
             "--front-end"});
    return {};
}

Tensor windowAt(const Tensor& sound, std::int64_t start, const SoundLayout& layout, const SampleScale& scale)
{
    const std::int64_t given = sound.shape[1];
    const std::int64_t frames = std::clamp<std::int64_t>(sound.shape[0] - start, 0, layout.frames);
    const Array samples = frames > 0 ? sound.readRange(start * given, frames * given) : Array();
    Array window = Array::zeros(ElementType::Float32, layout.shape);
    const std::span<float> values = window.as<float>();
    std::ranges::fill(values, float(scale.offset));
    for (std::int64_t frame = 0; frame < frames; ++frame) {
        const std::span<const float> own = samples.as<float>().subspan(frame * given, given);
        double mixed = 0;
        for (const float sample : own)
            mixed += sample / double(given);
        for (std::int64_t channel = 0; channel < layout.channels; ++channel)
            values[layout.channelsFirst ? channel * layout.frames + frame
                                        : frame * layout.channels + channel] =
                float((given == layout.channels ? own[channel] : mixed) * scale.gain + scale.offset);
    }
    return Tensor::fromArray(std::move(window));
}

} // namespace

Assumption ownRateAssumed(std::int64_t soundRate)
{
    return {formatted(Tr::tr("The model does not say its sample rate; the sound's own %1 Hz is assumed."),
                      soundRate),
            "--sample-rate"};
}

bool takesSound(const Value& input)
{
    const int time = soundAxesOf(input, 1).time;
    if (time < 0)
        return false;
    if (isOpenAxis(input, time))
        return kindOf(input.tensor.type) == TypeKind::Float && (time > 0 || input.tensor.shape.size() == 1);
    return input.hints && input.hints->sampleRate > 0;
}

FittedSound fittedSound(const Tensor& sound, std::int64_t soundRate, const Value& input,
                        std::int64_t modelRate, std::int64_t hop)
{
    FittedSound fitted;
    Assumptions& assumptions = fitted.assumptions;
    const Tensor atRate = resampled(sound, soundRate, modelRate > 0 ? modelRate : soundRate);
    const std::int64_t frames = atRate.shape[0];
    if (frames == 0)
        fail(Tr::tr("The sound has no samples."));
    const SoundLayout layout = soundLayoutOf(input, atRate.shape);
    if (hop > 0 && layout.isOfOpenLength)
        fail(Tr::tr(
            "The input takes the whole sound at once. For windows, give it a length (--input-shape)."));
    const std::int64_t step = hop > 0 ? hop : layout.frames;
    const std::int64_t windows =
        std::min((std::max(frames - layout.frames, std::int64_t(0)) + step - 1) / step, (frames - 1) / step) +
        1;

    if (modelRate <= 0)
        assumptions.push_back(ownRateAssumed(soundRate));
    if (!input.hasShape)
        assumptions.push_back(
            {formatted(Tr::tr("The model declares no shape for it; %1 is assumed."), layout.shape),
             "--input-shape"});
    if (layout.channels < sound.shape[1])
        assumptions.push_back(
            {formatted(Tr::tr("The sound's %1 channels are mixed to one."), sound.shape[1])});
    if (layout.channels > sound.shape[1])
        assumptions.push_back(
            {formatted(Tr::tr("The sound's one channel goes to all %1 of the input."), layout.channels)});
    if (frames < layout.frames)
        assumptions.push_back(
            {formatted(Tr::tr("The sound fills %1 of the input's %2 samples; silence follows."), frames,
                       layout.frames)});
    const SampleScale scale = sampleScaleOf(input.tensor, assumptions);

    QStringList notes{layout.isOfOpenLength ? formatted(Tr::tr("The whole sound, as %1"), layout.shape)
                                            : Tr::tr("Cut into %n window(s)", nullptr, int(windows))};
    if (windows > 1 && (windows - 1) * step + layout.frames > frames)
        notes << Tr::tr("The last ends in silence");
    if (modelRate > 0)
        notes << formatted(modelRate == soundRate ? Tr::tr("At %1 Hz, as the model takes it")
                                                  : Tr::tr("Resampled to the model's %1 Hz"),
                           modelRate);
    const double stretch = modelRate > 0 ? double(soundRate) / double(modelRate) : 1;
    fitted.hop = double(step) * stretch;
    fitted.length = double(layout.frames) * stretch;
    fitted.note = notes.join(". ");
    fitted.items = feedOf(windows, [=, wanted = input.tensor](std::int64_t window) {
        return quantized(windowAt(atRate, window * step, layout, scale), wanted.type, wanted.quantization);
    });
    return fitted;
}

} // namespace netloupe
