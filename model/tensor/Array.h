#pragma once

#include "model/tensor/ElementType.h"
#include "model/tensor/Shape.h"

#include <QByteArray>

#include <algorithm>
#include <span>

namespace netloupe {

/// Values in memory, dense and row-major.
struct Array {
    ElementType type = ElementType::Unknown;
    Shape shape;
    /// elementSize(type) bytes for each element.
    std::vector<std::byte> bytes;
    /// The elements instead, when the type is String.
    std::vector<QByteArray> strings;

    static Array zeros(ElementType type, Shape shape);
    /// Rounds and clamps as encodeElements does. Throws Error if the count does not fit the shape.
    static Array fromDoubles(ElementType type, Shape shape, std::span<const double> numbers);

    template <class T>
    static Array of(Shape shape, const std::vector<T>& values)
    {
        Array array = sized(elementTypeOf<T>(), std::move(shape), std::ssize(values));
        std::ranges::copy(values, array.as<T>().begin());
        return array;
    }

    /// T must be the type in memory; see unpackedType().
    template <class T>
    std::span<T> as()
    {
        return {reinterpret_cast<T*>(bytes.data()), bytes.size() / sizeof(T)};
    }
    template <class T>
    std::span<const T> as() const
    {
        return {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
    }

    std::int64_t count() const { return elementCount(shape); }
    std::vector<double> toDoubles() const;
    QString textAt(std::int64_t flatIndex) const;

private:
    static Array sized(ElementType type, Shape shape, std::int64_t valueCount);
};

} // namespace netloupe
