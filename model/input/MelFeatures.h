#pragma once

#include "model/tensor/Fourier.h"

namespace netloupe {

struct MelOptions {
    std::int64_t rate = 16000;
    /// In samples.
    std::int64_t window = 400;
    std::int64_t fftSize = 512;
    std::int64_t bands = 40;
    /// So many of the bands' cosine transform; 0 for the bands themselves.
    std::int64_t coefficients = 0;
    /// In Hz.
    double low = 20;
    double high = 7600;
    /// The exponent of the magnitudes.
    double power = 1;
    /// Added before the logarithm.
    double offset = 1e-6;
};

/// Log-mel bands or MFCCs, as `tf.signal` defines them.
class MelFeatures {
public:
    explicit MelFeatures(const MelOptions& options);
    std::vector<double> of(std::span<const double> frame) const;

private:
    MelOptions m_options;
    FrameSpectrum m_spectrum;
    /// Of each bin, in bands; band i peaks at i + 1.
    std::vector<double> m_positions;
    std::vector<double> m_cosines;
};

} // namespace netloupe
