#pragma once

#include "model/document/Document.h"

#include <array>

namespace netloupe {

/// Whose rounding the interpreter follows.
enum class Arithmetic : std::uint8_t { Reference, Optimized, Xnnpack, Micro, Float16 };

inline constexpr std::array allArithmetics{Arithmetic::Reference, Arithmetic::Optimized, Arithmetic::Xnnpack,
                                           Arithmetic::Micro, Arithmetic::Float16};
/// As the command line and workspace files spell them. They are names in every language.
constexpr const char* arithmeticWords = "reference|optimized|xnnpack|micro|float16";

QString wordOf(Arithmetic arithmetic);
/// What computes in that way, in a few words.
QString descriptionOf(Arithmetic arithmetic);

/// Whether any of its models has more than one arithmetic.
bool hasArithmetics(const Document& document);

} // namespace netloupe
