#pragma once

#include "model/rules/RuntimeRules.h"

// How the scales of a node's operands depend on each other.
namespace netloupe {

/// Whether the two give the same real values, but for rounding.
bool isSameScale(const Quantization& first, const Quantization& second);

/// What a bias needs: the input's scale times that of the weights, channel by channel. Unset if either has
/// none.
Quantization biasQuantization(const Quantization& input, const Quantization& weights);

/// The largest factor between a product of two operands and the output; 0 unless all have scales.
double gainOf(const Quantization& first, const Quantization& second, const Quantization& output);

struct SharingOperands {
    std::vector<int> inputs;
    std::vector<int> outputs;
};

/// The node's operands that must have one scale and zero point.
SharingOperands sharingOperands(const OperatorRules& rules, const Graph& graph, const Node& node);

/// The scale that the operator prescribes for its first output; null if that is free.
const Quantization* fixedOutputScale(const OperatorRules& rules, const Graph& graph, const Node& node);

/// `the scale 0.5 and the zero point -128`
QString scaleText(const Quantization& quantization);

} // namespace netloupe
