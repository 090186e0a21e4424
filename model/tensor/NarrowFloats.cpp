#include "model/tensor/NarrowFloats.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace netloupe {
namespace {

enum class Specials { Ieee, NanAtTop, NanAtNegativeZero, None };

struct NarrowFormat {
    NarrowFormat(bool isSigned, int exponentBits, int mantissaBits, int bias, Specials specials)
        : signBit(isSigned ? 1U << (exponentBits + mantissaBits) : 0U)
    {
        constexpr float nan = std::numeric_limits<float>::quiet_NaN();
        const unsigned magnitudes = 1U << (exponentBits + mantissaBits);
        const unsigned unit = 1U << mantissaBits;
        for (unsigned bits = 0; bits < magnitudes; ++bits) {
            const int exponent = int(bits / unit);
            const bool subnormal = exponent == 0 && mantissaBits > 0;
            float value = std::ldexp(float(bits % unit + (subnormal ? 0 : unit)),
                                     (subnormal ? 1 : exponent) - bias - mantissaBits);
            if (specials == Specials::Ieee && bits >= magnitudes - unit)
                value = bits % unit == 0 ? std::numeric_limits<float>::infinity() : nan;
            if (specials == Specials::NanAtTop && bits == magnitudes - 1)
                value = nan;
            finiteCount += std::isfinite(value) ? 1 : 0;
            values.push_back(value);
        }
        for (unsigned bits = 0; bits < signBit; ++bits)
            values.push_back(-values[bits]);
        if (specials == Specials::NanAtNegativeZero)
            values[signBit] = nan;
        nanBits = specials == Specials::NanAtNegativeZero ? signBit
                  : specials == Specials::Ieee            ? finiteCount + unit / 2
                  : specials == Specials::NanAtTop        ? finiteCount
                                                          : 0;
        hasInfinity = specials == Specials::Ieee;
    }

    unsigned signBit;
    unsigned finiteCount = 0;
    unsigned nanBits = 0;
    bool hasInfinity = false;
    std::vector<float> values;
};

template <bool isSigned, int exponentBits, int mantissaBits, int bias, Specials specials>
const NarrowFormat* builtOnce()
{
    static const NarrowFormat format(isSigned, exponentBits, mantissaBits, bias, specials);
    return &format;
}

const NarrowFormat* narrowFormat(ElementType type)
{
    switch (type) {
    case ElementType::Float4E2M1:
        return builtOnce<true, 2, 1, 1, Specials::None>();
    case ElementType::Float8E4M3FN:
        return builtOnce<true, 4, 3, 7, Specials::NanAtTop>();
    case ElementType::Float8E4M3FNUZ:
        return builtOnce<true, 4, 3, 8, Specials::NanAtNegativeZero>();
    case ElementType::Float8E5M2:
        return builtOnce<true, 5, 2, 15, Specials::Ieee>();
    case ElementType::Float8E5M2FNUZ:
        return builtOnce<true, 5, 2, 16, Specials::NanAtNegativeZero>();
    case ElementType::Float8E8M0:
        return builtOnce<false, 8, 0, 127, Specials::NanAtTop>();
    case ElementType::Float16:
        return builtOnce<true, 5, 10, 15, Specials::Ieee>();
    case ElementType::BFloat16:
        return builtOnce<true, 8, 7, 127, Specials::Ieee>();
    default:
        return nullptr;
    }
}

} // namespace

std::span<const float> narrowFloatValues(ElementType type)
{
    const NarrowFormat* format = narrowFormat(type);
    return format ? std::span<const float>(format->values) : std::span<const float>();
}

std::uint16_t narrowFloatBits(ElementType type, double number)
{
    const NarrowFormat& format = *narrowFormat(type);
    if (std::isnan(number))
        return std::uint16_t(format.nanBits);
    const double magnitude = std::abs(number);
    const auto finite = std::span(format.values).first(format.finiteCount);
    auto bits = unsigned(std::ranges::upper_bound(finite, magnitude, std::less()) - finite.begin());
    if (bits > 0) {
        const double below = finite[--bits];
        const bool last = bits + 1 == format.finiteCount;
        const double middle = (below + (last ? 2 * below - finite[bits - 1] : finite[bits + 1])) / 2;
        if ((!last || format.hasInfinity) && (magnitude > middle || (magnitude == middle && bits % 2 == 1)))
            ++bits;
    }
    const bool negative = std::signbit(number) && (bits | format.signBit) != format.nanBits;
    return std::uint16_t(bits | (negative ? format.signBit : 0));
}

} // namespace netloupe
