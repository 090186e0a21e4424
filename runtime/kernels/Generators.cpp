#include "runtime/compute/Walk.h"
#include "runtime/kernels/Kernels.h"

#include <cmath>
#include <cstring>

namespace netloupe::interpreter {
namespace {

Eval giveIntegers(const Call& call, ElementType type, const Shape& shape, const Shape& values)
{
    Operand& output = call.output(type, shape);
    expectType(output, types::index);
    return [&output, values] { storeIntegers(values, output); };
}

Eval shapeOfInput(Call& call)
{
    return giveIntegers(call, call.declaredType(), {call.input(0).rank()}, call.input(0).shape());
}

Eval rankOfInput(Call& call)
{
    return giveIntegers(call, ElementType::Int32, {}, {call.input(0).rank()});
}

Eval broadcastArguments(Call& call)
{
    const Shape shape = broadcastShape(call.integers(0), call.integers(1));
    return giveIntegers(call, call.input(0).type(), {std::ssize(shape)}, shape);
}

Eval zerosLike(Call& call)
{
    return [&output = call.outputLike(call.input(0))] { std::memset(output.write(), 0, output.bytes()); };
}

Eval fill(Call& call)
{
    const Operand& value = call.input(1);
    expectCount(value, 1);
    return [&value, &output = call.output(value.type(), call.integers(0))] {
        fillElements(output.write(), output.count(), value.read(), value.width());
    };
}

Eval countingRange(Call& call)
{
    const ElementType type = call.input(0).type();
    return withType<float, std::int32_t, std::int64_t>(type, [&]<class T>(T) -> Eval {
        const auto scalar = [&](int position) {
            expectCount(call.input(position), 1);
            return *call.known(position, type).read<T>();
        };
        const T start = scalar(0);
        const T limit = scalar(1);
        const T delta = scalar(2);
        // Floats divide in their own precision, which decides whether the last step fits.
        double steps = 0;
        if constexpr (std::is_integral_v<T>)
            steps = std::ceil(double(std::int64_t(limit) - start) / double(delta));
        else
            steps = std::ceil((limit - start) / delta);
        if (std::isnan(steps) || steps < 0 || steps > double(maxElementCount))
            fail(Tr::tr("There is no range from %1 to %2 in steps of %3."), start, limit, delta);
        return [=, &output = call.output(type, {std::int64_t(steps)})] {
            T value = start;
            for (T& element : std::span(output.write<T>(), output.count()))
                element = std::exchange(value, value + delta);
        };
    });
}

Eval oneHot(Call& call)
{
    const Operand& indices = call.input(0, types::index);
    const Operand& on = call.input(2);
    const Operand& off = call.input(3, on.type());
    expectCount(on, 1);
    expectCount(off, 1);
    const std::int64_t depth = call.integer(1);
    const int axis = axisIn(call.option("axis"), indices.rank() + 1);
    const std::int64_t inner = countOf(indices.shape(), axis, indices.rank());
    Shape shape = indices.shape();
    shape.insert(shape.begin() + axis, depth);
    return [&, depth, inner, &output = call.output(on.type(), shape)] {
        fillElements(output.write(), output.count(), off.read(), off.width());
        const Shape chosen = integersOf(indices);
        for (std::int64_t i = 0; i < indices.count(); ++i) {
            if (chosen[i] >= 0 && chosen[i] < depth)
                std::memcpy(output.write() +
                                ((i / inner * depth + chosen[i]) * inner + i % inner) * on.width(),
                            on.read(), on.width());
        }
    };
}

BoxCopy diagonalCopy(const Operand& diagonal, const Operand& matrices)
{
    const Shape box{countOf(diagonal.shape(), 0, diagonal.rank() - 1), diagonal.size(-1)};
    return {box,
            {stridesOf(box)},
            {{matrices.size(-2) * matrices.size(-1), matrices.size(-1) + 1}},
            diagonal.width()};
}

Eval matrixDiagonal(Call& call)
{
    const Operand& diagonal = call.input(0);
    expectRank(diagonal, {1, maxRank});
    Operand& output = call.output(diagonal.type(), joined({diagonal.shape(), {diagonal.size(-1)}}));
    return [&, &threads = call.machine().threads, copy = diagonalCopy(diagonal, output)] {
        std::memset(output.write(), 0, output.bytes());
        copy(diagonal.read(), output.write(), threads);
    };
}

Eval setMatrixDiagonal(Call& call)
{
    const Operand& input = call.input(0);
    const Operand& diagonal = call.input(1, input.type());
    expectRank(input, {2, maxRank});
    expectShape(diagonal, joined({partOf(input.shape(), 0, input.rank() - 2),
                                  {std::min(input.size(-2), input.size(-1))}}));
    return [&, &output = call.outputLike(input), &threads = call.machine().threads,
            copy = diagonalCopy(diagonal, input)] {
        std::memcpy(output.write(), input.read(), input.bytes());
        copy(diagonal.read(), output.write(), threads);
    };
}

} // namespace

KernelList generatorKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"SHAPE", shapeOfInput, 1, any, 1, Behaviour::ShapeOnly},
        {"RANK", rankOfInput, 1, any, 1, Behaviour::ShapeOnly},
        {"BROADCAST_ARGS", broadcastArguments, 2, index},
        {"ZEROS_LIKE", zerosLike, 1, any},
        {.name = "FILL", .prepare = fill, .inputs = 2, .types = any, .mainInput = 1},
        {"RANGE", countingRange, 3, f32 | index},
        {.name = "ONE_HOT", .prepare = oneHot, .inputs = 4, .types = any, .mainInput = 2},
        {"MATRIX_DIAG", matrixDiagonal, 1, any},
        {"MATRIX_SET_DIAG", setMatrixDiagonal, 2, any},
    };
    return kernels;
}

} // namespace netloupe::interpreter
