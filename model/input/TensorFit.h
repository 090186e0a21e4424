#pragma once

#include "model/input/InputRecipe.h"

namespace netloupe {

/// One item of the recipe's data, in the input's type and shape. Throws Error naming what does not fit.
Tensor fittedTensor(Tensor data, const Value& input, const InputRecipe& recipe, Assumptions& assumptions);

/// The whole windows along the data's first axis, `hop` apart, each of the length that the input takes.
/// Throws Error if the input does not say a length, or the data is shorter.
FeedPtr tensorWindows(const Tensor& data, const Value& input, std::int64_t hop);

} // namespace netloupe
