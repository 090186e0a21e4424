#include "model/tensor/ElementType.h"

#include <array>
#include <limits>

namespace netloupe {
namespace {

struct TypeFacts {
    const char* name;
    TypeKind kind;
    int bits;
    /// Set for types whose elements are not whole bytes in a file.
    ElementType unpacked = ElementType::Unknown;
    /// Set for GGML types: the bytes of a block, and its elements.
    int blockBytes = 0;
    int elementsPerBlock = 1;
};

/// In the order of ElementType.
constexpr std::array<TypeFacts, std::size_t(ElementType::Variant) + 1> typeFacts{{
    {"unknown", TypeKind::Opaque, 0},
    {"bool", TypeKind::Bool, 8},
    {"int2", TypeKind::Signed, 2, ElementType::Int8},
    {"uint2", TypeKind::Unsigned, 2, ElementType::UInt8},
    {"int4", TypeKind::Signed, 4, ElementType::Int8},
    {"uint4", TypeKind::Unsigned, 4, ElementType::UInt8},
    {"int8", TypeKind::Signed, 8},
    {"uint8", TypeKind::Unsigned, 8},
    {"int16", TypeKind::Signed, 16},
    {"uint16", TypeKind::Unsigned, 16},
    {"int32", TypeKind::Signed, 32},
    {"uint32", TypeKind::Unsigned, 32},
    {"int64", TypeKind::Signed, 64},
    {"uint64", TypeKind::Unsigned, 64},
    {"float4_e2m1", TypeKind::Float, 4, ElementType::Float32},
    {"float8_e4m3fn", TypeKind::Float, 8},
    {"float8_e4m3fnuz", TypeKind::Float, 8},
    {"float8_e5m2", TypeKind::Float, 8},
    {"float8_e5m2fnuz", TypeKind::Float, 8},
    {"float8_e8m0", TypeKind::Float, 8},
    {"float16", TypeKind::Float, 16},
    {"bfloat16", TypeKind::Float, 16},
    {"float32", TypeKind::Float, 32},
    {"float64", TypeKind::Float, 64},
    {"complex64", TypeKind::Complex, 64},
    {"complex128", TypeKind::Complex, 128},
    {"string", TypeKind::String, 0},
    {"ggml_q4_0", TypeKind::Float, 0, ElementType::Float32, 18, 32},
    {"ggml_q4_1", TypeKind::Float, 0, ElementType::Float32, 20, 32},
    {"ggml_q8_0", TypeKind::Float, 0, ElementType::Float32, 34, 32},
    {"ggml_q8_1", TypeKind::Float, 0, ElementType::Float32, 36, 32},
    {"ggml_q5_0", TypeKind::Float, 0, ElementType::Float32, 22, 32},
    {"ggml_q5_1", TypeKind::Float, 0, ElementType::Float32, 24, 32},
    {"ggml_q1_0", TypeKind::Float, 0, ElementType::Float32, 18, 128},
    {"ggml_q2_0", TypeKind::Float, 0, ElementType::Float32, 18, 64},
    {"ggml_q2_k", TypeKind::Float, 0, ElementType::Float32, 84, 256},
    {"ggml_q3_k", TypeKind::Float, 0, ElementType::Float32, 110, 256},
    {"ggml_q4_k", TypeKind::Float, 0, ElementType::Float32, 144, 256},
    {"ggml_q5_k", TypeKind::Float, 0, ElementType::Float32, 176, 256},
    {"ggml_q6_k", TypeKind::Float, 0, ElementType::Float32, 210, 256},
    {"ggml_q8_k", TypeKind::Float, 0, ElementType::Float32, 292, 256},
    {"ggml_tq1_0", TypeKind::Float, 0, ElementType::Float32, 54, 256},
    {"ggml_tq2_0", TypeKind::Float, 0, ElementType::Float32, 66, 256},
    {"ggml_iq1_s", TypeKind::Float, 0, ElementType::Float32, 50, 256},
    {"ggml_iq1_m", TypeKind::Float, 0, ElementType::Float32, 56, 256},
    {"ggml_iq2_xxs", TypeKind::Float, 0, ElementType::Float32, 66, 256},
    {"ggml_iq2_xs", TypeKind::Float, 0, ElementType::Float32, 74, 256},
    {"ggml_iq2_s", TypeKind::Float, 0, ElementType::Float32, 82, 256},
    {"ggml_iq3_xxs", TypeKind::Float, 0, ElementType::Float32, 98, 256},
    {"ggml_iq3_s", TypeKind::Float, 0, ElementType::Float32, 110, 256},
    {"ggml_iq4_nl", TypeKind::Float, 0, ElementType::Float32, 18, 32},
    {"ggml_iq4_xs", TypeKind::Float, 0, ElementType::Float32, 136, 256},
    {"ggml_mxfp4", TypeKind::Float, 0, ElementType::Float32, 17, 32},
    {"ggml_nvfp4", TypeKind::Float, 0, ElementType::Float32, 36, 64},
    {"mxfp4", TypeKind::Opaque, 0},
    {"mxint8", TypeKind::Opaque, 0},
    {"resource", TypeKind::Opaque, 0},
    {"variant", TypeKind::Opaque, 0},
}};

const TypeFacts& factsOf(ElementType type)
{
    return typeFacts[std::size_t(type)];
}

} // namespace

QString toText(ElementType type)
{
    return QString::fromLatin1(factsOf(type).name);
}

std::optional<ElementType> elementTypeNamed(const QString& name)
{
    for (std::size_t i = 0; i < typeFacts.size(); ++i) {
        if (name.compare(QLatin1String(typeFacts[i].name), Qt::CaseInsensitive) == 0)
            return ElementType(i);
    }
    return std::nullopt;
}

TypeKind kindOf(ElementType type)
{
    return factsOf(type).kind;
}

bool isInteger(ElementType type)
{
    return kindOf(type) == TypeKind::Signed || kindOf(type) == TypeKind::Unsigned;
}

bool isNumeric(ElementType type)
{
    return kindOf(type) != TypeKind::Opaque && kindOf(type) != TypeKind::String;
}

ElementType unpackedType(ElementType type)
{
    return factsOf(type).unpacked == ElementType::Unknown ? type : factsOf(type).unpacked;
}

std::int64_t elementSize(ElementType type)
{
    return factsOf(unpackedType(type)).bits / 8;
}

std::int64_t storedSize(ElementType type, std::int64_t count)
{
    const TypeFacts& facts = factsOf(type);
    return facts.blockBytes > 0
               ? (count + facts.elementsPerBlock - 1) / facts.elementsPerBlock * facts.blockBytes
               : (count * facts.bits + 7) / 8;
}

std::int64_t elementsPerBlock(ElementType type)
{
    return factsOf(type).elementsPerBlock;
}

IntegerRange integerRange(ElementType type)
{
    if (!isInteger(type))
        return {0, 1};
    const std::uint64_t allBits = std::numeric_limits<std::uint64_t>::max() >> (64 - factsOf(type).bits);
    if (kindOf(type) == TypeKind::Unsigned)
        return {0, allBits};
    return {-std::int64_t(allBits >> 1) - 1, allBits >> 1};
}

} // namespace netloupe
