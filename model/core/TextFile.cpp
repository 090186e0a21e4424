#include "model/core/TextFile.h"

#include "model/core/Error.h"

#include <utility>

namespace netloupe {
namespace {

QStringConverter::Encoding encodingOf(const ByteSource& bytes)
{
    const QByteArray data = bytes.read(0, std::min<std::int64_t>(bytes.size(), 4));
    const QByteArray start = data.left(2).replace('\0', "");
    return QStringConverter::encodingForData(data, start.size() == 1 ? uchar(start[0]) : 0)
        .value_or(QStringConverter::Utf8);
}

} // namespace

QString textOfFile(const ByteSource& bytes, std::int64_t maxBytes)
{
    return TextPieces(bytes, maxBytes, bytes.size()).next();
}

TextPieces::TextPieces(const ByteSource& bytes, std::int64_t maxBytes, std::int64_t pieceBytes)
    : m_bytes(bytes), m_pieceBytes(pieceBytes), m_decoder(encodingOf(bytes))
{
    if (bytes.size() > maxBytes)
        fail(Tr::tr("The file has %1, but text of this kind is read up to %2. Divide it, or save its numbers "
                    "as npy."),
             bytesText(bytes.size()), bytesText(maxBytes));
}

QString TextPieces::next(std::int64_t lines)
{
    constexpr std::int64_t safeFileBytes = 256 << 20;
    constexpr std::int64_t maxLength = 64 << 20;
    QString text = std::exchange(m_unfinishedLine, {});
    while (!atEnd() && lines > 0) {
        if (text.size() > maxLength && size() > safeFileBytes) {
            if (text.size() - text.lastIndexOf('\n') < maxLength / 2)
                break;
            fail(Tr::tr("A line is longer than %1, which is the limit in a file of this size. Divide it, or "
                        "save its numbers as npy."),
                 bytesText(maxLength / 2));
        }
        const std::int64_t count = std::min(m_pieceBytes, m_bytes.size() - m_offset);
        QString piece = m_decoder(m_bytes.read(m_offset, count));
        m_offset += count;
        if (piece.isEmpty())
            continue;
        if (std::exchange(m_followsReturn, piece.endsWith('\r')) && piece.startsWith('\n'))
            piece.remove(0, 1);
        piece.replace("\r\n", "\n").replace('\r', '\n');
        for (qsizetype end = piece.indexOf('\n'); end >= 0 && lines > 0; end = piece.indexOf('\n', end + 1))
            --lines;
        text += piece;
    }
    if (!atEnd()) {
        m_unfinishedLine = text.sliced(text.lastIndexOf('\n') + 1);
        text.chop(m_unfinishedLine.size());
    }
    return text;
}

} // namespace netloupe
