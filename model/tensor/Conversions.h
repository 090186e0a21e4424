#pragma once

#include "model/tensor/Tensor.h"

// The same tensor in another type or scale, converted as it is read.
namespace netloupe {

/// Stored values in another numeric type, rounded and clamped as by encodeElements.
Tensor converted(const Tensor& tensor, ElementType type);

/// Whether realValues() differs from the stored values.
bool isQuantized(const Tensor& tensor);

/// float32 values for a quantised tensor; any other as it is.
Tensor realValues(const Tensor& tensor);

/// Real values as `type` stores them under `quantization`, which may be unset but not blockwise.
Tensor quantized(const Tensor& real, ElementType type, const Quantization& quantization);

} // namespace netloupe
