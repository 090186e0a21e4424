#include "io/core/Deflater.h"

namespace netloupe {

Deflater::Deflater(OutputFile& file, DeflateFraming framing) : m_file(file), m_piece(1 << 16, 0)
{
    constexpr int usualMemoryLevel = 8;
    if (deflateInit2(&m_zlib, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                     framing == DeflateFraming::Raw ? -MAX_WBITS : MAX_WBITS, usualMemoryLevel,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
}

void Deflater::write(QByteArrayView bytes)
{
    for (qsizetype done = 0; done < bytes.size(); done += m_piece.size())
        compress(bytes.sliced(done, std::min(m_piece.size(), bytes.size() - done)), Z_NO_FLUSH);
}

void Deflater::compress(QByteArrayView bytes, int flush)
{
    m_zlib.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
    m_zlib.avail_in = uInt(bytes.size());
    do {
        m_zlib.next_out = reinterpret_cast<Bytef*>(m_piece.data());
        m_zlib.avail_out = uInt(m_piece.size());
        deflate(&m_zlib, flush);
        m_file.write({m_piece.constData(), m_piece.size() - m_zlib.avail_out});
    } while (m_zlib.avail_out == 0);
}

} // namespace netloupe
