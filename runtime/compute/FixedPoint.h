#pragma once

#include <algorithm>
#include <cstdint>

// The integer arithmetic of quantised operators. Each step rounds exactly as TFLite's reference kernels do.
// "Qn" is a number with n integer bits, one sign bit, and the rest a fraction.
namespace netloupe::interpreter {

/// The product of two Q0 numbers, with halves rounded up.
inline std::int32_t highProduct(std::int32_t a, std::int32_t b)
{
    return std::int32_t(std::min<std::int64_t>((std::int64_t(a) * b + (1 << 30)) >> 31, INT32_MAX));
}

inline std::int32_t highProduct16(std::int32_t a, std::int32_t b)
{
    return std::min((a * b + (1 << 14)) >> 15, INT16_MAX);
}

/// x / 2^shift, with halves rounded away from zero.
inline std::int32_t roundedShift(std::int32_t x, int shift)
{
    if (shift <= 0)
        return x;
    shift = std::min(shift, 40);
    return std::int32_t((x + (std::int64_t(1) << (shift - 1)) - (x < 0 ? 1 : 0)) >> shift);
}

inline std::int32_t saturatedShift(std::int32_t x, int left)
{
    return std::int32_t(
        std::clamp<std::int64_t>(std::int64_t(x) << std::min(left, 31), INT32_MIN, INT32_MAX));
}

inline std::int32_t saturated16(std::int32_t x)
{
    return std::clamp(x, INT16_MIN, INT16_MAX);
}

/// x * 2^power with halves rounded up. It saturates so far inside int32 that a zero point can still be added.
inline std::int32_t timesPowerOfTwo(std::int64_t x, int power)
{
    constexpr std::int64_t limit = INT32_MAX - (1 << 16);
    const int right = std::min(-power, 62);
    const std::int64_t scaled = power < 0 ? (x + (std::int64_t(1) << (right - 1))) >> right
                                          : std::clamp(x, -limit, limit) << std::min(power, 31);
    return std::int32_t(std::clamp(scaled, -limit, limit));
}

/// A real factor as mantissa / 2^31 * 2^exponent.
struct Multiplier {
    std::int32_t mantissa = 0;
    int exponent = 0;

    /// Throws Error if `real` is NaN.
    static Multiplier of(double real);
    /// a * b / c, rounded to float at each step as in TFLite, unless float cannot hold a step.
    static Multiplier of(float a, float b, float c);

    /// Rounds twice: the product, then the shift. It saturates where TFLite's own shift would overflow.
    std::int32_t operator()(std::int32_t x) const
    {
        return exponent > 0 ? timesPowerOfTwo(std::int64_t(x) * mantissa, exponent - 31)
                            : roundedShift(highProduct(x, mantissa), -exponent);
    }

    /// The same, but the shift's halves go up, as in vector code.
    std::int32_t upward(std::int32_t x) const
    {
        return exponent > 0 ? (*this)(x) : timesPowerOfTwo(highProduct(x, mantissa), exponent);
    }

    /// For 64-bit sums: 16 bits of the mantissa, and one rounding.
    std::int32_t wide(std::int64_t x) const
    {
        const std::int64_t reduced = mantissa < 0x7fff0000 ? (mantissa + (1 << 15)) >> 16 : 0x7fff;
        return timesPowerOfTwo(x * reduced, exponent - 15);
    }

    Multiplier shifted(int left) const { return {mantissa, exponent + left}; }
};

/// e^x in Q0, for x <= 0 with `integerBits`.
std::int32_t fixedExp(std::int32_t x, int integerBits);
/// 1 / x, for x > 0 with `integerBits`.
Multiplier fixedReciprocal(std::int32_t x, int integerBits);
/// 1 / sqrt(x), for a whole number.
Multiplier fixedInverseRoot(std::int32_t x);
/// ln x in Q5, for x >= 1 in Q12.
std::int32_t fixedLog(std::int32_t x);
/// From 32 bits with `integerBits` to Q0.
std::int32_t fixedLogistic(std::int32_t x, int integerBits);
std::int32_t fixedTanh(std::int32_t x, int integerBits);
/// From 16 bits with `integerBits` to 16 bits in Q0.
std::int32_t fixedLogistic16(std::int32_t x, int integerBits);
std::int32_t fixedTanh16(std::int32_t x, int integerBits);

} // namespace netloupe::interpreter
