#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

/// The reader of each takes the other's files too, whatever they are called.
const FileFormat& tfliteFormat();
const FileFormat& circleFormat();

} // namespace netloupe
