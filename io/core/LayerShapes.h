#pragma once

#include "io/core/OperatorTable.h"
#include "model/graph/Model.h"

// Shapes, and so costs, for formats that declare only those of the inputs.
namespace netloupe {

/// A layer's options in common terms. A list that is empty means 1 for each axis, or no padding.
struct LayerFacts {
    bool putsChannelsFirst = false;
    /// For each spatial axis.
    Shape kernel;
    Shape strides;
    Shape dilations;
    /// Of both ends together.
    Shape padding;
    bool padsToSameSize = false;
    bool isGlobal = false;
    bool keepsAxes = false;
    /// Of the result; 0 for as many as come in.
    std::int64_t channels = 0;
    std::int64_t axis = -1;
    /// The result's shape where the layer knows it. One size may be -1.
    std::optional<Shape> target;
    /// Set where the result has another type than input 0.
    ElementType type = ElementType::Unknown;
};

/// Gets a node whose input 0 has a shape, or a reshape.
using LayerFactsOf = LayerFacts (*)(const Graph&, const Node&);

/// Gives a shape to each node's first result that lacks one, by the trait `shape` of its operator: `same`,
/// `broadcast`, `window`, `spread`, `dense`, `lookup`, `concat` or `target`. Activations and normalisations
/// are `same`. Past any other operator, and any open axis but the first, shapes stay unknown.
void followShapes(Graph& graph, const OperatorTable& operators, LayerFactsOf factsOf);

} // namespace netloupe
