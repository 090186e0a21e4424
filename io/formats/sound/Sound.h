#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

/// Whatever libsndfile reads, as float32 of [frames, channels] from -1 to 1, with the attribute
/// `sample_rate`.
const FileFormat& soundFormat();

} // namespace netloupe
