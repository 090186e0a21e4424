#pragma once

#include "model/tensor/ElementType.h"

#include <cstddef>
#include <span>

// Elements in memory (little-endian, at any alignment) to and from numbers and text.
namespace netloupe {

/// Complex elements give their magnitude. Throws Error for a type that is not numeric.
void decodeElements(ElementType type, const std::byte* elements, std::span<double> out);

/// Integers are rounded half away from zero and clamped to the type's range, with NaN as 0; narrow floats are
/// rounded to the nearest even. Throws Error for GGML blocks and types that are not numeric.
void encodeElements(ElementType type, std::span<const double> numbers, std::byte* out);

/// Exact for 64-bit integers; for floats, the shortest text that reads back as the same value.
QString elementText(ElementType type, const std::byte* element);

/// Reads what elementText writes, in any letter case. Throws Error if `text` is no value of the type.
void parseElement(ElementType type, QStringView text, std::byte* out);

} // namespace netloupe
