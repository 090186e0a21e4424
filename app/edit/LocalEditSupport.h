#pragma once

#include "model/edit/Revision.h"

namespace netloupe {

/// Shapes from the interpreter's kernels, and operators from the formats' schemas.
std::shared_ptr<const EditSupport> localEditSupport();

} // namespace netloupe
