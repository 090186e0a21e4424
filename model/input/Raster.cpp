#include "model/input/Raster.h"

#include "model/core/Error.h"
#include "model/tensor/Elements.h"
#include "model/tensor/ReducibleSource.h"

#include <QImage>

#include <cmath>

namespace netloupe {
namespace {

using Alpha = ImageOptions::Alpha;
using Resize = ImageOptions::Resize;

double whiteOf(ElementType type)
{
    return isInteger(type) ? double(integerRange(type).highest) : 1;
}

std::vector<double> levelsOfRow(const Array& pixels, std::int64_t y)
{
    std::vector<double> levels(pixels.shape[1] * pixels.shape[2]);
    decodeElements(pixels.type, pixels.bytes.data() + y * std::ssize(levels) * elementSize(pixels.type),
                   levels);
    return levels;
}

/// Training libraries drop alpha. A drawing that is nothing but its alpha gets a ground instead.
Alpha likelyAlpha(const Array& pixels, Assumptions& assumptions)
{
    const std::size_t colours = pixels.shape[2] - 1;
    const double white = whiteOf(pixels.type);
    const std::vector<double> first = levelsOfRow(pixels, 0);
    bool isOpaque = true;
    bool isOfOneColour = true;
    for (std::int64_t y = 0; y < pixels.shape[0]; ++y) {
        const std::vector<double> levels = levelsOfRow(pixels, y);
        for (std::size_t at = 0; at < levels.size(); at += colours + 1) {
            isOpaque = isOpaque && levels[at + colours] >= white;
            isOfOneColour = isOfOneColour && std::equal(&levels[at], &levels[at + colours], first.begin());
        }
    }
    if (isOpaque)
        return Alpha::Drop;
    const Alpha alpha = !isOfOneColour                   ? Alpha::Drop
                        : first[colours / 2] < white / 2 ? Alpha::White
                                                         : Alpha::Black;
    assumptions.push_back(
        {alpha == Alpha::Drop
             ? Tr::tr("The input has no alpha, so transparent parts show the colour stored under them.")
         : alpha == Alpha::White ? Tr::tr("The input has no alpha, so the drawing is laid on white.")
                                 : Tr::tr("The input has no alpha, so the drawing is laid on black."),
         "--alpha"});
    return alpha;
}

Array withoutAlpha(const Array& pixels, Alpha alpha)
{
    const std::int64_t colours = pixels.shape[2] - 1;
    const double white = whiteOf(pixels.type);
    const double ground = alpha == Alpha::White ? white : 0;
    Array flat = Array::zeros(pixels.type, {pixels.shape[0], pixels.shape[1], colours});
    std::vector<double> row(pixels.shape[1] * colours);
    for (std::int64_t y = 0; y < pixels.shape[0]; ++y) {
        const std::vector<double> levels = levelsOfRow(pixels, y);
        for (std::int64_t x = 0; x < pixels.shape[1]; ++x) {
            const double* pixel = &levels[x * (colours + 1)];
            const double cover = alpha == Alpha::Drop ? 1 : pixel[colours] / white;
            for (std::int64_t colour = 0; colour < colours; ++colour)
                row[x * colours + colour] = pixel[colour] * cover + ground * (1 - cover);
        }
        encodeElements(flat.type, row, flat.bytes.data() + y * std::ssize(row) * elementSize(flat.type));
    }
    return flat;
}

/// Qt is several times faster for the usual photo.
std::vector<float> scaledBytes(const Array& pixels, const QRect& part, const QSize& size)
{
    const std::int64_t channels = pixels.shape[2];
    const QImage whole(pixels.as<uchar>().data(), int(pixels.shape[1]), int(pixels.shape[0]),
                       pixels.shape[1] * channels,
                       channels == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888);
    const QImage scaled = (part == whole.rect() ? whole : whole.copy(part))
                              .convertToFormat(QImage::Format_RGB32)
                              .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                              .convertToFormat(QImage::Format_RGB888);
    if (scaled.isNull())
        throw std::bad_alloc();
    std::vector<float> levels;
    levels.reserve(channels * size.width() * size.height());
    for (int y = 0; y < size.height(); ++y) {
        const uchar* row = scaled.constScanLine(y);
        for (std::int64_t at = 0; at < std::int64_t(3) * size.width(); at += channels == 1 ? 3 : 1)
            levels.push_back(row[at]);
    }
    return levels;
}

struct Tap {
    std::int64_t position = 0;
    double weight = 0;
};

/// A triangle, widened when shrinking so that every pixel counts.
std::vector<Tap> tapsFor(int index, int count, int start, int length)
{
    const double step = double(length) / count;
    const double centre = (index + 0.5) * step;
    const double reach = std::max(step, 1.0);
    std::vector<Tap> taps;
    double total = 0;
    for (int at = std::max(int(centre - reach), 0); at < length && at < centre + reach; ++at) {
        if (const double weight = 1 - std::abs(at + 0.5 - centre) / reach; weight > 0) {
            taps.push_back({start + at, weight});
            total += weight;
        }
    }
    for (Tap& tap : taps)
        tap.weight /= total;
    return taps;
}

std::vector<float> scaledLevels(const Array& pixels, const QRect& part, const QSize& size)
{
    const std::int64_t channels = pixels.shape[2];
    std::vector<std::vector<Tap>> columns(size.width());
    for (int x = 0; x < size.width(); ++x)
        columns[x] = tapsFor(x, size.width(), part.left(), part.width());
    std::vector<float> levels;
    levels.reserve(channels * size.width() * size.height());
    for (int y = 0; y < size.height(); ++y) {
        std::vector<double> row(pixels.shape[1] * channels);
        for (const Tap& tap : tapsFor(y, size.height(), part.top(), part.height()))
            std::ranges::transform(row, levelsOfRow(pixels, tap.position), row.begin(),
                                   [&](double sum, double level) { return sum + level * tap.weight; });
        for (const std::vector<Tap>& taps : columns) {
            for (std::int64_t channel = 0; channel < channels; ++channel) {
                double level = 0;
                for (const Tap& tap : taps)
                    level += row[tap.position * channels + channel] * tap.weight;
                levels.push_back(float(level));
            }
        }
    }
    return levels;
}

/// The picture, and the place of the middle part of the size `kept`. Both are smaller where that is faster
/// and leaves two pixels or more for each one of `target`, down and across.
std::pair<Array, QRect> pixelsToScale(const Tensor& picture, const QSize& kept, const QSize& target)
{
    const auto* reducible = dynamic_cast<const ReducibleSource*>(picture.source.get());
    int divisor = reducible ? ReducibleSource::largestDivisor : 1;
    while (divisor > 1 &&
           (kept.width() / divisor / 2 < target.width() || kept.height() / divisor / 2 < target.height()))
        divisor /= 2;
    Array pixels = divisor > 1 ? reducible->readReduced(divisor) : picture.read();
    const QSize size(kept.width() / divisor, kept.height() / divisor);
    const QPoint corner(int(pixels.shape[1] - size.width()) / 2, int(pixels.shape[0] - size.height()) / 2);
    return {std::move(pixels), QRect(corner, size)};
}

void copyPixel(std::span<const float> from, std::span<float> to, bool isOfBytes, float white)
{
    if (from.size() == to.size()) {
        std::ranges::copy(from, to.begin());
    } else if (to.size() == 1) {
        // The ITU-R 601 weights, as in the image libraries that train models; Qt's own conversion differs.
        const double grey = (299.0 * from[0] + 587.0 * from[1] + 114.0 * from[2]) / 1000;
        to[0] = float(isOfBytes ? std::round(grey) : grey);
    } else {
        for (std::size_t colour = 0; colour < 3; ++colour)
            to[colour] = from[from.size() < 3 ? 0 : colour];
        if (to.size() == 4)
            to[3] = from.size() == 2 ? from[1] : white;
    }
}

} // namespace

QImage Raster::picture() const
{
    const auto [darkest, brightest] = std::ranges::minmax(levels);
    const bool isStretched = white != 255 && brightest > darkest;
    const auto byteAt = [&](std::size_t at) {
        const double level =
            isStretched ? 255.0 * (levels[at] - darkest) / (brightest - darkest) : levels[at] * 255 / white;
        return level > 0 ? int(std::min(level, 255.0)) : 0;
    };
    QImage image(width, height, QImage::Format_RGB32);
    const std::size_t step = channels >= 3 ? 1 : 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < width; ++x) {
            const std::size_t at = (std::size_t(y) * width + x) * channels;
            image.setPixel(x, y, qRgb(byteAt(at), byteAt(at + step), byteAt(at + 2 * step)));
        }
    }
    return image;
}

Raster rasterFor(const Tensor& picture, const ImageLayout& layout, const ImageOptions& options,
                 Assumptions& assumptions)
{
    if (picture.shape[2] != layout.channels &&
        (picture.shape[2] > 4 || layout.channels > 4 || layout.channels == 2))
        fail(Tr::tr("The picture has %1 channels, but the input takes %2."), picture.shape[2],
             layout.channels);
    const QSize own(int(picture.shape[1]), int(picture.shape[0]));
    const QSize target(layout.width, layout.height);
    const QSize kept =
        options.resize == Resize::Crop ? target.scaled(own, Qt::KeepAspectRatio).expandedTo({1, 1}) : own;
    const QSize proportional = own.scaled(target, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QSize inner = options.resize == Resize::Letterbox ? proportional : target;
    auto [pixels, part] = pixelsToScale(picture, kept, inner);
    if ((pixels.shape[2] == 2 || pixels.shape[2] == 4) && layout.channels % 2 == 1)
        pixels = withoutAlpha(pixels, options.alpha == Alpha::Automatic ? likelyAlpha(pixels, assumptions)
                                                                        : options.alpha);
    if (const QSize lacking = target - proportional;
        options.resize == Resize::Automatic &&
        (lacking.width() > 1 + target.width() / 50 || lacking.height() > 1 + target.height() / 50))
        assumptions.push_back({Tr::tr("The picture is stretched to the input's proportions."), "--resize"});

    const std::int64_t channels = pixels.shape[2];
    const bool isOfBytes = pixels.type == ElementType::UInt8;
    const std::vector<float> scaled = isOfBytes && (channels == 1 || channels == 3)
                                          ? scaledBytes(pixels, part, inner)
                                          : scaledLevels(pixels, part, inner);
    Raster raster{layout.height, layout.width, layout.channels, whiteOf(pixels.type)};
    // What stays 0 makes the black bars of a letterbox.
    raster.levels.resize(elementCount({layout.height, layout.width, layout.channels}));
    const QSize bars = target - inner;
    for (std::int64_t y = 0; y < inner.height(); ++y) {
        for (std::int64_t x = 0; x < inner.width(); ++x) {
            const std::int64_t at = (y + bars.height() / 2) * layout.width + x + bars.width() / 2;
            copyPixel(std::span(scaled).subspan((y * inner.width() + x) * channels, channels),
                      std::span(raster.levels).subspan(at * layout.channels, layout.channels), isOfBytes,
                      float(raster.white));
        }
    }
    return raster;
}

} // namespace netloupe
