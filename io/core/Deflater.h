#pragma once

#include "io/core/InflatedBytes.h"
#include "io/core/OutputFile.h"

#include <zlib.h>

namespace netloupe {

/// Compresses what it is given into a file.
class Deflater {
public:
    Deflater(OutputFile& file, DeflateFraming framing);
    ~Deflater() { deflateEnd(&m_zlib); }
    Q_DISABLE_COPY_MOVE(Deflater)

    void write(QByteArrayView bytes);
    void finish() { compress({}, Z_FINISH); }

private:
    void compress(QByteArrayView bytes, int flush);

    OutputFile& m_file;
    z_stream m_zlib{};
    QByteArray m_piece;
};

} // namespace netloupe
