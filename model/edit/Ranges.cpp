#include "model/edit/Ranges.h"

#include "model/core/Error.h"
#include "model/edit/ModelEditor.h"
#include "model/edit/ModelEdits.h"
#include "model/edit/ScaleSpreader.h"
#include "model/graph/ScaleOperands.h"
#include "model/rules/RuntimeRules.h"

#include "model/edit/WorkingEdits.h"
#include <cmath>

namespace netloupe {
namespace {

/// The value itself if it has a scale, else what the node beside it quantises it to or dequantises it from.
int quantizedFormOf(const Graph& graph, int value)
{
    for (const Node& node :
         graph.values[value].tensor.quantization.isSet() ? std::span<const Node>() : graph.nodes) {
        if (node.op->family != OperatorFamily::Quantization || node.op->scales.scaled.empty() ||
            node.outputs.empty())
            continue;
        if (node.op->kind == "QUANTIZE" && inputAt(node, 0) == value)
            return node.outputs[0];
        if (node.op->kind == "DEQUANTIZE" && node.outputs[0] == value)
            return inputAt(node, 0);
    }
    return value;
}

/// A file need not declare it where the zero point is an operand.
ElementType storedTypeOf(const Graph& graph, int value)
{
    for (const Node& node : graph.nodes) {
        for (const ScaleOperand& operand : scaleOperandsOf(node)) {
            if (const int zeroPoint = inputAt(node, operand.position + 1);
                operand.value == value && zeroPoint != noValue)
                return graph.values[zeroPoint].tensor.type;
        }
    }
    const ElementType declared = graph.values[value].tensor.type;
    return declared == ElementType::Unknown ? ElementType::UInt8 : declared;
}

std::optional<RangeHolder> holderOfAnyRange(const Document& document, Place place)
{
    const Graph& graph = document.graphAt(place);
    place.node = -1;
    place.value = quantizedFormOf(graph, place.value);
    if (place.value == noValue || graph.values[place.value].isOuter())
        return std::nullopt;
    const Value& value = graph.values[place.value];
    const Quantization& quantization = value.tensor.quantization;
    const ElementType type = storedTypeOf(graph, place.value);
    if (quantization.scales.empty() || !isInteger(type) || elementSize(type) > 2)
        return std::nullopt;
    const bool isCentred =
        std::ranges::count(quantization.zeroPoints, 0) == std::ssize(quantization.zeroPoints);
    const bool isSymmetric =
        kindOf(type) == TypeKind::Signed && isCentred && (value.isConstant() || type == ElementType::Int16);
    return RangeHolder{place, type, isSymmetric, rangeOf(type, quantization)};
}

/// A channel that needs less keeps its finer scale.
Quantization limitedChannels(const RangeHolder& holder, Quantization channels, const Quantization& limit)
{
    if (!holder.isSymmetric)
        return limit;
    for (float& scale : channels.scales)
        scale = std::min(scale, limit.scales[0]);
    return channels;
}

/// Kernels add two products in 16 bits, so symmetric weights leave out the lowest value.
void avoidLowestValue(Tensor& tensor)
{
    std::vector<double> values = tensor.read().toDoubles();
    for (double& value : values)
        value = std::max(value, double(integerRange(tensor.type).lowest + 1));
    tensor.source =
        Tensor::fromArray(Array::fromDoubles(unpackedType(tensor.type), tensor.shape, values)).source;
}

} // namespace

std::optional<RangeHolder> rangeHolderOf(const Document& document, const Place& value)
{
    const std::optional<RangeHolder> holder = holderOfAnyRange(document, value);
    return holder && !hasFixedScale(document, holder->place) ? holder : std::nullopt;
}

RealRange rangeOf(ElementType type, const Quantization& quantization)
{
    const IntegerRange limits = integerRange(type);
    RealRange range;
    for (std::size_t i = 0; i < quantization.scales.size(); ++i) {
        const double scale = quantization.scales[i];
        const auto zeroPoint = double(quantization.zeroPoints[i]);
        range = {std::min(range.min, scale * (double(limits.lowest) - zeroPoint)),
                 std::max(range.max, scale * (double(limits.highest) - zeroPoint))};
    }
    return range;
}

Quantization quantizationFor(const RangeHolder& holder, RealRange range)
{
    if (!std::isfinite(range.min) || !std::isfinite(range.max) || !(range.min < range.max))
        fail(Tr::tr("The minimum must be a number below the maximum."));
    range = {std::min(range.min, 0.0), std::max(range.max, 0.0)};
    const auto lowest = double(integerRange(holder.type).lowest);
    const auto highest = double(integerRange(holder.type).highest);
    const double scale = holder.isSymmetric ? std::max(-range.min, range.max) / highest
                                            : (range.max - range.min) / (highest - lowest);
    if (!std::isnormal(float(scale)))
        fail(Tr::tr("No float32 scale gives the range from %1 to %2."), range.min, range.max);
    const double zeroPoint =
        holder.isSymmetric ? 0 : std::clamp(std::round(lowest - range.min / scale), lowest, highest);
    return {{float(scale)}, {std::int64_t(zeroPoint)}};
}

void editModel(Draft& draft, const edit::SetRange& edit)
{
    const std::optional<RangeHolder> holder =
        holderOfAnyRange(draft.document, requiredValue(draft.document, edit.key));
    if (!holder)
        fail(Tr::tr("\"%1\" has no range to set. That takes a tensor of 16 bits or fewer with a scale."),
             edit.key);
    const Place& place = holder->place;
    Model& model = draft.change(place.model);
    Value& value = model.graphs[place.graph].values[place.value];
    if (!model.dialect->editor->keepsScalesOnTensors() && !value.isConstant() && holder->range.min == 0 &&
        edit.min < 0)
        fail(Tr::tr("The range of \"%1\" must start at 0: it may stand in for a ReLU."), edit.key);
    const Quantization old = value.tensor.quantization;
    Quantization wanted = quantizationFor(*holder, {edit.min, edit.max});
    if (old.isPerAxis())
        wanted = limitedChannels(*holder, old, wanted);
    ScaleSpreader spreader(draft);
    spreader.requantize(place, wanted);
    if (value.isConstant() && holder->isSymmetric)
        avoidLowestValue(value.tensor);
    if (const QString obstacle = spreader.spread(place, old, wanted); !obstacle.isEmpty())
        fail(Tr::tr("The range cannot change. %1"), obstacle);
    spreader.commit();
}

} // namespace netloupe
