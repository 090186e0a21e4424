#include "model/edit/GraphRewriter.h"

#include "model/core/Error.h"
#include "model/graph/Scopes.h"

#include <QSet>

#include "model/graph/Dependencies.h"
#include <queue>

namespace netloupe {
namespace {

template <class NodeType, class Visit>
void forEachOperand(NodeType& node, const Visit& visit)
{
    for (auto* operands : {&node.inputs, &node.outputs, &node.intermediates}) {
        for (auto& value : *operands) {
            if (value != noValue)
                visit(value);
        }
    }
}

template <class T>
void keepInOrder(std::vector<T>& items, const std::vector<int>& order)
{
    std::vector<T> kept;
    kept.reserve(order.size());
    for (const int index : order)
        kept.push_back(std::move(items[index]));
    items = std::move(kept);
}

std::vector<int> indicesOfTrue(const std::vector<bool>& flags)
{
    std::vector<int> indices;
    for (int i = 0; i < std::ssize(flags); ++i) {
        if (flags[i])
            indices.push_back(i);
    }
    return indices;
}

bool isCalled(const Model& model, int graph)
{
    return std::ranges::any_of(model.graphs, [&](const Graph& each) {
        return std::ranges::any_of(each.nodes, [&](const Node& node) {
            return std::ranges::count(linkedGraphs(node.attributes), graph) > 0;
        });
    });
}

} // namespace

GraphRewriter::GraphRewriter(Draft& draft, const Place& place)
    : m_draft(draft), m_place(place), m_model(draft.change(place.model)),
      m_graph(m_model.graphs[place.graph]), m_origin(draft.models[place.model].graphs[place.graph]),
      m_oldInputs(m_graph.inputs), m_oldOutputs(m_graph.outputs)
{
}

int GraphRewriter::addValue(Value value)
{
    for (const Graph& graph : m_names.isEmpty() ? std::span(m_model.graphs) : std::span<Graph>()) {
        for (const Value& each : graph.values)
            m_names[each.name] = 1;
    }
    // Only a name that is known needs the search, which tells whether it is still in use, and in scope.
    const QString stem = value.name;
    while (m_names.contains(value.name) && isNameTaken(m_model, m_place.graph, value.name))
        value.name = stem + '_' + toText(++m_names[stem]);
    m_names.insert(value.name, m_names.value(value.name, 1));
    m_graph.values.push_back(std::move(value));
    m_origin.values.push_back(-1);
    return int(m_graph.values.size()) - 1;
}

void GraphRewriter::insertNode(int position, Node node)
{
    m_graph.nodes.insert(m_graph.nodes.begin() + position, std::move(node));
    m_origin.nodes.insert(m_origin.nodes.begin() + position, -1);
}

void GraphRewriter::insertNodes(std::vector<std::pair<int, Node>> nodes)
{
    const int oldCount = int(m_graph.nodes.size());
    std::vector<int> order;
    int next = 0;
    for (auto& [position, node] : nodes) {
        while (next < position)
            order.push_back(next++);
        order.push_back(int(m_graph.nodes.size()));
        insertNode(order.back(), std::move(node));
    }
    while (next < oldCount)
        order.push_back(next++);
    keepInOrder(m_graph.nodes, order);
    keepInOrder(m_origin.nodes, order);
}

void GraphRewriter::removeNode(int node)
{
    forEachOperand(m_graph.nodes[node], [&](int value) { m_loosened.insert(value); });
    m_graph.nodes.erase(m_graph.nodes.begin() + node);
    m_origin.nodes.erase(m_origin.nodes.begin() + node);
}

void GraphRewriter::replaceUses(int value, int replacement)
{
    for (Node& node : m_graph.nodes)
        std::ranges::replace(node.inputs, value, replacement);
    std::ranges::replace(m_graph.outputs, value, replacement);
    std::ranges::replace(m_oldOutputs, value, replacement);
    for (Signature& signature : m_model.signatures) {
        for (Signature::Port& port : signature.outputs)
            port.value = signature.graph == m_place.graph && port.value == value ? replacement : port.value;
    }
}

void GraphRewriter::keepNodes(const std::vector<bool>& isKept)
{
    for (std::size_t node = 0; node < m_graph.nodes.size(); ++node) {
        if (!isKept[node])
            forEachOperand(m_graph.nodes[node], [&](int value) { m_loosened.insert(value); });
    }
    const std::vector<int> kept = indicesOfTrue(isKept);
    keepInOrder(m_graph.nodes, kept);
    keepInOrder(m_origin.nodes, kept);
}

void GraphRewriter::prune(bool keepsEffects)
{
    keepNodes(
        nodesNeededFor(m_graph, m_graph.outputs, keepsEffects ? effectNodesOf(m_graph) : std::vector<int>()));
    for (int value = 0; value < std::ssize(m_graph.values); ++value)
        m_loosened.insert(m_loosened.end(), value);
}

void GraphRewriter::restoreOrder()
{
    const std::vector<int> producers = producersOf(m_graph);
    std::vector<std::vector<int>> users(m_graph.nodes.size());
    std::vector<int> waiting(m_graph.nodes.size());
    // The lowest ready node goes first, so an order that is still right stays as it is.
    std::priority_queue<int, std::vector<int>, std::greater<>> ready;
    for (int node = 0; node < std::ssize(m_graph.nodes); ++node) {
        for (const int input : m_graph.nodes[node].inputs) {
            if (input != noValue && producers[input] >= 0) {
                users[producers[input]].push_back(node);
                ++waiting[node];
            }
        }
        if (waiting[node] == 0)
            ready.push(node);
    }
    std::vector<int> order;
    while (!ready.empty()) {
        order.push_back(ready.top());
        ready.pop();
        for (const int user : users[order.back()]) {
            if (--waiting[user] == 0)
                ready.push(user);
        }
    }
    if (order.size() != m_graph.nodes.size())
        fail(Tr::tr("That would make a node depend on its own output."));
    keepInOrder(m_graph.nodes, order);
    keepInOrder(m_origin.nodes, order);
}

std::vector<bool> GraphRewriter::usedValues() const
{
    std::vector<bool> isUsed(m_graph.values.size());
    for (const Node& node : m_graph.nodes)
        forEachOperand(node, [&](int value) { isUsed[value] = true; });
    for (const std::vector<int>* ports : {&m_graph.inputs, &m_graph.outputs}) {
        for (const int value : *ports)
            isUsed[value] = true;
    }
    QSet<const TensorSource*> scales;
    for (int value = 0; value < std::ssize(isUsed); ++value) {
        isUsed[value] = isUsed[value] || !m_loosened.contains(value);
        if (const auto& blocks = m_graph.values[value].tensor.quantization.blocks; blocks && isUsed[value])
            scales << blocks->scales.source.get() << blocks->zeroPoints.source.get();
    }
    for (std::size_t value = 0; value < isUsed.size(); ++value)
        isUsed[value] = isUsed[value] || (m_graph.values[value].isConstant() &&
                                          scales.contains(m_graph.values[value].tensor.source.get()));
    return isUsed;
}

void GraphRewriter::updateSignatures()
{
    const auto update = [&](std::vector<Signature::Port>& ports, const std::vector<int>& values,
                            const std::vector<int>& before) {
        std::erase_if(
            ports, [&](const Signature::Port& port) { return std::ranges::count(values, port.value) == 0; });
        for (const int value : values) {
            if (std::ranges::count(before, value) > 0 ||
                std::ranges::count(ports, value, &Signature::Port::value) > 0)
                continue;
            QString name = m_graph.values[value].name;
            while (name.isEmpty() || std::ranges::count(ports, name, &Signature::Port::name) > 0)
                name += '_' + toText(value);
            ports.push_back({name, value});
        }
    };
    for (Signature& signature : m_model.signatures) {
        if (signature.graph == m_place.graph) {
            update(signature.inputs, m_graph.inputs, m_oldInputs);
            update(signature.outputs, m_graph.outputs, m_oldOutputs);
        }
    }
}

void GraphRewriter::updatePortOrigins()
{
    const ModelOrigin& origin = m_draft.models[m_place.model];
    const Graph& original = origin.document->models[origin.model].graphs[m_place.graph];
    const auto follow = [&](std::vector<int> Graph::* side, const std::vector<int>& before,
                            std::vector<int>& origins) {
        const std::vector<int>& ports = m_graph.*side;
        std::vector<int> followed;
        for (std::size_t position = 0; position < ports.size(); ++position) {
            const bool hasStayed = position < before.size() && before[position] == ports[position];
            const auto earlier = hasStayed ? before.begin() + std::ptrdiff_t(position)
                                           : std::ranges::find(before, ports[position]);
            const auto first = std::ranges::find(original.*side, m_origin.values[ports[position]]);
            followed.push_back(earlier != before.end()           ? origins[earlier - before.begin()]
                               : first != (original.*side).end() ? int(first - (original.*side).begin())
                                                                 : -1);
        }
        origins = std::move(followed);
    };
    if (m_graph.inputs != m_oldInputs)
        follow(&Graph::inputs, m_oldInputs, m_origin.inputs);
    if (m_graph.outputs != m_oldOutputs)
        follow(&Graph::outputs, m_oldOutputs, m_origin.outputs);
}

void GraphRewriter::updateWiring()
{
    if (!m_draft.document.package)
        return;
    Package& package = *m_draft.document.package;
    // Moves the port to where its value now is, and gives whether that is nowhere.
    const auto isLost = [&](PackagePort& port, bool isInput) {
        if (port.model != m_place.model || port.graph != m_place.graph)
            return false;
        const std::vector<int>& values = isInput ? m_graph.inputs : m_graph.outputs;
        const int value = (isInput ? m_oldInputs : m_oldOutputs)[port.position];
        if (port.position >= std::ssize(values) || values[port.position] != value)
            port.position = int(std::ranges::find(values, value) - values.begin());
        return port.position == std::ssize(values);
    };
    Package kept;
    for (PackagePort port : package.inputs) {
        if (!isLost(port, true))
            kept.inputs.push_back(port);
    }
    for (PackagePort port : package.outputs) {
        if (!isLost(port, false))
            kept.outputs.push_back(port);
    }
    for (Package::Edge edge : package.edges) {
        if (!isLost(edge.from, false) && !isLost(edge.to, true))
            kept.edges.push_back(edge);
    }
    // New ports are the package's own until they are wired.
    for (const bool isInput : {true, false}) {
        const std::vector<int>& values = isInput ? m_graph.inputs : m_graph.outputs;
        for (int position = 0; m_place.graph == 0 && position < std::ssize(values); ++position) {
            if (std::ranges::count(isInput ? m_oldInputs : m_oldOutputs, values[position]) == 0)
                (isInput ? kept.inputs : kept.outputs).push_back({m_place.model, 0, position});
        }
    }
    package = std::move(kept);
}

void GraphRewriter::dropValues()
{
    const std::vector<bool> isUsed = usedValues();
    std::vector<int> kept = indicesOfTrue(isUsed);
    // A run of the saved file must find its values at the same places.
    if (m_model.isNetwork() && m_model.dialect->joinsValuesByName) {
        kept = valuesInReadingOrder(m_graph);
        std::erase_if(kept, [&](int value) { return !isUsed[value]; });
    }
    std::vector<int> newIndex(m_graph.values.size(), noValue);
    for (int i = 0; i < std::ssize(kept); ++i)
        newIndex[kept[i]] = i;
    keepInOrder(m_graph.values, kept);
    keepInOrder(m_origin.values, kept);
    const auto renumber = [&](int& value) { value = newIndex[value]; };
    for (Node& node : m_graph.nodes)
        forEachOperand(node, renumber);
    std::ranges::for_each(m_graph.inputs, renumber);
    std::ranges::for_each(m_graph.outputs, renumber);
    for (Signature& signature : m_model.signatures) {
        if (signature.graph == m_place.graph) {
            std::ranges::for_each(signature.inputs, renumber, &Signature::Port::value);
            std::ranges::for_each(signature.outputs, renumber, &Signature::Port::value);
        }
    }
}

void GraphRewriter::finish()
{
    if ((m_graph.inputs.size() != m_oldInputs.size() || m_graph.outputs.size() != m_oldOutputs.size()) &&
        isCalled(m_model, m_place.graph))
        fail(Tr::tr("That would change the inputs or outputs of a subgraph, which must match the node that "
                    "calls it."));
    updateSignatures();
    updatePortOrigins();
    updateWiring();
    dropValues();
}

} // namespace netloupe
