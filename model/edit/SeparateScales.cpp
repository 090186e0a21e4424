#include "model/edit/SeparateScales.h"

#include "model/core/Error.h"
#include "model/edit/GraphRewriter.h"
#include "model/edit/ModelEditor.h"
#include "model/edit/ModelEdits.h"
#include "model/edit/Quantizing.h"
#include "model/edit/Ranges.h"
#include "model/graph/Dependencies.h"
#include "model/rules/RuntimeRules.h"

#include <set>

namespace netloupe {
namespace {

bool changesScale(const Node& node)
{
    return node.op->kind == "QUANTIZE" || node.op->kind == "DEQUANTIZE";
}

/// Gives the keys of the values that are now joined, which no longer share their scales.
QStringList joinInFloat(Draft& draft, const QString& nodeText)
{
    const Place place = requiredNode(draft.document, nodeText);
    const Model& model = draft.document.models[0];
    const std::optional<std::vector<int>> moves =
        place.graph == 0 ? movesToOutputs(model, place.node) : std::nullopt;
    if (!moves)
        fail(Tr::tr("Only a concatenation whose result goes straight to an output can be moved to float."));
    GraphRewriter rewriter(draft, {0, 0});
    Graph& graph = rewriter.graph();
    std::vector<bool> isKept(graph.nodes.size(), true);
    std::vector<int> producers = producersOf(graph);
    for (const int index : *moves) {
        const Node node = graph.nodes[index];
        Tensor& result = graph.values[node.outputs[0]].tensor;
        result = {ElementType::Float32, result.shape};
        if (!changesScale(node))
            continue;
        // The node before it writes its output instead, so that a port keeps its name.
        const int before = producers[node.outputs[0]] = producers[node.inputs[0]];
        graph.nodes[before].outputs[0] = node.outputs[0];
        for (Node& user : graph.nodes)
            std::ranges::replace(user.inputs, node.inputs[0], node.outputs[0]);
        isKept[index] = false;
    }
    QStringList joined;
    std::vector<std::pair<int, Node>> widenings;
    for (int& input : graph.nodes[place.node].inputs) {
        if (model.dialect->editor->keepsScalesOnTensors())
            input = beforeRescaling(graph, producers, input);
        const Value source = graph.values[input];
        joined << source.key;
        if (source.tensor.type == ElementType::Float32 || !source.tensor.quantization.isSet())
            continue;
        Node widening = model.dialect->editor->wideningNode(model);
        widening.inputs = {input};
        input = rewriter.addValue({.name = source.name + "/float32",
                                   .tensor = {ElementType::Float32, source.tensor.shape},
                                   .openDimensions = source.openDimensions});
        widening.outputs = {input};
        widenings.emplace_back(place.node, std::move(widening));
    }
    // All that goes comes after the concatenation.
    rewriter.keepNodes(isKept);
    rewriter.insertNodes(std::move(widenings));
    rewriter.prune(true);
    rewriter.finish();
    assignKeys(draft.document.models[0]);
    return joined;
}

} // namespace

int beforeRescaling(const Graph& graph, const std::vector<int>& producers, int value)
{
    while (producers[value] >= 0 && graph.nodes[producers[value]].op->kind == "QUANTIZE" &&
           inputAt(graph.nodes[producers[value]], 0) != noValue &&
           producers[graph.nodes[producers[value]].inputs[0]] < producers[value])
        value = graph.nodes[producers[value]].inputs[0];
    return value;
}

std::optional<std::vector<int>> movesToOutputs(const Model& model, int concatenation)
{
    const Graph& graph = model.graphs[0];
    const Node& first = graph.nodes[concatenation];
    if (first.op->kind != "CONCAT" || first.outputs.size() != 1 ||
        std::ranges::count(first.inputs, noValue) > 0)
        return std::nullopt;
    const std::vector<std::vector<int>> users = usersOf(graph);
    std::set<int> moves{concatenation};
    for (const int index : moves) {
        const Node& node = graph.nodes[index];
        const int output = node.outputs[0];
        if (output == noValue || (!users[output].empty() && std::ranges::count(graph.outputs, output) > 0))
            return std::nullopt;
        // What takes float32 from a node that dequantises is content already.
        if (node.op->kind == "DEQUANTIZE" && model.dialect->editor->keepsScalesOnTensors())
            continue;
        for (const int user : users[output]) {
            const Node& next = graph.nodes[user];
            if (user <= index || next.inputs[0] != output || next.outputs.size() != 1 ||
                (!changesScale(next) && next.op->kind != "RESHAPE" && next.op->kind != "TRANSPOSE"))
                return std::nullopt;
            moves.insert(user);
        }
    }
    return std::vector(moves.begin(), moves.end());
}

void editModel(Draft& draft, const edit::SeparateScales& edit)
{
    quantizingEditorOf(draft.document);
    QStringList joined;
    for (const QString& node : edit.nodes)
        joined << joinInFloat(draft, node);
    if (std::ssize(edit.ranges) != 2 * joined.size())
        fail(Tr::tr("Give a minimum and a maximum for each of the %1 inputs."), joined.size());
    for (qsizetype input = 0; input < joined.size(); ++input) {
        const double low = edit.ranges[2 * input];
        const double high = edit.ranges[2 * input + 1];
        const std::optional<Place> place = findValue(draft.document, joined[input]);
        const std::optional<RangeHolder> holder =
            place ? rangeHolderOf(draft.document, *place) : std::nullopt;
        // One that had a fitting scale of its own keeps it.
        if (holder && high - low < (holder->range.max - holder->range.min) / 2)
            editModel(draft, edit::SetRange{joined[input], std::max(low, holder->range.min),
                                            std::min(high, holder->range.max)});
    }
}

} // namespace netloupe
