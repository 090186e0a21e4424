#pragma once

#include "io/core/Format.h"

namespace netloupe {

Format safetensorsFormat();

} // namespace netloupe
