#pragma once

#include <QRgb>

#include <array>
#include <cstdint>
#include <vector>

namespace netloupe {

/// `Warm` runs from pale to dark red, for costs and errors. `Classes` gives each whole number a colour.
enum class ColourMap : std::uint8_t { Sequential, Diverging, Grey, Warm, Classes };

/// No colour map holds these.
constexpr QRgb nanColour = 0xFFFF2BD6;
constexpr QRgb infinityColour = 0xFF00E5FF;

QRgb classColour(std::int64_t index);
/// The map from its lowest colour to its highest.
const std::array<QRgb, 256>& coloursOf(ColourMap map);

/// Which colour stands for which number. `low` may be above `high`, which turns the map round.
struct ColourScale {
    ColourMap map = ColourMap::Sequential;
    double low = 0;
    double high = 1;
    /// Where the range reaches zero, it is linear within 1/10,000 of its largest magnitude.
    bool isLogarithmic = false;

    /// From 0 at `low` to 1 at `high`, and no further.
    double shareOf(double value) const;
    QRgb colourOf(double value) const;
    /// About `count` round numbers within the range.
    std::vector<double> ticks(int count) const;

    bool operator==(const ColourScale&) const = default;
};

} // namespace netloupe
