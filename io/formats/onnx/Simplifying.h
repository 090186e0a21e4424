#pragma once

#include "model/edit/QuantizingEditor.h"

namespace netloupe::onnx {

/// Empty for any other node.
std::optional<LayerForm> layerOf(const Graph& graph, const Node& node);

/// As QuantizingEditor::simplify().
void simplifyForQuantizing(Draft& draft, const edit::Quantize& edit);

} // namespace netloupe::onnx
