#pragma once

#include "model/core/Bytes.h"
#include "model/tensor/Tensor.h"

// The GGML types that models hold and edits write: Q4_0, Q4_1, Q8_0 and Q8_1. Others throw Error.
namespace netloupe {

/// True of the types that are only read too.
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
