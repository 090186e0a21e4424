#pragma once

#include "model/graph/Model.h"

namespace netloupe {

/// By graph: whether the edits that made `model` of `before` have left it without a caller. A graph that had
/// none before either may have one that we do not know, so it counts only with `includesNeverCalled`.
std::vector<bool> graphsLeftUncalled(const Model& model, const Model& before, bool includesNeverCalled);

} // namespace netloupe
