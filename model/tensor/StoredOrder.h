#pragma once

#include "model/tensor/Tensor.h"

namespace netloupe {

/// The same stored values, perhaps without scales, in the order that is cheapest to read, for work that any
/// order serves.
Tensor inStoredOrder(const Tensor& tensor);

} // namespace netloupe
