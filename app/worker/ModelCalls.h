#pragma once

#include "io/worker/WorkerCalls.h"

namespace netloupe {

/// Running, comparing, and ONNX Runtime's inference of shapes.
void addModelCalls(WorkerCalls& calls);

} // namespace netloupe
