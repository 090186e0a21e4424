#pragma once

#include "model/graph/Operator.h"

namespace netloupe {

/// What a common operator of any format does, in a sentence; empty for others.
QString operatorNote(const Operator& op);

} // namespace netloupe
