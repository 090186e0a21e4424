#pragma once

#include "runtime/compute/FixedPoint.h"
#include "runtime/engine/Kernel.h"

#include <bit>
#include <cmath>
#include <limits>

// Scales, fused activations, and the conversions that let a kernel be written once for all narrow integers.
namespace netloupe::interpreter {

template <class T>
struct Range {
    T low = std::numeric_limits<T>::has_infinity ? -std::numeric_limits<T>::infinity()
                                                 : std::numeric_limits<T>::lowest();
    T high = std::numeric_limits<T>::has_infinity ? std::numeric_limits<T>::infinity()
                                                  : std::numeric_limits<T>::max();

    /// NaN stays NaN.
    T operator()(T x) const
    {
        x = x < low ? low : x;
        return x > high ? high : x;
    }
};

/// In the order of the file's ActivationFunctionType.
enum class Activation : std::uint8_t { None, Relu, ReluN1To1, Relu6, Tanh, SignBit };

Activation fusedActivation(const Call& call);
/// What the activation clamps to. As in TFLite, only recurrent operators apply the last two.
Range<float> rangeOf(Activation activation);
void activate(Activation activation, std::span<float> values);
void applyLogistic(std::span<float> values);

/// a * b + c, with the product not rounded. TFLite is built to fuse these, and where a float becomes an
/// integer the last bit shows.
inline float fused(float a, float b, float c)
{
    return std::fma(a, b, c);
}

/// e^x to within three units in the last place, without a branch or a call, so that loops over it are
/// vectorised.
inline float exponentialOf(float x)
{
    // x = n ln 2 + r; adding 1.5 * 2^23 rounds n and leaves it in the low bits.
    const float inside = Range<float>{-87, 88}(x);
    const float shifted = inside * 1.44269504F + 0x1.8p23F;
    const float n = shifted - 0x1.8p23F;
    const float r = inside - n * 0.693359375F + n * 2.12194440e-4F;
    const float series =
        1 + r * (1 + r * (1.0F / 2 + r * (1.0F / 6 + r * (1.0F / 24 + r * (1.0F / 120 + r * (1.0F / 720))))));
    const float result = series * std::bit_cast<float>((std::bit_cast<std::uint32_t>(shifted) + 127) << 23);
    return x < -87 ? 0 : x > 88 ? std::numeric_limits<float>::infinity() : result;
}

inline float logisticOf(float x)
{
    return 1 / (1 + exponentialOf(-x));
}

/// As exponentialOf(). Near zero it is a continued fraction, cut after seven terms.
inline float tanhOf(float x)
{
    const float square = x * x;
    const float power = exponentialOf(-2 * std::abs(x));
    const bool isSmall = square < 0.5F;
    const float above = x * (135135 + square * (17325 + square * (378 + square)));
    const float below = 135135 + square * (62370 + square * (3150 + square * 28));
    return (isSmall ? above : std::copysign(1 - power, x)) / (isSmall ? below : 1 + power);
}

float dotProduct(const float* a, const float* b, std::int64_t length);

/// One scale and zero point for a whole tensor.
struct Affine {
    float scale = 1;
    std::int32_t zero = 0;

    bool operator==(const Affine&) const = default;
};

bool isQuantised(const Operand& operand);
/// Throws Error unless there is one positive scale, and a zero point within the type.
Affine affineOf(const Value& value);
inline Affine affineOf(const Operand& operand)
{
    return affineOf(operand.declared());
}
/// One for each position along `axis`, whether the tensor has one scale or that many.
std::vector<Affine> channelAffines(const Operand& operand, int axis);

/// The values that an integer type of up to 32 bits can hold.
Range<std::int32_t> storedRange(ElementType type);
/// The stored values of `output` whose real values lie in `real`.
Range<std::int32_t> storedRange(const Operand& output, Range<float> real = {});
/// The same as XNNPACK finds them: the zero point is added before rounding, and halves go to even.
Range<std::int32_t> nearestStoredRange(const Operand& output, Range<float> real);

/// Between int32 and any integer type of up to 32 bits. Narrowing does not clamp.
void widen(ElementType type, const std::byte* from, std::int64_t count, std::int32_t* to);
void narrow(ElementType type, const std::int32_t* from, std::int64_t count, std::byte* to);
std::vector<std::int32_t> widened(const Operand& operand);
/// Clamps to the output's type.
void storeNarrowed(std::vector<std::int32_t> values, Operand& output);

/// float32 values of an operand of any real type, with its scales applied.
Buffer realsOf(const Operand& operand, Memory& memory);

/// The same for the weights of a float operator. Old models label symmetric int8 weights as uint8 there.
Buffer realWeightsOf(const Operand& weights, Memory& memory);
Tensor realWeights(const Operand& weights);

/// The 8-bit grid that spans a row, to which TFLite rounds the float input of quantised weights.
class RowGrid {
public:
    RowGrid(const float* row, std::int64_t length, bool isAsymmetric);

    /// NaN if the row holds a NaN or an infinity.
    float step() const { return m_step; }
    /// From the grid's zero.
    std::int32_t stepsTo(float x) const
    {
        const float exact = m_zero + x * m_inverse;
        const float stored = std::isnan(exact) ? 0 : Range<float>{-128, 127}(exact);
        return std::int32_t(stored + std::copysign(0.49999997F, stored)) - std::int32_t(m_zero);
    }

private:
    float m_step = 0;
    float m_inverse = 0;
    float m_zero = 0;
};

void roundRowsToBytes(float* values, std::int64_t rows, std::int64_t length, bool isAsymmetric);

/// What mapStored does; `table` is filled on first use.
void applyStored(const Operand& input, Operand& output, FunctionRef<std::int32_t(std::int32_t)> function,
                 std::vector<std::int32_t>& table);

/// Applies a function of stored values, through a table when that is less work, and clamps to the type.
template <class Function>
Eval mapStored(const Operand& input, Operand& output, Function function)
{
    return [&input, &output, function = std::move(function), table = std::vector<std::int32_t>()]() mutable {
        applyStored(input, output, function, table);
    };
}

} // namespace netloupe::interpreter
