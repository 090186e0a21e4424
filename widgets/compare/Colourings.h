#pragma once

#include "model/compare/Findings.h"
#include "model/compare/ModelDiff.h"
#include "model/plot/NodeColouring.h"

// A comparison as the colours of one side's graph; 0 is A.
namespace netloupe {

/// A mismatch has the colour of NaN.
NodeColouringPtr colouringBy(const Findings& findings, const Metric& metric, int side);
NodeColouringPtr colouringBy(const std::vector<ModelChange>& changes, int side);
QRgb colourOfChange(ModelChange::Kind kind);

/// Errors span many orders of magnitude; shares and decibels do not.
bool isShownLogarithmically(const Metric& metric);

} // namespace netloupe
