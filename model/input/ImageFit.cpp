#include "model/input/ImageFit.h"

#include "model/core/Error.h"
#include "model/input/ImageAxes.h"
#include "model/input/Raster.h"
#include "model/tensor/Conversions.h"

namespace netloupe {
namespace {

using Range = ImageOptions::Range;

/// value = (level * gain + offset - mean) / deviation
struct Normalization {
    double gain = 1;
    double offset = 0;
    std::vector<double> mean;
    std::vector<double> deviation;
    /// The result is what the input stores, not a real value that is still to be quantised.
    bool isStored = false;
    bool isBlueFirst = false;
    QString text;
};

Normalization chosenNormalization(const ImageOptions& options, double white)
{
    const bool standardises = !options.mean.empty() || !options.deviation.empty();
    if (options.range == Range::Raw && standardises)
        fail(Tr::tr("Raw pixel bytes take no mean or standard deviation."));
    if (options.range == Range::Raw)
        return {.isStored = true, .text = Tr::tr("Pixel bytes as they are")};
    // Published means are in units of 0..1 (0.485) or of 0..255 (123.7), and their size tells which.
    const auto large = [](double number) { return std::abs(number) > 1; };
    const bool inBytes =
        std::ranges::any_of(options.mean, large) || std::ranges::any_of(options.deviation, large);
    const Range range = options.range != Range::Automatic ? options.range
                        : inBytes                         ? Range::ZeroTo255
                                                          : Range::ZeroToOne;
    Normalization result =
        range == Range::ZeroToOne ? Normalization{.gain = 1 / white, .text = Tr::tr("Pixels scaled to 0..1")}
        : range == Range::MinusOneToOne
            ? Normalization{.gain = 2 / white, .offset = -1, .text = Tr::tr("Pixels scaled to -1..1")}
            : Normalization{.gain = 255 / white, .text = Tr::tr("Pixels as 0..255")};
    result.mean = options.mean;
    result.deviation = options.deviation;
    if (standardises)
        result.text = formatted(Tr::tr("%1, then standardised"), result.text);
    return result;
}

Normalization automaticNormalization(ElementType pictureType, const Raster& raster, bool bgr,
                                     const Tensor& input, const ImageEvidence& evidence,
                                     Assumptions& assumptions)
{
    const QString flags = "--image-range, --mean, --std, --bgr";
    PixelRule rule = evidence.rule;
    rule.isBlueFirst = rule.isBlueFirst || bgr;
    const QString text = rule.text(raster.channels >= 3);
    const bool hasUsualWhite = pictureType == ElementType::UInt8 || pictureType == ElementType::UInt16;
    if (rule.basis == PixelRule::Basis::IntegerType && isInteger(input.type) && elementSize(input.type) > 1 &&
        isInteger(pictureType))
        return {.text = Tr::tr("The picture's values as they are")};
    if (!hasUsualWhite && rule.isGuess) {
        assumptions.push_back({formatted(Tr::tr("The model does not say its pixel range; the picture's %1 "
                                                "values are taken as they are."),
                                         pictureType),
                               flags});
        return {};
    }
    if (rule.isGuess)
        assumptions.push_back({text, flags});
    if (evidence.overruled)
        assumptions.push_back(
            {formatted(Tr::tr("The models expect different pixels. Both get %1, and not %2."),
                       rule.rangeText(), evidence.overruled->rangeText()),
             flags});
    return {.gain = 255 / raster.white,
            .mean = rule.mean,
            .deviation = rule.deviation,
            .isBlueFirst = rule.isBlueFirst,
            .text = rule.isGuess ? QString() : text};
}

/// Deep pictures often use a part of their type's range, which only the user knows.
void checkLevels(const Raster& raster, ElementType type, const Normalization& normalization,
                 const Tensor& input, Assumptions& assumptions)
{
    if (type == ElementType::UInt8)
        return;
    const auto [darkest, brightest] = std::ranges::minmax(raster.levels);
    const bool isScaled = normalization.gain != 1 || !normalization.deviation.empty();
    if (isScaled && (brightest > raster.white * 1.001 || darkest < 0 ||
                     (isInteger(type) && brightest < raster.white / 16)))
        assumptions.push_back(
            {formatted(
                 Tr::tr(
                     "Black is taken to be 0 and white %1, which the levels of this %2 picture do not suit."),
                 raster.white, type),
             "--image-range raw"});
    if (const IntegerRange range = integerRange(isInteger(input.type) ? input.type : ElementType::Int64);
        normalization.isStored && (darkest < double(range.lowest) || brightest > double(range.highest)))
        assumptions.push_back(
            {formatted(Tr::tr("Levels beyond the range of %1 are clipped."), input.type), "--image-range"});
}

double ofChannel(const std::vector<double>& numbers, int channel, int channels, double otherwise)
{
    if (numbers.size() > 1 && std::ssize(numbers) != channels && (channels != 4 || numbers.size() != 3))
        fail(Tr::tr("%1 means or standard deviations are given for an input of %n channel(s).", nullptr,
                    channels),
             numbers.size());
    return numbers.size() == 1 ? numbers[0] : channel < std::ssize(numbers) ? numbers[channel] : otherwise;
}

Array normalizedValues(const Raster& raster, const SizedImage& sized, const Normalization& normalization)
{
    const ImageLayout& layout = sized.layout;
    const std::int64_t area = std::int64_t(layout.height) * layout.width;
    Array array = Array::zeros(ElementType::Float32, sized.shape);
    const std::span<float> values = array.as<float>();
    for (int channel = 0; channel < layout.channels && layout.batch > 0; ++channel) {
        const int colour =
            normalization.isBlueFirst && layout.channels >= 3 && channel < 3 ? 2 - channel : channel;
        const double mean = ofChannel(normalization.mean, colour, layout.channels, 0);
        const double deviation = ofChannel(normalization.deviation, colour, layout.channels, 1);
        if (deviation == 0)
            fail(Tr::tr("A standard deviation must not be 0."));
        for (std::int64_t at = 0; at < area; ++at) {
            const double level = raster.levels[at * layout.channels + colour];
            values[layout.channelsFirst ? channel * area + at : at * layout.channels + channel] =
                float((level * normalization.gain + normalization.offset - mean) / deviation);
        }
    }
    const std::int64_t imageSize = area * layout.channels;
    for (std::int64_t copy = 1; copy < layout.batch; ++copy)
        std::ranges::copy(values.first(imageSize), values.begin() + copy * imageSize);
    return array;
}

} // namespace

FittedImage fittedImage(const Tensor& pixels, const Value& input, const ImageOptions& options,
                        const ImageEvidence& evidence, Assumptions& assumptions)
{
    const Tensor& wanted = input.tensor;
    const std::optional<SizedImage> sized = sizedForImage(input, pixels.shape, evidence);
    if (!sized)
        fail(Tr::tr("An image does not fit %1, which has no height and width with 1, 3 or 4 channels."),
             declaredText(input));
    if (!input.hasShape)
        assumptions.push_back(
            {formatted(Tr::tr("The model declares no shape for it; %1 is assumed."), sized->shape),
             "--input-shape"});
    if (sized->layout.batch > 1)
        assumptions.push_back(
            {formatted(Tr::tr("The picture is repeated to fill the batch of %1."), sized->layout.batch)});
    const auto raster =
        std::make_shared<const Raster>(rasterFor(pixels, sized->layout, options, assumptions));

    Normalization normalization =
        options.leavesRangeOpen()
            ? automaticNormalization(pixels.type, *raster, options.bgr, wanted, evidence, assumptions)
            : chosenNormalization(options, raster->white);
    normalization.isBlueFirst =
        normalization.isBlueFirst || options.bgr || (input.hints && input.hints->isBlueFirst);
    checkLevels(*raster, pixels.type, normalization, wanted, assumptions);
    Array values = normalizedValues(*raster, *sized, normalization);
    if (normalization.isStored && wanted.type == ElementType::Int8 && pixels.type == ElementType::UInt8) {
        for (float& value : values.as<float>())
            value = value >= 127.5F ? value - 256 : value;
    }
    const Tensor stored = quantized(Tensor::fromArray(std::move(values)), wanted.type,
                                    normalization.isStored ? Quantization() : wanted.quantization);
    return {Tensor::fromArray(stored.read(), wanted.quantization), raster, normalization.text};
}

} // namespace netloupe
