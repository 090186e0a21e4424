#pragma once

#include "model/edit/Revision.h"
#include "model/run/Runner.h"

namespace netloupe {

/// A runner for the document's package, or else its model. Throws Error if it has neither, or is wired
/// wrongly. Operators that we lack are no error here: the run goes as far as it can.
std::unique_ptr<Runner> makeRunner(DocumentPtr document, const RunnerOptions& options = {});

/// The same for a document with edits that no file holds.
std::unique_ptr<Runner> makeRevisionRunner(const Revision& revision, const RunnerOptions& options);

/// Why the document cannot be run at all, and what to do; empty if it can.
QString missingRuntime(const Document& document);

/// The names of the document's operators that have no kernel, each once. It reads no payload.
QStringList unsupportedOperators(const Document& document);

} // namespace netloupe
