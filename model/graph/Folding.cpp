#include "model/graph/Folding.h"

namespace netloupe {
namespace {

/// Whether the same operands always give the same results.
bool isPure(const Node& node)
{
    return node.op->family != OperatorFamily::Control && node.op->family != OperatorFamily::Custom &&
           node.op->kind != QLatin1String("RANDOM");
}

/// By value, with a graph's outputs counted as uses.
std::vector<int> useCounts(const Graph& graph)
{
    std::vector<int> counts(graph.values.size());
    for (const Node& node : graph.nodes) {
        for (const int input : node.inputs) {
            if (input != noValue)
                ++counts[input];
        }
    }
    for (const int output : graph.outputs)
        ++counts[output];
    return counts;
}

} // namespace

bool holdsParameters(const Value& value)
{
    const Tensor& tensor = value.tensor;
    const bool isIndexType = tensor.type == ElementType::Int32 || tensor.type == ElementType::Int64 ||
                             tensor.type == ElementType::Bool;
    return value.isConstant() && isNumeric(tensor.type) && (!isIndexType || tensor.quantization.isSet());
}

std::vector<int> weightOrigins(const Graph& graph)
{
    std::vector<int> origins(graph.values.size(), noValue);
    for (int value = 0; value < std::ssize(origins); ++value) {
        if (graph.values[value].isConstant() && !graph.values[value].isVariable)
            origins[value] = value;
    }
    for (const int input : graph.inputs)
        origins[input] = noValue;
    std::vector<bool> isOutput(graph.values.size());
    for (const int output : graph.outputs)
        isOutput[output] = true;
    // Counted on demand, since most graphs have no node that works on weights alone.
    std::vector<int> uses;
    for (const Node& node : graph.nodes) {
        if (!std::ranges::all_of(node.inputs,
                                 [&](int input) { return input == noValue || origins[input] != noValue; }))
            continue;
        if (uses.empty())
            uses = useCounts(graph);
        if (std::ranges::any_of(node.outputs,
                                [&](int output) { return output != noValue && isOutput[output]; }) ||
            std::ranges::none_of(node.outputs,
                                 [&](int output) { return output != noValue && uses[output] > 0; }) ||
            !isPure(node))
            continue;
        int largest = noValue;
        for (const int input : node.inputs) {
            if (input != noValue && (largest == noValue || graph.values[origins[input]].tensor.count() >
                                                               graph.values[largest].tensor.count()))
                largest = origins[input];
        }
        for (const int output : node.outputs) {
            if (output != noValue && origins[output] == noValue)
                origins[output] = largest;
        }
    }
    return origins;
}

std::vector<int> requantizedOrigins(const Graph& graph)
{
    const auto is = [&](const Node& node, const char* kind) {
        return node.op->family == OperatorFamily::Quantization && node.op->kind == QLatin1String(kind) &&
               !node.inputs.empty() && node.inputs[0] != noValue && node.outputs.size() == 1 &&
               node.outputs[0] != noValue &&
               std::all_of(node.inputs.begin() + 1, node.inputs.end(),
                           [&](int scale) { return scale == noValue || graph.values[scale].isConstant(); });
    };
    std::vector<int> otherUses = useCounts(graph);
    std::vector<bool> isDequantized(graph.values.size());
    for (const Node& node : graph.nodes) {
        if (is(node, "DEQUANTIZE")) {
            --otherUses[node.inputs[0]];
            isDequantized[node.inputs[0]] = true;
        }
    }
    std::vector<int> origins(graph.values.size(), noValue);
    for (const Node& node : graph.nodes) {
        if (is(node, "QUANTIZE") && isDequantized[node.outputs[0]] && otherUses[node.outputs[0]] == 0)
            origins[node.outputs[0]] =
                origins[node.inputs[0]] == noValue ? node.inputs[0] : origins[node.inputs[0]];
        else if (is(node, "DEQUANTIZE") && otherUses[node.inputs[0]] == 0)
            origins[node.outputs[0]] = origins[node.inputs[0]];
    }
    return origins;
}

} // namespace netloupe
