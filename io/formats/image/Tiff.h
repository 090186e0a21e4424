#pragma once

#include "io/formats/image/PictureFile.h"

namespace netloupe {

/// Every page but thumbnails, with the type and the channels that it stores.
PictureFile readTiff(const BytesPtr& bytes, const QString& name);

} // namespace netloupe
