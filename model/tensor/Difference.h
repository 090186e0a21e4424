#pragma once

#include "model/tensor/Tensor.h"

namespace netloupe {

/// The real values of `a` less those of `b`, in the shape of `a`. It is float64 where float32 would not hold
/// one of them. Throws Error unless both are real numbers, and their shapes are equal but for axes of size 1.
Tensor subtracted(const Tensor& a, const Tensor& b);

} // namespace netloupe
