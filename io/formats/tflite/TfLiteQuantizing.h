#pragma once

#include "model/edit/QuantizingEditor.h"

namespace netloupe {

/// For TFLite and circle, whose kernels take integer tensors that carry their scales.
const QuantizingEditor& tfliteQuantizing();

} // namespace netloupe
