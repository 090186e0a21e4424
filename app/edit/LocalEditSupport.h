#pragma once

#include "model/edit/Revision.h"

namespace netloupe {

/// Shapes from the interpreter's kernels and from ONNX Runtime.
std::shared_ptr<const EditSupport> localEditSupport();
/// The same without the worker, for a process that runs the model anyway.
std::shared_ptr<const EditSupport> inProcessEditSupport();

} // namespace netloupe
