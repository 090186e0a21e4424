#include "io/formats/onnx/OnnxQuantizing.h"

#include "io/formats/onnx/OnnxEdits.h"
#include "io/formats/onnx/Operators.h"
#include "io/formats/onnx/Simplifying.h"
#include "model/edit/ModelEditor.h"
#include "model/edit/Quantizing.h"
#include "model/rules/NodeFacts.h"
#include "model/rules/RuntimeRules.h"

#include <numeric>

namespace netloupe {
namespace {

class QdqWriter final : public FormWriter {
public:
    using FormWriter::FormWriter;

private:
    using Scale = std::array<int, 2>;

    Scale addScale(int value, const Tensor& form)
    {
        const Quantization& own = form.quantization;
        const Shape shape = own.isPerAxis() ? Shape{std::ssize(own.scales)} : Shape();
        const QString name = m_graph.values[value].name;
        const std::vector<double> zeroPoints(own.zeroPoints.begin(), own.zeroPoints.end());
        return {m_rewriter.addValue(
                    {.name = name + "/scale", .tensor = Tensor::fromArray(Array::of(shape, own.scales))}),
                m_rewriter.addValue(
                    {.name = name + "/zero",
                     .tensor = Tensor::fromArray(Array::fromDoubles(form.type, shape, zeroPoints))})};
    }

    int addScaling(const char* op, int from, const Scale& scale, int to)
    {
        if (!m_blanks.contains(op))
            m_blanks[op] = onnx::blankNode(m_model, op);
        Node node = m_blanks[op];
        if (const Quantization& own = m_graph.values[from].tensor.quantization; own.isPerAxis())
            putAttribute(node.attributes, {"axis", std::int64_t(own.axis)});
        addNode(std::move(node), {from, scale[0], scale[1]}, to);
        return to;
    }

    int dequantize(int from, const Scale& scale, int to)
    {
        return addScaling("DequantizeLinear", from, scale, to);
    }
    int quantize(int from, const Scale& scale, int to)
    {
        return addScaling("QuantizeLinear", from, scale, to);
    }

    void declareAs(int value, const Tensor& form)
    {
        Tensor& tensor = m_graph.values[value].tensor;
        tensor = {form.type, tensor.shape, form.quantization};
    }

    void takeInput(int value, const Tensor& form) override
    {
        declareAs(value, form);
        m_variants[value] = {
            {form, dequantize(value, addScale(value, form), addLike(value, "/float32", {}))}};
    }

    int operandAs(int value, const Tensor& form) override
    {
        std::vector<std::pair<Tensor, int>>& variants = m_variants[value];
        if (variants.empty())
            variants = {{Tensor(), value}};
        for (const auto& [known, variant] : variants) {
            if (isSameForm(known, form) || !hasForm(form))
                return variant;
        }
        const Scale scale = addScale(value, form);
        const int stored = quantize(variants[0].second, scale, addLike(value, '/' + toText(form.type), form));
        return variants.emplace_back(form, dequantize(stored, scale, addLike(value, "/rounded", {}))).second;
    }

    int constantOperand(int constant, bool) override
    {
        const Tensor form = m_graph.values[constant].tensor;
        const int widened = addLike(constant, "/float32", {});
        if (form.quantization.isSet())
            return dequantize(constant, addScale(constant, form), widened);
        addNode(m_model.dialect->editor->wideningNode(m_model), {constant}, widened);
        return widened;
    }

    int resultAs(int value, const Tensor& ownForm, const std::optional<Tensor>& portForm) override
    {
        const bool isIntegerPort = portForm && hasForm(*portForm);
        const Tensor& form = isIntegerPort ? *portForm : ownForm;
        if (!hasForm(form))
            return value;
        const Scale scale = addScale(value, form);
        const int written = addLike(value, "/unrounded", {});
        const int stored =
            quantize(written, scale, isIntegerPort ? value : addLike(value, '/' + toText(form.type), form));
        m_variants[value] = {
            {form, dequantize(stored, scale, isIntegerPort ? addLike(value, "/float32", {}) : value)}};
        if (isIntegerPort)
            declareAs(value, form);
        return written;
    }

    /// By value: its forms, and the float32 values that are rounded to them. The first is as it was computed.
    std::map<int, std::vector<std::pair<Tensor, int>>> m_variants;
    std::map<QString, Node> m_blanks;
};

NodeRole roleOfClip(const NodeFacts& facts)
{
    const auto bound = [&](int position, float otherwise) {
        const Tensor& given = facts.input(position);
        return inputAt(facts.node, position) == noValue  ? otherwise
               : given.hasValues() && given.count() == 1 ? float(given.read().toDoubles()[0])
                                                         : NAN;
    };
    NodeRole role{.flow = NodeRole::Flow::Elementwise, .isRectifier = true};
    role.low = bound(1, role.low);
    role.high = bound(2, role.high);
    return role.low <= 0 && role.high > 0 ? role : NodeRole();
}

class OnnxQuantizingEditor final : public QuantizingEditor {
public:
    void simplify(Draft& draft, const edit::Quantize& edit) const override
    {
        onnx::simplifyForQuantizing(draft, edit);
    }

    NodeRole roleOf(const Graph& graph, const Node& node) const override
    {
        using enum NodeRole::Flow;
        const QString name = node.op->domain.isEmpty() ? node.op->name : QString();
        const NodeFacts facts{graph, node};
        const Shape numbers = constantIntegers(graph, inputAt(node, 1));
        const Shape& shape = facts.input(0).shape;
        Shape spatialAxes(std::max<std::size_t>(shape.size(), 2) - 2);
        std::iota(spatialAxes.begin(), spatialAxes.end(), 2);
        if (name == "Relu")
            return {.flow = Elementwise, .low = 0, .isRectifier = true};
        if (name == "Clip")
            return roleOfClip(facts);
        if (name == "LeakyRelu" || name == "PRelu")
            return {.flow = Elementwise};
        if (name == "Add" || name == "Sub")
            return {.flow = Sum};
        if (name.endsWith("AveragePool") || name.endsWith("MaxPool") || name == "Resize")
            return {.flow = Mixing, .axes = spatialAxes};
        if (const Shape axes = numbers.empty() ? fieldOf<Shape>(node.attributes, "axes") : numbers;
            name == "ReduceMean" && !axes.empty())
            return {.flow = Mixing, .axes = axes};
        if (name == "Concat")
            return {.flow = Concatenation, .axes = {fieldOf<std::int64_t>(node.attributes, "axis")}};
        if (!name.isEmpty() && node.op->kind == "RESHAPE")
            return {.flow = Reshape};
        if (name == "Transpose")
            return {.flow = Transpose, .axes = fieldOf<Shape>(node.attributes, "perm")};
        if (name == "Pad" && node.inputs.size() == 2 &&
            fieldOf<QString>(node.attributes, "mode") == "constant" && numbers.size() == 2 * shape.size())
            return {.flow = Padding, .axes = {numbers.begin(), numbers.begin() + std::ssize(shape)}};
        return {.layer = onnx::layerOf(graph, node)};
    }

    std::optional<IntegerKernel> kernelOf(const Graph& graph, const Node& node,
                                          ElementType type) const override
    {
        const QString& name = node.op->name;
        const auto isIn = [&](const char* list) {
            return node.op->domain.isEmpty() && onnxRules().list(list).contains(name);
        };
        const bool isLayer = onnx::layerOf(graph, node).has_value();
        const bool takesAll = isLayer || isIn("integer_operands");
        const bool moves = isIn("integer_moves");
        if ((!takesAll && !moves && !isIn("integer_functions")) ||
            NodeFacts{graph, node}.input(0).type != ElementType::Float32)
            return std::nullopt;
        IntegerKernel kernel{.inputs = std::vector<int>(takesAll ? node.inputs.size() : 1),
                             .takesRectifier = isLayer || name == "Add"};
        std::iota(kernel.inputs.begin(), kernel.inputs.end(), 0);
        std::erase_if(kernel.inputs, [&](int position) { return node.inputs[position] == noValue; });
        // A value for the padding may lie outside the input's range.
        if (moves && (name != "Pad" || inputAt(node, 2) == noValue))
            kernel.sharing = kernel.inputs;
        if (name == "Softmax" || name == "Sigmoid")
            kernel.fixedOutput = type == ElementType::Int8 ? Quantization{{1.0F / 255}, {-128}}
                                                           : Quantization{{1.0F / 32767}, {0}};
        return kernel;
    }

    void storeForms(Draft& draft, const Place& graph, const GraphForms& forms) const override
    {
        QdqWriter(draft, graph).write(forms);
    }
};

} // namespace

const QuantizingEditor& onnxQuantizing()
{
    static const OnnxQuantizingEditor editor;
    return editor;
}

} // namespace netloupe
