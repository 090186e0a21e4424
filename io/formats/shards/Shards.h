#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

/// Hugging Face's index of the files that hold a model's weights, or the folder that has one.
const FileFormat& shardsFormat();

} // namespace netloupe
