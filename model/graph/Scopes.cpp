#include "model/graph/Scopes.h"

namespace netloupe {
namespace {

bool isInside(const Model& model, int inner, int outer)
{
    while (inner > outer)
        inner = model.graphs[inner].parent;
    return inner == outer;
}

} // namespace

bool isNameTaken(const Model& model, int graph, const QString& name)
{
    for (int other = 0; other < std::ssize(model.graphs); ++other) {
        if ((isInside(model, other, graph) || isInside(model, graph, other)) &&
            std::ranges::find(model.graphs[other].values, name, &Value::name) !=
                model.graphs[other].values.end())
            return true;
    }
    return false;
}

std::pair<int, int> definitionOf(const Model& model, int graph, int value)
{
    const Value& outer = model.graphs[graph].values[value];
    if (!outer.isOuter())
        return {graph, value};
    const int parent = model.graphs[graph].parent;
    for (const Node& node : model.graphs[parent].nodes) {
        if (std::ranges::count(linkedGraphs(node.attributes), graph) > 0)
            return definitionOf(model, parent, node.captures()[outer.capture]);
    }
    return {graph, value};
}

void updateOuterValues(Model& model)
{
    // A body comes after its parent, so one pass reaches any depth.
    for (const Graph& graph : model.graphs) {
        for (const Node& node : graph.nodes) {
            for (const int body :
                 node.captureCount > 0 ? linkedGraphs(node.attributes) : std::vector<int>()) {
                for (Value& value : model.graphs[body].values) {
                    if (!value.isOuter())
                        continue;
                    const int capture = value.capture;
                    value = graph.values[node.captures()[capture]];
                    value.capture = capture;
                }
            }
        }
    }
}

std::vector<int> valuesInReadingOrder(const Graph& graph)
{
    std::vector<int> order;
    std::vector<bool> isListed(graph.values.size());
    const auto list = [&](int value) {
        if (value != noValue && !isListed[value]) {
            isListed[value] = true;
            order.push_back(value);
        }
    };
    std::vector<bool> isHeldByNode(graph.values.size());
    for (const Node& node : graph.nodes) {
        if (isConstantNode(graph, node))
            isHeldByNode[node.outputs[0]] = true;
    }
    std::ranges::for_each(graph.inputs, list);
    for (int value = 0; value < std::ssize(graph.values); ++value) {
        if (graph.values[value].isConstant() && !graph.values[value].isOuter() && !isHeldByNode[value])
            list(value);
    }
    for (const Node& node : graph.nodes)
        std::ranges::for_each(node.outputs, list);
    for (const Node& node : graph.nodes)
        std::ranges::for_each(node.inputs, list);
    std::ranges::for_each(graph.outputs, list);
    return order;
}

} // namespace netloupe
