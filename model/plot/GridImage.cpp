#include "model/plot/GridImage.h"

#include <QImage>

#include <cmath>

namespace netloupe {

ColourScale scaleFor(const Grid& grid, const ColourChoice& choice)
{
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    for (std::size_t cell = 0; cell < grid.values.size(); ++cell) {
        if (const double value = grid.values[cell]; std::isfinite(value) && !grid.isGap(cell)) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }
    if (low > high)
        low = high = 0;
    // Values that reach well to both sides of zero read best with zero as the neutral colour.
    const double reach = std::max(choice.zero - low, high - choice.zero);
    const bool isTwoSided = std::min(choice.zero - low, high - choice.zero) > reach * 0.15;
    const ColourMap map = choice.map.value_or(isTwoSided ? ColourMap::Diverging : ColourMap::Sequential);
    const bool isCentred = map == ColourMap::Diverging;
    ColourScale scale{map, choice.low.value_or(isCentred ? choice.zero - reach : low),
                      choice.high.value_or(isCentred ? choice.zero + reach : high),
                      choice.isLogarithmic && map != ColourMap::Classes};
    if (scale.high <= scale.low)
        scale.high = scale.low + std::max(1.0, std::abs(scale.low));
    return scale;
}

QImage imageOf(const Grid& grid, const ColourScale& scale)
{
    QImage image(int(grid.columns.count), int(grid.rows.count),
                 grid.gaps.empty() ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const std::array<QRgb, 256>& colours = coloursOf(scale.map);
    const double gain = 255 / (scale.high - scale.low);
    const bool isPlain = !scale.isLogarithmic && scale.map != ColourMap::Classes && std::isnormal(gain);
    for (std::size_t cell = 0; cell < grid.values.size(); ++cell) {
        const double value = grid.values[cell];
        const double level = (value - scale.low) * gain + 0.5;
        pixels[cell] = grid.isGap(cell)                       ? 0
                       : isPlain && level >= 0 && level < 256 ? colours[int(level)]
                                                              : scale.colourOf(value);
    }
    return image;
}

} // namespace netloupe
