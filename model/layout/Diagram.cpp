#include "model/layout/Diagram.h"

#include "model/core/Error.h"
#include "model/core/Text.h"
#include "model/graph/Folding.h"
#include "model/layout/Scopes.h"
#include "model/tensor/Conversions.h"

#include <map>

namespace netloupe {
namespace {

using Box = Diagram::Box;
using Row = Diagram::Row;

constexpr std::size_t maxRows = 12;

/// Each takes a call to the system, which a huge graph would be kept waiting for.
constexpr int maxSpelledConstants = 10'000;

QString shapeLabel(const Value& value)
{
    if (!value.hasShape || (value.tensor.type == ElementType::Unknown && value.tensor.shape.empty()))
        return {};
    if (value.tensor.shape.empty())
        return toText(value.tensor.type);
    const auto isSum = [](const QString& symbol) { return symbol.contains('+') || symbol.contains('-'); };
    if (std::ranges::none_of(value.openDimensions, isSum))
        return dimensionsText(value);
    Value bracketed = value;
    for (QString& symbol : bracketed.openDimensions)
        symbol = isSum(symbol) ? '(' + symbol + ')' : symbol;
    return dimensionsText(bracketed);
}

QString edgeLabel(const Value& value)
{
    const bool hasBoth =
        value.tensor.type != ElementType::Unknown && !(value.hasShape && value.tensor.shape.empty());
    return hasBoth ? QString(toText(value.tensor.type) + ' ' + shapeLabel(value)).trimmed()
                   : shapeLabel(value);
}

/// A single number, or a few axes or sizes, say more than their shape does.
bool isWorthSpelling(const Tensor& tensor)
{
    const bool isIndex = tensor.type == ElementType::Int32 || tensor.type == ElementType::Int64;
    return tensor.hasValues() && isNumeric(tensor.type) && kindOf(tensor.type) != TypeKind::Complex &&
           tensor.shape.size() <= 1 &&
           (tensor.count() == 1 || (isIndex && !tensor.quantization.isSet() && tensor.count() <= 6));
}

/// `= 0.5` or `= [1, -1]`; empty if it cannot be read, which the tensor's own view explains.
QString spelledValues(const Tensor& tensor)
try {
    const Array values = realValues(tensor).read();
    const std::vector<double> numbers = values.toDoubles();
    QStringList words;
    for (std::int64_t i = 0; i < values.count(); ++i) {
        // ONNX's way to say "to the end" of an axis.
        if (values.type == ElementType::Int64 && std::abs(numbers[i]) >= 0x1p63)
            words << (numbers[i] > 0 ? "max" : "min");
        else if (kindOf(values.type) == TypeKind::Float || std::abs(numbers[i]) > 1e12)
            words << QString::number(numbers[i], 'g', 4);
        else
            words << values.textAt(i);
    }
    return tensor.shape.empty() ? "= " + words[0] : "= [" + words.join(", ") + ']';
} catch (const Error&) {
    return {};
}

class GraphDiagramBuilder {
public:
    GraphDiagramBuilder(const Document& document, const Place& place, const DiagramOptions& options)
        : m_model(document.models[place.model]), m_graph(document.graphAt(place)),
          m_place{place.model, place.graph}, m_options(options), m_producer(m_graph.values.size(), -1),
          m_trunk(m_graph.values.size(), -1), m_firstUser(m_graph.values.size(), -1),
          m_weight(options.foldsWeightChains ? weightOrigins(m_graph)
                                             : std::vector(m_graph.values.size(), noValue)),
          m_requantized(options.foldsQuantization ? requantizedOrigins(m_graph)
                                                  : std::vector(m_graph.values.size(), noValue)),
          m_hiddenMaker(m_graph.values.size()), m_isOnlyForNodes(m_graph.values.size())
    {
        for (const Node& node : m_graph.nodes) {
            for (const int input : node.inputs) {
                if (input != noValue)
                    m_isOnlyForNodes[input] = true;
            }
        }
        for (const int output : m_graph.outputs)
            m_isOnlyForNodes[output] = false;
    }

    Diagram build()
    {
        m_diagram.boxes.reserve(m_graph.inputs.size() + m_graph.nodes.size() + m_graph.outputs.size());
        for (const int input : m_graph.inputs)
            m_producer[input] = addEnd(Box::Kind::Input, input);
        for (int value = 0; value < std::ssize(m_graph.values); ++value) {
            if (m_graph.values[value].isOuter() && !m_graph.values[value].isConstant())
                m_producer[value] = addEnd(Box::Kind::Outer, value);
        }

        const std::size_t firstNode = m_diagram.boxes.size();
        std::vector<int> hiddenNodes;
        for (int index = 0; index < std::ssize(m_graph.nodes); ++index) {
            const Node& node = m_graph.nodes[index];
            if (isLeftOut(node)) {
                hiddenNodes.push_back(index);
                m_hiddenMaker[node.outputs[0]] = &node;
                continue;
            }
            for (const int output : node.outputs) {
                if (output != noValue && m_producer[output] < 0)
                    m_producer[output] = int(m_diagram.boxes.size());
            }
            m_diagram.boxes.push_back(
                {Box::Kind::Node, node.op->family, node.op->name, {m_place.model, m_place.graph, index}});
        }
        for (std::size_t box = firstNode, end = m_diagram.boxes.size(); box < end; ++box)
            fillNode(int(box));
        for (const int output : m_graph.outputs)
            addLink(output, addEnd(Box::Kind::Output, output));
        for (auto index = hiddenNodes.rbegin(); index != hiddenNodes.rend(); ++index)
            hide(*index);
        return std::move(m_diagram);
    }

private:
    Place placeOf(int value) const { return {m_place.model, m_place.graph, -1, value}; }

    bool isLeftOut(const Node& node) const
    {
        if (node.outputs.empty() || node.outputs[0] == noValue)
            return false;
        // A constant that no node takes has no box to be listed in.
        if (isConstantNode(m_graph, node) && !m_isOnlyForNodes[node.outputs[0]])
            return false;
        return m_weight[node.outputs[0]] != noValue || m_requantized[node.outputs[0]] != noValue;
    }

    /// A weight's nodes go with the box that uses it, and requantising with the box that it follows. Later
    /// nodes have been hidden already.
    void hide(int index)
    {
        const Node& node = m_graph.nodes[index];
        const int source = m_requantized[node.outputs[0]];
        int box = source == noValue ? -1 : m_producer[source];
        for (const int output : node.outputs)
            box = box < 0 && output != noValue ? m_firstUser[output] : box;
        if (box < 0)
            return;
        m_diagram.hidden.push_back({{m_place.model, m_place.graph, index}, box});
        m_diagram.hidden.push_back({placeOf(node.outputs[0]), box});
        for (const int input : node.inputs) {
            if (input != noValue && m_producer[input] < 0 && std::exchange(m_firstUser[input], box) < 0 &&
                m_graph.values[input].isConstant())
                m_diagram.hidden.push_back({placeOf(input), box});
        }
    }

    int addEnd(Box::Kind kind, int value)
    {
        const Value& end = m_graph.values[value];
        const QString name = end.name.isEmpty() ? end.key : end.name;
        m_diagram.boxes.push_back(
            {kind, OperatorFamily::Other, kind == Box::Kind::Outer ? "↑ " + name : name, placeOf(value)});
        return int(m_diagram.boxes.size()) - 1;
    }

    bool addLink(int used, int box)
    {
        if (m_firstUser[used] < 0)
            m_firstUser[used] = box;
        const int value = m_requantized[used] == noValue ? used : m_requantized[used];
        if (m_producer[value] < 0)
            return false;
        if (m_trunk[value] < 0) {
            m_trunk[value] = int(m_diagram.trunks.size());
            m_diagram.trunks.push_back({placeOf(value),
                                        edgeLabel(m_graph.values[value]) + (value == used ? "" : "  Q·DQ"),
                                        m_graph.values[value].key});
        }
        m_diagram.links.push_back({m_producer[value], box, m_trunk[value]});
        return true;
    }

    /// A computed weight leads to the constant that it was unpacked from, which has values without a run.
    Row weightRow(const QString& label, int value)
    {
        const int origin = m_weight[value] == noValue ? value : m_weight[value];
        const Value& weight = m_graph.values[value];
        const Tensor& tensor = weight.tensor;
        if (isWorthSpelling(tensor) && !weight.isVariable && m_spelledCount++ < maxSpelledConstants) {
            if (const QString values = spelledValues(tensor); !values.isEmpty())
                return {Row::Kind::Tensor, label, values, placeOf(value)};
        }
        const Node* maker = m_hiddenMaker[value];
        if (maker && !weight.hasShape && maker->op->family != OperatorFamily::Quantization)
            return {Row::Kind::Tensor, label, maker->op->name + "(…)",
                    placeOf(holdsParameters(m_graph.values[origin]) ? origin : value)};
        const bool isUnpacked =
            tensor.shape.empty() || tensor.count() == m_graph.values[origin].tensor.count();
        return {Row::Kind::Tensor, label, shapeLabel(m_graph.values[tensor.shape.empty() ? origin : value]),
                placeOf(isUnpacked ? origin : value)};
    }

    void fillNode(int box)
    {
        const Place place = m_diagram.boxes[box].place;
        const Node& node = m_graph.nodes[place.node];
        std::vector<Row>& rows = m_diagram.boxes[box].rows;
        if (m_options.showsNames)
            rows.push_back({Row::Kind::Note, {}, nodeName(m_graph, node), place});
        for (qsizetype i = 0; i < std::ssize(node.inputs); ++i) {
            const int input = node.inputs[i];
            if (input == noValue || addLink(input, box))
                continue;
            // The bodies list the weights that they take from here.
            if (m_options.showsWeights && i < std::ssize(node.operands()))
                rows.push_back(weightRow(node.op->inputNames.value(i, toText(i)), input));
            else if (i >= std::ssize(node.operands()))
                m_diagram.hidden.push_back({placeOf(input), box});
        }
        std::vector<Row> subgraphs;
        QString activation;
        for (const Attribute& attribute : node.attributes) {
            if (const auto* link = std::get_if<GraphLink>(&attribute.value))
                subgraphs.push_back(subgraphRow(node, attribute.name, *link));
            else if (attribute.name == QLatin1String("fused_activation_function") && !attribute.isDefault)
                activation = attributeText(attribute.value);
            else if (m_options.showsAttributes && !attribute.isDefault)
                rows.push_back({Row::Kind::Note, attribute.name, attributeText(attribute.value), place});
        }
        if (rows.size() > maxRows) {
            const QString more = Tr::tr("and %n more", nullptr, int(rows.size() - maxRows + 1));
            rows.resize(maxRows - 1);
            rows.push_back({Row::Kind::Note, {}, more, place});
        }
        rows.insert(rows.end(), subgraphs.begin(),
                    subgraphs.begin() + std::min<std::ptrdiff_t>(std::ssize(subgraphs), maxRows));
        if (!activation.isEmpty() && activation != "NONE")
            rows.push_back({Row::Kind::FusedActivation, activation, {}, place});
    }

    /// The name of a body that belongs to one node is an exporter's, and a function's is the box's own. Their
    /// size says more.
    Row subgraphRow(const Node& node, QString label, GraphLink link) const
    {
        const Graph& body = m_model.graphs[link.graph];
        const QString size =
            body.nodes.size() == 1 ? Tr::tr("1 node") : formatted(Tr::tr("%1 nodes"), body.nodes.size());
        const QString name = body.name.isEmpty() ? attributeText(link) : body.name;
        return {Row::Kind::Subgraph,
                label.remove("_subgraph_index"),
                body.parent >= 0 || name == node.op->name ? size : name,
                {m_place.model, link.graph}};
    }

    const Model& m_model;
    const Graph& m_graph;
    Place m_place;
    const DiagramOptions& m_options;
    /// By value: the box that makes it, its trunk, and the first box that uses it.
    std::vector<int> m_producer;
    std::vector<int> m_trunk;
    std::vector<int> m_firstUser;
    /// See Folding.h.
    std::vector<int> m_weight;
    std::vector<int> m_requantized;
    /// By value: the node that makes it, if that is left out; and whether nodes, but no output, take it.
    std::vector<const Node*> m_hiddenMaker;
    std::vector<bool> m_isOnlyForNodes;
    int m_spelledCount = 0;
    Diagram m_diagram;
};

Diagram packageDiagram(const Document& document)
{
    Diagram diagram;
    const auto valueOf = [&](const PackagePort& port, bool isInput) {
        const Graph& graph = document.models[port.model].graphs[port.graph];
        return Place{port.model, port.graph, -1, (isInput ? graph.inputs : graph.outputs)[port.position]};
    };
    const auto typedLabel = [&](const Place& place) {
        const Value& value = document.valueAt(place);
        return (toText(value.tensor.type) + ' ' + dimensionsText(value)).trimmed();
    };
    std::map<std::pair<int, Place>, int> trunks;
    const auto addLink = [&](int from, int to, const Place& place, const Place& port) {
        const auto [trunk, isNew] = trunks.emplace(std::pair(from, place), int(diagram.trunks.size()));
        if (isNew)
            diagram.trunks.push_back({place, typedLabel(place), document.valueAt(place).key});
        diagram.links.push_back({from, to, trunk->second});
        diagram.arrivals[{trunk->second, to}] = port;
    };
    const auto addEnd = [&](Box::Kind kind, const QString& title, const Place& place) {
        diagram.boxes.push_back({kind, OperatorFamily::Other, title, place});
        return int(diagram.boxes.size()) - 1;
    };

    for (int m = 0; m < std::ssize(document.models); ++m) {
        const Model& model = document.models[m];
        Box box{Box::Kind::Model, OperatorFamily::Layer, model.name, {m}};
        for (const bool isInput : {true, false}) {
            const auto count = model.graphs.empty()
                                   ? 0
                                   : std::ssize(isInput ? model.graphs[0].inputs : model.graphs[0].outputs);
            for (int position = 0; position < count; ++position) {
                const Place place = valueOf({m, 0, position}, isInput);
                box.rows.push_back({Row::Kind::Tensor,
                                    formatted(isInput ? Tr::tr("in %1") : Tr::tr("out %1"), position),
                                    typedLabel(place), place});
            }
        }
        diagram.boxes.push_back(std::move(box));
    }
    const Package& package = *document.package;
    for (std::size_t i = 0; i < package.inputs.size(); ++i) {
        const Place place = valueOf(package.inputs[i], true);
        addLink(addEnd(Box::Kind::Input, formatted(Tr::tr("package input %1"), i), place), place.model, place,
                place);
    }
    for (const Package::Edge& edge : package.edges)
        addLink(edge.from.model, edge.to.model, valueOf(edge.from, false), valueOf(edge.to, true));
    for (std::size_t i = 0; i < package.outputs.size(); ++i) {
        const Place place = valueOf(package.outputs[i], false);
        addLink(place.model, addEnd(Box::Kind::Output, formatted(Tr::tr("package output %1"), i), place),
                place, {});
    }
    return diagram;
}

} // namespace

void Folds::set(const QString& path, bool folded)
{
    if (folded == isFoldedByDefault)
        exceptions.erase(path);
    else
        exceptions.insert(path);
}

Diagram diagramOf(const Document& document, const Place& place, const DiagramOptions& options,
                  const Folds& folds)
{
    if (place.model < 0)
        return packageDiagram(document);
    Diagram diagram = GraphDiagramBuilder(document, place, options).build();
    findScopes(diagram, document.graphAt(place));
    foldScopes(diagram, folds);
    return diagram;
}

} // namespace netloupe
