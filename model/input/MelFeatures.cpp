#include "model/input/MelFeatures.h"

#include <cmath>
#include <numbers>

namespace netloupe {

MelFeatures::MelFeatures(const MelOptions& options)
    : m_options(options), m_spectrum(options.window, options.fftSize)
{
    const auto melOf = [](double hertz) { return std::log1p(hertz / 700); };
    const auto bands = double(options.bands);
    const double spacing = (melOf(options.high) - melOf(options.low)) / (bands + 1);
    for (std::int64_t bin = 0; bin <= options.fftSize / 2; ++bin)
        m_positions.push_back(
            (melOf(double(bin * options.rate) / double(options.fftSize)) - melOf(options.low)) / spacing);
    for (std::int64_t k = 0; k < options.coefficients; ++k) {
        for (std::int64_t band = 0; band < options.bands; ++band)
            m_cosines.push_back(std::sqrt(2 / bands) *
                                std::cos(std::numbers::pi * double(k) * (double(band) + 0.5) / bands));
    }
}

std::vector<double> MelFeatures::of(std::span<const double> frame) const
{
    const std::vector<double> powers = m_spectrum.powers(frame);
    // The first and the last stand for the outer feet of the triangles.
    std::vector<double> sums(m_options.bands + 2);
    for (std::size_t bin = 1; bin < powers.size(); ++bin) {
        const double position = m_positions[bin];
        if (std::isnan(position) || position <= 0 || position >= double(m_options.bands + 1))
            continue;
        const double level = std::pow(powers[bin], m_options.power / 2);
        const double share = position - std::floor(position);
        sums[std::size_t(position)] += level * (1 - share);
        sums[std::size_t(position) + 1] += level * share;
    }
    std::vector<double> bands(sums.begin() + 1, sums.end() - 1);
    for (double& band : bands)
        band = std::log(band + m_options.offset);
    std::vector<double> coefficients(m_options.coefficients);
    for (std::size_t i = 0; i < m_cosines.size(); ++i)
        coefficients[i / bands.size()] += m_cosines[i] * bands[i % bands.size()];
    return coefficients.empty() ? bands : coefficients;
}

} // namespace netloupe
