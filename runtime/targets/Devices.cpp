#include "runtime/targets/Devices.h"

#include "model/rules/Refusals.h"

namespace netloupe::interpreter {
namespace {

/// `delegate` for the nodes that the target takes, and `rest` for the others.
std::vector<const Device*> delegated(const Model& model, const Graph& graph, Target target,
                                     const Device* delegate, const Device* rest)
{
    std::vector<const Device*> devices;
    devices.reserve(graph.nodes.size());
    for (const std::optional<Refusal>& refusal : refusalsIn(model, graph, target))
        devices.push_back(refusal ? rest : delegate);
    return devices;
}

} // namespace

std::vector<const Device*> devicesOfNodes(const Model& model, const Graph& graph, Arithmetic arithmetic)
{
    switch (arithmetic) {
    case Arithmetic::Optimized:
        return std::vector(graph.nodes.size(), &optimizedDevice);
    case Arithmetic::Micro:
        return std::vector(graph.nodes.size(), &microDevice);
    case Arithmetic::Xnnpack:
        return delegated(model, graph, Target::Xnnpack, &xnnpackDevice, &optimizedDevice);
    case Arithmetic::Float16:
        return delegated(model, graph, Target::Gpu, &halfDevice, nullptr);
    case Arithmetic::Reference:
        break;
    }
    return {};
}

Eval replacedBy(std::span<const Replacement> replacements, Call& call, Eval reference)
{
    for (const Replacement& each : replacements) {
        if (call.node().op->name != QLatin1String(each.name) || !each.types.has(call.declaredType()) ||
            call.node().op->family == OperatorFamily::Custom)
            continue;
        if (Eval own = each.prepare(call); own.isSet())
            return own;
    }
    return reference;
}

} // namespace netloupe::interpreter
