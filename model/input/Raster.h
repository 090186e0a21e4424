#pragma once

#include "model/input/ImageFit.h"

class QImage;

namespace netloupe {

/// A picture's levels in its own units, as [height, width, channels].
struct Raster {
    int height = 0;
    int width = 0;
    int channels = 0;
    /// The level of white.
    double white = 1;
    std::vector<float> levels;

    /// For showing: 8 bits, from the first channels.
    QImage picture() const;
};

/// `picture` at the layout's size and with its channels. Throws Error if those cannot be made of its
/// own.
Raster rasterFor(const Tensor& picture, const ImageLayout& layout, const ImageOptions& options,
                 Assumptions& assumptions);

} // namespace netloupe
