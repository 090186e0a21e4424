#pragma once

#include "model/core/Bytes.h"

#include <algorithm>
#include <cstring>

namespace netloupe {

/// Reads a source from front to back through a small buffer. Past its end, everything throws Error.
class ByteReader {
public:
    explicit ByteReader(BytesPtr bytes, std::int64_t position = 0) : m_bytes(std::move(bytes))
    {
        skip(position);
    }

    const BytesPtr& source() const { return m_bytes; }
    std::int64_t position() const { return m_position; }
    std::int64_t left() const { return m_size - m_position; }

    /// Valid until the next call.
    QByteArrayView take(std::int64_t count);
    void skip(std::int64_t count);
    /// The next bytes, unread.
    BytesPtr range(std::int64_t count);

    template <class T>
    T number(bool isBigEndian = false)
    {
        char bytes[sizeof(T)];
        std::memcpy(bytes, take(sizeof(T)).data(), sizeof(T));
        if (isBigEndian)
            std::ranges::reverse(bytes);
        T value;
        std::memcpy(&value, bytes, sizeof(T));
        return value;
    }

    /// Seven bits to a byte, lowest first.
    std::int64_t varint();

private:
    BytesPtr m_bytes;
    std::int64_t m_size = m_bytes->size();
    std::int64_t m_position = 0;
    std::int64_t m_bufferStart = 0;
    QByteArray m_buffer;
};

} // namespace netloupe
