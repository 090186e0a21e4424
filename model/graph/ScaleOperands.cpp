#include "model/graph/ScaleOperands.h"

#include "model/core/Error.h"

namespace netloupe {
namespace {

/// Scales by channel are read at once; no layer has more channels than this.
constexpr std::int64_t maxChannelScales = 1 << 20;

std::int64_t integerAttribute(const Node& node, const char* name, std::int64_t otherwise)
{
    const Attribute* attribute = findAttribute(node.attributes, QLatin1String(name));
    const auto* number = attribute ? std::get_if<std::int64_t>(&attribute->value) : nullptr;
    return number ? *number : otherwise;
}

Quantization quantizationAt(const Graph& graph, const Node& node, const ScaleOperand& operand)
{
    const std::span<const int> operands = node.operands();
    const int zeroPoint =
        operand.position + 1 < std::ssize(operands) ? operands[operand.position + 1] : noValue;
    const Tensor& scales = graph.values[operands[operand.position]].tensor;
    const Tensor zeroPoints = zeroPoint == noValue ? Tensor() : graph.values[zeroPoint].tensor;
    if (!scales.hasValues() || kindOf(scales.type) != TypeKind::Float ||
        (zeroPoint != noValue && (!zeroPoints.hasValues() || zeroPoints.count() != scales.count())))
        return {};

    const Value& value = graph.values[operand.value];
    const Shape& shape = value.tensor.shape;
    const std::int64_t axis = operand.axis < 0 ? operand.axis + std::ssize(shape) : operand.axis;
    const bool isPerTensor = scales.count() == 1;
    if (!isPerTensor && (axis < 0 || axis >= (value.hasShape ? std::ssize(shape) : maxRank)))
        return {};
    if (const std::int64_t block = integerAttribute(node, "block_size", 0); block > 0 && !isPerTensor) {
        if (!value.hasShape)
            return {};
        Shape blockShape(shape.size(), 1);
        Shape grid = shape;
        blockShape[axis] = block;
        grid[axis] = (shape[axis] - 1) / block + 1;
        if (grid != scales.shape)
            return {};
        return {.blocks = std::make_shared<const BlockScales>(BlockScales{blockShape, scales, zeroPoints})};
    }
    if (!isPerTensor &&
        (scales.count() > maxChannelScales || (value.hasShape && shape[axis] != scales.count())))
        return {};
    Quantization quantization{.axis = isPerTensor ? 0 : int(axis)};
    for (const double scale : scales.read().toDoubles())
        quantization.scales.push_back(float(scale));
    quantization.zeroPoints.resize(quantization.scales.size());
    if (isInteger(zeroPoints.type))
        std::ranges::transform(zeroPoints.read().toDoubles(), quantization.zeroPoints.begin(),
                               [](double point) { return std::int64_t(std::clamp(point, -0x1p62, 0x1p62)); });
    return quantization;
}

} // namespace

std::vector<ScaleOperand> scaleOperandsOf(const Node& node)
{
    const std::span<const int> operands = node.operands();
    std::vector<ScaleOperand> found;
    for (const ScaleRoles::Scaled& role : node.op->scales.scaled) {
        if (std::max(role.operand, role.scale) >= std::ssize(operands) || node.outputs.empty())
            return {};
        const int value = role.operand < 0 ? node.outputs[0] : operands[role.operand];
        if (value != noValue && operands[role.scale] != noValue)
            found.push_back({value, role.scale, integerAttribute(node, "axis", role.axis)});
    }
    return found;
}

void adoptScaleOperands(Model& model)
{
    for (Graph& graph : model.graphs) {
        for (Value& value : graph.values) {
            if (!value.isOuter())
                value.tensor.quantization = {};
        }
        for (const Node& node : graph.nodes) {
            for (const ScaleOperand& operand : scaleOperandsOf(node)) {
                Quantization& quantization = graph.values[operand.value].tensor.quantization;
                try {
                    if (!quantization.isSet())
                        quantization = quantizationAt(graph, node, operand);
                } catch (const Error&) {
                    // The scales themselves say why they cannot be read, when they are shown.
                    quantization = {};
                }
            }
        }
    }
}

} // namespace netloupe
