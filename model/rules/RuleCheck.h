#pragma once

#include "model/document/Document.h"

namespace netloupe {

class RuntimeRules;

/// The nodes that the runtime would refuse, as errors, or compute wrongly, as warnings. Those of a version
/// that is newer than the table are not judged.
std::vector<Problem> brokenRules(const RuntimeRules& runtime, const Model& model, int modelIndex);

/// Only the biases, whose rule holds for any runtime.
std::vector<Problem> misfittingBiases(const RuntimeRules& runtime, const Model& model, int modelIndex);

} // namespace netloupe
