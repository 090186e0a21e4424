#include "model/input/FrontEnd.h"

#include "model/core/Error.h"
#include "model/core/Text.h"
#include "model/document/Ports.h"
#include "model/input/MelFeatures.h"
#include "model/input/OpenShape.h"
#include "model/input/Resampling.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Views.h"

#include <QRegularExpression>

#include <bit>
#include <cmath>
#include <mutex>

namespace netloupe {
namespace {

using FeatureParameters = std::map<QString, double>;

template <class T>
T parameterOr(const FeatureParameters& given, const char* name, T otherwise)
{
    return given.contains(name) ? T(given.at(name)) : otherwise;
}

/// How an input's axes hold frames.
struct FrameLayout {
    std::int64_t features = 0;
    /// 0 for as many as the sound gives.
    std::int64_t frames = 0;
    int timeAxis = -1;
    bool featuresFirst = false;
};

/// `features` is 0 if the input is to say it.
FrameLayout frameLayoutOf(const Value& input, std::int64_t features)
{
    const Shape& shape = input.tensor.shape;
    std::vector<int> axes;
    for (int axis = 0; axis < std::ssize(shape); ++axis) {
        if (isOpenAxis(input, axis) ? axis > 0 : shape[axis] > 1)
            axes.push_back(axis);
    }
    const auto sizeOf = [&](int axis) { return isOpenAxis(input, axis) ? 0 : shape[axis]; };
    if (axes.size() == 2 && isNumeric(input.tensor.type)) {
        const std::int64_t first = sizeOf(axes[0]);
        const std::int64_t second = sizeOf(axes[1]);
        const bool featuresFirst =
            features > 0 ? second != features : second == 0 || (first > 0 && first < second);
        const std::int64_t size = featuresFirst ? first : second;
        if (size > 0 && (features == 0 || size == features))
            return {size, featuresFirst ? second : first, axes[featuresFirst ? 1 : 0], featuresFirst};
    }
    const std::int64_t count = input.tensor.count();
    if (features == 0)
        fail(Tr::tr("%1 does not say how many features a frame has. Give bands=N or coefficients=N "
                    "(--features)."),
             declaredText(input));
    if (axes.empty() || count == 0 || count % features != 0 || !isNumeric(input.tensor.type) ||
        sizeOf(axes[0]) == 0 || sizeOf(axes.back()) == 0)
        fail(Tr::tr("Frames of %1 features do not fill %2."), features, declaredText(input));
    return {features, count / features};
}

/// A sound's frames. Those past its end are of silence.
struct FrameSource {
    FrameLayout layout;
    std::int64_t window = 0;
    std::int64_t hop = 0;
    /// So many from the first, of `total` that will be asked for, as [frames, features].
    std::function<Tensor(std::int64_t first, std::int64_t count, std::int64_t total)> read;
    Assumptions assumptions;
};

/// The sound with silence after it.
Tensor samplesFrom(const Tensor& sound, std::int64_t start, std::int64_t count)
{
    const std::int64_t channels = sound.shape[1];
    Array samples = Array::zeros(ElementType::Float32, {count, channels});
    if (const std::int64_t given = std::min(sound.shape[0] - start, count); given > 0)
        sound.readRange(start * channels, given * channels, samples.bytes.data());
    return Tensor::fromArray(std::move(samples));
}

/// The frames that were computed last, most of which the next item shares if items overlap.
class RecentFrames {
public:
    using Compute = std::function<std::vector<double>(std::int64_t frame)>;

    RecentFrames(std::int64_t features, Compute compute) : m_features(features), m_compute(std::move(compute))
    {
    }

    Tensor read(std::int64_t first, std::int64_t count)
    {
        std::unique_lock lock(m_mutex);
        const auto [knownFirst, known] = m_recent;
        lock.unlock();
        const auto values = std::make_shared<std::vector<double>>();
        values->reserve(count * m_features);
        for (std::int64_t frame = first; frame < first + count; ++frame) {
            const std::int64_t at = (frame - knownFirst) * m_features;
            if (known && at >= 0 && at < std::ssize(*known))
                std::copy_n(known->begin() + at, m_features, std::back_inserter(*values));
            else
                std::ranges::copy(m_compute(frame), std::back_inserter(*values));
        }
        lock.lock();
        m_recent = {first, values};
        lock.unlock();
        return Tensor::fromArray(Array::fromDoubles(ElementType::Float32, {count, m_features}, *values));
    }

private:
    std::int64_t m_features;
    Compute m_compute;
    std::mutex m_mutex;
    std::pair<std::int64_t, std::shared_ptr<const std::vector<double>>> m_recent;
};

FrameSource melFrames(const Tensor& sound, std::int64_t rate, const Value& input, std::int64_t hop,
                      bool isCepstrum, const FeatureParameters& given)
{
    const FrameLayout layout =
        frameLayoutOf(input, parameterOr<std::int64_t>(given, isCepstrum ? "coefficients" : "bands", 0));
    // A second in 49 frames is the convention of keyword spotters.
    const bool spotsKeywords = layout.frames == 49;
    MelOptions options{rate, parameterOr(given, "window",
                                         std::max<std::int64_t>(rate * (spotsKeywords ? 30 : 25) / 1000, 2))};
    options.fftSize = parameterOr(given, "fft", std::int64_t(std::bit_ceil(std::uint64_t(options.window))));
    options.coefficients = isCepstrum ? layout.features : 0;
    options.bands =
        isCepstrum ? parameterOr(given, "bands", std::max(options.bands, layout.features)) : layout.features;
    options.low = parameterOr(given, "low", options.low);
    options.high =
        parameterOr(given, "high", std::min(spotsKeywords ? 4000 : options.high, double(rate) / 2));
    options.power = parameterOr(given, "power", options.power);
    options.offset = parameterOr(given, "offset", options.offset);
    if (options.fftSize < options.window || options.fftSize > 1 << 16 ||
        !std::has_single_bit(std::uint64_t(options.fftSize)))
        fail(Tr::tr("fft must be a power of two from the window's %1 samples to 65536."), options.window);
    if (options.low >= options.high || options.high > double(rate) / 2)
        fail(Tr::tr("The band from %1 to %2 Hz does not fit a spectrogram of %3 bins at %4 Hz."), options.low,
             options.high, options.fftSize / 2 + 1, rate);
    if (options.coefficients > options.bands || options.bands > 4096)
        fail(Tr::tr("%1 coefficients cannot be taken from %2 bands."), layout.features, options.bands);

    FrameSource source{layout, options.window,
                       hop > 0 ? hop : std::max<std::int64_t>(rate / (spotsKeywords ? 50 : 100), 1)};
    if (hop == 0 || !given.contains("window") || !given.contains("high"))
        source.assumptions.push_back(
            {formatted(Tr::tr("The model does not say how its features were made. Frames are %1 samples "
                              "apart, with %2."),
                       source.hop,
                       formatted("window=%1, fft=%2, bands=%3, low=%4, high=%5, power=%6, offset=%7",
                                 options.window, options.fftSize, options.bands, options.low, options.high,
                                 options.power, options.offset)),
             "--hop, --features"});
    if (sound.shape[1] > 1)
        source.assumptions.push_back(
            {formatted(Tr::tr("The sound's %1 channels are mixed to one."), sound.shape[1])});
    const auto frames = std::make_shared<RecentFrames>(
        layout.features,
        [sound, mel = MelFeatures(options), window = source.window, step = source.hop](std::int64_t frame) {
            const std::vector<double> channels = samplesFrom(sound, frame * step, window).read().toDoubles();
            std::vector<double> mixed(window);
            for (std::int64_t i = 0; i < std::ssize(channels); ++i)
                mixed[i / sound.shape[1]] += channels[i] / double(sound.shape[1]);
            return mel.of(mixed);
        });
    source.read = [frames](std::int64_t first, std::int64_t count, std::int64_t) {
        return frames->read(first, count);
    };
    return source;
}

/// A front end may have state, so its frames come from a run from the start. It makes one for the first item,
/// which is all that a check needs, and one for the rest.
class FeatureRuns {
public:
    FeatureRuns(FeatureModel model, std::function<Tensor(std::int64_t)> window)
        : m_model(std::move(model)), m_window(std::move(window))
    {
    }

    FeedPtr outputs(std::int64_t count)
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_outputs || m_outputs->count() < count)
            m_outputs = within(Tr::tr("the front end"), [&] { return m_model.run(feedOf(count, m_window)); });
        return m_outputs;
    }

private:
    FeatureModel m_model;
    std::function<Tensor(std::int64_t)> m_window;
    std::mutex m_mutex;
    FeedPtr m_outputs;
};

FrameSource modelFrames(const Tensor& sound, std::int64_t rate, const Value& input, std::int64_t hop,
                        const FeatureModel& model)
{
    const FittedSound plain =
        within(Tr::tr("the front end"), [&] { return fittedSound(sound, rate, model.input, rate, hop); });
    FrameSource source{.window = std::llround(plain.length), .hop = std::llround(plain.hop)};
    const auto runs =
        std::make_shared<FeatureRuns>(model, [sound, rate, port = model.input, window = source.window,
                                              step = source.hop](std::int64_t frame) {
            return fittedSound(samplesFrom(sound, frame * step, window), rate, port, rate, 0).items->item(0);
        });
    const std::int64_t features = runs->outputs(1)->item(0).count();
    if (features == 0)
        fail(Tr::tr("Frames of %1 features do not fill %2."), features, declaredText(input));
    source.layout = frameLayoutOf(input, features);
    if (hop == 0 && plain.items->count() > 1) {
        // The multiple of 10 ms that fits the frames into a second, as keyword spotters have it.
        const std::int64_t unit = std::max<std::int64_t>(rate / 100, 1);
        const std::int64_t fitting =
            (rate - source.window) / std::max<std::int64_t>(source.layout.frames - 1, 1) / unit * unit;
        const std::int64_t guessed =
            source.layout.frames > 1 && fitting > 0 ? std::min(fitting, source.window) : source.window;
        source = modelFrames(sound, rate, input, guessed, model);
        source.assumptions.push_back(
            {formatted(
                 Tr::tr("The front end does not say how far apart its windows are; %1 samples are assumed."),
                 guessed),
             "--hop"});
        return source;
    }
    source.assumptions = plain.assumptions;
    source.read = [runs, features](std::int64_t first, std::int64_t count, std::int64_t total) {
        const FeedPtr outputs = runs->outputs(first == 0 ? count : total);
        const Tensor frames =
            stacked(feedOf(count, [=](std::int64_t i) { return realValues(outputs->item(first + i)); }));
        return Tensor::fromArray(reshaped(frames, {count, features}).read());
    };
    return source;
}

} // namespace

std::map<QString, double> parseFeatureParameters(const QString& text, std::int64_t rate)
{
    static const QStringList counts{"window", "fft", "bands", "coefficients", "stride"};
    static const QStringList names = counts + QStringList{"low", "high", "power", "offset"};
    static const QRegularExpression pair(
        R"(([a-z]+)\s*[=:]\s*([-+]?[\d.]+(?:e[-+]?\d+)?)\s*(ms|hz)?(?![^\s,;]))");
    static const QRegularExpression separators(R"([\s,;]+)");
    std::map<QString, double> values;
    const QString folded = text.toLower();
    if (const QString rest = QString(folded).remove(pair).replace(separators, " ").trimmed(); !rest.isEmpty())
        fail(Tr::tr("\"%1\" is not a parameter such as window=30ms or bands=40."), rest);
    for (const QRegularExpressionMatch& match : pair.globalMatch(folded)) {
        const QString name = match.captured(1);
        if (!names.contains(name))
            fail(Tr::tr("\"%1\" is not one of %2."), name, names.join(", "));
        bool isNumber = false;
        double value = match.captured(2).toDouble(&isNumber);
        const bool isTime = match.captured(3) == "ms";
        value = isTime ? std::round(value * double(rate) / 1000) : value;
        if (!isNumber || value < 0 || value > 1e6 || (isTime && name != "window") ||
            (counts.contains(name) && (value < 1 || value != std::floor(value))))
            fail(Tr::tr("\"%1\" is not a parameter such as window=30ms or bands=40."), match.captured());
        values[name] = value;
    }
    return values;
}

FittedSound fittedFeatures(const Tensor& sound, std::int64_t soundRate, const Value& input,
                           std::int64_t modelRate, std::int64_t hop, const FrontEnd& frontEnd)
{
    const std::optional<FeatureModel> model =
        frontEnd.kind == FrontEnd::Kind::Model ? std::optional(frontEnd.openModel()) : std::nullopt;
    if (modelRate <= 0 && model && model->input.hints)
        modelRate = model->input.hints->sampleRate;
    const std::int64_t rate = modelRate > 0 ? modelRate : soundRate;
    const FeatureParameters given = parseFeatureParameters(frontEnd.parameters, rate);
    if (model && given.size() > given.count("stride"))
        fail(Tr::tr("A model as the front end takes no parameter but stride."));
    const Tensor atRate = resampled(sound, soundRate, rate);
    if (atRate.shape[0] == 0)
        fail(Tr::tr("The sound has no samples."));
    const FrameSource source =
        model ? modelFrames(atRate, rate, input, hop, *model)
              : melFrames(atRate, rate, input, hop, frontEnd.kind == FrontEnd::Kind::Mfcc, given);

    const FrameLayout& layout = source.layout;
    const std::int64_t whole = std::max<std::int64_t>(atRate.shape[0] - source.window, 0) / source.hop + 1;
    const std::int64_t frames = layout.frames > 0 ? layout.frames : whole;
    const std::int64_t stride = parameterOr(given, "stride", frames);
    const std::int64_t items = (std::max<std::int64_t>(whole - frames, 0) + stride - 1) / stride + 1;
    const std::int64_t total = (items - 1) * stride + frames;
    Tensor wanted = input.tensor;
    if (layout.timeAxis >= 0)
        wanted.shape[layout.timeAxis] = frames;

    FittedSound fitted{.assumptions = source.assumptions};
    if (modelRate <= 0)
        fitted.assumptions.insert(fitted.assumptions.begin(), ownRateAssumed(soundRate));
    fitted.note =
        formatted(Tr::tr("Items: %1, each of %2 frames of %3 features"), items, frames, layout.features);
    if (total > whole)
        fitted.note += ". " + Tr::tr("The last ends in silence");
    fitted.hop = double(stride * source.hop) * double(soundRate) / double(rate);
    fitted.length = double((frames - 1) * source.hop + source.window) * double(soundRate) / double(rate);
    fitted.items = feedOf(items, [=](std::int64_t item) {
        const Tensor rows = source.read(item * stride, frames, total);
        Tensor values = reshaped(source.layout.featuresFirst ? permuted(rows, {1, 0}) : rows, wanted.shape);
        // Integers of the input's own type are meant as they are stored.
        if (values.type != wanted.type)
            return quantized(values, wanted.type, wanted.quantization);
        values.quantization = wanted.quantization;
        return values;
    });
    return fitted;
}

} // namespace netloupe
