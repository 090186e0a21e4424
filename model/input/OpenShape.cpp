#include "model/input/OpenShape.h"

#include "model/core/Error.h"

namespace netloupe {
namespace {

bool axisTakes(const Value& input, std::size_t axis, std::int64_t size)
{
    return input.tensor.shape[axis] == size || isOpenAxis(input, axis);
}

/// Puts the sizes on the input's axes in their order, as far back as they go, so that a batch stays 1.
std::optional<Shape> spreadOverAxes(const Shape& sizes, const Value& input)
{
    const std::size_t rank = input.tensor.shape.size();
    // fits[a][s]: the first a axes can hold the first s sizes.
    std::vector fits(rank + 1, std::vector<bool>(sizes.size() + 1));
    const auto holds = [&](std::size_t axes, std::size_t count) {
        return count > 0 && fits[axes - 1][count - 1] && axisTakes(input, axes - 1, sizes[count - 1]);
    };
    fits[0][0] = true;
    for (std::size_t axes = 1; axes <= rank; ++axes) {
        for (std::size_t count = 0; count <= sizes.size(); ++count)
            fits[axes][count] =
                holds(axes, count) || (fits[axes - 1][count] && axisTakes(input, axes - 1, 1));
    }
    if (!fits[rank][sizes.size()])
        return std::nullopt;
    Shape shape(rank, 1);
    for (std::size_t axes = rank, count = sizes.size(); axes > 0; --axes) {
        if (holds(axes, count))
            shape[axes - 1] = sizes[--count];
    }
    return shape;
}

} // namespace

bool isOpenAxis(const Value& input, std::size_t axis)
{
    return !input.openDimensions.value(qsizetype(axis)).isEmpty();
}

bool isNamedChannels(const Value& input, std::size_t axis)
{
    const QString symbol = input.openDimensions.value(qsizetype(axis)).toLower();
    return symbol == "c" || symbol.contains("chan");
}

Shape withoutOnes(Shape shape)
{
    std::erase(shape, 1);
    return shape;
}

std::optional<Shape> alignedShape(const Shape& data, const Value& input)
{
    if (!input.hasShape)
        return data;
    const std::optional<Shape> withItsOnes = spreadOverAxes(data, input);
    return withItsOnes ? withItsOnes : spreadOverAxes(withoutOnes(data), input);
}

Shape shapeHolding(std::int64_t count, const Value& input)
{
    Shape shape = input.hasShape ? input.tensor.shape : Shape{count};
    for (std::size_t axis = shape.size(); axis-- > 0 && elementCount(shape) != count;) {
        if (!isOpenAxis(input, axis))
            continue;
        shape[axis] = 1;
        shape[axis] = std::max<std::int64_t>(count / std::max<std::int64_t>(elementCount(shape), 1), 1);
    }
    if (elementCount(shape) != count)
        fail(Tr::tr("There are %1 values, but %2 needs %3."), count, declaredText(input),
             input.tensor.count());
    return shape;
}

} // namespace netloupe
