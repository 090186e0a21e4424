#pragma once

#include "model/edit/Draft.h"

namespace netloupe {

/// Makes the edit in the draft, and nothing that follows from it. Throws Error.
void makeEdit(Draft& draft, const Edit& edit);

} // namespace netloupe
