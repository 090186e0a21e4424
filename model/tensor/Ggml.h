#pragma once

#include "model/core/Bytes.h"
#include "model/tensor/Tensor.h"

// GGML weights: blocks of 32 values that share a float16 scale.
namespace netloupe {

bool isGgml(ElementType type);

/// `bytes` holds enough blocks for the tensor.
SourcePtr ggmlSource(ElementType type, BytesPtr bytes);
/// The blocks that a tensor reads; null if its values come from elsewhere.
BytesPtr ggmlBlocksOf(const Tensor& tensor);

/// `real` rounded to blocks of `type`. Where `before` is of that type, the blocks whose values stay keep
/// their bytes, and the others their scale unless a new one rounds less. Throws Error for values that no
/// block holds.
Tensor ggmlTensor(ElementType type, const Tensor& real, const Tensor& before);

} // namespace netloupe
