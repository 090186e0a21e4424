#include "model/results/Anchors.h"

#include <cmath>

namespace netloupe {
namespace {

struct AnchorGrid {
    int stride = 1;
    /// One for each anchor of a cell.
    std::vector<QSizeF> sizes;
};

QSize cellsAt(QSize picture, int stride)
{
    return {(picture.width() - 1) / stride + 1, (picture.height() - 1) / stride + 1};
}

std::vector<DetectorAnchor> anchorsOn(const std::vector<AnchorGrid>& grids, QSize picture, std::int64_t count,
                                      double offset)
{
    for (const AnchorGrid& grid : grids) {
        const QSize cells = cellsAt(picture, grid.stride);
        count -= std::int64_t(cells.width()) * cells.height() * std::ssize(grid.sizes);
    }
    std::vector<DetectorAnchor> anchors;
    for (std::size_t index = 0; count == 0 && index < grids.size(); ++index) {
        const QSize cells = cellsAt(picture, grids[index].stride);
        for (int y = 0; y < cells.height(); ++y) {
            for (int x = 0; x < cells.width(); ++x) {
                for (const QSizeF& size : grids[index].sizes)
                    anchors.push_back({{(x + offset) / cells.width(), (y + offset) / cells.height()}, size});
            }
        }
    }
    return anchors;
}

} // namespace

std::vector<DetectorAnchor> blazeAnchors(QSize picture, std::int64_t count)
{
    const auto grid = [](int stride, std::size_t perCell) {
        return AnchorGrid{stride, std::vector(perCell, QSizeF(1, 1))};
    };
    for (const std::vector<AnchorGrid>& grids :
         {std::vector{grid(8, 2), grid(16, 6)}, std::vector{grid(16, 2), grid(32, 6)},
          std::vector{grid(8, 2), grid(16, 2), grid(32, 6)}, std::vector{grid(4, 1)}}) {
        if (std::vector<DetectorAnchor> anchors = anchorsOn(grids, picture, count, 0.5); !anchors.empty())
            return anchors;
    }
    return {};
}

std::vector<DetectorAnchor> ssdAnchors(QSize picture, std::int64_t count)
{
    constexpr int gridCount = 6;
    const auto scaleOf = [](int grid) {
        return grid == gridCount ? 1.0 : 0.2 + 0.75 * grid / (gridCount - 1);
    };
    const auto box = [](double scale, double ratio) {
        return QSizeF(scale * std::sqrt(ratio), scale / std::sqrt(ratio));
    };
    std::vector<AnchorGrid> grids{{16, {box(0.1, 1), box(scaleOf(0), 2), box(scaleOf(0), 0.5)}}};
    for (int grid = 1; grid < gridCount; ++grid) {
        const double scale = scaleOf(grid);
        grids.push_back({16 << grid,
                         {box(scale, 1), box(scale, 2), box(scale, 0.5), box(scale, 3), box(scale, 0.3333),
                          box(std::sqrt(scale * scaleOf(grid + 1)), 1)}});
    }
    return anchorsOn(grids, picture, count, 0.5);
}

std::vector<DetectorAnchor> yoloCells(QSize picture, std::int64_t count)
{
    std::vector<AnchorGrid> grids;
    for (const int stride : {8, 16, 32, 64}) {
        grids.push_back(
            {stride, {QSizeF(double(stride) / picture.width(), double(stride) / picture.height())}});
        if (std::vector<DetectorAnchor> cells = anchorsOn(grids, picture, count, 0);
            stride >= 32 && !cells.empty())
            return cells;
    }
    return {};
}

} // namespace netloupe
