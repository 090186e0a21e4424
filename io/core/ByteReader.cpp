#include "io/core/ByteReader.h"

#include "model/core/Error.h"

namespace netloupe {

void ByteReader::skip(std::int64_t count)
{
    if (count < 0 || count > left())
        fail(Tr::tr("The file is damaged or cut short at byte %1."), m_position);
    m_position += count;
}

QByteArrayView ByteReader::take(std::int64_t count)
{
    constexpr std::int64_t bufferBytes = 32 << 10;
    const std::int64_t start = m_position;
    skip(count);
    if (m_position > m_bufferStart + m_buffer.size()) {
        m_buffer = m_bytes->read(start, std::min(std::max(count, bufferBytes), m_size - start));
        m_bufferStart = start;
    }
    return {m_buffer.constData() + (start - m_bufferStart), count};
}

BytesPtr ByteReader::range(std::int64_t count)
{
    skip(count);
    return byteRange(m_bytes, m_position - count, count);
}

std::int64_t ByteReader::varint()
{
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const auto byte = number<std::uint8_t>();
        value |= std::uint64_t(byte & 127U) << shift;
        if (byte < 128)
            break;
    }
    return std::int64_t(value);
}

} // namespace netloupe
