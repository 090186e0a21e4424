#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

const FileFormat& ggufFormat();

} // namespace netloupe
