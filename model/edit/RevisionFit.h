#pragma once

#include "model/edit/Revision.h"
#include "model/fit/Fit.h"

namespace netloupe {

/// Of the model as a save would write it. Throws Error if it cannot be judged.
Fit fitOf(const Revision& revision, Target target, const Progress& progress = {});

} // namespace netloupe
