#pragma once

#include "io/codec/flatbuffer/FlatTable.h"
#include "model/core/Bytes.h"
#include "model/tensor/Tensor.h"

// The encodings of constants that only TFLite has. Nothing is read until values are needed.
namespace netloupe {

/// A count, a table of offsets, then the characters.
SourcePtr stringConstant(BytesPtr bytes, std::int64_t count);

/// The dense values of a sparse tensor whose stored values are `bytes`. `file` holds the FlatBuffer of
/// `sparsity`. Throws Error if the description does not fit `dense`.
SourcePtr sparseConstant(const Tensor& dense, const FlatTable& sparsity, const BytesPtr& bytes,
                         const BytesPtr& file);

} // namespace netloupe
