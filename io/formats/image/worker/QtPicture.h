#pragma once

#include "io/formats/image/ImageHeader.h"
#include "io/formats/image/Pages.h"

namespace netloupe {

/// PNG, JPEG, BMP, GIF, WebP and PBM.
PicturePages readWithQt(const BytesPtr& bytes, const ImageHeader& header);

/// At the size of `shape`, which is upright.
Array readScaledJpeg(const BytesPtr& bytes, const Shape& shape);

} // namespace netloupe
