#pragma once

#include "model/fit/Fit.h"
#include "model/plot/NodeColouring.h"

namespace netloupe {

/// By where each node runs.
NodeColouring colouringBy(const Fit& fit);

} // namespace netloupe
