#include "io/formats/onnx/OpsetRaising.h"

#include "io/formats/onnx/NodeAttributes.h"
#include "io/formats/onnx/Operators.h"
#include "model/core/Error.h"
#include "model/edit/GraphRewriter.h"
#include "model/graph/Scopes.h"

namespace netloupe::onnx {
namespace {

/// Before this, operators broadcast by attributes.
constexpr std::int64_t oldestRaisedOpset = 7;

class OpsetRaiser {
public:
    OpsetRaiser(Draft& draft, int graph, std::int64_t from, std::int64_t to)
        : m_rewriter(draft, {0, graph}), m_graph(m_rewriter.graph()),
          m_origins(draft.models[0].graphs[graph].nodes), m_from(from), m_to(to)
    {
    }

    void run()
    {
        for (int index = 0; index < std::ssize(m_graph.nodes); ++index) {
            Node& node = m_graph.nodes[index];
            if (node.op->domain.isEmpty() && node.op->family != OperatorFamily::Custom)
                within(nodeName(m_graph, node), [&] { raise(index, node); });
        }
        m_rewriter.insertNodes(std::move(m_added));
        m_rewriter.finish();
    }

private:
    bool passes(std::int64_t opset) const { return m_from < opset && opset <= m_to; }

    [[noreturn]] void refuse(const Node& node) const
    {
        fail(Tr::tr("This %1 cannot be brought from opset %2 to %3, which the quantised model needs. Export "
                    "the model "
                    "with that opset."),
             node.op->name, m_from, m_to);
    }

    Node blank(const QString& name) const
    {
        const OperatorFacts facts = factsOf({}, name, {{{}, m_to}});
        return {.op = facts.op, .attributes = facts.attributes};
    }

    static Tensor tensorOf(const Attribute& attribute)
    {
        if (const auto* integers = std::get_if<Shape>(&attribute.value))
            return Tensor::fromArray(Array::of({std::ssize(*integers)}, *integers));
        if (const auto* reals = std::get_if<std::vector<double>>(&attribute.value))
            return Tensor::fromArray(Array::fromDoubles(ElementType::Float32, {std::ssize(*reals)}, *reals));
        if (const auto* real = std::get_if<double>(&attribute.value))
            return Tensor::fromArray(Array::fromDoubles(ElementType::Float32, {}, {real, 1}));
        const auto* integer = std::get_if<std::int64_t>(&attribute.value);
        return integer
                   ? Tensor::fromArray(Array::of(attribute.name == "k" ? Shape{1} : Shape(), Shape{*integer}))
                   : Tensor();
    }

    /// Most changes have turned an attribute into the input of the same name.
    void carryOver(const Attribute& attribute, const Node& old, Node& node)
    {
        if (findAttribute(node.attributes, QLatin1String(attribute.name.toLatin1())))
            return putAttribute(node.attributes, attribute);
        const qsizetype position = node.op->inputNames.indexOf(attribute.name == "value" ? "constant_value"
                                                               : attribute.name == "k"   ? "K"
                                                                                         : attribute.name);
        const Tensor tensor = tensorOf(attribute);
        if (position < 0 || !tensor.hasValues())
            refuse(old);
        node.inputs.resize(std::max<std::size_t>(node.inputs.size(), position + 1), noValue);
        node.inputs[position] =
            m_rewriter.addValue({.name = nodeName(m_graph, old) + '/' + attribute.name, .tensor = tensor});
    }

    /// The old operators took all axes from theirs on as one.
    void keepSoftmaxAxes(int index, const Node& old, Node& node)
    {
        const Value input = m_graph.values[old.inputs.at(0)];
        const Shape& shape = input.tensor.shape;
        const auto axis = fieldOf<std::int64_t>(old.attributes, "axis");
        const std::int64_t after = (axis < 0 ? axis + std::ssize(shape) : axis) + 1;
        putAttribute(node.attributes, {"axis", axis});
        if (axis == -1 || (input.hasShape && after > 0 && after <= std::ssize(shape) &&
                           elementCount({shape.begin() + after, shape.end()}) == 1 &&
                           input.openDimensions.mid(after).join(QString()).isEmpty()))
            return;
        const auto add = [&](int position, Node added, std::vector<int> inputs, int output) {
            added.inputs = std::move(inputs);
            added.outputs = {output};
            m_added.emplace_back(position, std::move(added));
            return output;
        };
        const auto value = [&](const char* suffix) {
            return m_rewriter.addValue({.name = input.name + suffix, .hasShape = false});
        };
        Node flatten = blank("Flatten");
        putAttribute(flatten.attributes, {"axis", axis});
        putAttribute(node.attributes, {"axis", std::int64_t(1)});
        const int sizes = add(index, blank("Shape"), old.inputs, value("/shape"));
        node.inputs = {add(index, flatten, old.inputs, value("/rows"))};
        node.outputs = {value("/shares")};
        add(index + 1, blank("Reshape"), {node.outputs[0], sizes}, old.outputs.at(0));
    }

    void raise(int index, Node& old)
    {
        const QString& name = old.op->name;
        const bool isOldResize = name == "Upsample" || (name == "Resize" && passes(11));
        Node node = blank(isOldResize ? "Resize" : name == "Scatter" ? "ScatterElements" : name);
        if ((name == "Scan" && passes(9)) || (name == "GroupNormalization" && passes(21)))
            refuse(old);
        if (!linkedGraphs(old.attributes).empty() || isConstantNode(m_graph, old)) {
            old.op = node.op;
            return;
        }
        node.name = old.name;
        node.inputs = old.inputs;
        node.outputs = old.outputs;
        if (isOldResize && node.inputs.size() == 2)
            node.inputs.insert(node.inputs.begin() + 1, noValue);
        for (const Attribute& attribute : old.attributes) {
            if (!isAbsent(attribute) && (!attribute.isDefault || (name == "DFT" && attribute.name == "axis")))
                carryOver({attribute.name, attribute.value}, old, node);
        }
        const auto setText = [&](const char* attribute, const QString& text) {
            putAttribute(node.attributes, {attribute, text});
        };
        if (isOldResize) {
            setText("coordinate_transformation_mode", "asymmetric");
            setText("nearest_mode", "floor");
        }
        if (name == "RoiAlign" && passes(16))
            setText("coordinate_transformation_mode", "output_half_pixel");
        if (name == "GridSample" && passes(20))
            setText("mode", fieldOf<QString>(old.attributes, "mode").remove("bi"));
        if (name == "Split" && passes(18) && (node.inputs.size() < 2 || node.inputs[1] == noValue))
            putAttribute(node.attributes, {"num_outputs", std::int64_t(node.outputs.size())});
        if ((name == "Softmax" || name == "LogSoftmax" || name == "Hardmax") && passes(13))
            keepSoftmaxAxes(index, old, node);
        old = std::move(node);
        m_origins[index] = -1;
    }

    GraphRewriter m_rewriter;
    Graph& m_graph;
    std::vector<int>& m_origins;
    std::int64_t m_from;
    std::int64_t m_to;
    std::vector<std::pair<int, Node>> m_added;
};

} // namespace

void raiseOpset(Draft& draft, std::int64_t opset)
{
    Model& model = draft.change(0);
    auto opsets = fieldOf<Attributes>(model.attributes, opsetsAttribute);
    const auto from = fieldOf<std::int64_t>(opsets, standardDomain);
    if (from >= opset)
        return;
    // A function has opsets of its own, which must agree with the model's.
    if (from < oldestRaisedOpset || std::ranges::count(model.graphs, -1, &Graph::parent) > 1)
        fail(Tr::tr("The quantised model needs opset %1, and this one cannot be brought there from %2. "
                    "Export it with that opset."),
             opset, from);
    for (int graph = 0; graph < std::ssize(model.graphs); ++graph)
        OpsetRaiser(draft, graph, from, opset).run();
    putAttribute(opsets, {standardDomain, opset});
    putAttribute(model.attributes, {opsetsAttribute, opsets});
    const std::int64_t irVersion = opset >= 21 ? 10 : 7;
    putAttribute(model.attributes,
                 {irVersionAttribute,
                  std::max(irVersion, fieldOf<std::int64_t>(model.attributes, irVersionAttribute))});
}

} // namespace netloupe::onnx
