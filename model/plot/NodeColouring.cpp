#include "model/plot/NodeColouring.h"

#include <cmath>

namespace netloupe {

void NodeColouring::fitScale(bool isLogarithmic, bool lowIsHot)
{
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    for (const auto& [place, figure] : figures) {
        if (std::isfinite(figure) && (figure > 0 || !isLogarithmic)) {
            low = std::min(low, figure);
            high = std::max(high, figure);
        }
    }
    if (low > high)
        low = high = 0;
    scale = {scale.map, lowIsHot ? high : low, lowIsHot ? low : high, isLogarithmic && low < high};
}

QRgb NodeColouring::colourOf(double figure) const
{
    if (!categories.empty())
        return 0xFF000000 | categories.at(std::size_t(figure)).colour;
    // An infinite figure, such as the signal-to-noise ratio of equal tensors, is just the end of the scale.
    return std::isnan(figure) ? nanColour : coloursOf(scale.map)[std::lround(scale.shareOf(figure) * 255)];
}

double NodeColouring::rankOf(double figure) const
{
    if (std::isnan(figure))
        return std::numeric_limits<double>::infinity();
    return categories.empty() && scale.low > scale.high ? -figure : figure;
}

double NodeColouring::joined(double first, double second) const
{
    return adds ? first + second : rankOf(second) > rankOf(first) ? second : first;
}

} // namespace netloupe
