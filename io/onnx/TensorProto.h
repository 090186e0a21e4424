#pragma once

#include "io/core/Format.h"

namespace netloupe {

/// One ONNX TensorProto in a `.pb` file.
Format tensorProtoFormat();

} // namespace netloupe
