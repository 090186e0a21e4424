#pragma once

#include "io/core/Format.h"

namespace netloupe {

/// Whatever libsndfile reads, as float32 of [frames, channels] from -1 to 1, with the attribute
/// `sample_rate`.
Format soundFormat();

} // namespace netloupe
