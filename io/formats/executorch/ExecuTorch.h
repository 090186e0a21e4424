#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

const FileFormat& execuTorchFormat();

} // namespace netloupe
