#include "model/plot/Projection.h"

#include "model/input/ImageFit.h"
#include "model/tensor/Views.h"

namespace netloupe {
namespace {

constexpr int largestFilter = 7;

bool hasChannelsLast(const Shape& shape, bool expectsChannelsFirst)
{
    const std::optional<ImageLayout> image = imageLayoutOf(shape);
    if (shape.size() == 4 && shape[2] == shape[3] && shape[1] != shape[2])
        return false;
    if (shape.size() == 4 && expectsChannelsFirst)
        return shape[0] == 1 && std::min(shape[1], shape[2]) > largestFilter && shape[2] != shape[3] &&
               (shape[1] == shape[2] || (image && !image->channelsFirst));
    if (shape.size() != 4 || shape[1] == 1 || shape[2] == 1)
        return image && !image->channelsFirst && shape.size() > 2;
    // Filters and activations are mostly square, which says more than a side of 3 that could be colours.
    if (shape[1] == shape[2])
        return true;
    return !image || !image->channelsFirst || (shape[0] == 1 && shape[2] <= largestFilter);
}

} // namespace

Projection Projection::suitedTo(const Shape& shape, bool expectsChannelsFirst)
{
    const auto rank = int(shape.size());
    Projection projection{.index = Shape(rank)};
    std::vector<int> axes;
    for (int axis = 0; axis < rank; ++axis) {
        if (shape[axis] != 1)
            axes.push_back(axis);
    }
    if (hasChannelsLast(shape, expectsChannelsFirst))
        axes = {rank - 3, rank - 2};
    if (axes.empty() && rank > 0)
        axes = {rank - 1};
    if (axes.size() == 1)
        projection.rowAxis = axes[0];
    if (axes.size() > 1) {
        projection.rowAxis = axes[axes.size() - 2];
        projection.columnAxis = axes.back();
    }
    return projection;
}

int Projection::channelAxis(const Shape& shape) const
{
    int axis = int(shape.size()) - 1;
    while (axis >= 0 && (shows(axis) || shape[axis] <= 1))
        --axis;
    return axis;
}

Tensor Projection::matrixOf(const Tensor& tensor) const
{
    Slice slice = wholeSlice(tensor.shape);
    for (int axis = 0; axis < std::ssize(slice); ++axis) {
        if (!shows(axis) && slice[axis].count > 0)
            slice[axis] = {index[axis], 1, 1};
    }
    const Tensor part = sliced(tensor, slice);
    const std::int64_t rows = rowAxis < 0 ? 1 : tensor.shape[rowAxis];
    const std::int64_t columns = columnAxis < 0 ? 1 : tensor.shape[columnAxis];
    if (part.count() == 0)
        return reshaped(part, {0, 0});
    if (columnAxis >= 0 && columnAxis < rowAxis)
        return permuted(reshaped(part, {columns, rows}), {1, 0});
    return reshaped(part, {rows, columns});
}

Slice Projection::sliceOf(const AxisRange& rows, const AxisRange& columns) const
{
    Slice slice;
    for (int axis = 0; axis < std::ssize(index); ++axis)
        slice.push_back(axis == rowAxis ? rows : axis == columnAxis ? columns : AxisRange{index[axis], 1, 1});
    return slice;
}

Shape Projection::indexOf(std::int64_t row, std::int64_t column) const
{
    Shape full = index;
    if (rowAxis >= 0)
        full[rowAxis] = row;
    if (columnAxis >= 0)
        full[columnAxis] = column;
    return full;
}

} // namespace netloupe
