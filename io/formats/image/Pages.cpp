#include "io/formats/image/Pages.h"

#include "model/core/Error.h"

#include <cstring>

namespace netloupe {
namespace {

Array turnedUpright(const Array& stored, const Shape& upright, int orientation)
{
    const bool swapsAxes = orientation >= 5;
    const bool flipsRows = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const bool flipsColumns = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const std::int64_t pixelSize = upright[2] * elementSize(stored.type);
    Array turned = Array::zeros(stored.type, upright);
    for (std::int64_t y = 0; y < upright[0]; ++y) {
        for (std::int64_t x = 0; x < upright[1]; ++x) {
            const auto [row, column] = swapsAxes ? std::pair(x, y) : std::pair(y, x);
            const std::int64_t from = (flipsRows ? stored.shape[0] - 1 - row : row) * stored.shape[1] +
                                      (flipsColumns ? stored.shape[1] - 1 - column : column);
            std::memcpy(&turned.bytes[(y * upright[1] + x) * pixelSize], &stored.bytes[from * pixelSize],
                        pixelSize);
        }
    }
    return turned;
}

} // namespace

Page uprightPage(ElementType type, const Shape& stored, int orientation, std::function<Array()> decode)
{
    if (std::ranges::min(stored) <= 0)
        failAsDamagedImage();
    // The limit is that of four channels of one byte.
    if (double(stored[0]) * double(stored[1]) *
            double(std::max<std::int64_t>(stored[2] * elementSize(type), 4)) >
        4.0 * maxImagePixels)
        fail(Tr::tr("The image has more than the limit of %1 pixels. Crop it or scale it down."),
             4 * maxImagePixels / std::max<std::int64_t>(stored[2] * elementSize(type), 4));
    const bool isTurned = orientation >= 2 && orientation <= 8;
    const Shape shape = isTurned && orientation >= 5 ? Shape{stored[1], stored[0], stored[2]} : stored;
    return {type, shape, [=, decode = std::move(decode)] {
                return isTurned ? turnedUpright(decode(), shape, orientation) : decode();
            }};
}

void failAsDamagedImage()
{
    fail(Tr::tr("The image is damaged or cut short."));
}

} // namespace netloupe
