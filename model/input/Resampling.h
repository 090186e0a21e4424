#pragma once

#include "model/tensor/Tensor.h"

namespace netloupe {

/// A sound of float32 [frames, channels] at another rate, computed a block at a time as it is read. Throws
/// Error if the rates are too far apart.
Tensor resampled(const Tensor& sound, std::int64_t fromRate, std::int64_t toRate);

} // namespace netloupe
