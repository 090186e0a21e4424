#pragma once

#include "model/edit/Revision.h"

namespace netloupe {

/// Shapes from the interpreter's kernels and from ONNX Runtime.
std::shared_ptr<const EditSupport> localEditSupport();

} // namespace netloupe
