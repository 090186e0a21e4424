#pragma once

#include "model/core/Progress.h"
#include "model/run/RunPlan.h"

namespace netloupe {

/// Runs the plan's items one after another, and appends what they give to a record file at `path`.
/// A failure of the model ends the run with an error record; only a failure to write the file throws.
void recordRun(const Document& document, Runner& runner, const RunPlan& plan, const QString& path,
               const Progress& progress = {});

} // namespace netloupe
