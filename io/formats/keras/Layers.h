#pragma once

#include "io/core/LayerShapes.h"

namespace netloupe::keras {

const OperatorTable& layerTable();
LayerFacts layerFacts(const Graph& graph, const Node& node);

} // namespace netloupe::keras
