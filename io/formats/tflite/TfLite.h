#pragma once

#include "io/core/Format.h"

namespace netloupe {

/// TFLite and circle models.
Format tfliteFormat();

} // namespace netloupe
