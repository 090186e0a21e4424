#pragma once

#include "io/core/Format.h"

namespace netloupe {

/// An ONNX model's graphs are its main graph, its local functions in the file's order, then the nodes'
/// bodies.
Format onnxFormat();

} // namespace netloupe
