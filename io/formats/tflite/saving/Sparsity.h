#pragma once

#include "io/codec/flatbuffer/FlatTree.h"
#include "model/tensor/Tensor.h"

namespace netloupe {

/// Gives the values to store for `dense`, and makes `sparsity` describe them. Its order, blocks and
/// compressed levels stay if `keepsShape`; otherwise the last axis is compressed.
Tensor compressSparse(const Tensor& dense, FlatNode& sparsity, bool keepsShape);

} // namespace netloupe
