#pragma once

#include "model/edit/Draft.h"

namespace netloupe {

/// After edits of scales or wiring: carries new scales through the nodes that only move values, and stores
/// each bias for the scales that its layer has now. Gives whether it changed anything. Throws Error for a
/// bias that no longer fits its type.
bool followScales(Draft& draft, const Revision& base, const Place& graph);

} // namespace netloupe
