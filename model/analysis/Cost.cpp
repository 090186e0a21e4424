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
    std::int64_t perRow(std::initializer_list<std::size_t> weights) const
    {
        std::int64_t total = 0;
        for (const std::size_t input : weights)
            total += count(input);
        return cappedProduct(countPer(0, -1), total);
    }

    std::size_t rank(std::size_t input) const { return shapeAt(m_node.inputs, input).size(); }

    bool flag(const char* name) const
    {
        const Attribute* attribute = findAttribute(m_node.attributes, QLatin1String(name));
        if (const auto* number = attribute ? std::get_if<std::int64_t>(&attribute->value) : nullptr)
            return *number != 0;
        return attribute && std::holds_alternative<bool>(attribute->value) &&
               std::get<bool>(attribute->value);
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
    const auto is = [&](const char* name) { return node.op->name == QLatin1String(name); };
    if (node.op->family != OperatorFamily::Layer && node.op->family != OperatorFamily::Custom)
        return 0;
    if (is("CONV_2D") || is("Conv") || is("ConvInteger") || is("FusedConv") || is("DeformConv"))
        return cappedProduct(operands.outputCount(), operands.countPer(1, 0));
    if (is("QLinearConv"))
        return cappedProduct(operands.outputCount(), operands.countPer(3, 0));
    if (is("ConvTranspose"))
        return cappedProduct(operands.count(0), operands.countPer(1, 0));
    if (is("MatMul") || is("MatMulInteger") || is("QLinearMatMul") || is("MatMulNBits") ||
        is("FusedMatMul") || is("Gemm") || is("FusedGemm") || is("QGemm"))
        return cappedProduct(operands.outputCount(), operands.size(0, operands.flag("transA") ? -2 : -1));
    if (is("Einsum"))
        return einsumMacs(node, operands);
    if (is("Attention") &&
        node.op->domain.isEmpty()) // Queries by keys, then scores by values; past ones too.
        return cappedProduct(operands.count(0) + operands.outputCount(),
                             operands.size(1, -2) + operands.size(4, -2));
    if ((is("LSTM") || is("GRU") || is("RNN")) && operands.rank(1) == 3) // ONNX stacks directions and gates.
        return operands.perRow({1, 2});
    if (is("DEPTHWISE_CONV_2D") || is("CONV_3D"))
        return cappedProduct(operands.outputCount(), operands.countPer(1, -1));
    if (is("TRANSPOSE_CONV") || is("CONV_3D_TRANSPOSE"))
        return cappedProduct(operands.count(2), operands.countPer(1, -1));
    if (is("FULLY_CONNECTED"))
        return cappedProduct(operands.outputCount(), operands.size(1, -1));
    if (is("BATCH_MATMUL"))
        return cappedProduct(
            operands.outputCount(),
            operands.size(0, operands.flag("adj_x") || operands.flag("adjoint_lhs") ? -2 : -1));
    if (is("LSTM") && node.inputs.size() == 5) // The basic kernel has all gates in one matrix.
        return operands.perRow({2});
    if (is("LSTM") || is("UNIDIRECTIONAL_SEQUENCE_LSTM"))
        return operands.perRow({1, 2, 3, 4, 5, 6, 7, 8, 16});
    if (is("BIDIRECTIONAL_SEQUENCE_LSTM"))
        return operands.perRow({1, 2, 3, 4, 5, 6, 7, 8, 16, 18, 19, 20, 21, 22, 23, 24, 25, 33});
    if (is("RNN") || is("UNIDIRECTIONAL_SEQUENCE_RNN") || is("SVDF"))
        return operands.perRow({1, 2});
    if (is("BIDIRECTIONAL_SEQUENCE_RNN"))
        return operands.perRow({1, 2, 5, 6});
    if (is("GRU"))
        return operands.perRow({1, 3});
    return is("ATTENTION") ? operands.perRow({1, 2, 3, 4}) : 0;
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
