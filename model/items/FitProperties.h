#pragma once

#include "model/items/Properties.h"

namespace netloupe {

struct Fit;

/// Where a value lies in the arena, or where a node runs. It has no lines for any other place.
Property fitProperties(const Fit& fit, const Place& place);

} // namespace netloupe
