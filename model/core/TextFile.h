#pragma once

#include "model/core/Bytes.h"

#include <QStringDecoder>

namespace netloupe {

/// A text file's content, in UTF-8, UTF-16 or the encoding that its BOM names, with every line end as `\n`.
/// Throws Error past `maxBytes`.
QString textOfFile(const ByteSource& bytes, std::int64_t maxBytes);

/// The same, a few million characters at a time. The bytes outlive it.
class TextPieces {
public:
    static constexpr std::int64_t usualBytes = 4 << 20;

    TextPieces(const ByteSource& bytes, std::int64_t maxBytes, std::int64_t pieceBytes = usualBytes);

    bool atEnd() const { return m_offset == m_bytes.size(); }
    std::int64_t bytesRead() const { return m_offset; }
    std::int64_t size() const { return m_bytes.size(); }
    /// Whole lines: at least `lines`, unless those are very long or fewer are left.
    QString next(std::int64_t lines = 1);

private:
    const ByteSource& m_bytes;
    std::int64_t m_pieceBytes;
    QStringDecoder m_decoder;
    std::int64_t m_offset = 0;
    QString m_unfinishedLine;
    bool m_followsReturn = false;
};

} // namespace netloupe
