#include "model/analysis/ParameterCounter.h"

#include "model/graph/Folding.h"
#include "model/graph/ScaleOperands.h"

namespace netloupe {
namespace {

std::int64_t weightCountOf(const Node& node, int position, const Tensor& tensor)
{
    const ScaleRoles& roles = node.op->scales;
    if (tensor.type != ElementType::UInt8 || std::ranges::count(roles.packed, position) == 0)
        return tensor.count();
    const auto bits = fieldOf<std::int64_t>(node.attributes, qPrintable(roles.bitsOption));
    const std::int64_t room =
        std::min(tensor.count(), INT64_MAX / 8) * 8 / (bits >= 1 && bits <= 8 ? bits : 4);
    // The last block of each row may be padded.
    const auto depth = fieldOf<std::int64_t>(node.attributes, "K");
    const auto rows = fieldOf<std::int64_t>(node.attributes, "N");
    return depth > 0 && rows > 0 && depth <= room / rows ? depth * rows : room;
}

/// Scales and zero points are no parameters, whether a format keeps them with the tensor or as operands.
std::vector<int> scaleValuesOf(const Node& node)
{
    std::vector<int> positions = node.op->scales.packedScales;
    for (const ScaleOperand& operand : scaleOperandsOf(node))
        positions.insert(positions.end(), {operand.position, operand.position + 1});
    std::vector<int> scales;
    for (const int position : positions) {
        if (position < std::ssize(node.operands()) && node.inputs[position] != noValue)
            scales.push_back(node.inputs[position]);
    }
    return scales;
}

/// The weights that a node fills with one number; null unless their shape is a constant.
const Value* generatedWeightsOf(const Graph& graph, const Node& node)
{
    if (node.op->kind != QLatin1String("FILL") || node.outputs.empty() || node.outputs[0] == noValue ||
        node.inputs.empty() || std::ranges::any_of(node.inputs, [&](int input) {
            return input == noValue || !graph.values[input].isConstant();
        }))
        return nullptr;
    const Value& output = graph.values[node.outputs[0]];
    return output.hasShape &&
                   (kindOf(output.tensor.type) == TypeKind::Float || output.tensor.quantization.isSet())
               ? &output
               : nullptr;
}

} // namespace

Cost ParameterCounter::addConstant(const Value& value, std::int64_t count)
{
    const auto external = fieldOf<std::int64_t>(value.attributes, "external_buffer");
    const std::int64_t buffer = external != 0 ? external : fieldOf<std::int64_t>(value.attributes, "buffer");
    const std::int64_t dense = storedSize(value.tensor.type, value.tensor.count());
    if (!m_values.insert(&value).second ||
        (buffer != 0 && !m_buffers.emplace(external != 0, buffer, dense).second))
        return {};
    const auto compressed =
        fieldOf<std::int64_t>(fieldOf<Attributes>(value.attributes, "look_up_table"), "stored_bytes");
    return {count, compressed > 0 ? compressed : dense};
}

Cost ParameterCounter::addOperands(const Graph& graph, const Node& node, const std::vector<int>& scales,
                                   bool withOuter)
{
    if (const Value* generated = generatedWeightsOf(graph, node)) {
        for (const int input : node.inputs)
            m_values.insert(&graph.values[input]);
        return addConstant(*generated, generated->tensor.count());
    }
    Cost cost;
    for (int position = 0; position < std::ssize(node.operands()); ++position) {
        const int input = node.inputs[position];
        if (input == noValue || std::ranges::binary_search(scales, input))
            continue;
        if (const Value& value = graph.values[input];
            holdsParameters(value) && (withOuter || !value.isOuter()))
            cost += addConstant(value, weightCountOf(node, position, value.tensor));
    }
    return cost;
}

Cost ParameterCounter::add(const Graph& graph, const Node& node)
{
    std::vector<int> scales = scaleValuesOf(node);
    std::ranges::sort(scales);
    return addOperands(graph, node, scales, true);
}

Cost ParameterCounter::add(const Graph& graph, bool withOuter)
{
    std::vector<int> scales;
    for (const Node& node : graph.nodes)
        std::ranges::copy(scaleValuesOf(node), std::back_inserter(scales));
    std::ranges::sort(scales);
    Cost cost;
    for (const Node& node : graph.nodes)
        cost += addOperands(graph, node, scales, withOuter);
    for (int index = 0; index < std::ssize(graph.values); ++index) {
        const Value& value = graph.values[index];
        if (holdsParameters(value) && (withOuter || !value.isOuter()) &&
            !std::ranges::binary_search(scales, index))
            cost += addConstant(value, value.tensor.count());
    }
    return cost;
}

} // namespace netloupe
