#include "model/graph/Calls.h"

namespace netloupe {
namespace {

std::vector<bool> graphsOutOfReach(const Model& model, std::vector<int> pending)
{
    pending.push_back(0);
    for (const Signature& signature : model.signatures)
        pending.push_back(signature.graph);
    std::vector<bool> isOutOfReach(model.graphs.size(), true);
    while (!pending.empty()) {
        const int graph = pending.back();
        pending.pop_back();
        if (graph < 0 || graph >= std::ssize(model.graphs) || !isOutOfReach[graph])
            continue;
        isOutOfReach[graph] = false;
        for (const Node& node : model.graphs[graph].nodes)
            std::ranges::copy(linkedGraphs(node.attributes), std::back_inserter(pending));
    }
    return isOutOfReach;
}

} // namespace

std::vector<bool> graphsLeftUncalled(const Model& model, const Model& before, bool includesNeverCalled)
{
    if (model.graphs.size() < 2)
        return std::vector<bool>(model.graphs.size());
    const std::vector<bool> wasUncalled = graphsOutOfReach(before, {});
    std::vector<int> staying;
    for (int graph = 0; !includesNeverCalled && graph < std::ssize(wasUncalled); ++graph) {
        if (wasUncalled[graph])
            staying.push_back(graph);
    }
    return graphsOutOfReach(model, staying);
}

} // namespace netloupe
