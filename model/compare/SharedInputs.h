#pragma once

#include "model/compare/Comparison.h"

namespace netloupe {

/// The model that the user gives inputs to: A, or B if only that runs. Null if neither does.
const Side* leadingSide(const Comparison& comparison);

/// The tensors of the side that does not run which stand for the inputs of the other, under those inputs'
/// keys.
Entries dumpedInputs(const Comparison& comparison);

/// As prepareInputs() for the leading model, but in the types that lose nothing for either. Integers of a
/// quantised input's type are its stored values, and other numbers are real values. Random values, and
/// pictures without a range of their own, span the range of the quantised input, if there is one.
std::vector<PreparedInput> prepareSharedInputs(const Comparison& comparison, std::span<const Port> inputs,
                                               std::span<const InputRecipe> recipes, const Symbols& symbols);

} // namespace netloupe
