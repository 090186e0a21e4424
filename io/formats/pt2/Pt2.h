#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

const FileFormat& pt2Format();

} // namespace netloupe
