#pragma once

#include "io/formats/image/ImageHeader.h"
#include "io/formats/image/Pages.h"
#include "io/worker/WorkerFile.h"

namespace netloupe {

inline auto wireFields(ImageHeader& v)
{
    return std::tie(v.codec, v.exif, v.frames, v.hasPalette, v.isGreyWithAlpha, v.isOpaque, v.hasSixteenBits);
}

struct DescribePicture {
    static constexpr const char* name = "image/describe";
    using Reply = PicturePages;

    LentFile file;
    ImageHeader header;

    auto wireFields() { return std::tie(file, header); }
};

struct DecodePage {
    static constexpr const char* name = "image/decode";
    using Reply = std::vector<std::byte>;
    /// The number of PicturePages::indices.
    static constexpr std::int64_t indices = -1;

    LentFile file;
    ImageHeader header;
    std::int64_t page = 0;

    auto wireFields() { return std::tie(file, header, page); }
};

/// As ReducibleSource::readReduced().
struct DecodeReducedJpeg {
    static constexpr const char* name = "image/reduce";
    using Reply = std::vector<std::byte>;

    LentFile file;
    /// Of the result.
    Shape shape;

    auto wireFields() { return std::tie(file, shape); }
};

} // namespace netloupe
