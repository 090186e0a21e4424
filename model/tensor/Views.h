#pragma once

#include "model/tensor/Tensor.h"

// Parts and rearrangements of a tensor. None reads a value until it is read itself. Misuse throws Error.
namespace netloupe {

/// Scales per axis or block survive only where the shape stays the same.
Tensor reshaped(const Tensor& tensor, Shape shape);

/// Keeps the rank, and the scales of the chosen channels. Blockwise scales are dropped: take realValues
/// first.
Tensor sliced(const Tensor& tensor, const Slice& slice);

/// Position `index` of `axis`, without that axis.
Tensor indexed(const Tensor& tensor, int axis, std::int64_t index);

/// Without the given axes, which have size 1.
Tensor withoutAxes(const Tensor& tensor, const std::vector<int>& axes);

/// Axis i of the result is axis `order[i]` of `tensor`.
Tensor permuted(const Tensor& tensor, const std::vector<int>& order);

/// The elements of `flat` that lie `strides` apart along each axis. A stride of 0 repeats them.
Tensor strided(const Tensor& flat, const Shape& shape, const Shape& strides);

} // namespace netloupe
