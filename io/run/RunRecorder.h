#pragma once

#include "model/core/Progress.h"
#include "model/run/RunPlan.h"
#include "model/run/RunnerPool.h"

namespace netloupe {

/// Runs the plan's items, side by side where they are independent, and appends what they give to a record
/// file at `path` in their order. A failure of the model ends the run with an error record; only a failure to
/// make a runner or to write the file throws.
void recordRun(const Document& document, const RunnerPool::Make& makeRunner, const RunPlan& plan,
               const QString& path, const Progress& progress = {});

} // namespace netloupe
