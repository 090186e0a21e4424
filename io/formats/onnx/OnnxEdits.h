#pragma once

#include "model/edit/ModelEditor.h"

namespace netloupe {

/// In ONNX, scales are operands, and shapes are declared only here and there.
const ModelEditor& onnxEditor();
const RuntimeRules& onnxRules();

} // namespace netloupe
