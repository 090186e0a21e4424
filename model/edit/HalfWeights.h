#pragma once

#include "model/edit/Draft.h"

namespace netloupe {

/// Gives a model's constant another type. Nodes that compute in float32 get a float16 one through a node that
/// widens it, which goes again when the constant is converted back.
void convertConstant(Draft& draft, const Place& constant, const edit::ConvertType& edit);

} // namespace netloupe
