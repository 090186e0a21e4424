#pragma once

#include "model/document/Document.h"

// What a model weighs and how much it computes, from declared shapes alone. No value is read.
namespace netloupe {

struct Cost {
    /// Weights that are floats or quantised, whether stored plainly, packed, or generated from a constant
    /// shape. Shapes, axes, indices and scales do not count.
    std::int64_t parameters = 0;
    /// What those take: packed ones as they are stored, and sparse and generated ones dense.
    std::int64_t parameterBytes = 0;
    /// Multiply-accumulates of convolutions, matrix products and recurrent layers, for one pass.
    std::int64_t macs = 0;

    /// Stops at the largest number instead of overflowing.
    Cost& operator+=(const Cost& other);
};

Cost costOf(const Graph& graph, const Node& node);
/// A constant counts once, however many nodes use it. Subgraphs that the nodes call are not included.
Cost costOf(const Graph& graph);
/// All graphs of all models, each once, as is a buffer that graphs share.
Cost costOf(const Document& document);

struct OperatorUse {
    QString name;
    std::int64_t nodes = 0;
    Cost cost;
};

/// The operators of all graphs, the most frequent first. A weight counts once for each.
std::vector<OperatorUse> operatorInventory(const Document& document);

} // namespace netloupe
