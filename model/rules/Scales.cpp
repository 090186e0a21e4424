#include "model/rules/Scales.h"

#include "model/core/Text.h"

#include <cmath>

namespace netloupe {

bool isSameScale(const Quantization& first, const Quantization& second)
{
    const auto isNear = [](float a, float b) { return std::abs(a - b) <= 1e-5F * std::max(a, b); };
    return first.zeroPoints == second.zeroPoints && first.blocks == second.blocks &&
           std::ranges::equal(first.scales, second.scales, isNear);
}

Quantization biasQuantization(const Quantization& input, const Quantization& weights)
{
    Quantization bias;
    for (const float scale : input.scales.size() == 1 ? std::span(weights.scales) : std::span<const float>())
        bias.scales.push_back(scale * input.scales[0]);
    bias.zeroPoints.resize(bias.scales.size());
    return bias;
}

double gainOf(const Quantization& first, const Quantization& second, const Quantization& output)
{
    if (first.scales.empty() || second.scales.empty() || output.scales.empty() || !(output.scales[0] > 0))
        return 0;
    return double(std::ranges::max(first.scales)) * std::ranges::max(second.scales) / output.scales[0];
}

SharingOperands sharingOperands(const OperatorRules& rules, const Graph& graph, const Node& node)
{
    SharingOperands operands;
    if (node.outputs.empty() || node.outputs[0] == noValue || (rules.sharing.empty() && !rules.sharesAll) ||
        (rules.rescaledType != ElementType::Unknown &&
         graph.values[node.outputs[0]].tensor.type == rules.rescaledType))
        return operands;
    if (rules.sharesAll)
        operands.inputs = node.inputs;
    for (const int position : rules.sharing)
        operands.inputs.push_back(inputAt(node, position));
    // The further outputs of a split are values too, but those of a search are indices.
    const ElementType type = graph.values[node.outputs[0]].tensor.type;
    std::ranges::copy_if(node.outputs, std::back_inserter(operands.outputs), [&](int output) {
        return output != noValue && graph.values[output].tensor.type == type;
    });
    std::erase(operands.inputs, noValue);
    return operands;
}

const Quantization* fixedOutputScale(const OperatorRules& rules, const Graph& graph, const Node& node)
{
    // A node that widens its input is a form of its own.
    if (node.outputs.empty() || node.outputs[0] == noValue || inputAt(node, 0) == noValue ||
        graph.values[node.inputs[0]].tensor.type != graph.values[node.outputs[0]].tensor.type)
        return nullptr;
    const auto fixed = rules.fixedOutput.find(graph.values[node.outputs[0]].tensor.type);
    return fixed == rules.fixedOutput.end() ? nullptr : &fixed->second;
}

QString scaleText(const Quantization& quantization)
{
    if (quantization.scales.size() != 1)
        return quantization.isSet() ? Tr::tr("a scale for each channel") : Tr::tr("no scale");
    return formatted(Tr::tr("the scale %1 and the zero point %2"), quantization.scales[0],
                     quantization.zeroPoints[0]);
}

} // namespace netloupe
