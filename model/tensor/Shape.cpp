#include "model/tensor/Shape.h"

#include "model/core/Error.h"

#include <algorithm>

namespace netloupe {

std::int64_t elementCount(const Shape& shape)
{
    if (shape.size() > maxRank)
        fail(Tr::tr("A tensor has %1 axes; the limit is %2. Join some of them."), shape.size(), maxRank);
    // Zeros are left out of the product so that the strides of an empty tensor are bounded too.
    std::int64_t product = 1;
    bool empty = false;
    for (const std::int64_t size : shape) {
        if (size < 0)
            fail(Tr::tr("The shape %1 has a negative dimension."), shape);
        if (size == 0)
            empty = true;
        else if (__builtin_mul_overflow(product, size, &product) || product > maxElementCount)
            fail(Tr::tr("The shape %1 has more than the limit of %2 elements. Divide the tensor."), shape,
                 maxElementCount);
    }
    return empty ? 0 : product;
}

Shape stridesOf(const Shape& shape)
{
    Shape strides(shape.size(), 1);
    for (std::size_t axis = shape.size(); axis-- > 1;)
        strides[axis - 1] = strides[axis] * shape[axis];
    return strides;
}

Shape indexAt(const Shape& shape, std::int64_t flatIndex)
{
    Shape index(shape.size());
    for (std::size_t axis = shape.size(); axis-- > 0 && flatIndex > 0;) {
        index[axis] = flatIndex % shape[axis];
        flatIndex /= shape[axis];
    }
    return index;
}

Slice wholeSlice(const Shape& shape)
{
    Slice slice;
    for (const std::int64_t size : shape)
        slice.push_back({0, size, 1});
    return slice;
}

Shape shapeOf(const Slice& slice)
{
    Shape shape;
    for (const AxisRange& range : slice)
        shape.push_back(range.count);
    return shape;
}

void checkInside(const Slice& slice, const Shape& shape)
{
    bool inside = slice.size() == shape.size();
    for (std::size_t axis = 0; inside && axis < slice.size(); ++axis) {
        const auto [start, size, step] = slice[axis];
        const std::int64_t last = start + (size - 1) * step;
        inside = size == 0 || (size > 0 && std::min(start, last) >= 0 && std::max(start, last) < shape[axis]);
    }
    if (!inside)
        fail(Tr::tr("The slice is not inside the shape %1."), shape);
}

void forEachBox(const Shape& shape, std::int64_t first, std::int64_t count,
                const std::function<void(const Slice&)>& visit)
{
    if (shape.empty()) {
        if (count > 0)
            visit({});
        return;
    }
    const Shape strides = stridesOf(shape);
    while (count > 0) {
        const Shape index = indexAt(shape, first);
        std::size_t axis = 0;
        while (first % strides[axis] != 0 || strides[axis] > count)
            ++axis;
        Slice box = wholeSlice(shape);
        for (std::size_t outer = 0; outer < axis; ++outer)
            box[outer] = {index[outer], 1, 1};
        box[axis] = {index[axis], std::min(count / strides[axis], shape[axis] - index[axis]), 1};
        visit(box);
        first += box[axis].count * strides[axis];
        count -= box[axis].count * strides[axis];
    }
}

} // namespace netloupe
