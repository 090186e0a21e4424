#pragma once

#include "model/rules/RuntimeRules.h"

namespace netloupe {

/// The lowest version of its operator that has all that the node uses.
int versionNeeded(const OperatorRules& rules, const Graph& graph, const Node& node);

/// The first release of the runtime that has this version; null if the table does not know it.
QVersionNumber releaseWith(const OperatorRules& rules, int version);

} // namespace netloupe
