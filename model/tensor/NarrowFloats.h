#pragma once

#include "model/tensor/ElementType.h"

#include <span>

// Floats of 16 bits or fewer.
namespace netloupe {

/// The value of every bit pattern, by pattern; empty for any other type.
std::span<const float> narrowFloatValues(ElementType type);

/// The nearest pattern, ties to even. Overflow gives infinity where the type has one, else its largest value.
std::uint16_t narrowFloatBits(ElementType type, double number);

} // namespace netloupe
