#pragma once

#include "model/tensor/Tensor.h"

namespace netloupe {

enum class ComplexPart : std::uint8_t { Whole, Magnitude, Real, Imaginary, Phase };

/// One real number for each complex one, of the same precision, worked out as it is read. Any other tensor,
/// and the whole, stay as they are.
Tensor complexPart(const Tensor& tensor, ComplexPart part);

} // namespace netloupe
