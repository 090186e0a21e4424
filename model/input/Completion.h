#pragma once

#include "model/input/InputRecipe.h"

namespace netloupe {

/// Whether the input is one number that tells the model the rate of its sound, to judge by its name.
bool takesSampleRate(const Port& input);

/// The recipes with what the model and the other inputs settle: the evidence on pixels, the sample rate, and
/// the value of an input that takes that rate and has none. Reads some of the model's constants.
std::vector<InputRecipe> completedRecipes(const Document& document, std::span<const Port> inputs,
                                          std::span<const InputRecipe> chosen);

} // namespace netloupe
