#include "model/workspace/ShownData.h"

#include "model/graph/Scopes.h"
#include "model/workspace/Workspace.h"

namespace netloupe {
namespace {

/// The constant itself, or the one that earlier nodes unpack it from; otherwise noValue.
int storedWeightOf(const Graph& graph, int user, int value)
{
    for (int index = user - 1; value != noValue && !graph.values[value].isConstant(); --index) {
        if (index < 0)
            return noValue;
        if (const Node& maker = graph.nodes[index]; std::ranges::count(maker.outputs, value) > 0)
            value = maker.op->family == OperatorFamily::Quantization && !maker.inputs.empty()
                        ? maker.inputs[0]
                        : noValue;
    }
    return value;
}

} // namespace

EntryPtr shownDataOf(const Workspace& workspace, const Selection& selection)
{
    const DocumentPtr& document = selection.document;
    const Place& place = selection.place;
    EntryPtr data = workspace.dataOf(selection);
    if (!document || selection.entry)
        return data;
    if (!data && place.value >= 0 && document->valueAt(place).isOuter()) {
        const auto [graph, value] = definitionOf(document->models[place.model], place.graph, place.value);
        return workspace.dataOf({document, {place.model, graph, -1, value}});
    }
    if (place.node < 0 || workspace.runOf(document))
        return data;
    const Graph& graph = document->graphAt(place);
    const std::span<const int> operands = graph.nodes[place.node].operands();
    // Weights come early among the operands, and a node may have thousands.
    for (const int operand : operands.first(std::min<std::size_t>(operands.size(), 24))) {
        const int weight = storedWeightOf(graph, place.node, operand);
        if (weight != noValue && (!data || graph.values[weight].tensor.count() > data->tensor.count()))
            data = tensorEntry(graph.values[weight].key, graph.values[weight].tensor);
    }
    return data;
}

bool putsChannelsFirst(const Model& model)
{
    return model.operatorSet == OperatorSet::Onnx;
}

} // namespace netloupe
