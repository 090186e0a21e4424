#pragma once

#include "model/tensor/Tensor.h"

namespace netloupe {

/// How a tensor of any rank is looked at: two axes are shown, and each other axis is held at one position.
struct Projection {
    /// -1 where the tensor has too few axes.
    int rowAxis = -1;
    int columnAxis = -1;
    /// A position for every axis; those of the shown axes are ignored.
    Shape index;

    /// Height by width for pictures, activations and filters; otherwise the last two axes that are not 1.
    /// `expectsChannelsFirst` decides where the shape could be read either way.
    static Projection suitedTo(const Shape& shape, bool expectsChannelsFirst = false);

    /// Of the axes that are not shown, the last that is longer than 1; -1 if there is none.
    int channelAxis(const Shape& shape) const;
    bool shows(int axis) const { return axis == rowAxis || axis == columnAxis; }
    /// Rows by columns. Take real values first if they are wanted.
    Tensor matrixOf(const Tensor& tensor) const;
    /// The tensor's own slice for a block of that matrix.
    Slice sliceOf(const AxisRange& rows, const AxisRange& columns) const;
    /// The tensor's own index of an element of that matrix.
    Shape indexOf(std::int64_t row, std::int64_t column) const;

    bool operator==(const Projection&) const = default;
};

} // namespace netloupe
