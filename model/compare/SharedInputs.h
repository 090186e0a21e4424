#pragma once

#include "model/compare/Comparison.h"

namespace netloupe {

/// The model that the user gives inputs to: A, or B if only that runs. Null if neither does.
const Side* leadingSide(const Comparison& comparison);

/// The tensors of the side that does not run which stand for the inputs of the other, under those inputs'
/// keys.
Entries dumpedInputs(const Comparison& comparison);

/// The leading model's inputs and their recipes, changed to the types that lose nothing for either model.
/// Integers of a quantised input's type are its stored values, and other numbers are real values. Random
/// values, and pictures without a range of their own, span the range of the quantised input, if there is one.
struct SharedInputs {
    SharedInputs(const Comparison& comparison, std::span<const Port> inputs,
                 std::span<const InputRecipe> chosen);

    std::vector<PreparedInput> prepared(const Symbols& symbols) const
    {
        return prepareInputs(ports, recipes, symbols);
    }

    std::vector<Port> ports;
    std::vector<InputRecipe> recipes;
};

} // namespace netloupe
