#pragma once

#include "model/tensor/Tensor.h"

namespace netloupe {

/// Copies `slice` of a tensor whose axes lie `strides` elements apart in `source` to `out`, densely.
/// Reads go in windows of bounded size and skip large gaps, so neither a column nor a channel of a huge
/// tensor costs a read per element or a copy of the whole.
void gatherSlice(const TensorSource& source, std::int64_t elementBytes, const Shape& strides,
                 const Slice& slice, std::byte* out);

/// The flat index, under `strides`, of the slice's element number `position`.
std::int64_t flatIndexOf(const Shape& strides, const Slice& slice, std::int64_t position);

} // namespace netloupe
