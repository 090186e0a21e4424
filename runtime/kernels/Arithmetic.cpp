#include "runtime/compute/Elementwise.h"
#include "runtime/compute/Simd.h"
#include "runtime/kernels/Kernels.h"

#include <bit>
#include <cmath>

namespace netloupe::interpreter {
namespace {

using std::int32_t;
using std::int64_t;

/// For float32 and integers without scales: `function`, then the fused activation.
template <class Function>
Eval activated(const Call& call, const Pairing& pair, Function function)
{
    const Range<float> real = rangeOf(fusedActivation(call));
    if (pair.a.type() == ElementType::Float32)
        return pair.apply<float>([=](float x, float y) { return real(function(x, y)); });
    if (pair.a.type() != ElementType::Int64) {
        const Range<int32_t> range = storedRange(pair.output, real);
        return pair.applyWidened(range, function);
    }
    Range<int64_t> range;
    range.low = std::isinf(real.low) ? range.low : int64_t(real.low);
    range.high = std::isinf(real.high) ? range.high : int64_t(real.high);
    return pair.apply<int64_t>([=](int64_t x, int64_t y) { return range(function(x, y)); });
}

/// TFLite's four basic operations never give an infinity. One that arrives becomes the largest float here
/// too; an overflow stays infinite at its own node, where a search for infinities is to find it.
template <class Function>
auto saturating(Function function)
{
    return [function]<class T>(T x, T y) {
        const T result = function(x, y);
        if constexpr (std::is_floating_point_v<T>) {
            constexpr T largest = std::numeric_limits<T>::max();
            const bool isInherited = std::max(std::abs(x), std::abs(y)) > largest;
            return isInherited ? std::clamp(result, -largest, largest) : result;
        } else {
            return result;
        }
    };
}

Range<int32_t> activatedRange(const Call& call, const Pairing& pair)
{
    return storedRange(pair.output, rangeOf(fusedActivation(call)));
}

/// Both inputs on one grid, fine enough that adding them loses nothing.
QuantisedSum commonGrid(const Pairing& pair, int leftShift, double& step)
{
    const Affine a = affineOf(pair.a);
    const Affine b = affineOf(pair.b);
    const double twiceLargest = 2.0 * std::max(a.scale, b.scale);
    step = twiceLargest / (1 << leftShift);
    return {.zeroA = a.zero,
            .zeroB = b.zero,
            .leftShift = leftShift,
            .scaleA = Multiplier::of(a.scale / twiceLargest),
            .scaleB = Multiplier::of(b.scale / twiceLargest),
            .zero = affineOf(pair.output).zero};
}

/// For an output that is finer than the common grid, which TFLite refuses or overflows on.
template <class Function>
Eval inRealNumbers(const Pairing& pair, Range<int32_t> range, Function function)
{
    return pair.applyWidened(range, [function, a = affineOf(pair.a), b = affineOf(pair.b),
                                     out = affineOf(pair.output)](int32_t x, int32_t y) {
        const double real = function(double(a.scale) * (x - a.zero), double(b.scale) * (y - b.zero));
        return int32_t(std::round(std::clamp(real / out.scale, -1e6, 1e6))) + out.zero;
    });
}

std::optional<int> exactLog2(const Operand& operand)
{
    const float power = std::log2(affineOf(operand).scale);
    return std::abs(power - std::round(power)) < 1e-3F ? std::optional(int(std::round(power))) : std::nullopt;
}

Eval quantisedSum(const Call& call, const Pairing& pair, int32_t sign)
{
    const Range<int32_t> range = activatedRange(call, pair);
    if (pair.a.width() == 2 && call.flag("pot_scale_int16")) {
        const auto a = exactLog2(pair.a);
        const auto b = exactLog2(pair.b);
        const auto out = exactLog2(pair.output);
        if (a && b && out && std::max(*a, *b) == *out)
            return pair.applyWidened(range,
                                     [sign, shiftA = *out - *a, shiftB = *out - *b](int32_t x, int32_t y) {
                                         return roundedShift(x, shiftA) + sign * roundedShift(y, shiftB);
                                     });
    }
    double step = 0;
    QuantisedSum sum = commonGrid(pair, pair.a.width() == 2 ? 15 : 20, step);
    sum.scaleSum = Multiplier::of(step / affineOf(pair.output).scale);
    if (sum.scaleSum.exponent > 0)
        return inRealNumbers(pair, range, [sign](double x, double y) { return x + sign * y; });
    sum.signB = sign;
    sum.lowest = range.low;
    sum.highest = range.high;
    return pair.addOnGrid(sum);
}

Eval add(Call& call)
{
    const Pairing pair(call);
    return isQuantised(pair.a) ? quantisedSum(call, pair, 1)
                               : activated(call, pair, saturating([](auto x, auto y) { return x + y; }));
}

Eval subtract(Call& call)
{
    const Pairing pair(call);
    return isQuantised(pair.a) ? quantisedSum(call, pair, -1)
                               : activated(call, pair, saturating([](auto x, auto y) { return x - y; }));
}

Eval multiply(Call& call)
{
    using Complex = std::complex<float>;
    const bool narrows = call.input(0).type() == ElementType::Int16 && widthOf(call.declaredType()) == 1;
    const Pairing pair(call, narrows ? call.declaredType() : call.input(0).type());
    if (pair.a.type() == ElementType::Complex64)
        return pair.apply<Complex>([](Complex x, Complex y) { return x * y; });
    if (!isQuantised(pair.a))
        return activated(call, pair, saturating([](auto x, auto y) { return x * y; }));
    const Affine a = affineOf(pair.a);
    const Affine b = affineOf(pair.b);
    const Affine out = affineOf(pair.output);
    const Multiplier scale = Multiplier::of(a.scale, b.scale, out.scale);
    return pair.applyWidened(activatedRange(call, pair), [=](int32_t x, int32_t y) {
        return scale((x - a.zero) * (y - b.zero)) + out.zero;
    });
}

/// Integer division by zero would end the process, so it is looked for first.
Eval guardingDivisor(const Pairing& pair, Eval divide, int64_t zero = 0)
{
    if (!isInteger(pair.b.type()))
        return divide;

    return [&divisor = pair.b, zero, divide = std::move(divide)] {
        if (std::ranges::count(integersOf(divisor), zero) > 0)
            fail(Tr::tr("\"%1\" holds a zero, by which integers cannot be divided."), divisor.name());
        divide();
    };
}

template <class T>
T quotient(T x, T y)
{
    // The lowest integer over -1 would trap.
    return y == -1 ? -x : x / y;
}

Eval divide(Call& call)
{
    const Pairing pair(call);
    if (!isQuantised(pair.a))
        return guardingDivisor(
            pair, activated(call, pair, saturating([](auto x, auto y) { return quotient(x, y); })));
    const Affine a = affineOf(pair.a);
    const Affine b = affineOf(pair.b);
    const Affine out = affineOf(pair.output);
    const Multiplier scale =
        Multiplier::of(std::isnormal(b.scale * out.scale) ? a.scale / (b.scale * out.scale)
                                                          : double(a.scale) / b.scale / out.scale);
    Eval quantised = pair.applyWidened(activatedRange(call, pair), [=](int32_t x, int32_t y) {
        const int32_t above = y < b.zero ? a.zero - x : x - a.zero;
        const Multiplier inverse = fixedReciprocal(std::abs(y - b.zero), 31);
        const int headroom = std::countl_zero(std::uint32_t(above < 0 ? -2 * above - 1 : 2 * above + 1));
        const int32_t ratio = highProduct(above << std::min(headroom, 31), inverse.mantissa);
        return scale.shifted(inverse.exponent - headroom)(ratio) + out.zero;
    });
    return guardingDivisor(pair, std::move(quantised), b.zero);
}

template <class T>
T flooredRemainder(T x, T y)
{
    T rest = 0;
    if constexpr (std::is_floating_point_v<T>)
        rest = std::fmod(x, y);
    else
        rest = y == -1 ? 0 : x % y;
    return rest != 0 && (rest < 0) != (y < 0) ? rest + y : rest;
}

Eval floorMod(Call& call)
{
    const Pairing pair(call);
    return guardingDivisor(pair,
                           activated(call, pair, [](auto x, auto y) { return flooredRemainder(x, y); }));
}

Eval floorDiv(Call& call)
{
    const Pairing pair(call);
    return guardingDivisor(pair, activated(call, pair, []<class T>(T x, T y) {
                               if constexpr (std::is_floating_point_v<T>)
                                   return T(std::floor(double(x) / y));
                               else
                                   return T(quotient(x, y) -
                                            (y != -1 && x % y != 0 && (x < 0) != (y < 0) ? 1 : 0));
                           }));
}

Eval power(Call& call)
{
    const Pairing pair(call);
    if (pair.a.type() == ElementType::Float32)
        return pair.apply<float>([](float x, float y) { return std::pow(x, y); });
    Eval raise = pair.applyWidened({}, [](int32_t base, int32_t exponent) {
        int32_t result = 1;
        for (; exponent > 0; exponent /= 2, base *= base)
            result *= exponent % 2 == 1 ? base : 1;
        return result;
    });
    return [&exponents = pair.b, raise = std::move(raise)] {
        if (std::ranges::min(integersOf(exponents)) < 0)
            fail(Tr::tr("\"%1\" holds a negative exponent, which integers cannot take."), exponents.name());
        raise();
    };
}

Eval squaredDifference(Call& call)
{
    const Pairing pair(call);
    if (!isQuantised(pair.a))
        return activated(call, pair, [](auto x, auto y) { return (x - y) * (x - y); });
    double step = 0;
    QuantisedSum sum = commonGrid(pair, pair.a.width() == 2 ? 0 : 7, step);
    sum.signB = -1;
    sum.scaleSum = Multiplier::of(step * step / affineOf(pair.output).scale);
    if (sum.scaleSum.exponent > 8)
        return inRealNumbers(pair, storedRange(pair.output),
                             [](double x, double y) { return (x - y) * (x - y); });
    return pair.applyWidened(storedRange(pair.output), [sum](int32_t x, int32_t y) {
        const int32_t difference = sum.onGrid(x, y);
        return sum.scaleSum(difference * difference) + sum.zero;
    });
}

Eval maximum(Call& call)
{
    return activated(call, Pairing(call), [](auto x, auto y) { return x > y ? x : y; });
}

Eval minimum(Call& call)
{
    return activated(call, Pairing(call), [](auto x, auto y) { return x < y ? x : y; });
}

Eval parametricRelu(Call& call)
{
    const Pairing pair(call);
    if (pair.a.type() == ElementType::Float32)
        return pair.apply<float>([](float x, float alpha) { return x * (x >= 0 ? 1 : alpha); });
    const Affine in = affineOf(pair.a);
    const Affine slope = affineOf(pair.b);
    const Affine out = affineOf(pair.output);
    const Multiplier above = Multiplier::of(in.scale / out.scale);
    const Multiplier below = Multiplier::of(in.scale, slope.scale, out.scale);
    return pair.applyWidened(storedRange(pair.output), [=](int32_t x, int32_t alpha) {
        return (x >= in.zero ? above(x - in.zero) : below((x - in.zero) * (alpha - slope.zero))) + out.zero;
    });
}

Eval arcTangent(Call& call)
{
    const Pairing pair(call);
    return withType<float, double>(
        pair.a.type(), [&]<class T>(T) { return pair.apply<T>([](T y, T x) { return std::atan2(y, x); }); });
}

Eval bitwiseXor(Call& call)
{
    const Pairing pair(call);
    return pair.applyWidened({}, [](int32_t x, int32_t y) { return x ^ y; });
}

Eval rightShift(Call& call)
{
    const Pairing pair(call);
    if (pair.a.type() == ElementType::UInt32)
        return pair.apply<std::uint32_t>(
            [](std::uint32_t x, std::uint32_t y) { return x >> std::min(y, 31U); });
    const int32_t most = int32_t(pair.a.width()) * 8 - 1;
    return pair.applyWidened({}, [most](int32_t x, int32_t y) { return x >> std::clamp(y, 0, most); });
}

Eval addAll(Call& call)
{
    std::vector<const Operand*> terms;
    for (int position = 0; position < call.inputCount(); ++position) {
        terms.push_back(&call.input(position, call.input(0).type()));
        expectShape(*terms.back(), call.input(0).shape());
    }
    return withType<float, int32_t>(terms[0]->type(), [&]<class T>(T) -> Eval {
        return [terms, &output = call.outputLike(*terms[0])] {
            T* sums = output.write<T>();
            std::fill_n(sums, output.count(), 0);
            for (const Operand* term : terms)
                std::transform(sums, sums + output.count(), term->read<T>(), sums, std::plus<T>());
        };
    });
}

} // namespace

KernelList arithmeticKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"ADD", add, 2, real | index},
        {"SUB", subtract, 2, real | index},
        {"MUL", multiply, 2, real | index | u32 | c64},
        {"DIV", divide, 2, real | index},
        {"FLOOR_DIV", floorDiv, 2, f32 | i8 | i16 | index},
        {"FLOOR_MOD", floorMod, 2, f32 | i8 | i16 | index},
        {"POW", power, 2, f32 | i32},
        {"SQUARED_DIFFERENCE", squaredDifference, 2, real | i32},
        {"MAXIMUM", maximum, 2, real | index},
        {"MINIMUM", minimum, 2, real | index},
        {"PRELU", parametricRelu, 2, real},
        {"ATAN2", arcTangent, 2, f32 | f64},
        {"BITWISE_XOR", bitwiseXor, 2, quantised | u16 | i32 | u32},
        {"RIGHT_SHIFT", rightShift, 2, quantised | u16 | i32 | u32},
        {"ADD_N", addAll, {1, Arity::many}, f32 | i32},
    };
    return kernels;
}

} // namespace netloupe::interpreter
