#pragma once

#include "model/edit/Revision.h"

namespace netloupe {

/// Cuts a model of one graph into models of a few nodes each, whose shapes are inferred one after another.
/// The arguments outlive it.
class Stretches {
public:
    struct Stretch {
        Model model;
        ModelOrigin origin;
    };

    Stretches(const Model& model, const ModelOrigin& origin);

    /// The nodes from `first` up to `end`. What they take from others is an input, declared as in `known`. If
    /// that is not possible, or its values may give a shape, the nodes that compute it come along.
    Stretch between(int first, int end, const std::vector<Value>& known) const;

private:
    const Graph& m_graph;
    Model m_emptyModel;
    const ModelOrigin& m_origin;
    std::vector<int> m_producers;
    /// By value: whether constants and shapes settle it.
    std::vector<bool> m_isFoldable;
};

} // namespace netloupe
