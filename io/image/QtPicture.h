#pragma once

#include "io/image/ImageHeader.h"
#include "io/image/PictureFile.h"

namespace netloupe {

/// PNG, JPEG, BMP, GIF, WebP and PBM.
PictureFile readWithQt(const BytesPtr& bytes, const ImageHeader& header, const QString& name);

} // namespace netloupe
