#include "model/edit/Consequences.h"

#include "model/edit/Counterparts.h"
#include "model/edit/GraphRewriter.h"
#include "model/graph/Dependencies.h"
#include "model/rules/Versions.h"

namespace netloupe {

bool dropNodesLeftDead(Draft& draft, const Revision& base, const Place& place)
{
    const Counterparts before(draft, base, place);
    const Graph& graph = draft.document.graphAt(place);
    const std::vector<bool> wasNeeded =
        nodesNeededFor(before.graph(), before.graph().outputs, effectNodesOf(before.graph()));
    std::vector<int> staying = effectNodesOf(graph);
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        if (before.node(node) && !wasNeeded[before.nodeIndex(node)])
            staying.push_back(node);
    }
    const std::vector<bool> isNeeded = nodesNeededFor(graph, graph.outputs, staying);
    if (std::ranges::count(isNeeded, false) == 0)
        return false;
    GraphRewriter editor(draft, place);
    editor.keepNodes(isNeeded);
    editor.finish();
    return true;
}

void raiseVersions(Draft& draft, const Revision& base, const Place& place)
{
    const Counterparts before(draft, base, place);
    Model& model = draft.document.models[place.model];
    Graph& graph = model.graphs[place.graph];
    for (int index = 0; index < std::ssize(graph.nodes); ++index) {
        Node& node = graph.nodes[index];
        const OperatorRules* rules = rulesOf(model, node);
        const int needed = rules ? versionNeeded(*rules, graph, node) : 0;
        if (needed <= node.op->version ||
            (before.node(index) && needed <= versionNeeded(*rules, before.graph(), *before.node(index))))
            continue;
        Operator raised = *node.op;
        raised.version = needed;
        node.op = std::make_shared<const Operator>(std::move(raised));
    }
}

} // namespace netloupe
