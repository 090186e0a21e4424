#pragma once

#include "model/edit/Revision.h"

namespace netloupe {

/// The edit with copies of all that it brings from other files, which may then change or go. For a model
/// that is added to a package, `source` is its revision. Throws Error.
Edit selfContained(const Edit& edit, const Revision& source, const Progress& progress);

} // namespace netloupe
