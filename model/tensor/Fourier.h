#pragma once

#include <complex>
#include <cstdint>
#include <span>
#include <vector>

namespace netloupe {

/// The discrete Fourier transform of a power of two of values.
class Fourier {
public:
    explicit Fourier(std::int64_t size);
    /// In place, on values that lie `step` apart.
    void operator()(std::complex<double>* values, std::int64_t step) const;

private:
    std::int64_t m_size;
    std::vector<std::complex<double>> m_turns;
};

/// Of frames under a periodic Hann window, padded with zeros to `size`, which is a power of two.
class FrameSpectrum {
public:
    FrameSpectrum(std::int64_t window, std::int64_t size);
    /// The squared magnitudes of the bins from 0 to size / 2. A short frame ends in zeros.
    std::vector<double> powers(std::span<const double> frame) const;
    /// The sum of the window's squares.
    double windowEnergy() const;

private:
    std::int64_t m_size;
    Fourier m_transform;
    std::vector<double> m_window;
};

} // namespace netloupe
