#pragma once

#include "model/document/Document.h"

namespace netloupe {

struct InferredValue {
    ElementType type = ElementType::Unknown;
    Shape shape;
};

struct InferredShapes {
    /// By graph, then by value. Empty where only a run can tell: after an operator that we lack or a node in
    /// `problems`, and where the shape depends on data.
    std::vector<std::vector<std::optional<InferredValue>>> values;
    /// The nodes whose operands do not fit, each with its place.
    std::vector<Problem> problems;
};

/// The type and shape that each value would have in a run, from the declared inputs and constants of the main
/// graph and of each signature; what the model declares for other values is not used, except for the types
/// that an operator such as CAST takes from its output. A subgraph gets its inputs from the last node to call
/// it. It reads only small constants. `modelIndex` goes into the problems' places.
InferredShapes inferShapes(const Model& model, int modelIndex = 0);

} // namespace netloupe
