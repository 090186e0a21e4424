#pragma once

#include "io/formats/image/ImageHeader.h"
#include "io/formats/image/PictureFile.h"

namespace netloupe {

/// PNG, JPEG, BMP, GIF, WebP and PBM.
PictureFile readWithQt(const BytesPtr& bytes, const ImageHeader& header, const QString& name);

} // namespace netloupe
