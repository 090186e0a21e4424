#pragma once

#include "model/tensor/Statistics.h"

class QImage;

namespace netloupe {

/// A tensor of image layout (see imageLayoutOf) as a picture, thinned to `maxSide` if it is larger. Bytes are
/// shown as they are; other values are stretched from the statistics' minimum to their maximum.
QImage pictureOf(const Tensor& tensor, std::int64_t batchIndex, const Statistics& statistics, int maxSide);

} // namespace netloupe
