#pragma once

#include "model/edit/Draft.h"

// What edits imply for the rest of a model. Each compares with `base`, so that what the file came with stays.
namespace netloupe {

/// Removes the nodes that an output depended on, and none does now. Gives whether there were any.
bool dropNodesLeftDead(Draft& draft, const Revision& base, const Place& graph);

/// Gives new nodes their operator's version, and raises that of others where they use a later feature.
void raiseVersions(Draft& draft, const Revision& base, const Place& graph);

} // namespace netloupe
