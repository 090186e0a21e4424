#pragma once

#include "io/core/OperatorTable.h"

namespace netloupe::pytorch {

const OperatorTable& atenOperators();

} // namespace netloupe::pytorch
