#include "runtime/compute/Elementwise.h"
#include "runtime/kernels/Kernels.h"

#include <cmath>

namespace netloupe::interpreter {
namespace {

using RealFunction = float (*)(float);

Eval applyReal(const Call& call, RealFunction function)
{
    return call.input(0).type() == ElementType::Float32 ? mapElements<float>(call, function)
                                                        : mapThroughTable(call, function);
}

template <RealFunction Function>
Eval realFunction(Call& call)
{
    return applyReal(call, Function);
}

/// For a function with a pole at zero, where the table holds the stored value `limit` rather than an
/// infinity.
Eval applyToPositive(const Call& call, RealFunction function, std::int32_t limit)
{
    if (call.input(0).type() == ElementType::Float32)
        return mapElements<float>(call, function);
    const Affine to = affineOf(call.openOutput(0));
    return mapThroughTable(call,
                           [&](float x) { return x > 0 ? function(x) : float(limit - to.zero) * to.scale; });
}

Eval logarithm(Call& call)
{
    return applyToPositive(call, ::logf, storedRange(call.input(0).type()).low);
}

Eval absolute(Call& call)
{
    const Operand& input = call.input(0);
    if (input.type() == ElementType::Float32)
        return mapElements<float>(call, [](float x) { return std::abs(x); });
    Operand& output = call.outputLike(input);
    const Affine from = isQuantised(input) ? affineOf(input) : Affine();
    const Affine to = isQuantised(input) ? affineOf(output) : Affine();
    return mapStored(input, output, [=, scale = Multiplier::of(from.scale / to.scale)](std::int32_t x) {
        const std::int32_t size = x < from.zero ? from.zero - x : x - from.zero;
        return (from.scale == to.scale ? size : scale(size)) + to.zero;
    });
}

Eval inverseRoot(Call& call)
{
    const Operand& input = call.input(0);
    if (input.width() > 1)
        return applyToPositive(call, [](float x) { return 1 / std::sqrt(x); }, INT16_MAX);
    Operand& output = call.outputLike(input);
    const Affine from = affineOf(input);
    const Affine to = affineOf(output);
    const Multiplier scale = Multiplier::of(1.0 / (std::sqrt(from.scale) * to.scale));
    return mapStored(input, output, [=](std::int32_t x) {
        constexpr int guardBits = 20;
        if (x <= from.zero)
            return INT32_MAX;
        return scale.shifted(-guardBits)(fixedInverseRoot(x - from.zero).shifted(guardBits)(1)) + to.zero;
    });
}

Eval negate(Call& call)
{
    if (isQuantised(call.input(0)))
        return mapThroughTable(call, [](float x) { return -x; });
    return withType<float, std::int8_t, std::int16_t, std::int32_t, std::int64_t>(
        call.input(0).type(), [&]<class T>(T) { return mapElements<T>(call, [](T x) { return T(-x); }); });
}

Eval sign(Call& call)
{
    return withType<float, double, std::int32_t>(call.input(0).type(), [&]<class T>(T) {
        return mapElements<T>(call, [](T x) { return T(x > 0 ? 1 : x < 0 ? -1 : 0); });
    });
}

Eval square(Call& call)
{
    return withType<float, std::int32_t>(
        call.input(0).type(), [&]<class T>(T) { return mapElements<T>(call, [](T x) { return x * x; }); });
}

template <class Part>
Eval complexPart(const Call& call, Part part)
{
    return withType<std::complex<float>, std::complex<double>>(
        call.input(0).type(), [&]<class T>(T) { return mapElements<T>(call, part); });
}

} // namespace

KernelList mathKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"ABS", absolute, 1, real | i32},
        {"NEG", negate, 1, f32 | i8 | i16 | index},
        {"SIGN", sign, 1, f32 | f64 | i32},
        {"SQUARE", square, 1, f32 | i32},
        {"RSQRT", inverseRoot, 1, real},
        {"SQRT", realFunction<::sqrtf>, 1, real},
        {"EXP", realFunction<::expf>, 1, real},
        {"LOG", logarithm, 1, real},
        {"SIN", realFunction<::sinf>, 1, real},
        {"COS", realFunction<::cosf>, 1, real},
        {"FLOOR", realFunction<::floorf>, 1, f32},
        {"CEIL", realFunction<::ceilf>, 1, f32},
        {"ROUND", realFunction<::nearbyintf>, 1, f32},
        {"REAL", [](Call& call) { return complexPart(call, [](auto z) { return z.real(); }); }, 1,
         c64 | c128},
        {"IMAG", [](Call& call) { return complexPart(call, [](auto z) { return z.imag(); }); }, 1,
         c64 | c128},
        {"COMPLEX_ABS", [](Call& call) { return complexPart(call, [](auto z) { return std::abs(z); }); }, 1,
         c64 | c128},
    };
    return kernels;
}

} // namespace netloupe::interpreter
