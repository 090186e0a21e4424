#include "model/plot/Mosaic.h"

#include <cmath>

namespace netloupe {
namespace {

constexpr std::int64_t maxMosaicCells = 1'500'000;

/// The shape with 1 for the two shown axes, whose flat indices number the planes.
Shape planesShape(Shape shape, const Projection& projection)
{
    for (int axis = 0; axis < std::ssize(shape); ++axis)
        shape[axis] = projection.shows(axis) ? 1 : shape[axis];
    return shape;
}

void arrangeTiles(Mosaic& mosaic, int width, int height)
{
    const std::int64_t planes = Mosaic::planeCount(mosaic.shape, mosaic.projection);
    for (;; mosaic.step += 1 + mosaic.step / 8) {
        mosaic.tileRows = (mosaic.shape[mosaic.projection.rowAxis] - 1) / mosaic.step + 1;
        mosaic.tileColumns = (mosaic.shape[mosaic.projection.columnAxis] - 1) / mosaic.step + 1;
        if ((mosaic.tileRows + 1) * (mosaic.tileColumns + 1) * planes <= maxMosaicCells)
            break;
    }
    const double cellsPerPixel =
        std::sqrt(double(mosaic.tileRows * mosaic.tileColumns * planes) / (double(width) * height));
    mosaic.gap = std::clamp<std::int64_t>(std::llround(2.5 * cellsPerPixel), 1,
                                          1 + std::min(mosaic.tileRows, mosaic.tileColumns) / 8);
    double smallest = std::numeric_limits<double>::infinity();
    for (std::int64_t down = 1; down <= planes; ++down) {
        const std::int64_t across = (planes - 1) / down + 1;
        const std::int64_t rows = down * (mosaic.tileRows + mosaic.gap) - mosaic.gap;
        const std::int64_t columns = across * (mosaic.tileColumns + mosaic.gap) - mosaic.gap;
        if (const double size = std::max(double(rows) / height, double(columns) / width); size < smallest) {
            smallest = size;
            mosaic.tilesAcross = across;
            mosaic.grid = {{0, rows, 1}, {0, columns, 1}};
        }
    }
}

} // namespace

std::int64_t Mosaic::planeCount(const Shape& shape, const Projection& projection)
{
    return elementCount(planesShape(shape, projection));
}

std::optional<Shape> Mosaic::indexAt(std::int64_t cell) const
{
    if (cell < 0 || cell >= std::ssize(grid.gaps) || grid.gaps[cell])
        return std::nullopt;
    const std::int64_t row = cell / grid.columns.count;
    const std::int64_t column = cell % grid.columns.count;
    Shape index = netloupe::indexAt(planesShape(shape, projection),
                                    row / (tileRows + gap) * tilesAcross + column / (tileColumns + gap));
    index[projection.rowAxis] = row % (tileRows + gap) * step;
    index[projection.columnAxis] = column % (tileColumns + gap) * step;
    return index;
}

Mosaic sampleMosaic(const Tensor& tensor, const Projection& projection, int width, int height, double centre,
                    const Progress& progress)
{
    Mosaic mosaic{tensor.shape, projection};
    arrangeTiles(mosaic, width, height);
    const std::int64_t columns = mosaic.grid.columns.count;
    mosaic.grid.values.assign(mosaic.grid.rows.count * columns, 0);
    mosaic.grid.gaps.assign(mosaic.grid.values.size(), true);

    Shape planeStrides = stridesOf(planesShape(tensor.shape, projection));
    planeStrides[projection.rowAxis] = planeStrides[projection.columnAxis] = 0;
    Shape index(tensor.shape.size());
    std::int64_t plane = 0;
    forEachPiece(tensor, progress, [&](std::int64_t, std::span<const double> values) {
        for (const double value : values) {
            const std::int64_t row = plane / mosaic.tilesAcross * (mosaic.tileRows + mosaic.gap) +
                                     index[projection.rowAxis] / mosaic.step;
            const std::int64_t column = plane % mosaic.tilesAcross * (mosaic.tileColumns + mosaic.gap) +
                                        index[projection.columnAxis] / mosaic.step;
            const std::int64_t cell = row * columns + column;
            if (mosaic.grid.gaps[cell] || outranks(value, mosaic.grid.values[cell], centre))
                mosaic.grid.values[cell] = value;
            mosaic.grid.gaps[cell] = false;
            for (std::size_t axis = index.size(); axis-- > 0;) {
                plane += planeStrides[axis];
                if (++index[axis] < tensor.shape[axis])
                    break;
                plane -= planeStrides[axis] * std::exchange(index[axis], 0);
            }
        }
    });
    return mosaic;
}

} // namespace netloupe
