#pragma once

#include "model/compare/ComparedSide.h"

namespace netloupe {

/// A side's graph in the units that converters keep: a node with those after it that another format may fuse
/// into it, such as a bias, a ReLU or a quantisation. Tensors are the side's members.
struct Layers {
    struct Step {
        Place place;
        const Node* node;
        QString kind;
        /// Those that depend on the model's inputs or state.
        std::vector<int> inputs;
        /// Constants, and what is computed from nothing else.
        std::vector<int> weights;
        std::vector<int> outputs;
    };
    using Layer = std::vector<Step>;

    explicit Layers(const ComparedSide& side);

    /// In the order of execution of their first steps.
    std::vector<Layer> all;
    /// By member: the layer that computes it, or -1; and those whose first step takes it.
    std::vector<int> producers;
    std::vector<std::vector<int>> users;
};

/// As a step of its own, or fused into one.
bool hasActivation(std::span<const Layers::Step> steps);

} // namespace netloupe
