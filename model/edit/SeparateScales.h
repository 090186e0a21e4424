#pragma once

#include "model/edit/Draft.h"

#include <optional>

// Mending a quantised concatenation whose inputs are of unlike range, such as a detector's boxes and scores.
namespace netloupe {

/// The value as it was before any node that only gives it another scale.
int beforeRescaling(const Graph& graph, const std::vector<int>& producers, int value);

/// The nodes from a concatenation on to the outputs, if they only move values or change their scale. Only
/// then can it compute in float to any gain.
std::optional<std::vector<int>> movesToOutputs(const Model& model, int concatenation);

void editModel(Draft& draft, const edit::SeparateScales& edit);

} // namespace netloupe
