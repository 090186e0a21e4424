#include "runtime/compute/Reduction.h"
#include "runtime/kernels/Kernels.h"

#include <bit>
#include <cmath>

namespace netloupe::interpreter {
namespace {

Eval quantisedTotal(const Reduction& reduction, bool isMean)
{
    const Affine from = affineOf(reduction.input);
    const Affine to = affineOf(reduction.output);
    const std::int64_t size = reduction.size();
    Multiplier scale = Multiplier::of(double(from.scale) / to.scale);
    if (isMean && size > 0) {
        // The division joins the multiplier, with as many more bits as the divisor takes away.
        const int extra = std::min({int(std::bit_width(std::uint64_t(size))) - 1, 32, 31 + scale.exponent});
        scale = {std::int32_t((std::int64_t(scale.mantissa) << extra) / size), scale.exponent - extra};
    }
    return reduction.applyToSums([=](std::int32_t sum, std::int64_t) {
        return scale(sum - std::int32_t(from.zero * size)) + to.zero;
    });
}

template <class Visitor>
Eval withPlainType(const Operand& input, const Visitor& visit)
{
    expectType(input, types::f32 | types::index);
    return withType<float, std::int32_t, std::int64_t>(input.type(), visit);
}

Eval reduceSum(Call& call)
{
    const Reduction reduction(call);
    if (types::quantised.has(reduction.input.type()))
        return quantisedTotal(reduction, false);
    return withPlainType(reduction.input, [&]<class T>(T) { return reduction.apply(T(0), std::plus<T>()); });
}

Eval mean(Call& call)
{
    const Reduction reduction(call);
    if (types::quantised.has(reduction.input.type()))
        return quantisedTotal(reduction, true);
    return withPlainType(reduction.input, [&]<class T>(T) -> Eval {
        using Sum = std::conditional_t<std::is_floating_point_v<T>, float, std::int64_t>;
        return [reduction] {
            std::vector<Sum> sums(reduction.output.count());
            reduction.fold(reduction.input.read<T>(), sums.data(), std::plus<Sum>());
            const auto size = Sum(std::max<std::int64_t>(reduction.size(), 1));
            std::ranges::transform(sums, reduction.output.write<T>(),
                                   [size](Sum sum) { return T(sum / size); });
        };
    });
}

Eval reduceProduct(Call& call)
{
    const Reduction reduction(call);
    if (!types::quantised.has(reduction.input.type()))
        return withPlainType(reduction.input,
                             [&]<class T>(T) { return reduction.apply(T(1), std::multiplies<T>()); });
    const Affine from = affineOf(reduction.input);
    const Affine to = affineOf(reduction.output);
    // Each factor takes an equal share of the change of scale, which keeps the product in range.
    const double share = 1.0 / double(std::max<std::int64_t>(reduction.size(), 1));
    return [=, scale = Multiplier::of(from.scale / std::pow(double(to.scale), share))] {
        constexpr std::int64_t none = INT64_MIN;
        Shape products(reduction.output.count(), none);
        reduction.fold(
            widened(reduction.input).data(), products.data(), [&](std::int64_t product, std::int32_t x) {
                return std::int64_t(product == none ? x - from.zero : scale.wide(product * (x - from.zero)));
            });
        std::vector<std::int32_t> results;
        for (const std::int64_t product : products)
            results.push_back((product == none ? std::int32_t(std::min(std::round(1 / to.scale), 1e6F))
                                               : scale.wide(product)) +
                              to.zero);
        storeNarrowed(std::move(results), reduction.output);
    };
}

template <bool IsMaximum>
Eval reduceExtreme(Call& call)
{
    const Reduction reduction(call);
    return withType<float, bool, std::int8_t, std::uint8_t, std::int16_t, std::int32_t, std::int64_t>(
        reduction.input.type(), [&]<class T>(T) {
            return reduction.apply(IsMaximum ? std::numeric_limits<T>::lowest()
                                             : std::numeric_limits<T>::max(),
                                   [](T best, T x) { return (IsMaximum ? x > best : x < best) ? x : best; });
        });
}

Eval cumulativeSum(Call& call)
{
    const Operand& input = call.input(0);
    const int axis = axisIn(call.integer(1), input.rank());
    const std::int64_t length = input.size(axis);
    const std::int64_t inner = countOf(input.shape(), axis + 1, input.rank());
    const bool isExclusive = call.flag("exclusive");
    const bool isReversed = call.flag("reverse");
    Operand& output = call.outputLike(input);
    return withPlainType(input, [&]<class T>(T) -> Eval {
        return [=, &input, &output] {
            const T* from = input.read<T>();
            T* to = output.write<T>();
            for (std::int64_t line = 0; line < input.count() / length; ++line) {
                T sum = 0;
                for (std::int64_t i = 0; i < length; ++i) {
                    const std::int64_t at =
                        (line / inner * length + (isReversed ? length - 1 - i : i)) * inner + line % inner;
                    to[at] = isExclusive ? sum : sum + from[at];
                    sum += from[at];
                }
            }
        };
    });
}

} // namespace

KernelList reductionKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"SUM", reduceSum, 2, real | index},
        {"MEAN", mean, 2, real | index},
        {"REDUCE_PROD", reduceProduct, 2, real | index},
        {"REDUCE_MAX", reduceExtreme<true>, 2, real | index | boolean},
        {"REDUCE_MIN", reduceExtreme<false>, 2, real | index | boolean},
        {"REDUCE_ANY", reduceExtreme<true>, 2, boolean},
        {"REDUCE_ALL", reduceExtreme<false>, 2, boolean},
        {"CUMSUM", cumulativeSum, 2, f32 | index},
    };
    return kernels;
}

} // namespace netloupe::interpreter
