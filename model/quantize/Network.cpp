#include "model/quantize/Network.h"

#include "model/core/Error.h"
#include "model/edit/Quantizing.h"
#include "model/graph/Dependencies.h"
#include "model/tensor/Statistics.h"
#include "model/tensor/Views.h"

#include <numeric>
#include <set>

namespace netloupe::quantize {
namespace {

std::vector<float> finiteValuesOf(const Value& constant, const Tensor& arranged)
{
    std::vector<float> values;
    floatsOf(arranged, values);
    if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); }))
        fail(Tr::tr("The weights \"%1\" hold NaN or infinity."), constant.key);
    return values;
}

Revision simplifiedRevision(const DocumentPtr& document, const edit::Quantize& blank,
                            const EditSupport& support)
{
    Draft draft = draftOf({document, document}, support);
    quantizingEditorOf(*document).simplify(draft, blank);
    assignKeys(draft.change(0));
    return unverifiedRevision(std::move(draft), document);
}

} // namespace

Revision unverifiedRevision(Draft draft, const DocumentPtr& original)
{
    return {original, std::make_shared<const Document>(std::move(draft.document)), std::move(draft.models)};
}

LayerMatrix LayerMatrix::of(const Graph& graph, const Node& node, const LayerForm& layer)
{
    const Value& weights = graph.values[node.inputs[layer.weights]];
    const std::int64_t channels = weights.tensor.shape[layer.order[0]];
    LayerMatrix matrix{
        channels, weights.tensor.count() / channels, layer.groups,
        finiteValuesOf(weights, permuted(Tensor::fromArray(weights.tensor.read()), layer.order))};
    if (layer.bias >= 0)
        matrix.bias = finiteValuesOf(graph.values[node.inputs[layer.bias]],
                                     graph.values[node.inputs[layer.bias]].tensor);
    return matrix;
}

Network::Network(const DocumentPtr& document, const edit::Quantize& blank, const EditSupport& support,
                 const RevisionRunnerFactory& makeRunner, const RunPlan& plan)
    : original(document), revision(simplifiedRevision(document, blank, support)),
      editor(quantizingEditorOf(*document)), putsChannelsFirst(document->models[0].putsChannelsFirst()),
      graph(revision.document->models[0].graphs[0]), producers(producersOf(graph)), users(usersOf(graph)),
      matrices(graph.nodes.size()), rectified(graph.nodes.size(), -1)
{
    learnShapes(makeRunner, plan);
    std::vector<bool> isUnrounded(graph.values.size());
    for (int index = 0; index < std::ssize(graph.nodes); ++index) {
        const Node& node = graph.nodes[index];
        NodeRole& role = roles.emplace_back(editor.roleOf(graph, node));
        if (role.layer && graph.values[node.inputs[role.layer->weights]].tensor.type != ElementType::Float32)
            role.layer.reset();
        if (role.layer)
            matrices[index] = LayerMatrix::of(graph, node, *role.layer);
        const int input = role.isRectifier ? node.inputs[0] : noValue;
        if (input == noValue || producers[input] < 0 || users[input].size() != 1 || isOutput(input))
            continue;
        if (const auto kernel = editor.kernelOf(graph, graph.nodes[producers[input]], ElementType::Int8);
            kernel && kernel->takesRectifier) {
            rectified[index] = producers[input];
            isUnrounded[input] = true;
        }
    }
    for (int value = 0; value < std::ssize(graph.values); ++value) {
        const Value& own = graph.values[value];
        if (own.tensor.type == ElementType::Float32 && !own.isConstant() && !own.isVariable &&
            !isUnrounded[value])
            activations.push_back(value);
    }
    findScored();
}

void Network::learnShapes(const RevisionRunnerFactory& makeRunner, const RunPlan& plan)
{
    std::vector<int> all(graph.values.size());
    std::iota(all.begin(), all.end(), 0);
    WatchedRunners runners(revision, makeRunner, plan, all, false);
    runners.pool().forEach(1, {}, [&](std::int64_t, int, Runner& runner) {
        runners.run(runner, plan.inputsAt(0), [&](std::size_t index, const Tensor& tensor) {
            if (Value& value = graph.values[index]; !value.isConstant()) {
                value.tensor = {tensor.type, tensor.shape};
                value.hasShape = true;
                value.openDimensions.clear();
            }
        });
    });
}

void Network::findScored()
{
    std::set<int> seen;
    for (std::vector<int> pending = graph.outputs; !pending.empty();) {
        const int value = pending.back();
        pending.pop_back();
        if (value == noValue || graph.values[value].isConstant() || producers[value] < 0 ||
            !seen.insert(value).second)
            continue;
        const Node& producer = graph.nodes[producers[value]];
        const bool isFloat = kindOf(graph.values[value].tensor.type) == TypeKind::Float;
        if (isFloat && (producer.op->family != OperatorFamily::Custom || producer.outputs.size() == 1))
            scored.push_back(value);
        else
            pending.insert(pending.end(), producer.inputs.begin(), producer.inputs.end());
    }
    for (const int output : scored) {
        int value = output;
        while (producers[value] >= 0 && roles[producers[value]].flow == NodeRole::Flow::Reshape)
            value = graph.nodes[producers[value]].inputs[0];
        const Node* last = producers[value] < 0 ? nullptr : &graph.nodes[producers[value]];
        logits.push_back(
            last && (last->op->kind == "SOFTMAX" || last->op->kind == "SIGMOID") ? last->inputs[0] : output);
    }
    if (scored.empty())
        fail(Tr::tr("The model computes nothing in float, so there is nothing to quantise."));
}

int Network::resultOf(int node) const
{
    const int output = graph.nodes[node].outputs.empty() ? noValue : graph.nodes[node].outputs[0];
    return output != noValue && users[output].size() == 1 && rectified[users[output][0]] == node
               ? graph.nodes[users[output][0]].outputs[0]
               : output;
}

int Network::channelAxisOf(int node) const
{
    const std::optional<LayerForm>& layer = roles[node].layer;
    return putsChannelsFirst && layer && layer->kind != LayerForm::Kind::Matrix
               ? 1
               : int(graph.values[graph.nodes[node].outputs[0]].tensor.shape.size()) - 1;
}

bool Network::isOutput(int value) const
{
    return std::ranges::count(graph.outputs, value) > 0;
}

int Network::nodeFor(const Place& place) const
{
    const Graph& before = original->models[0].graphs[0];
    const std::vector<std::vector<int>> usersBefore = usersOf(before);
    const std::vector<int>& origins = revision.models[0].graphs[0].values;
    // A node that has taken in those after it has the output of the last.
    for (int index = place.graph == 0 ? place.node : -1;
         index >= 0 && !before.nodes[index].outputs.empty();) {
        const int output = before.nodes[index].outputs[0];
        if (output == noValue)
            break;
        if (const auto value = std::ranges::find(origins, output) - origins.begin();
            value < std::ssize(origins) && producers[value] >= 0)
            return rectified[producers[value]] >= 0 ? rectified[producers[value]] : producers[value];
        index = !usersBefore[output].empty() && usersBefore[output][0] > index ? usersBefore[output][0] : -1;
    }
    fail(Tr::tr("It is not among the nodes of the main graph that an output depends on."));
}

QString Network::nameOf(int node) const
{
    const int result = resultOf(node);
    const int before = result == noValue ? -1 : revision.models[0].graphs[0].values[result];
    return before < 0 ? nodeName(graph, graph.nodes[node]) : original->models[0].graphs[0].values[before].key;
}

} // namespace netloupe::quantize
