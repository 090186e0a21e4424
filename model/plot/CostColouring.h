#pragma once

#include "model/analysis/CostTable.h"
#include "model/plot/NodeColouring.h"

namespace netloupe {

/// By the name, it is the operator that gives the colour.
NodeColouring colouringBy(const CostTable& table, CostTable::Column column);

} // namespace netloupe
