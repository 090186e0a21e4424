#include "runtime/compute/Walk.h"
#include "runtime/kernels/Kernels.h"

#include <bit>
#include <numeric>

namespace netloupe::interpreter {
namespace {

/// Integers in the order of the operand's values, so that each search is written for one type. Both zeros
/// have the key 0.
Shape orderKeys(const Operand& operand)
{
    if (operand.type() != ElementType::Float32)
        return integersOf(operand);
    Shape keys(operand.count());
    std::ranges::transform(std::span(operand.read<float>(), operand.count()), keys.begin(), [](float x) {
        const auto bits = std::bit_cast<std::int32_t>(x);
        return bits < 0 ? -(bits & INT32_MAX) : bits;
    });
    return keys;
}

Operand& indexOutput(const Call& call, const Shape& shape, int position)
{
    Operand& output = call.output(call.declaredType(position), shape, position);
    expectType(output, types::index | types::i16);
    return output;
}

void copyChosen(const Operand& input, const Shape& positions, Operand& output)
{
    std::byte* to = output.write();
    for (const std::int64_t position : positions)
        to = std::copy_n(input.read() + position * input.width(), input.width(), to);
}

template <bool IsMaximum>
Eval argExtreme(Call& call)
{
    const Operand& input = call.input(0);
    const int axis = axisIn(call.integer(1), input.rank());
    Shape shape = input.shape();
    shape.erase(shape.begin() + axis);
    if (elementCount(shape) > 0)
        checkIndex(0, input.size(axis));
    return [&input, length = input.size(axis), inner = countOf(input.shape(), axis + 1, input.rank()),
            &output = indexOutput(call, shape, 0)] {
        Shape best(output.count());
        withType<float, std::int8_t, std::uint8_t, std::int16_t, std::int32_t, std::int64_t, bool>(
            input.type(), [&]<class T>(T) {
                for (std::int64_t line = 0; line < output.count(); ++line) {
                    const T* values =
                        input.read<T>() +
                        (inner == 1 ? line * length : line / inner * length * inner + line % inner);
                    std::int64_t found = 0;
                    T extreme = values[0];
                    for (std::int64_t i = 1; i < length; ++i) {
                        const T x = values[i * inner];
                        const bool isBetter = IsMaximum ? x > extreme : x < extreme;
                        found = isBetter ? i : found;
                        extreme = isBetter ? x : extreme;
                    }
                    best[line] = found;
                }
            });
        storeIntegers(best, output);
    };
}

Eval topK(Call& call)
{
    const Operand& input = call.input(0);
    expectRank(input, {1, maxRank});
    const std::int64_t k = call.integer(1);
    const std::int64_t length = input.size(-1);
    if (k < 0 || k > length)
        fail(Tr::tr("%1 values cannot be chosen from %2."), k, length);
    Shape shape = input.shape();
    shape.back() = k;
    return [&input, k, length, &values = call.output(input.type(), shape),
            &indices = indexOutput(call, shape, 1)] {
        const Shape keys = orderKeys(input);
        Shape chosen;
        Shape order(length);
        for (std::int64_t first = 0; first < input.count(); first += length) {
            std::iota(order.begin(), order.end(), first);
            std::partial_sort(order.begin(), order.begin() + k, order.end(),
                              [&](std::int64_t a, std::int64_t b) {
                                  return keys[a] > keys[b] || (keys[a] == keys[b] && a < b);
                              });
            chosen.insert(chosen.end(), order.begin(), order.begin() + k);
        }
        copyChosen(input, chosen, values);
        for (std::int64_t& position : chosen)
            position %= length;
        storeIntegers(chosen, indices);
    };
}

Eval unique(Call& call)
{
    const Operand& input = call.known(0, types::any);
    expectRank(input, 1);
    std::map<std::int64_t, std::int64_t> numbers;
    Shape firsts;
    Shape groups;
    for (const std::int64_t key : orderKeys(input)) {
        const auto [entry, isNew] = numbers.emplace(key, firsts.size());
        if (isNew)
            firsts.push_back(std::ssize(groups));
        groups.push_back(entry->second);
    }
    return [&input, firsts, groups, &values = call.output(input.type(), {std::ssize(firsts)}),
            &indices = indexOutput(call, input.shape(), 1)] {
        copyChosen(input, firsts, values);
        storeIntegers(groups, indices);
    };
}

Eval where(Call& call)
{
    const Operand& input = call.known(0, types::any);
    const Shape keys = orderKeys(input);
    const std::int64_t found = input.count() - std::ranges::count(keys, 0);
    return [&input, keys, &output = call.output(ElementType::Int64, {found, input.rank()})] {
        auto* to = output.write<std::int64_t>();
        for (std::int64_t i = 0; i < input.count(); ++i) {
            if (keys[i] != 0)
                to = std::ranges::copy(indexAt(input.shape(), i), to).out;
        }
    };
}

Eval bucketize(Call& call)
{
    const Operand& input = call.input(0);
    const auto* given = call.attribute<std::vector<double>>("boundaries");
    const std::vector<double> boundaries = given ? *given : std::vector<double>();
    if (!std::ranges::is_sorted(boundaries))
        fail(Tr::tr("The boundaries are not in ascending order."));
    return [&input, boundaries, &output = call.output(ElementType::Int32, input.shape())] {
        std::ranges::transform(
            input.toTensor().read().toDoubles(), output.write<std::int32_t>(), [&](double x) {
                return std::int32_t(std::ranges::upper_bound(boundaries, x) - boundaries.begin());
            });
    };
}

} // namespace

KernelList searchKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"ARG_MAX", argExtreme<true>, 2, real | index | boolean},
        {"ARG_MIN", argExtreme<false>, 2, real | index | boolean},
        {"TOPK_V2", topK, 2, real | index, 2},
        {"UNIQUE", unique, 1, real | index, 2},
        {"WHERE", where, 1, f32 | integer | boolean},
        {"BUCKETIZE", bucketize, 1, f32 | f64 | index},
    };
    return kernels;
}

} // namespace netloupe::interpreter
