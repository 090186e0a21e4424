#include "model/tensor/Array.h"

#include "model/core/Error.h"
#include "model/tensor/Elements.h"

namespace netloupe {

Array Array::zeros(ElementType type, Shape shape)
{
    Array array{type, std::move(shape)};
    if (type == ElementType::String)
        array.strings.resize(array.count());
    else
        array.bytes.resize(array.count() * elementSize(type));
    return array;
}

Array Array::sized(ElementType type, Shape shape, std::int64_t valueCount)
{
    if (elementCount(shape) != valueCount)
        fail(Tr::tr("The shape %1 needs %2 values, but there are %3."), shape, elementCount(shape),
             valueCount);
    return zeros(type, std::move(shape));
}

Array Array::fromDoubles(ElementType type, Shape shape, std::span<const double> numbers)
{
    Array array = sized(type, std::move(shape), std::ssize(numbers));
    encodeElements(type, numbers, array.bytes.data());
    return array;
}

std::vector<double> Array::toDoubles() const
{
    std::vector<double> numbers(count());
    decodeElements(type, bytes.data(), numbers);
    return numbers;
}

QString Array::textAt(std::int64_t flatIndex) const
{
    if (type == ElementType::String)
        return QString::fromUtf8(strings[flatIndex]);
    return elementText(type, bytes.data() + flatIndex * elementSize(type));
}

} // namespace netloupe
