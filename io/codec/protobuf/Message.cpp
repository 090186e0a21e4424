#include "io/codec/protobuf/Message.h"

#include <algorithm>

namespace netloupe::protobuf {
namespace {

/// Enough for a tensor's header, with a long name.
constexpr std::int64_t readAheadAfterJump = 256;
constexpr std::int64_t maxReadAhead = 1 << 20;

} // namespace

QByteArrayView Message::load(std::int64_t count)
{
    count = std::min(count, m_size);
    if (m_loaded.size() < count) {
        const QByteArrayView found = m_file->from(m_offset, count);
        m_loaded = found.first(std::min<std::int64_t>(found.size(), m_size));
    }
    return m_loaded;
}

BytesPtr Message::range() const
{
    return m_file ? byteRange(m_file->m_bytes, m_offset, m_size) : memoryBytes({});
}

Message MessageFile::all() const
{
    Message all;
    all.m_file = this;
    all.m_size = m_bytes->size();
    return all;
}

QByteArrayView MessageFile::from(std::int64_t offset, std::int64_t count) const
{
    const auto next = m_pieceAt.upper_bound(offset);
    std::int64_t readAhead = readAheadAfterJump;
    if (next != m_pieceAt.begin()) {
        const auto& [start, piece] = *std::prev(next);
        const std::int64_t end = start + piece.size();
        if (offset + count <= end)
            return piece.sliced(offset - start);
        // Nodes follow each other, so a walk that goes on where a piece ended is likely to go further.
        if (offset <= end + readAheadAfterJump)
            readAhead = std::clamp<std::int64_t>(2 * piece.size(), readAheadAfterJump, maxReadAhead);
    }
    const std::int64_t unread = (next == m_pieceAt.end() ? m_bytes->size() : next->first) - offset;
    return m_pieceAt[offset] =
               m_pieces.emplace_back(m_bytes->read(offset, std::max(count, std::min(readAhead, unread))));
}

} // namespace netloupe::protobuf
