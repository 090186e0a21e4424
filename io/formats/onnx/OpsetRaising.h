#pragma once

#include "model/edit/Draft.h"

namespace netloupe::onnx {

/// Rewrites the nodes whose operators have changed since the model's opset, unless that is `opset` or later
/// already. Throws Error for one that has no equal there.
void raiseOpset(Draft& draft, std::int64_t opset);

} // namespace netloupe::onnx
