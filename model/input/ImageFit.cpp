#include "model/input/ImageFit.h"

#include "model/core/Error.h"
#include "model/tensor/Conversions.h"

#include <QImage>

#include <array>

namespace netloupe {
namespace {

using Range = ImageOptions::Range;

constexpr std::int64_t maxImageSide = 16384;

/// value = (pixel * gain + offset - mean) / deviation
struct Normalization {
    double gain = 1;
    double offset = 0;
    std::vector<double> mean;
    std::vector<double> deviation;
    /// The result is what the input stores, not a real value that is still to be quantised.
    bool isStored = false;
    QString text;
};

Normalization rangeNormalization(Range range)
{
    if (range == Range::ZeroToOne)
        return {.gain = 1.0 / 255, .text = Tr::tr("Pixels scaled to 0..1")};
    if (range == Range::MinusOneToOne)
        return {.gain = 2.0 / 255, .offset = -1, .text = Tr::tr("Pixels scaled to -1..1")};
    return {.text = Tr::tr("Pixels as 0..255")};
}

Normalization automaticNormalization(const Value& input)
{
    if (input.hints && !(input.hints->mean.empty() && input.hints->deviation.empty()))
        return {.mean = input.hints->mean,
                .deviation = input.hints->deviation,
                .text = Tr::tr("Normalised by the model's metadata")};
    if (input.tensor.type == ElementType::Int8)
        return {.offset = -128, .isStored = true, .text = Tr::tr("Pixels spread over -128..127")};
    return rangeNormalization(Range::ZeroToOne);
}

Normalization normalizationFor(const Value& input, const ImageOptions& options)
{
    Normalization raw{.isStored = true, .text = Tr::tr("Pixel bytes as they are")};
    const bool standardises = !options.mean.empty() || !options.deviation.empty();
    if (options.range == Range::Raw && standardises)
        fail(Tr::tr("Raw pixel bytes take no mean or standard deviation."));
    if (options.range == Range::Raw)
        return raw;
    if (options.range == Range::Automatic && !standardises) {
        Normalization automatic = automaticNormalization(input);
        const bool hinted = !automatic.mean.empty() || !automatic.deviation.empty();
        const bool holdsFractions = !isInteger(input.tensor.type) || isQuantized(input.tensor);
        const bool takesBytes = !holdsFractions || (input.tensor.type == ElementType::UInt8 && !hinted);
        return takesBytes && !automatic.isStored ? raw : automatic;
    }
    // Published means are in units of 0..1 (0.485) or of 0..255 (123.7), and their size tells which.
    const auto large = [](double number) { return std::abs(number) > 1; };
    const bool inBytes =
        std::ranges::any_of(options.mean, large) || std::ranges::any_of(options.deviation, large);
    Normalization result = rangeNormalization(options.range != Range::Automatic ? options.range
                                              : inBytes                         ? Range::ZeroTo255
                                                                                : Range::ZeroToOne);
    result.mean = options.mean;
    result.deviation = options.deviation;
    if (standardises)
        result.text = formatted(Tr::tr("%1, then standardised"), result.text);
    return result;
}

double ofChannel(const std::vector<double>& numbers, int channel, int channels, double otherwise)
{
    if (numbers.size() > 1 && std::ssize(numbers) != channels && (channels != 4 || numbers.size() != 3))
        fail(Tr::tr("%1 means or standard deviations are given for an input of %n channel(s).", nullptr,
                    channels),
             numbers.size());
    return numbers.size() == 1 ? numbers[0] : channel < std::ssize(numbers) ? numbers[channel] : otherwise;
}

QImage::Format formatWithChannels(std::int64_t channels)
{
    return channels == 1   ? QImage::Format_Grayscale8
           : channels == 3 ? QImage::Format_RGB888
                           : QImage::Format_RGBA8888;
}

ImageLayout requiredLayout(const Value& input)
{
    const std::optional<ImageLayout> layout = imageLayoutOf(input.tensor.shape);
    if (!layout || !isNumeric(input.tensor.type))
        fail(Tr::tr("An image does not fit %1, which has no height and width with 1, 3 or 4 channels."),
             typeAndShapeText(input.tensor));
    return *layout;
}

/// With the ITU-R 601 weights, as the image libraries that train models use; Qt's own conversion differs.
QImage greyImage(const QImage& colour)
{
    QImage grey(colour.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < colour.height(); ++y) {
        for (int x = 0; x < colour.width(); ++x) {
            const QRgb pixel = colour.pixel(x, y);
            grey.scanLine(y)[x] =
                uchar((299 * qRed(pixel) + 587 * qGreen(pixel) + 114 * qBlue(pixel) + 500) / 1000);
        }
    }
    return grey;
}

} // namespace

std::optional<ImageLayout> imageLayoutOf(const Shape& shape)
{
    if (shape.size() < 2 || shape.size() > 4)
        return std::nullopt;
    Shape axes = shape;
    if (axes.size() == 2)
        axes.push_back(1);
    if (axes.size() == 3)
        axes.insert(axes.begin(), 1);
    const auto isChannelCount = [](std::int64_t size) { return size == 1 || size == 3 || size == 4; };
    const auto isSide = [](std::int64_t size) { return size > 1 && size <= maxImageSide; };
    if (isChannelCount(axes[3]) && isSide(axes[1]) && isSide(axes[2]))
        return ImageLayout{axes[0], int(axes[1]), int(axes[2]), int(axes[3]), false};
    if (isChannelCount(axes[1]) && isSide(axes[2]) && isSide(axes[3]))
        return ImageLayout{axes[0], int(axes[2]), int(axes[3]), int(axes[1]), true};
    return std::nullopt;
}

Value sizedForImage(Value input, const Shape& picture)
{
    Shape& shape = input.tensor.shape;
    const qsizetype rank = std::ssize(shape);
    if (rank < 3 || picture.size() < 2 || imageLayoutOf(shape))
        return input;
    const auto isOpen = [&](qsizetype axis) { return !input.openDimensions.value(axis).isEmpty(); };
    const qsizetype height = isOpen(rank - 1) ? rank - 2 : rank - 3;
    if (isOpen(height) && isOpen(height + 1) && !isOpen(isOpen(rank - 1) ? rank - 3 : rank - 1))
        std::ranges::copy_n(picture.begin(), 2, shape.begin() + height);
    return input;
}

bool takesImage(const Value& input)
{
    return imageLayoutOf(sizedForImage(input, {2, 2}).tensor.shape).has_value();
}

QImage resizedImage(const Tensor& pixels, const Value& input, const ImageOptions& options)
{
    const ImageLayout layout = requiredLayout(input);
    const Array array = pixels.read();
    QImage image(array.as<uchar>().data(), int(array.shape[1]), int(array.shape[0]),
                 array.shape[1] * array.shape[2], formatWithChannels(array.shape[2]));
    image = image.convertToFormat(layout.channels == 4 ? QImage::Format_ARGB32 : QImage::Format_RGB32);

    const QSize target(layout.width, layout.height);
    if (options.resize == ImageOptions::Resize::Crop) {
        const QSize kept = target.scaled(image.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
        image = image.copy((image.width() - kept.width()) / 2, (image.height() - kept.height()) / 2,
                           kept.width(), kept.height());
    }
    const QSize inner = options.resize == ImageOptions::Resize::Letterbox
                            ? image.size().scaled(target, Qt::KeepAspectRatio).expandedTo({1, 1})
                            : target;
    image = image.scaled(inner, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    // Copying from outside an image gives black, which makes the bars of a letterbox.
    image = image.copy(-(target.width() - inner.width()) / 2, -(target.height() - inner.height()) / 2,
                       target.width(), target.height());
    if (image.isNull())
        throw std::bad_alloc();
    return layout.channels == 1 ? greyImage(image)
                                : image.convertToFormat(formatWithChannels(layout.channels));
}

Tensor imageTensor(const QImage& resized, const Value& input, const ImageOptions& options)
{
    const ImageLayout layout = requiredLayout(input);
    const Normalization normalization = normalizationFor(input, options);
    const bool wrapsBytes = options.range == Range::Raw && input.tensor.type == ElementType::Int8;
    const std::int64_t area = std::int64_t(layout.height) * layout.width;

    Array array = Array::zeros(ElementType::Float32, input.tensor.shape);
    const std::span<float> values = array.as<float>();
    for (int channel = 0; channel < layout.channels && layout.batch > 0; ++channel) {
        const int colour =
            (options.bgr || (input.hints && input.hints->isBlueFirst)) && layout.channels >= 3 && channel < 3
                ? 2 - channel
                : channel;
        const double mean = ofChannel(normalization.mean, colour, layout.channels, 0);
        const double deviation = ofChannel(normalization.deviation, colour, layout.channels, 1);
        if (deviation == 0)
            fail(Tr::tr("A standard deviation must not be 0."));
        std::array<float, 256> valueOfPixel{};
        for (int pixel = 0; pixel < 256; ++pixel)
            valueOfPixel[pixel] =
                wrapsBytes ? float(std::int8_t(pixel))
                           : float((pixel * normalization.gain + normalization.offset - mean) / deviation);
        for (std::int64_t y = 0; y < layout.height; ++y) {
            const uchar* row = resized.constScanLine(int(y));
            for (std::int64_t x = 0; x < layout.width; ++x) {
                const std::int64_t at = y * layout.width + x;
                values[layout.channelsFirst ? channel * area + at : at * layout.channels + channel] =
                    valueOfPixel[row[x * layout.channels + colour]];
            }
        }
    }
    const std::int64_t imageSize = area * layout.channels;
    for (std::int64_t copy = 1; copy < layout.batch; ++copy)
        std::ranges::copy(values.first(imageSize), values.begin() + copy * imageSize);

    const Tensor stored = quantized(Tensor::fromArray(std::move(array)), input.tensor.type,
                                    normalization.isStored ? Quantization() : input.tensor.quantization);
    return Tensor::fromArray(stored.read(), input.tensor.quantization);
}

QString normalizationText(const Value& input, const ImageOptions& options)
{
    return normalizationFor(input, options).text;
}

} // namespace netloupe
