#pragma once

#include "model/tensor/Tensor.h"

namespace netloupe {

/// A part of a tensor as numpy's indexing chooses it.
struct ParsedSlice {
    Slice slice;
    /// The axes that a single index takes away.
    std::vector<int> droppedAxes;
};

/// Reads `0,:,2:8`, with negative numbers, steps, `...` and optional brackets. Axes left out are taken whole.
/// Throws Error if the text is no slice of this shape.
ParsedSlice parseSlice(QStringView text, const Shape& shape);

/// That part of the tensor, read when it is needed. Blockwise scales are dropped: take realValues first.
Tensor slicedByText(const Tensor& tensor, QStringView text);

} // namespace netloupe
