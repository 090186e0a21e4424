#pragma once

#include "model/plot/Projection.h"
#include "model/plot/Sampling.h"

namespace netloupe {

/// All planes of a tensor side by side in reading order.
struct Mosaic {
    static constexpr std::int64_t maxPlanes = 1 << 16;

    Shape shape;
    Projection projection;
    /// Elements that share a cell along each side of a plane; reduced as in Grid.
    std::int64_t step = 1;
    std::int64_t tileRows = 0;
    std::int64_t tileColumns = 0;
    std::int64_t tilesAcross = 1;
    /// Cells between planes: enough to be seen on the screen.
    std::int64_t gap = 1;
    Grid grid;

    static std::int64_t planeCount(const Shape& shape, const Projection& projection);
    /// The index of a cell's first element.
    std::optional<Shape> indexAt(std::int64_t cell) const;
};

/// One pass over the tensor. The width and height are those of the space for it, in pixels.
Mosaic sampleMosaic(const Tensor& tensor, const Projection& projection, int width, int height, double centre,
                    const Progress& progress = {});

} // namespace netloupe
