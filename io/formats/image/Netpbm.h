#pragma once

#include "io/formats/image/ImageHeader.h"
#include "io/formats/image/Pages.h"

namespace netloupe {

/// PGM and PPM, whose 16 bits Qt would reduce to 8. White becomes 255, or 65535 if it is above that.
PicturePages readNetpbm(const BytesPtr& bytes, const ImageHeader::Netpbm& header);

} // namespace netloupe
