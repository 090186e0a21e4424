#include "model/tensor/Fourier.h"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace netloupe {

Fourier::Fourier(std::int64_t size) : m_size(size)
{
    for (std::int64_t i = 0; i < size / 2; ++i)
        m_turns.push_back(std::polar(1.0, -2 * std::numbers::pi * double(i) / double(size)));
}

void Fourier::operator()(std::complex<double>* values, std::int64_t step) const
{
    for (std::int64_t i = 1, reversed = 0; i < m_size; ++i) {
        std::int64_t bit = m_size / 2;
        for (; (reversed & bit) != 0; bit /= 2)
            reversed ^= bit;
        reversed ^= bit;
        if (i < reversed)
            std::swap(values[i * step], values[reversed * step]);
    }
    for (std::int64_t half = 1; half < m_size; half *= 2) {
        const std::int64_t turnStep = m_size / (2 * half);
        for (std::int64_t first = 0; first < m_size; first += 2 * half) {
            for (std::int64_t i = 0; i < half; ++i) {
                std::complex<double>& even = values[(first + i) * step];
                std::complex<double>& odd = values[(first + i + half) * step];
                const std::complex<double> turned = odd * m_turns[i * turnStep];
                odd = even - turned;
                even += turned;
            }
        }
    }
}

FrameSpectrum::FrameSpectrum(std::int64_t window, std::int64_t size) : m_size(size), m_transform(size)
{
    for (std::int64_t i = 0; i < window; ++i)
        m_window.push_back(0.5 - 0.5 * std::cos(2 * std::numbers::pi * double(i) / double(window)));
}

std::vector<double> FrameSpectrum::powers(std::span<const double> frame) const
{
    std::vector<std::complex<double>> bins(m_size);
    for (std::size_t i = 0; i < std::min(frame.size(), m_window.size()); ++i)
        bins[i] = frame[i] * m_window[i];
    m_transform(bins.data(), 1);
    std::vector<double> squares(m_size / 2 + 1);
    for (std::size_t i = 0; i < squares.size(); ++i)
        squares[i] = bins[i].real() * bins[i].real() + bins[i].imag() * bins[i].imag();
    return squares;
}

double FrameSpectrum::windowEnergy() const
{
    return std::inner_product(m_window.begin(), m_window.end(), m_window.begin(), 0.0);
}

} // namespace netloupe
