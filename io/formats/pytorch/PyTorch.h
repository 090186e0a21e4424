#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

/// Checkpoints in either layout, and the weights of TorchScript.
const FileFormat& pyTorchFormat();

} // namespace netloupe
