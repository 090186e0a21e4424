#include "runtime/compute/Walk.h"
#include "runtime/kernels/Kernels.h"

#include <cstring>

namespace netloupe::interpreter {
namespace {

/// Folds the slices of `updates` into those of `output` that `targets` names; a negative one is left out.
template <class T, class Fold>
void scatterSlices(const Operand& updates, const Shape& targets, T start, Fold fold, Operand& output)
{
    T* to = output.write<T>();
    const T* from = updates.read<T>();
    std::fill_n(to, output.count(), start);
    const std::int64_t length = targets.empty() ? 0 : updates.count() / std::ssize(targets);
    for (const std::int64_t target : targets) {
        for (std::int64_t i = 0; i < length && target >= 0; ++i)
            to[target * length + i] = T(fold(to[target * length + i], from[i]));
        from += length;
    }
}

/// The position of each row of `depth` indices among the first axes of `shape`.
Shape scatterTargets(const Operand& indices, std::int64_t rows, std::int64_t depth, const Shape& shape)
{
    const Shape given = integersOf(indices);
    Shape targets;
    for (std::int64_t row = 0; row < rows; ++row)
        targets.push_back(flatPosition(std::span(given).subspan(row * depth, depth), shape));
    return targets;
}

Eval scatterNd(Call& call)
{
    const Operand& indices = call.input(0, types::index);
    const Operand& updates = call.input(1);
    expectRank(indices, {1, maxRank});
    Operand& output = call.output(updates.type(), call.integers(2));
    const int depth = int(std::min<std::int64_t>(indices.size(-1), maxRank + 1));
    expectRank(output, {depth, maxRank});
    const Shape leading = partOf(indices.shape(), 0, indices.rank() - 1);
    expectShape(updates, joined({leading, partOf(output.shape(), depth, output.rank())}));
    return [&, depth, rows = elementCount(leading)] {
        const Shape targets = scatterTargets(indices, rows, depth, output.shape());
        withType<float, bool, std::int8_t, std::uint8_t, std::int32_t, std::int64_t>(
            updates.type(),
            [&]<class T>(T zero) { scatterSlices(updates, targets, zero, std::plus(), output); });
    };
}

Eval sparseToDense(Call& call)
{
    const Operand& indices = call.input(0, types::index);
    const Operand& values = call.input(2);
    const Operand& blank = call.input(3, values.type());
    Operand& output = call.output(values.type(), call.integers(1));
    expectRank(indices, {0, 2});
    expectCount(blank, 1);
    const std::int64_t rows = indices.rank() == 0 ? 1 : indices.size(0);
    expectCount(indices, rows * output.rank());
    expectCount(values, values.rank() == 0 ? 1 : rows);
    return [&, rows] {
        const std::int64_t width = values.width();
        fillElements(output.write(), output.count(), blank.read(), width);
        const std::byte* from = values.read();
        for (const std::int64_t target : scatterTargets(indices, rows, output.rank(), output.shape())) {
            std::memcpy(output.write() + target * width, from, width);
            from += values.rank() == 0 ? 0 : width;
        }
    };
}

enum class SegmentFold : std::uint8_t { Sum, Product, Maximum, Minimum };

Eval foldSegments(const Call& call, std::int64_t segments, SegmentFold kind)
{
    const Operand& input = call.input(0);
    const Operand& ids = call.input(1, types::index);
    expectRank(input, {ids.rank(), maxRank});
    expectShape(ids, partOf(input.shape(), 0, ids.rank()));
    Operand& output =
        call.output(input.type(), joined({{segments}, partOf(input.shape(), ids.rank(), input.rank())}));
    return [&, segments, kind] {
        const Shape targets = integersOf(ids);
        for (const std::int64_t target : targets)
            checkIndex(std::max<std::int64_t>(target, 0), segments);
        withType<float, std::int32_t>(input.type(), [&]<class T>(T) {
            using enum SegmentFold;
            const T starts[] = {0, 1, std::numeric_limits<T>::lowest(), std::numeric_limits<T>::max()};
            const auto fold = [kind](T a, T b) {
                return kind == Sum       ? a + b
                       : kind == Product ? a * b
                       : kind == Maximum ? std::max(a, b)
                                         : std::min(a, b);
            };
            scatterSlices(input, targets, starts[int(kind)], fold, output);
        });
    };
}

Eval sortedSegmentSum(Call& call)
{
    const Shape ids = call.integers(1);
    return foldSegments(call, ids.empty() ? 0 : std::ranges::max(ids) + 1, SegmentFold::Sum);
}

template <SegmentFold Kind>
Eval unsortedSegments(Call& call)
{
    return foldSegments(call, call.integer(2), Kind);
}

} // namespace

KernelList scatterKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {.name = "SCATTER_ND",
         .prepare = scatterNd,
         .inputs = 3,
         .types = f32 | boolean | i8 | u8 | index,
         .mainInput = 1},
        {.name = "SPARSE_TO_DENSE", .prepare = sparseToDense, .inputs = 4, .types = any, .mainInput = 2},
        {"SEGMENT_SUM", sortedSegmentSum, 2, f32 | i32},
        {"UNSORTED_SEGMENT_SUM", unsortedSegments<SegmentFold::Sum>, 3, f32 | i32},
        {"UNSORTED_SEGMENT_PROD", unsortedSegments<SegmentFold::Product>, 3, f32 | i32},
        {"UNSORTED_SEGMENT_MAX", unsortedSegments<SegmentFold::Maximum>, 3, f32 | i32},
        {"UNSORTED_SEGMENT_MIN", unsortedSegments<SegmentFold::Minimum>, 3, f32 | i32},
    };
    return kernels;
}

} // namespace netloupe::interpreter
