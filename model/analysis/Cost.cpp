#include "model/analysis/Cost.h"

#include "model/analysis/ParameterCounter.h"

#include <map>

namespace netloupe {
namespace {

constexpr std::int64_t largestCost = std::numeric_limits<std::int64_t>::max();

std::int64_t cappedProduct(std::int64_t a, std::int64_t b)
{
    return b != 0 && a > largestCost / b ? largestCost : a * b;
}

std::int64_t cappedSum(std::int64_t a, std::int64_t b)
{
    return a > largestCost - b ? largestCost : a + b;
}

/// A node's operands, where whatever is missing or of unknown shape has size 0.
class CostOperands {
public:
    CostOperands(const Graph& graph, const Node& node) : m_graph(graph), m_node(node) {}

    std::int64_t outputCount() const { return elementCount(shapeAt(m_node.outputs, 0)); }
    std::int64_t count(std::size_t input) const { return elementCount(shapeAt(m_node.inputs, input)); }

    /// A negative axis counts from the end.
    std::int64_t size(std::size_t input, std::int64_t axis) const
    {
        const Shape shape = shapeAt(m_node.inputs, input);
        axis += axis < 0 ? std::ssize(shape) : 0;
        return axis >= 0 && axis < std::ssize(shape) ? shape[axis] : 0;
    }

    /// The elements at one position of an axis.
    std::int64_t countPer(std::size_t input, std::int64_t axis) const
    {
        const std::int64_t positions = size(input, axis);
        return positions == 0 ? 0 : count(input) / positions;
    }

    /// Each weight of these inputs is used once for each row of input 0.
    std::int64_t perRow(const std::vector<int>& weights) const
    {
        std::int64_t total = 0;
        for (const int input : weights)
            total += count(input);
        return cappedProduct(countPer(0, -1), total);
    }

    std::int64_t perPlace(std::int64_t axis, std::span<const int> weights) const
    {
        const Shape places = shapeAt(m_node.outputs, 0);
        axis += axis < 0 ? std::ssize(places) : 0;
        if (axis < 0 || axis >= std::ssize(places) || places[axis] == 0)
            return 0;
        std::int64_t total = 0;
        for (const int input : weights)
            total += count(input);
        return cappedProduct(outputCount() / places[axis], total);
    }

    bool anyFlag(const QStringList& names) const
    {
        return std::ranges::any_of(m_node.attributes, [&](const Attribute& option) {
            const auto* number = std::get_if<std::int64_t>(&option.value);
            const auto* truth = std::get_if<bool>(&option.value);
            return names.contains(option.name) && ((number && *number != 0) || (truth && *truth));
        });
    }

private:
    Shape shapeAt(const std::vector<int>& values, std::size_t index) const
    {
        const Value* value =
            index < values.size() && values[index] != noValue ? &m_graph.values[values[index]] : nullptr;
        return value && value->hasShape ? value->tensor.shape : Shape{0};
    }

    const Graph& m_graph;
    const Node& m_node;
};

/// One for each combination of the output's positions and of the indices that two operands are summed over.
std::int64_t einsumMacs(const Node& node, const CostOperands& operands)
{
    const Attribute* attribute = findAttribute(node.attributes, QLatin1String("equation"));
    const QStringList sides =
        (attribute ? attributeText(attribute->value) : QString()).remove(' ').split("->");
    const QStringList terms = sides[0].split(',');
    if (terms.size() != 2)
        return 0;
    std::int64_t macs = operands.outputCount();
    const QString& first = terms[0];
    for (qsizetype at = 0; at < first.size(); ++at) {
        if (first[at].isLetter() && first.indexOf(first[at]) == at && terms[1].contains(first[at]) &&
            !sides.value(1).contains(first[at]))
            macs =
                cappedProduct(macs, operands.size(0, first.left(at).contains('.') ? at - first.size() : at));
    }
    return macs;
}

std::int64_t macsOf(const Graph& graph, const Node& node)
{
    const CostOperands operands(graph, node);
    const CostRule& rule = node.op->cost;
    const std::vector<int>& numbers = rule.numbers;
    switch (rule.form) {
    case CostRule::Form::None:
        return 0;
    case CostRule::Form::Gather:
        return cappedProduct(operands.outputCount(), operands.countPer(numbers.at(0), numbers.at(1)));
    case CostRule::Form::Spread:
        return cappedProduct(operands.count(numbers.at(0)), operands.countPer(numbers.at(1), numbers.at(2)));
    case CostRule::Form::Dot:
        return cappedProduct(
            operands.outputCount(),
            operands.size(numbers.at(0), numbers.at(1) - (operands.anyFlag(rule.flags) ? 1 : 0)));
    case CostRule::Form::Rows:
        return operands.perRow(numbers);
    case CostRule::Form::Gates:
        return operands.perRow(node.inputs.size() == 5 ? std::vector{2} : numbers);
    case CostRule::Form::Places:
        return operands.perPlace(numbers.at(0), std::span(numbers).subspan(1));
    case CostRule::Form::Einsum:
        return einsumMacs(node, operands);
    case CostRule::Form::Attention: // Queries by keys, then scores by values; past ones too.
        return cappedProduct(operands.count(0) + operands.outputCount(),
                             operands.size(1, -2) + operands.size(4, -2));
    }
    return 0;
}

Cost macsOfGraph(const Graph& graph)
{
    Cost cost;
    for (const Node& node : graph.nodes)
        cost += {.macs = macsOf(graph, node)};
    return cost;
}

} // namespace

Cost& Cost::operator+=(const Cost& other)
{
    parameters = cappedSum(parameters, other.parameters);
    parameterBytes = cappedSum(parameterBytes, other.parameterBytes);
    macs = cappedSum(macs, other.macs);
    return *this;
}

Cost costOf(const Graph& graph, const Node& node)
{
    Cost cost{.macs = macsOf(graph, node)};
    return cost += ParameterCounter().add(graph, node);
}

Cost costOf(const Graph& graph)
{
    return macsOfGraph(graph) += ParameterCounter().add(graph, true);
}

Cost costOf(const Document& document)
{
    Cost cost;
    for (const Model& model : document.models) {
        ParameterCounter counter;
        for (const Graph& graph : model.graphs)
            (cost += macsOfGraph(graph)) += counter.add(graph, false);
    }
    return cost;
}

std::vector<OperatorUse> operatorInventory(const Document& document)
{
    std::map<QString, OperatorUse> byName;
    for (const Model& model : document.models) {
        std::map<QString, ParameterCounter> counters;
        for (const Graph& graph : model.graphs) {
            for (const Node& node : graph.nodes) {
                OperatorUse& use = byName[node.op->name];
                ++use.nodes;
                use.cost += {.macs = macsOf(graph, node)};
                use.cost += counters[node.op->name].add(graph, node);
            }
        }
    }
    std::vector<OperatorUse> uses;
    uses.reserve(byName.size());
    for (const auto& [name, use] : byName)
        uses.push_back({name, use.nodes, use.cost});
    std::ranges::stable_sort(uses, std::greater(), &OperatorUse::nodes);
    return uses;
}

} // namespace netloupe
