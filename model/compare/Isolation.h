#pragma once

#include "model/compare/ComparedSide.h"

namespace netloupe {

/// A model in which the users of some tensors take new inputs instead, so that each operator can be fed by
/// itself. The nodes and values that it had keep their places.
struct IsolatedModel {
    IsolatedModel(const ComparedSide& side, const std::vector<bool>& isFed);

    DocumentPtr document;
    /// The member that each new input stands for; they follow the model's own inputs.
    std::vector<int> fedMembers;
};

} // namespace netloupe
