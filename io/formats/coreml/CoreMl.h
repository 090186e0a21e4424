#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

const FileFormat& coreMlFormat();

} // namespace netloupe
