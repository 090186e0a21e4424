#pragma once

#include <QByteArray>

#include <bit>
#include <cstring>

namespace netloupe {

static_assert(std::endian::native == std::endian::little);

/// Reads a number at any alignment. The caller has checked the range.
template <class T>
T loadLittle(const void* bytes, std::int64_t offset = 0)
{
    T value;
    std::memcpy(&value, static_cast<const char*>(bytes) + offset, sizeof(T));
    return value;
}

/// The bytes of the numbers, one after another, each as wide as its type.
template <class... Numbers>
QByteArray littleBytes(Numbers... numbers)
{
    QByteArray bytes;
    (bytes.append(reinterpret_cast<const char*>(&numbers), sizeof(numbers)), ...);
    return bytes;
}

} // namespace netloupe
