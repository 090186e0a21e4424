#include "runtime/onnx/RunPart.h"

#include "model/edit/Draft.h"

#include <QRegularExpression>

namespace netloupe::ort {
namespace {

const QRegularExpression& nodeLabel()
{
    static const QRegularExpression pattern(R"(netloupe_node_(\d{1,9})_)");
    return pattern;
}

/// ONNX Runtime holds a model to its declared shapes, which all followed from the old ones.
void resizeInputs(Model& model, const std::map<int, Shape>& resized)
{
    for (Graph& graph : model.graphs) {
        for (int index = 0; index < std::ssize(graph.values); ++index) {
            Value& value = graph.values[index];
            if (value.isConstant() ||
                (&graph == model.graphs.data() && std::ranges::count(graph.inputs, index) > 0 &&
                 !resized.contains(index)))
                continue;
            value.hasShape = false;
            value.tensor.shape.clear();
            value.openDimensions.clear();
        }
    }
}

void takeOverrides(Graph& graph, ModelOrigin::GraphOrigin& origin,
                   const std::map<int, ElementType>& overridden)
{
    for (Node& node : graph.nodes) {
        for (int& output : node.outputs) {
            if (!overridden.contains(output))
                continue;
            graph.values.push_back({.name = "netloupe_replaced_" + toText(output), .hasShape = false});
            origin.values.push_back(-1);
            output = int(graph.values.size()) - 1;
        }
    }
    for (const auto& [index, type] : overridden) {
        graph.values[index] = {.name = graph.values[index].name, .tensor = {type}, .hasShape = false};
        if (std::ranges::count(graph.inputs, index) == 0)
            graph.inputs.push_back(index);
    }
}

} // namespace

EncodedModel encodePart(Model model, ModelOrigin origin, const RunPart& part)
{
    Graph& graph = model.graphs[0];
    std::vector<Node> all = std::exchange(graph.nodes, {});
    const std::vector<int> origins = std::exchange(origin.graphs[0].nodes, {});
    for (int index = 0; index < std::ssize(all); ++index) {
        if (!part.runs[index])
            continue;
        graph.nodes.push_back(std::move(all[index]));
        graph.nodes.back().name = formatted("netloupe_node_%1_", index);
        origin.graphs[0].nodes.push_back(origins[index]);
    }
    // What a node that is left out held is not to become an initializer.
    for (int index = 0; index < std::ssize(all); ++index) {
        if (!part.runs[index] && isConstantNode(graph, all[index]))
            graph.values[all[index].outputs[0]].tensor.source.reset();
    }
    graph.outputs = part.fetched;
    if (!part.resized.empty())
        resizeInputs(model, part.resized);
    takeOverrides(graph, origin.graphs[0], part.overridden);
    return model.dialect->encode(model, origin);
}

int nodeNamedIn(const QString& text)
{
    const QRegularExpressionMatch match = nodeLabel().match(text);
    return match.hasMatch() ? match.captured(1).toInt() : -1;
}

QString inOwnWords(QString text, const Graph& graph)
{
    static const QRegularExpression preamble(
        R"(Non-zero status code returned while running (\S+) node\. Name:'(.*?)' Status Message: )");
    // The first names the node that the caller names too, and later ones the nodes inside its bodies.
    if (const QRegularExpressionMatch outermost = preamble.match(text); outermost.hasMatch())
        text.remove(outermost.capturedStart(), outermost.capturedLength());
    text.replace(preamble, R"(\1 "\2": )");
    if (const int node = nodeNamedIn(text); node >= 0 && node < std::ssize(graph.nodes))
        text.replace(formatted("netloupe_node_%1_", node), nodeName(graph, graph.nodes[node]));
    return text.endsWith('.') ? text : text + '.';
}

void leaveOut(const Graph& graph, int node, RunPart& part)
{
    std::vector<bool> isLost(graph.values.size());
    const auto lacks = [&](int value) { return value != noValue && isLost[value]; };
    for (int index = node; index < std::ssize(graph.nodes); ++index) {
        if (index > node && std::ranges::none_of(graph.nodes[index].inputs, lacks))
            continue;
        part.runs[index] = false;
        for (const int output : graph.nodes[index].outputs) {
            if (output != noValue && !part.overridden.contains(output))
                isLost[output] = true;
        }
    }
    std::erase_if(part.fetched, lacks);
}

} // namespace netloupe::ort
