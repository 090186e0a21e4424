#pragma once

#include "model/compare/Comparison.h"

// A comparison as the window hands it to its child process, and its result: private files in a temporary
// folder. Failures throw Error.
namespace netloupe {

/// `sources` open the sides that run. The tensors of the others are written into the folder.
void writeComparisonRequest(const QString& folder, const Comparison& comparison,
                            const std::array<QString, 2>& sources, const Progress& progress);

/// In the child: compares, and leaves the result in the folder.
void answerComparisonRequest(const QString& folder, const RunnerFactory& makeRunner,
                             const Progress& progress);

/// The watched tensors stay in their file, which may be deleted afterwards.
ComparisonResult readComparisonResult(const QString& folder);

} // namespace netloupe
