#pragma once

#include "model/layout/Diagram.h"

namespace netloupe {

/// Groups the diagram's nodes by their names, which part at `/`, and at `_` or `.` after a number: the scopes
/// of `net/conv3_block1_out` are `net`, `conv3` and `conv3_block1`. Scopes that hold one node or nearly all
/// are left out. Alike scopes in a row get a scope around them.
void findScopes(Diagram& diagram, const Graph& graph);

/// Puts one box in the place of each folded scope.
void foldScopes(Diagram& diagram, const Folds& folds);

/// Its title, with how often it repeats.
QString scopeLabel(const Diagram::Scope& scope);

} // namespace netloupe
