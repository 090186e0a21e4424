#include "model/plot/ColourScale.h"

#include <QColor>

#include <algorithm>
#include <cmath>

namespace netloupe {
namespace {

std::array<QRgb, 256> blended(const std::vector<QRgb>& stops)
{
    std::array<QRgb, 256> colours{};
    for (std::size_t i = 0; i < colours.size(); ++i) {
        const double position = double(i * (stops.size() - 1)) / 255;
        const std::size_t stop = std::min(std::size_t(position), stops.size() - 2);
        const auto mix = [&](int (*channel)(QRgb)) {
            return int(std::lround(
                std::lerp(channel(stops[stop]), channel(stops[stop + 1]), position - double(stop))));
        };
        colours[i] = qRgb(mix(qRed), mix(qGreen), mix(qBlue));
    }
    return colours;
}

double linearReach(const ColourScale& scale)
{
    return std::max({std::abs(scale.low), std::abs(scale.high), 1e-300}) * 1e-4;
}

double positionOn(const ColourScale& scale, double value)
{
    if (!scale.isLogarithmic)
        return value / 2; // Halved, so that the distance between any two doubles is finite.
    return std::min(scale.low, scale.high) > 0 ? std::log(std::max(value, 1e-320))
                                               : std::asinh(value / linearReach(scale));
}

} // namespace

QRgb classColour(std::int64_t index)
{
    static constexpr std::array<QRgb, 10> first{0x3F7FE0, 0xF08A24, 0x2FAE66, 0xDB4545, 0x9367D1,
                                                0xE3C429, 0x1FA7B3, 0xDE6FA1, 0x9A6B45, 0x93BF3A};
    const std::uint64_t number = index;
    if (number < first.size())
        return 0xFF000000 | first[number];
    return QColor::fromHsv(int(number * 137 % 360), 130 + int(number % 3) * 45, 235 - int(number % 4) * 25)
        .rgb();
}

const std::array<QRgb, 256>& coloursOf(ColourMap map)
{
    static const std::array maps{
        blended({0x2A1052, 0x3F3A85, 0x32648E, 0x238A8D, 0x2DB07D, 0x84D24B, 0xFBE723}),
        blended({0x1C4E9C, 0x5E9BD1, 0xC4DCEC, 0xF6F5F3, 0xF8CFB8, 0xDD7B5E, 0xA31A28}),
        blended({0x000000, 0xFFFFFF}), blended({0xFCF1C4, 0xFAC868, 0xF28C3C, 0xD9432B, 0x9C1128})};
    return maps[map == ColourMap::Classes ? 0 : std::size_t(map)];
}

double ColourScale::shareOf(double value) const
{
    const double start = positionOn(*this, low);
    const double share = (positionOn(*this, value) - start) / (positionOn(*this, high) - start);
    return share > 0 ? std::min(share, 1.0) : 0;
}

QRgb ColourScale::colourOf(double value) const
{
    if (!std::isfinite(value))
        return std::isnan(value) ? nanColour : infinityColour;
    if (map == ColourMap::Classes)
        return classColour(std::llround(std::clamp(value, -1e18, 1e18)));
    return coloursOf(map)[std::lround(shareOf(value) * 255)];
}

std::vector<double> ColourScale::ticks(int count) const
{
    const auto [first, last] = std::minmax(low, high);
    std::vector<double> found;
    if (isLogarithmic) {
        const int top = int(std::floor(std::log10(linearReach(*this) * 1e4) + 1e-9));
        const int bottom = int(std::ceil(std::log10(first > 0 ? first : 10 * linearReach(*this)) - 1e-9));
        const int stride = 1 + (top - bottom) * (first < 0 && last > 0 ? 2 : 1) / std::max(count, 1);
        for (int power = top; power >= bottom; power -= stride)
            found.insert(found.end(), {std::pow(10.0, power), -std::pow(10.0, power)});
        found.push_back(0);
        std::erase_if(found, [&](double tick) { return tick < first || tick > last; });
        std::ranges::sort(found);
        return found.size() >= 2 ? found : std::vector{first, last};
    }
    const double rough = last / count - first / count;
    if (!std::isnormal(rough))
        return {first};
    const double unit = std::pow(10.0, std::floor(std::log10(rough)));
    const double round = unit * (rough > 7 * unit ? 10 : rough > 3 * unit ? 5 : rough > 1.4 * unit ? 2 : 1);
    const double step = map == ColourMap::Classes ? std::max(round, 1.0) : round;
    for (int i = 0; i <= 2 * count; ++i) {
        if (const double tick = (std::ceil(first / step - 1e-9) + i) * step; tick <= last + step * 1e-9)
            found.push_back(tick + 0.0);
    }
    return found;
}

} // namespace netloupe
