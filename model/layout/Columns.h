#pragma once

#include "model/layout/LayerGraph.h"

namespace netloupe {

/// The third step of the layout: the centre of each vertex across the flow. Neighbours in a row stay `gap`
/// apart, the main path is one straight line at 0, and trunks and branches are straight wherever they cross
/// nothing that is.
std::vector<double> placeColumns(const LayerGraph& graph, std::span<const double> widths, double gap);

} // namespace netloupe
