#pragma once

#include <QString>

#include <complex>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace netloupe {

/// The type that a file declares for a tensor's elements. In memory they have unpackedType().
enum class ElementType : std::uint8_t {
    Unknown,
    Bool,
    Int2,
    UInt2,
    Int4,
    UInt4,
    Int8,
    UInt8,
    Int16,
    UInt16,
    Int32,
    UInt32,
    Int64,
    UInt64,
    Float4E2M1,
    Float8E4M3FN,
    Float8E4M3FNUZ,
    Float8E5M2,
    Float8E5M2FNUZ,
    Float8E8M0,
    Float16,
    BFloat16,
    Float32,
    Float64,
    Complex64,
    Complex128,
    String,
    GgmlQ4_0,
    GgmlQ4_1,
    GgmlQ8_0,
    GgmlQ8_1,
    GgmlQ5_0,
    GgmlQ5_1,
    GgmlQ1_0,
    GgmlQ2_0,
    GgmlQ2_K,
    GgmlQ3_K,
    GgmlQ4_K,
    GgmlQ5_K,
    GgmlQ6_K,
    GgmlQ8_K,
    GgmlTQ1_0,
    GgmlTQ2_0,
    GgmlIQ1_S,
    GgmlIQ1_M,
    GgmlIQ2_XXS,
    GgmlIQ2_XS,
    GgmlIQ2_S,
    GgmlIQ3_XXS,
    GgmlIQ3_S,
    GgmlIQ4_NL,
    GgmlIQ4_XS,
    GgmlMXFP4,
    GgmlNVFP4,
    MxFp4,
    MxInt8,
    Resource,
    Variant,
};

enum class TypeKind : std::uint8_t { Opaque, Bool, Signed, Unsigned, Float, Complex, String };

/// numpy's name where it has one: `float32`, `int4`, `ggml_q4_0`.
QString toText(ElementType type);
std::optional<ElementType> elementTypeNamed(const QString& name);

TypeKind kindOf(ElementType type);
bool isInteger(ElementType type);
/// Bool, integer, float or complex: what can be plotted.
bool isNumeric(ElementType type);

/// What reading gives: int8 or uint8 for integers narrower than a byte, float32 for float4 and GGML blocks,
/// and every other type as it is.
ElementType unpackedType(ElementType type);
/// Bytes per element in memory; 0 for strings and opaque types.
std::int64_t elementSize(ElementType type);
/// Bytes that `count` elements take in a file, packed; 0 for strings and opaque types.
std::int64_t storedSize(ElementType type, std::int64_t count);

/// The elements that share a block of a GGML type; 1 for other types.
std::int64_t elementsPerBlock(ElementType type);

struct IntegerRange {
    std::int64_t lowest;
    std::uint64_t highest;
};
/// For bool and the integer types.
IntegerRange integerRange(ElementType type);

template <class T>
consteval ElementType elementTypeOf()
{
    using enum ElementType;
    if constexpr (std::is_same_v<T, bool>)
        return Bool;
    else if constexpr (std::is_same_v<T, std::complex<float>>)
        return Complex64;
    else if constexpr (std::is_same_v<T, std::complex<double>>)
        return Complex128;
    else if constexpr (std::is_floating_point_v<T>)
        return sizeof(T) == 4 ? Float32 : Float64;
    else if constexpr (std::signed_integral<T>)
        return sizeof(T) == 1 ? Int8 : sizeof(T) == 2 ? Int16 : sizeof(T) == 4 ? Int32 : Int64;
    else {
        static_assert(std::unsigned_integral<T>);
        return sizeof(T) == 1 ? UInt8 : sizeof(T) == 2 ? UInt16 : sizeof(T) == 4 ? UInt32 : UInt64;
    }
}

} // namespace netloupe
