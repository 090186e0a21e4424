#pragma once

#include "model/tensor/ElementType.h"

#include <algorithm>
#include <array>

// ONNX's numbers for element types.
namespace netloupe {

constexpr auto onnxTypes = [] {
    using enum ElementType;
    return std::array{
        Unknown,   Float32,    UInt8,      Int8,         UInt16,         Int16,      Int32,
        Int64,     String,     Bool,       Float16,      Float64,        UInt32,     UInt64,
        Complex64, Complex128, BFloat16,   Float8E4M3FN, Float8E4M3FNUZ, Float8E5M2, Float8E5M2FNUZ,
        UInt4,     Int4,       Float4E2M1, Float8E8M0,   UInt2,          Int2};
}();

/// Unknown for a number that is newer than these.
inline ElementType onnxTypeOf(std::int64_t number)
{
    return number > 0 && number < std::ssize(onnxTypes) ? onnxTypes[number] : ElementType::Unknown;
}

/// 0 for a type that ONNX lacks.
inline int onnxNumberOf(ElementType type)
{
    return int((std::ranges::find(onnxTypes, type) - onnxTypes.begin()) % std::ssize(onnxTypes));
}

} // namespace netloupe
