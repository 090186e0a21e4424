#pragma once

#include "model/plot/ColourScale.h"
#include "model/plot/Sampling.h"

class QImage;

namespace netloupe {

/// What the user has said about the colours of a grid; the rest follows its values.
struct ColourChoice {
    std::optional<ColourMap> map;
    std::optional<double> low;
    std::optional<double> high;
    bool isLogarithmic = false;
    /// The value that stands for zero: the middle of a diverging map.
    double zero = 0;

    bool operator==(const ColourChoice&) const = default;
};

ColourScale scaleFor(const Grid& grid, const ColourChoice& choice);

/// One pixel for each cell. Gaps are transparent.
QImage imageOf(const Grid& grid, const ColourScale& scale);

} // namespace netloupe
