#pragma once

#include "model/document/Ports.h"
#include "model/input/InputRecipe.h"

namespace netloupe {

/// Makes the recipe take an array as samples, without the flags that a run would ask for: its first axis
/// counts them, bytes in the shape of pictures are pixels, and other numbers are converted. Integers may be
/// in the scale of one of `otherInputs`.
void takeAsSamples(InputRecipe& recipe, const Value& input, std::span<const Port> otherInputs);

/// For a recipe of that kind whose items have the shape of pictures, and whole numbers from 0 to 255 in the
/// first few: takes them as pixels, and gives whether it did.
bool takeWholeNumbersAsPixels(InputRecipe& recipe, const Value& input);

} // namespace netloupe
