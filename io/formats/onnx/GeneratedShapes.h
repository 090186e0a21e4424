#pragma once

#include "model/graph/Model.h"

namespace netloupe::onnx {

/// Gives what ConstantOfShape makes from a constant its type and shape, so that such weights can be counted
/// without reading the file again.
void declareGeneratedShapes(Model& model);

} // namespace netloupe::onnx
