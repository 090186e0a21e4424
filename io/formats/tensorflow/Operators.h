#pragma once

#include "io/core/LayerShapes.h"

namespace netloupe::tensorflow {

const OperatorTable& operatorTable();
LayerFacts operatorFacts(const Graph& graph, const Node& node);

} // namespace netloupe::tensorflow
