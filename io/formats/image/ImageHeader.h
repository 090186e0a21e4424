#pragma once

#include "model/core/Bytes.h"

// What Qt's image readers do not tell. Some of them also fill in what a file lacks without a word.
namespace netloupe {

/// Qt's name for the format that the bytes start as; empty for any other. Qt's own guess is not used: it
/// takes arbitrary bytes for icons, and would render SVG, which can refer to other files.
QByteArray imageCodecOf(const ByteSource& bytes);

struct ImageHeader {
    QByteArray codec;
    /// Where Qt does not apply its orientation.
    QByteArray exif;
    std::int64_t frames = 1;
    bool hasPalette = false;
    bool isGreyWithAlpha = false;
    /// Qt gives every animated WebP an alpha channel.
    bool isOpaque = false;
    bool hasSixteenBits = false;

    /// For PGM and PPM.
    struct Netpbm {
        std::int64_t width = 0;
        std::int64_t height = 0;
        std::int64_t channels = 0;
        std::int64_t white = 0;
        bool isText = false;
        std::int64_t start = 0;
    } netpbm;
};

/// Walks the structure of any format but TIFF. Throws Error if the file ends before its image does.
ImageHeader imageHeaderOf(const ByteSource& bytes);

} // namespace netloupe
