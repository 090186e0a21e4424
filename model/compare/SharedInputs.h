#pragma once

#include "model/compare/Comparison.h"

namespace netloupe {

/// The model that the user gives inputs to: A, or B if only that runs. Null if neither does.
const ComparedSide* leadingSide(const Comparison& comparison);

/// The tensors of the side that does not run which stand for the inputs of the other, under those inputs'
/// keys.
Entries dumpedInputs(const Comparison& comparison);

/// The plan's carries among a side's own ports, so that each model keeps its own state. A model that is
/// isolated, or lacks the output, gets the leader's state instead.
std::vector<Carry> carriesFor(const Comparison& comparison, int side);

/// The values that the plan gives to inputs with a default, for a side's inputs of the same names. Throws
/// Error if it lacks one.
std::vector<Override> overridesFor(const Comparison& comparison, int side);

/// The leading model's inputs and their recipes, changed to the types that lose nothing for either model.
/// Integers of a quantised input's type are its stored values, and other numbers are real values. Random
/// values span the range of the quantised input, if there is one. Pictures follow the stronger of the two
/// models' pixel rules.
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
