#pragma once

#include "io/core/StoredTensor.h"

namespace netloupe::gguf {

/// The tensor at the start of `bytes`, whose type has GGUF's number `code`. Throws Error for an unknown type
/// or too few bytes.
Tensor tensorOfType(std::uint32_t code, const Shape& shape, const BytesPtr& bytes, ByteOrder order);

} // namespace netloupe::gguf
