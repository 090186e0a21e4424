#include "model/compare/Layers.h"

namespace netloupe {
namespace {

bool mayBeFused(const Layers::Step& step, const Layers::Layer& into)
{
    if (step.inputs.size() != 1 || step.outputs.size() != 1 || into.back().outputs.size() != 1)
        return false;
    if (step.kind == "QUANTIZE" || step.kind == "DEQUANTIZE" || step.kind == "IDENTITY")
        return true;
    const OperatorFamily family = into[0].node->op->family;
    if (hasActivation(into))
        return false;
    if (step.kind == "RELU" || step.kind == "CLIP")
        return family == OperatorFamily::Layer || family == OperatorFamily::Arithmetic ||
               family == OperatorFamily::Normalization;
    return family == OperatorFamily::Layer &&
           (step.kind == "ADD" || step.kind == "MUL" || step.kind == "BATCHNORMALIZATION");
}

Layers::Step stepAt(const ComparedSide& side, const Place& place, std::vector<bool>& isFixed)
{
    const Node& node = side.document->graphAt(place).nodes[place.node];
    Layers::Step step{place, &node, node.op->kind};
    for (const int value : node.inputs) {
        if (const int member = side.memberAt({place.model, place.graph, -1, value}); member >= 0)
            (side.members[member].isConstant || isFixed[member] ? step.weights : step.inputs)
                .push_back(member);
    }
    for (const int value : node.outputs) {
        if (const int member = side.memberAt({place.model, place.graph, -1, value}); member >= 0) {
            step.outputs.push_back(member);
            isFixed[member] =
                !node.inputs.empty() &&
                std::ranges::count(node.inputs, noValue) + step.weights.size() == node.inputs.size();
        }
    }
    return step;
}

} // namespace

bool hasActivation(std::span<const Layers::Step> steps)
{
    return std::ranges::any_of(steps, [](const Layers::Step& step) {
        const Attribute* fused =
            findAttribute(step.node->attributes, QLatin1String("fused_activation_function"));
        return step.node->op->family == OperatorFamily::Activation ||
               (fused && attributeText(fused->value) != "NONE");
    });
}

Layers::Layers(const ComparedSide& side) : producers(side.members.size(), -1), users(side.members.size())
{
    std::vector<bool> isFixed(side.members.size());
    std::vector<int> useCounts(side.members.size());
    std::vector<Step> steps;
    for (const Place& place : side.nodes) {
        for (const int member : steps.emplace_back(stepAt(side, place, isFixed)).inputs)
            ++useCounts[member];
    }
    for (Step& step : steps) {
        const int source = step.inputs.empty() ? -1 : step.inputs[0];
        int layer =
            source >= 0 && useCounts[source] == 1 && side.members[source].output < 0 ? producers[source] : -1;
        if (layer < 0 || !mayBeFused(step, all[layer])) {
            layer = int(all.size());
            all.emplace_back();
            for (const int member : step.inputs)
                users[member].push_back(layer);
        }
        for (const int member : step.outputs)
            producers[member] = layer;
        all[layer].push_back(std::move(step));
    }
}

} // namespace netloupe
