#include "model/compare/Isolation.h"

namespace netloupe {

IsolatedModel::IsolatedModel(const ComparedSide& side, const std::vector<bool>& isFed)
{
    const auto copy = std::make_shared<Document>(*side.document);
    std::map<Place, int> standIns;
    for (const Place& place : side.nodes) {
        Graph& graph = copy->models[place.model].graphs[place.graph];
        for (int& input : graph.nodes[place.node].inputs) {
            const Place used{place.model, place.graph, -1, input};
            const int member = side.memberAt(used);
            if (member < 0 || !isFed[member] || side.members[member].node.node < 0)
                continue;
            const auto [standIn, isNew] = standIns.emplace(used, int(graph.values.size()));
            if (isNew) {
                if (copy->package)
                    copy->package->inputs.push_back({place.model, place.graph, int(graph.inputs.size())});
                graph.inputs.push_back(standIn->second);
                graph.values.push_back(Value(graph.values[input]));
                fedMembers.push_back(member);
            }
            input = standIn->second;
        }
    }
    document = copy;
}

} // namespace netloupe
