#pragma once

#include "model/edit/Revision.h"
#include "model/run/Runner.h"

namespace netloupe::ort {

/// Runs the main graph of an ONNX document as it was opened. Throws Error if ONNX Runtime is missing.
/// A run without an observer has nothing to keep apart, so its graph is optimised as in other programs.
std::unique_ptr<Runner> makeOnnxRunner(const Revision& revision, const RunnerOptions& options);

} // namespace netloupe::ort
