#include "io/formats/tensorflow/Operators.h"

#include "io/core/ViewedGraph.h"
#include "io/formats/tensorflow/operators.tsv.h"
#include "model/core/Error.h"

namespace netloupe::tensorflow {
namespace {

/// Its methods throw Error where the shape cannot be known.
class TargetFinder {
public:
    TargetFinder(const Graph& graph, const Node& node) : m_graph(graph), m_node(node) {}

    Shape shapeOf(std::size_t position) const { return operand(position).tensor.shape; }

    std::optional<Shape> target()
    {
        const QString& type = m_node.op->name;
        if (type == "Reshape")
            return constantAt(1);
        m_shape = shapeOf(type == "Split" ? 1 : 0);
        if (m_node.op->kind == "MATMUL")
            multiply();
        else if (type == "ConcatV2")
            concatenate();
        else if (type == "ExpandDims")
            m_shape.insert(m_shape.begin() + axisOf(firstAt(1), 1), 1);
        else if (type == "Split")
            m_shape[axisOf(firstAt(0))] /=
                std::max<std::int64_t>(fieldOf<std::int64_t>(m_node.attributes, "num_split"), 1);
        else if (type == "Transpose")
            transpose();
        else if (type.contains("Pad"))
            pad();
        else if (type == "Squeeze")
            squeeze();
        else if (QStringList{"Mean", "Sum", "Max", "Min", "Prod"}.contains(type))
            dropAxes(constantAt(1), fieldOf<bool>(m_node.attributes, "keep_dims"));
        else
            return std::nullopt;
        return m_shape;
    }

private:
    static void expect(bool isKnown)
    {
        if (!isKnown)
            throw Error({});
    }

    const Value& operand(std::size_t position) const
    {
        expect(position < m_node.inputs.size() && m_graph.values[m_node.inputs[position]].hasShape);
        return m_graph.values[m_node.inputs[position]];
    }

    Shape constantAt(std::size_t position) const
    {
        const Tensor& tensor = operand(position).tensor;
        expect(tensor.hasValues() && isInteger(tensor.type) && tensor.count() <= 2L * maxRank);
        Shape numbers;
        for (const double number : tensor.read().toDoubles()) {
            expect(std::abs(number) < 1e15);
            numbers.push_back(std::int64_t(number));
        }
        return numbers;
    }

    std::int64_t firstAt(std::size_t position) const
    {
        const Shape numbers = constantAt(position);
        expect(numbers.size() == 1);
        return numbers[0];
    }

    std::int64_t axisOf(std::int64_t axis, std::int64_t added = 0) const
    {
        const std::int64_t rank = std::ssize(m_shape) + added;
        expect(axis >= -rank && axis < rank);
        return axis < 0 ? axis + rank : axis;
    }

    void multiply()
    {
        const auto isSet = [this](const char* flag) { return fieldOf<bool>(m_node.attributes, flag); };
        const Shape other = shapeOf(1);
        expect(m_shape.size() >= 2 && other.size() >= 2 && other.size() <= m_shape.size());
        if (isSet("transpose_a") || isSet("adj_x"))
            m_shape.end()[-2] = m_shape.back();
        m_shape.back() = other.end()[isSet("transpose_b") || isSet("adj_y") ? -2 : -1];
    }

    void concatenate()
    {
        const std::int64_t axis = axisOf(firstAt(m_node.inputs.size() - 1));
        for (std::size_t part = 1; part + 1 < m_node.inputs.size(); ++part) {
            expect(shapeOf(part).size() == m_shape.size());
            m_shape[axis] += shapeOf(part)[axis];
            elementCount(m_shape);
        }
    }

    void transpose()
    {
        Shape sizes = constantAt(1);
        for (std::int64_t& size : sizes)
            size = m_shape[axisOf(size)];
        m_shape = sizes;
    }

    void pad()
    {
        const Shape ends = constantAt(1);
        expect(ends.size() == 2 * m_shape.size());
        for (std::size_t end = 0; end < ends.size(); ++end)
            m_shape[end / 2] += ends[end];
    }

    void squeeze()
    {
        const Shape axes = numbersOf(m_node.attributes, "squeeze_dims");
        if (axes.empty())
            std::erase(m_shape, 1);
        dropAxes(axes, false);
    }

    void dropAxes(const Shape& axes, bool keepsThem)
    {
        for (const std::int64_t axis : axes)
            m_shape[axisOf(axis)] = keepsThem ? 1 : -1;
        std::erase(m_shape, -1);
    }

    const Graph& m_graph;
    const Node& m_node;
    Shape m_shape;
};

} // namespace

const OperatorTable& operatorTable()
{
    static const OperatorTable table(embedded::tensorflow_operators_tsv);
    return table;
}

LayerFacts operatorFacts(const Graph& graph, const Node& node)
{
    const bool isFirst = fieldOf<QString>(node.attributes, "data_format").startsWith("NC");
    const auto spatial = [&](const char* option) {
        const Shape all = numbersOf(node.attributes, option);
        return all.size() < 3 ? Shape()
                              : Shape(all.begin() + (isFirst ? 2 : 1), all.end() - (isFirst ? 0 : 1));
    };
    const auto padding = fieldOf<QString>(node.attributes, "padding");
    TargetFinder finder(graph, node);
    LayerFacts facts{
        .putsChannelsFirst = isFirst,
        .kernel = spatial("ksize"),
        .strides = spatial("strides"),
        .dilations = spatial("dilations"),
        .padsToSameSize = padding == "SAME",
        .target = finder.target(),
        .type = elementTypeNamed(fieldOf<QString>(node.attributes, node.op->name == "Cast" ? "DstT" : "T"))
                    .value_or(ElementType::Unknown)};
    const Shape ends = numbersOf(node.attributes, "explicit_paddings");
    for (std::size_t end = isFirst ? 4 : 2; end + 1 < ends.size(); end += 2)
        facts.padding.push_back(std::int64_t(int(ends[end])) + int(ends[end + 1]));
    if (const Shape filter = node.op->kind == "CONV" ? finder.shapeOf(1) : Shape(); filter.size() > 2) {
        facts.kernel = Shape(filter.begin(), filter.end() - 2);
        facts.channels =
            elementCount(Shape(filter.end() - (node.op->name.startsWith("Depthwise") ? 2 : 1), filter.end()));
    }
    return facts;
}

} // namespace netloupe::tensorflow
