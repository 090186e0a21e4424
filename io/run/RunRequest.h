#pragma once

#include "model/core/Progress.h"
#include "model/run/RunPlan.h"
#include "model/run/RunResult.h"

// A run as the window hands it to its child process: files in a temporary folder, so that no text from a
// model ever passes through a command line.
namespace netloupe {

struct RunRequest {
    /// What opens the document: its path, or that of a copy with its edits.
    QString source;
    RunPlan plan;
};

/// Writes the plan with the inputs of its items, and gives those inputs as they read back.
RunResult writeRunRequest(const QString& folder, const Document& document, const RunRequest& request,
                          const Progress& progress = {});
RunRequest readRunRequest(const QString& folder);

/// Where the child records the run.
QString runResultPath(const QString& folder);

} // namespace netloupe
