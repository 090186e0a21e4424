#include "model/plot/Picture.h"

#include "model/input/ImageFit.h"
#include "model/plot/ColourScale.h"
#include "model/tensor/Views.h"

#include <QImage>

#include <cmath>

namespace netloupe {

QImage pictureOf(const Tensor& tensor, std::int64_t batchIndex, const Statistics& statistics, int maxSide)
{
    const ImageLayout layout = imageLayoutOf(tensor.shape).value();
    const Tensor pixels =
        layout.channelsFirst
            ? permuted(reshaped(tensor, {layout.batch, layout.channels, layout.height, layout.width}),
                       {0, 2, 3, 1})
            : reshaped(tensor, {layout.batch, layout.height, layout.width, layout.channels});
    const int step = (std::max(layout.height, layout.width) + maxSide - 1) / maxSide;
    QImage image((layout.width + step - 1) / step, (layout.height + step - 1) / step, QImage::Format_RGB32);

    const bool isBytes = tensor.type == ElementType::UInt8;
    const double low = isBytes ? 0 : statistics.min;
    const double gain = isBytes ? 1 : 255 / (statistics.max - statistics.min);
    const auto level = [&](double value) {
        const double scaled = (value - low) * gain + 0.5;
        return scaled > 0 ? int(std::min(scaled, 255.0)) : 0;
    };
    const int channelStep = layout.channels == 1 ? 0 : 1;
    constexpr int bandHeight = 64;
    for (int top = 0; top < image.height(); top += bandHeight) {
        const int rows = std::min(bandHeight, image.height() - top);
        const std::vector<double> band = pixels
                                             .read({{batchIndex, 1, 1},
                                                    {std::int64_t(top) * step, rows, step},
                                                    {0, image.width(), step},
                                                    {0, layout.channels, 1}})
                                             .toDoubles();
        const double* pixel = band.data();
        for (int y = top; y < top + rows; ++y) {
            for (QRgb& colour : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width())) {
                const double red = pixel[0];
                const double green = pixel[channelStep];
                const double blue = pixel[channelStep + channelStep];
                colour = std::isnan(red) || std::isnan(green) || std::isnan(blue) ? nanColour
                         : std::isinf(red) || std::isinf(green) || std::isinf(blue)
                             ? infinityColour
                             : qRgb(level(red), level(green), level(blue));
                pixel += layout.channels;
            }
        }
    }
    return image;
}

} // namespace netloupe
