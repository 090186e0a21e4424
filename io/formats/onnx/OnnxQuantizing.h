#pragma once

#include "model/edit/QuantizingEditor.h"

namespace netloupe {

/// The QDQ form: nodes stay as they are, between nodes that quantise and dequantise.
const QuantizingEditor& onnxQuantizing();

} // namespace netloupe
