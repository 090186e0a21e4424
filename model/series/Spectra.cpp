#include "model/series/Spectra.h"

#include "model/core/Text.h"
#include "model/tensor/Fourier.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace netloupe {
namespace {

class FrameDensity {
public:
    FrameDensity(const TraceSummary& summary, std::int64_t size)
        : m_summary(summary), m_size(size), m_spectrum(size, size),
          m_scale(1 / (rateOf(summary) * m_spectrum.windowEnergy()))
    {
    }

    /// Empty for a frame that is left out.
    std::vector<double> at(std::int64_t first) const
    {
        const std::vector<double> xs = m_summary.trace().xs(first, m_size);
        std::vector<double> frame = m_summary.trace().ys(first, m_size);
        const double mean = std::accumulate(frame.begin(), frame.end(), 0.0) / double(m_size);
        if (!std::isfinite(mean) || std::ranges::adjacent_find(xs, [&](double a, double b) {
                                        return b - a > m_summary.widestJoin();
                                    }) != xs.end())
            return {};
        for (double& value : frame)
            value -= mean;
        std::vector<double> powers = m_spectrum.powers(frame);
        for (std::size_t bin = 0; bin < powers.size(); ++bin)
            powers[bin] *= m_scale * (bin == 0 || bin + 1 == powers.size() ? 1 : 2);
        return powers;
    }

private:
    const TraceSummary& m_summary;
    std::int64_t m_size;
    FrameSpectrum m_spectrum;
    double m_scale;
};

bool hasSpectrum(const TraceSummary& summary)
{
    return summary.isOrdered() && summary.step() > 0 && summary.count() >= 8;
}

} // namespace

Quantity frequencyOf(const TraceSummary& summary)
{
    const Quantity& x = summary.trace().x.quantity;
    return {Tr::tr("frequency"),
            x.secondsPerUnit() > 0 ? "Hz" : QString("1/" + (x.unit.isEmpty() ? x.name : x.unit))};
}

double rateOf(const TraceSummary& summary)
{
    const double seconds = summary.trace().x.quantity.secondsPerUnit();
    return 1 / (summary.step() * (seconds > 0 ? seconds : 1));
}

Curve spectrumOf(const TraceSummary& summary, double low, double high, const Progress& progress)
{
    if (!hasSpectrum(summary))
        return {};
    const std::int64_t first = summary.countBefore(low);
    const std::int64_t end = summary.countBefore(std::nextafter(high, INFINITY));
    // Shorter frames may fit between the gaps.
    for (auto size = std::int64_t(std::bit_floor(std::uint64_t(std::min<std::int64_t>(end - first, 4096))));
         size >= 8; size /= 2) {
        const FrameDensity density(summary, size);
        Curve curve{.y = std::vector<double>(size / 2 + 1)};
        double frames = 0;
        for (std::int64_t start = first; start + size <= end; start += size / 2) {
            progress.report(start - first, end - first);
            const std::vector<double> powers = density.at(start);
            std::ranges::transform(powers, curve.y, curve.y.begin(), std::plus());
            frames += powers.empty() ? 0 : 1;
        }
        if (frames == 0)
            continue;
        for (std::size_t bin = 0; bin < curve.y.size(); ++bin) {
            curve.x.push_back(double(bin) * rateOf(summary) / double(size));
            curve.y[bin] /= frames;
        }
        return curve;
    }
    return {};
}

Grid spectrogramOf(const TraceSummary& summary, const TraceWindow& window, const Progress& progress)
{
    if (!hasSpectrum(summary))
        return {};
    const auto size =
        std::int64_t(std::bit_floor(std::uint64_t(std::clamp<std::int64_t>(summary.count() / 32, 8, 512))));
    const FrameDensity density(summary, size);
    const std::int64_t rows = size / 2 + 1;
    Grid grid{{0, rows, 1},
              {0, window.pixels, 1},
              std::vector<double>(rows * window.pixels, -300),
              std::vector<bool>(rows * window.pixels, true)};
    for (int column = 0; column < window.pixels; ++column) {
        progress.report(column, window.pixels);
        const std::int64_t first = summary.countBefore(window.xOf(column));
        const std::int64_t count = summary.countBefore(window.xOf(column + 1)) - first;
        const std::int64_t frames = std::clamp<std::int64_t>(2 * count / size, 1, 4);
        const bool isOutside = count == 0 && (first == 0 || first == summary.count());
        for (std::int64_t frame = 0; frame < frames && !isOutside; ++frame) {
            const std::int64_t middle = first + count * (2 * frame + 1) / (2 * frames);
            const std::vector<double> powers =
                density.at(std::clamp<std::int64_t>(middle - size / 2, 0, summary.count() - size));
            for (std::int64_t bin = 0; bin < std::ssize(powers); ++bin) {
                const std::int64_t cell = (rows - 1 - bin) * window.pixels + column;
                grid.values[cell] = std::max(grid.values[cell], 10 * std::log10(powers[bin]));
                grid.gaps[cell] = false;
            }
        }
    }
    return grid;
}

} // namespace netloupe
