#pragma once

#include "model/core/Bytes.h"

#include <algorithm>
#include <map>
#include <vector>

namespace netloupe::protobuf {

class MessageFile;

/// A range of a file, which is read no further than it is looked at. Valid while its MessageFile lives.
class Message {
public:
    Message() = default;

    std::int64_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }

    /// Reads the first `count` bytes, or all if there are fewer. Gives these, and any after them that are at
    /// hand.
    QByteArrayView load(std::int64_t count);
    QByteArrayView view() const { return Message(*this).load(m_size); }
    QString text() const { return QString::fromUtf8(view()); }
    /// The part must be inside.
    Message part(std::int64_t start, std::int64_t size) const
    {
        Message part;
        part.m_file = m_file;
        part.m_offset = m_offset + start;
        part.m_size = size;
        if (start < m_loaded.size())
            part.m_loaded = m_loaded.sliced(start, std::min<std::int64_t>(size, m_loaded.size() - start));
        return part;
    }
    /// The same bytes, unread, for use after the MessageFile is gone.
    BytesPtr range() const;

private:
    friend class MessageFile;

    const MessageFile* m_file = nullptr;
    std::int64_t m_offset = 0;
    std::int64_t m_size = 0;
    /// As much of the start as has been read.
    QByteArrayView m_loaded;
};

/// A file while one thread parses it. It keeps the pieces that were read, which leave out the weights. A
/// mapping would cost a page fault and a page table for each tensor's header.
class MessageFile {
public:
    explicit MessageFile(BytesPtr bytes) : m_bytes(std::move(bytes)) {}
    Q_DISABLE_COPY_MOVE(MessageFile)

    Message all() const;

private:
    friend class Message;

    /// At least `count` bytes.
    QByteArrayView from(std::int64_t offset, std::int64_t count) const;

    BytesPtr m_bytes;
    mutable std::vector<QByteArray> m_pieces;
    /// The longest piece that starts at each offset.
    mutable std::map<std::int64_t, QByteArrayView> m_pieceAt;
};

} // namespace netloupe::protobuf
