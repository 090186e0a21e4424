#pragma once

#include "model/document/Ports.h"

#include <array>

namespace netloupe {

/// What a classifier says of one item.
struct ChosenClass {
    /// -1 if all scores are NaN.
    std::int64_t index = -1;
    double score = 0;
    /// The second to the fifth, or -1.
    std::array<std::int64_t, 4> runnersUp{-1, -1, -1, -1};
};

/// The position of the output that holds the classes: the first that a softmax gives, or else the first.
std::size_t classifierOutputOf(const Document& document, std::span<const Port> outputs);
/// One number is a class itself, or the probability or logit of class 1. Throws Error for an output that
/// holds neither that nor one row of scores.
ChosenClass chosenClassOf(const Document& document, std::span<const Port> ports,
                          std::span<const Tensor> outputs);

} // namespace netloupe
