#include "io/core/ViewedGraph.h"

#include "io/core/StoredTensor.h"
#include "model/core/Error.h"
#include "model/graph/Scopes.h"

namespace netloupe {
namespace {

constexpr int maxViewedNesting = 32;
constexpr std::int64_t maxViewedParts = 10'000'000;

} // namespace

ViewedModel::ViewedModel(const ReadRequest& request, Document& document, const OperatorTable& operators,
                         bool putsChannelsFirst, LayerFactsOf factsOf)
    : m_document(document), m_progress(request.progress), m_operators(operators), m_factsOf(factsOf)
{
    static const Dialect first{.putsChannelsFirst = true};
    static const Dialect last;
    document.models.push_back({.name = request.fileName, .dialect = putsChannelsFirst ? &first : &last});
}

Tensor ViewedModel::weights(const QString& name, const std::function<Tensor()>& read) const
{
    try {
        return read();
    } catch (const Error& error) {
        constexpr std::size_t mostProblems = 100;
        if (m_document.problems.size() < mostProblems)
            m_document.problems.push_back(
                {.message = formatted(Tr::tr("Tensor \"%1\": %2"), name, error.message())});
        return {.source = unreadableSource(error.message())};
    }
}

void ViewedModel::finish() const
{
    updateOuterValues(model());
    assignKeys(model());
}

ViewedGraph::ViewedGraph(ViewedModel& model, const QString& name, ViewedGraph* outer)
    : GraphByNames(int(model.model().graphs.size()), outer), m_model(model)
{
    if (model.m_depth >= maxViewedNesting)
        fail(Tr::tr("It nests more than %1 levels deep."), maxViewedNesting);
    spend(10);
    ++model.m_depth;
    m_graph.name = name;
    model.model().graphs.emplace_back();
}

void ViewedGraph::spend(std::int64_t parts)
{
    m_model.m_parts += parts;
    if (m_model.m_parts > maxViewedParts)
        fail(Tr::tr("The model has more than %1 nodes and operands."), maxViewedParts);
    m_model.m_progress.report(0, 0);
}

int ViewedGraph::addConstant(const QString& name, Tensor tensor)
{
    spend(1);
    m_graph.values.push_back({.name = name, .tensor = std::move(tensor)});
    return int(m_graph.values.size()) - 1;
}

void ViewedGraph::add(NodeDraft draft)
{
    Node& node = draft.node;
    spend(1 + std::ssize(node.inputs) + std::ssize(node.outputs));
    std::shared_ptr<const Operator>& known =
        m_model.m_known[draft.type + '\n' + draft.row + '\n' + draft.roles.join('\n')];
    if (!known) {
        Operator op = m_model.m_operators.operatorNamed(draft.row.isEmpty() ? draft.type : draft.row);
        op.name = draft.type;
        for (qsizetype i = 0; i < draft.roles.size(); ++i) {
            if (draft.roles[i].isEmpty())
                continue;
            while (op.inputNames.size() <= i)
                op.inputNames << (op.inputNames.isEmpty() ? QString("input") : toText(op.inputNames.size()));
            op.inputNames[i] = draft.roles[i];
        }
        known = std::make_shared<const Operator>(std::move(op));
    }
    node.op = known;
    node.name = draft.name;
    addCaptures(node);
    m_graph.nodes.push_back(std::move(node));
}

void ViewedGraph::exposeLooseEnds()
{
    std::vector<bool> isRead(m_graph.values.size());
    for (const Node& node : m_graph.nodes) {
        for (const int input : node.inputs) {
            if (input != noValue)
                isRead[input] = true;
        }
    }
    for (const Node& node : m_graph.nodes) {
        if (!node.outputs.empty() &&
            std::ranges::none_of(node.outputs, [&](int output) { return isRead[output]; }))
            m_graph.outputs.push_back(node.outputs[0]);
    }
}

/// Depth first, so that a file's own order stays where it is a valid one.
void ViewedGraph::sortNodes()
{
    std::vector<Node> nodes = std::exchange(m_graph.nodes, {});
    std::vector<int> producers(m_graph.values.size(), -1);
    for (int node = 0; node < std::ssize(nodes); ++node) {
        for (const int output : nodes[node].outputs)
            producers[output] = m_graph.values[output].isVariable ? -1 : node;
    }
    std::vector<bool> isMet(nodes.size());
    std::vector<std::pair<int, std::size_t>> path;
    const auto meet = [&](int node) {
        if (node >= 0 && !isMet[node]) {
            isMet[node] = true;
            path.emplace_back(node, 0);
        }
    };
    for (int start = 0; start < std::ssize(nodes); ++start) {
        for (meet(start); !path.empty();) {
            Node& node = nodes[path.back().first];
            if (const std::size_t next = path.back().second++; next < node.inputs.size()) {
                meet(node.inputs[next] == noValue ? -1 : producers[node.inputs[next]]);
            } else {
                m_graph.nodes.push_back(std::move(node));
                path.pop_back();
            }
        }
    }
}

GraphLink ViewedGraph::finish()
{
    sortNodes();
    if (m_model.m_factsOf)
        followShapes(m_graph, m_model.m_operators, m_model.m_factsOf);
    m_model.model().graphs[m_index] = std::move(m_graph);
    return {m_index};
}

void declare(Value& value, ElementType type, Shape shape)
{
    value.openDimensions.clear();
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        if (shape[axis] < 0) {
            value.openDimensions.resize(std::ssize(shape));
            value.openDimensions[qsizetype(axis)] = "?";
            shape[axis] = 1;
        }
    }
    elementCount(shape); // It throws for a shape past the limits.
    value.tensor = {type, std::move(shape)};
    value.hasShape = true;
}

AttributeValue attributeOfText(const QString& text)
{
    if (text == "true" || text == "false")
        return text == "true";
    std::vector<std::int64_t> numbers;
    bool isNumber = true;
    for (const QStringView word : QStringView(text).split(',')) {
        if (isNumber)
            numbers.push_back(word.toLongLong(&isNumber));
    }
    if (isNumber)
        return numbers.size() == 1 ? AttributeValue(numbers[0]) : numbers;
    const double real = text.toDouble(&isNumber);
    return isNumber ? AttributeValue(real) : text;
}

Shape numbersOf(const Attributes& attributes, const char* name)
{
    const Attribute* attribute = findAttribute(attributes, QLatin1String(name));
    const auto* number = attribute ? std::get_if<std::int64_t>(&attribute->value) : nullptr;
    return number ? Shape{*number} : fieldOf<Shape>(attributes, name);
}

} // namespace netloupe
