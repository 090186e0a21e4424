#pragma once

#include "model/core/Progress.h"
#include "model/document/Document.h"

// ONNX Runtime infers shapes in a process of its own, so that a model that crashes it costs no edits.
namespace netloupe {

/// The hidden command of netloupe-cli that calls printDeclarations().
constexpr const char* declaringCommand = "declare-outputs";

/// Throws Error with ONNX Runtime's reason.
std::vector<Value> declareOutputsInChild(const EncodedModel& model, const Progress& progress);

/// Takes a model on standard input, and writes what is inferred for its outputs to standard output.
void printDeclarations(const QString& folder);

} // namespace netloupe
