#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

/// ONNX Runtime's own format: an ONNX graph after its optimiser, in a FlatBuffer. It is only viewed.
const FileFormat& ortFormat();

} // namespace netloupe
