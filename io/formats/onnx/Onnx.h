#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

/// An ONNX model's graphs are its main graph, its local functions in the file's order, then the nodes'
/// bodies.
const FileFormat& onnxFormat();

} // namespace netloupe
