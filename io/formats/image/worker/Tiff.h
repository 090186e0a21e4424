#pragma once

#include "io/formats/image/Pages.h"
#include "model/core/Bytes.h"

namespace netloupe {

/// Every page but thumbnails, with the type and the channels that it stores.
PicturePages readTiff(const BytesPtr& bytes);

} // namespace netloupe
