#include "runtime/compute/FixedPoint.h"

#include "model/core/Error.h"

#include <array>
#include <bit>
#include <cmath>
#include <numbers>

namespace netloupe::interpreter {
namespace {

constexpr std::int32_t q0(double real)
{
    return std::int32_t((std::int64_t(real * 0x1p32) + 1) / 2);
}

/// Series and iterations that are the same for numbers of 16 and of 32 bits.
template <int Bits>
struct Fixed {
    static constexpr std::int32_t highest = std::int32_t((std::int64_t(1) << (Bits - 1)) - 1);

    static std::int32_t constant(std::int32_t full) { return roundedShift(full, 32 - Bits); }
    static std::int32_t times(std::int32_t a, std::int32_t b)
    {
        return Bits == 32 ? highProduct(a, b) : highProduct16(a, b);
    }
    static std::int32_t doubled(std::int32_t x, int count)
    {
        return std::clamp(saturatedShift(x, count), -highest - 1, highest);
    }

    /// A Taylor series around -1/8, for x in [-1/4, 0).
    static std::int32_t expNearZero(std::int32_t x)
    {
        const std::int32_t centre = constant(1895147668); // e^(-1/8)
        const std::int32_t d = x + (1 << (Bits - 4));
        const std::int32_t square = times(d, d);
        const std::int32_t higher = roundedShift(times(square, square), 2) + times(square, d);
        const std::int32_t tail = roundedShift(times(higher, constant(q0(1.0 / 3))) + square, 1);
        const std::int32_t sum = centre + times(centre, d + tail);
        return Bits == 32 ? sum : std::min(sum, highest);
    }

    static std::int32_t exp(std::int32_t x, int integerBits)
    {
        // e^(-1/4), e^(-1/2) ... e^(-16)
        static constexpr std::array<std::int32_t, 7> factors{1672461947, 1302514674, 790015084, 290630308,
                                                             39332535,   720401,     242};
        const int fractionBits = Bits - 1 - integerBits;
        const std::int32_t quarter = 1 << (fractionBits - 2);
        const std::int32_t near = (x & (quarter - 1)) - quarter;
        const std::int32_t quarters = near - x;
        std::int32_t result = expNearZero(doubled(near, integerBits));
        for (int bit = 0; bit < std::min(7, integerBits + 2); ++bit) {
            if ((quarters & (quarter << bit)) != 0)
                result = times(result, constant(factors[bit]));
        }
        if (integerBits > 5 && x < -(1 << (fractionBits + 5)))
            return 0;
        return x == 0 ? highest : result;
    }

    /// 2 / (1 + x) in Q2, for x in [0, 1), by Newton's method.
    static std::int32_t twoOverOnePlus(std::int32_t x)
    {
        const auto half = std::int32_t((std::int64_t(x) + highest + 1) / 2);
        std::int32_t guess = constant(q0(12.0 / 17)) + times(half, constant(-q0(8.0 / 17)));
        for (int step = 0; step < 3; ++step)
            guess += doubled(times(guess, (1 << (Bits - 3)) - times(half, guess)), 2);
        return guess;
    }

    static std::int32_t oneOverOnePlus(std::int32_t x) { return doubled(twoOverOnePlus(x), 1); }

    static std::int32_t logistic(std::int32_t x, int integerBits)
    {
        if (x == 0)
            return 1 << (Bits - 2);
        const std::int32_t positive = oneOverOnePlus(exp(x < 0 ? x : -x, integerBits));
        return x > 0 ? positive : highest - positive;
    }

    static std::int32_t tanh(std::int32_t x, int integerBits)
    {
        if (x == 0)
            return 0;
        const std::int32_t ratio = twoOverOnePlus(exp(x < 0 ? x : -x, integerBits + 1));
        const std::int32_t positive = doubled(ratio - (1 << (Bits - 3)), 2);
        return x > 0 ? positive : -positive;
    }
};

int leadingZeros(std::int32_t x)
{
    return std::countl_zero(std::uint32_t(x));
}

} // namespace

Multiplier Multiplier::of(double real)
{
    if (std::isnan(real))
        fail(Tr::tr("The tensors' scales give a factor of %1."), real);
    int exponent = 0;
    std::int64_t mantissa = std::llround(std::frexp(std::clamp(real, -1e300, 1e300), &exponent) * 0x1p31);
    if (mantissa > INT32_MAX) {
        mantissa /= 2;
        ++exponent;
    }
    return exponent < -31 ? Multiplier() : Multiplier{std::int32_t(mantissa), exponent};
}

Multiplier Multiplier::of(float a, float b, float c)
{
    return of(std::isnormal(a * b) && std::isnormal(a * b / c) ? a * b / c : double(a) * b / c);
}

std::int32_t fixedExp(std::int32_t x, int integerBits)
{
    return Fixed<32>::exp(x, integerBits);
}

Multiplier fixedReciprocal(std::int32_t x, int integerBits)
{
    const int zeros = std::min(leadingZeros(x), 31);
    const auto fraction = std::int32_t((std::uint32_t(x) << zeros) & 0x7fffffff);
    return {Fixed<32>::oneOverOnePlus(fraction), zeros - integerBits};
}

Multiplier fixedInverseRoot(std::int32_t x)
{
    if (x <= 1)
        return {INT32_MAX, 0};
    int shift = 11;
    for (; x >= 1 << 29; x /= 4)
        ++shift;
    const int pairs = (leadingZeros(x) - 1) / 2 - 1;
    shift -= pairs;
    // Newton's method in Q3.
    const std::int32_t half = roundedShift((x << (2 * pairs)) >> 1, 1);
    std::int32_t guess = 1 << 28;
    for (int step = 0; step < 5; ++step) {
        const std::int32_t cube = saturatedShift(highProduct(highProduct(guess, guess), guess), 6);
        guess = saturatedShift(highProduct(3 << 27, guess) - highProduct(half, cube), 3);
    }
    guess = highProduct(guess, q0(std::numbers::sqrt2 / 2));
    return shift < 0 ? Multiplier{guess << -shift, 0} : Multiplier{guess, -shift};
}

std::int32_t fixedLog(std::int32_t x)
{
    constexpr std::int32_t rootOfHalf = q0(std::numbers::sqrt2 / 2);
    constexpr std::int32_t fourthRootOfHalf = 1805811301;
    constexpr int fractionBits = 25;
    constexpr std::int32_t quarter = 1 << (fractionBits - 2);

    // x = r * 2^power with r near the fourth root of 1/2; of two candidates one has saturated.
    const int zeros = leadingZeros(x);
    const int headroom = leadingZeros(highProduct(x, rootOfHalf)) - 1;
    const std::int32_t r =
        std::min(saturatedShift(highProduct(saturatedShift(x, std::max(zeros - 1, 0)), rootOfHalf), 1),
                 saturatedShift(x, std::max(headroom, 0)));
    const std::int32_t power = std::max(saturatedShift(12 - zeros, fractionBits) + quarter,
                                        saturatedShift(12 - headroom, fractionBits) - quarter);

    // A rational approximation of ln r.
    const auto mean = std::int32_t((std::int64_t(r) + fourthRootOfHalf + 1) / 2);
    const std::int32_t q = 2 * (r - fourthRootOfHalf);
    const std::int32_t square = highProduct(q, q);
    const std::int32_t above = highProduct(q, r) + highProduct(highProduct(q, square), 117049297);
    const std::int32_t below =
        highProduct(mean, 1057819769 + q + highProduct(127690142, square)) + highProduct(638450708, q);
    return saturatedShift(highProduct(power, q0(std::numbers::ln2)) +
                              highProduct(roundedShift(above, 6), Fixed<32>::oneOverOnePlus(below)),
                          1);
}

std::int32_t fixedLogistic(std::int32_t x, int integerBits)
{
    return Fixed<32>::logistic(x, integerBits);
}

std::int32_t fixedTanh(std::int32_t x, int integerBits)
{
    return Fixed<32>::tanh(x, integerBits);
}

std::int32_t fixedLogistic16(std::int32_t x, int integerBits)
{
    return Fixed<16>::logistic(x, integerBits);
}

std::int32_t fixedTanh16(std::int32_t x, int integerBits)
{
    return Fixed<16>::tanh(x, integerBits);
}

} // namespace netloupe::interpreter
