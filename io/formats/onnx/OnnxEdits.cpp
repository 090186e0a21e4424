#include "io/formats/onnx/OnnxEdits.h"

#include "io/formats/onnx/OnnxQuantizing.h"
#include "io/formats/onnx/Operators.h"
#include "io/formats/onnx/accepted.tsv.h"
#include "model/core/Error.h"
#include "model/edit/BatchSize.h"
#include "model/edit/Declarations.h"
#include "model/edit/GraphRewriter.h"
#include "model/graph/ScaleOperands.h"
#include "model/graph/Scopes.h"
#include "model/rules/RuntimeRules.h"

namespace netloupe {
namespace {

/// Tells what edits have changed that can change a type or a shape, in one graph.
class ShapeChanges {
public:
    ShapeChanges(const Model& model, const ModelOrigin& origin, int graph)
        : m_graph(model.graphs[graph]), m_old(origin.document->models[0].graphs[graph]),
          m_origin(origin.graphs[graph])
    {
    }

    const Value* originalOf(int value) const
    {
        return m_origin.values[value] < 0 ? nullptr : &m_old.values[m_origin.values[value]];
    }

    /// For an input or a constant.
    bool isSourceChanged(int index) const
    {
        const Value& value = m_graph.values[index];
        const Value* old = originalOf(index);
        // Small constants may be sizes, axes, paddings or a resize's factors.
        const bool isSmall = value.tensor.count() <= (isInteger(value.tensor.type) ? 2 * maxRank : 8);
        return !old || !hasSameDeclaration(value, *old) ||
               (isSmall && value.tensor.source != old->tensor.source);
    }

    bool isNodeChanged(int index) const
    {
        if (m_origin.nodes[index] < 0)
            return true;
        const Node& node = m_graph.nodes[index];
        const Node& old = m_old.nodes[m_origin.nodes[index]];
        const auto isSame = [&](int input, int oldInput) {
            return input == noValue || oldInput == noValue ? input == oldInput
                                                           : m_origin.values[input] == oldInput;
        };
        return node.attributes != old.attributes || !std::ranges::equal(node.inputs, old.inputs, isSame);
    }

private:
    const Graph& m_graph;
    const Graph& m_old;
    const ModelOrigin::GraphOrigin& m_origin;
};

/// Forgets the declarations that edits may have made untrue, in the graph and its bodies, and gives all other
/// computed values the file's own again. Returns the former. With `isCallChanged`, the inputs count as
/// changed.
std::vector<int> forgetStale(Model& model, const ModelOrigin& origin, int index, bool isCallChanged)
{
    const ShapeChanges changes(model, origin, index);
    Graph& graph = model.graphs[index];
    std::vector<bool> isStale(graph.values.size());
    for (int value = 0; value < std::ssize(graph.values); ++value) {
        const Value& source = graph.values[value];
        isStale[value] =
            source.isOuter() ? isCallChanged : source.isConstant() && changes.isSourceChanged(value);
    }
    for (const int input : graph.inputs)
        isStale[input] = isCallChanged || changes.isSourceChanged(input);

    std::vector<int> stale;
    for (int position = 0; position < std::ssize(graph.nodes); ++position) {
        const Node& node = graph.nodes[position];
        if (isConstantNode(graph, node))
            continue;
        bool isChanged = changes.isNodeChanged(position) || std::ranges::any_of(node.inputs, [&](int input) {
                             return input != noValue && isStale[input];
                         });
        for (const int body : linkedGraphs(node.attributes)) {
            if (model.graphs[body].parent == index)
                isChanged = !forgetStale(model, origin, body, isChanged).empty() || isChanged;
        }
        for (const int output : node.outputs) {
            if (output == noValue || graph.values[output].isConstant())
                continue;
            const Value* old = changes.originalOf(output);
            isStale[output] = isChanged || !old;
            if (isStale[output]) {
                stale.push_back(output);
                forgetDeclaration(graph.values[output]);
            } else {
                copyDeclaration(*old, graph.values[output]);
            }
        }
    }
    return stale;
}

/// An input that was cut out of the graph has only the type that it had inside.
void declareNewInputs(Draft& draft, const Revision& before)
{
    Graph& graph = draft.document.models[0].graphs[0];
    const Graph& earlier = before.document->models[0].graphs[0];
    DocumentPtr inferred;
    for (const int input : graph.inputs) {
        Value& value = graph.values[input];
        const auto old = std::ranges::find(earlier.values, value.name, &Value::name) - earlier.values.begin();
        if (isDeclared(value) || old == std::ssize(earlier.values) ||
            std::ranges::count(earlier.inputs, old) > 0)
            continue;
        if (!inferred)
            inferred = withInferredShapes(before, draft.support);
        copyDeclaration(inferred->models[0].graphs[0].values[old], value);
        if (value.tensor.type == ElementType::Unknown)
            fail(
                Tr::tr(
                    "\"%1\" cannot become an input: the model does not declare its type, and ONNX Runtime is "
                    "missing or cannot infer it."),
                value.key);
    }
}

/// ONNX's checker wants a rank for each output, so one that was known stays where no other is found.
void keepRank(const Value& earlier, Value& value)
{
    if (value.hasShape || !earlier.hasShape || value.tensor.type != earlier.tensor.type)
        return;
    value.hasShape = true;
    value.tensor.shape = Shape(earlier.tensor.shape.size(), 1);
    value.openDimensions = QStringList(std::ssize(earlier.tensor.shape), "?");
}

std::vector<Problem> declareAnew(Draft& draft)
{
    Model& model = draft.document.models[0];
    Graph& graph = model.graphs[0];
    const std::vector<Value> earlier = graph.values;
    std::vector<int> wanted = forgetStale(model, draft.models[0], 0, false);
    std::ranges::copy_if(graph.outputs, std::back_inserter(wanted),
                         [&](int output) { return !isDeclared(graph.values[output]); });
    if (wanted.empty())
        return {};

    std::vector<Problem> problems;
    std::vector<Value> inferred = earlier;
    updateOuterValues(model);
    try {
        if (draft.support.canDeclareOutputs())
            inferred = inferredValues(model, draft.models[0], draft.support);
        else
            problems.push_back(
                {Problem::Severity::Warning,
                 Tr::tr("Without ONNX Runtime, the shapes after the edit are not inferred again."),
                 {0}});
    } catch (const Error& error) {
        problems.push_back({.message = error.message(), .place = {0}, .rule = "shapes"});
    }
    for (const int value : wanted) {
        copyDeclaration(inferred[value], graph.values[value]);
        keepDimensionNames(earlier[value].openDimensions, graph.values[value]);
    }
    if (problems.empty())
        problems = misfittingReshapes({.nodes = graph.nodes, .values = inferred}, {0, 0});
    for (const int output : graph.outputs) {
        keepRank(earlier[output], graph.values[output]);
        if (!isDeclared(graph.values[output]) && problems.empty())
            problems.push_back(
                {Problem::Severity::Warning,
                 formatted(Tr::tr("The rank of the output \"%1\" cannot be inferred. It runs, but "
                                  "ONNX's checker asks for a shape."),
                           graph.values[output].name),
                 {0, 0, -1, output}});
    }
    return problems;
}

/// Gives new constants to the nodes that take this value's scale and zero point. Throws Error if none does.
void setScaleOperands(Draft& draft, const Place& place, const Quantization& quantization)
{
    GraphRewriter editor(draft, place);
    Graph& graph = editor.graph();
    const Value quantized = graph.values[place.value];
    const Shape shape = quantization.isPerAxis() ? Shape{std::ssize(quantization.scales)} : Shape();
    const auto constant = [&](const char* role, ElementType type, const auto& numbers) {
        return editor.addValue({.name = quantized.name + role,
                                .tensor = Tensor::fromArray(Array::fromDoubles(
                                    type, shape, std::vector<double>(numbers.begin(), numbers.end())))});
    };
    int scale = noValue;
    int zeroPoint = noValue;
    for (Node& node : graph.nodes) {
        for (const ScaleOperand& operand : scaleOperandsOf(node)) {
            if (operand.value != place.value || !quantized.tensor.quantization.isSet() ||
                !quantization.isSet())
                continue;
            node.inputs.resize(std::max<std::size_t>(node.inputs.size(), operand.position + 2), noValue);
            const int oldZeroPoint = node.inputs[operand.position + 1];
            if (scale == noValue) {
                const ElementType type = oldZeroPoint != noValue ? graph.values[oldZeroPoint].tensor.type
                                         : quantized.tensor.type == ElementType::Unknown
                                             ? ElementType::UInt8
                                             : quantized.tensor.type;
                scale = constant("_scale", graph.values[node.inputs[operand.position]].tensor.type,
                                 quantization.scales);
                zeroPoint = constant("_zero_point", type, quantization.zeroPoints);
            }
            editor.release(std::exchange(node.inputs[operand.position], scale));
            editor.release(std::exchange(node.inputs[operand.position + 1], zeroPoint));
            for (Attribute& attribute : node.attributes) {
                if (attribute.name == "axis" && quantization.isPerAxis())
                    attribute = {attribute.name, std::int64_t(quantization.axis)};
            }
        }
    }
    if (scale == noValue)
        fail(Tr::tr(
                 "In ONNX, scales are operands of nodes such as QuantizeLinear. Insert or remove such a node "
                 "to give \"%1\" a scale, or to take it away."),
             quantized.key);
    editor.finish();
}

class OnnxEditor final : public ModelEditor {
public:
    QStringList operatorNames(const Model& model) const override { return onnx::operatorNames(model); }

    Node blankNode(const Model& model, const QString& op) const override
    {
        return onnx::blankNode(model, op);
    }

    Attribute parseOption(const Model& model, const Node& node, const QString& field,
                          const QString& text) const override
    {
        return onnx::parseAttribute(model, node, field, text);
    }

    Node wideningNode(const Model& model) const override
    {
        Node cast = blankNode(model, "Cast");
        putAttribute(cast.attributes, parseOption(model, cast, "to", "1"));
        return cast;
    }

    const QuantizingEditor& quantizing() const override { return onnxQuantizing(); }

    bool keepsScalesOnTensors() const override { return false; }

    void setQuantization(Draft& draft, const Place& value, const Quantization& quantization) const override
    {
        setScaleOperands(draft, value, quantization);
    }

    /// Inference passes over much that a kernel checks, such as the size of a state.
    std::vector<Problem> tryOut(const Model& model, const ModelOrigin& origin,
                                const EditSupport& support) const override
    {
        Model probed = model;
        // Zeros would be no fair trial of a new input that holds sizes.
        if (forgetStale(probed, origin, 0, false).empty() ||
            !newSizeInputs(model.graphs[0], origin.graphs[0]).empty())
            return {};
        const QString failure = failureOnZeros(model, origin, support);
        if (failure.isEmpty() ||
            !failureOnZeros(origin.document->models[0], unchangedOrigin(origin.document, 0), support)
                 .isEmpty())
            return {};
        return {{.message = failure, .place = {0}, .rule = "run"}};
    }

    std::vector<Problem> finishEdit(Draft& draft, const Revision* before) const override
    {
        Model& model = draft.document.models[0];
        if (before)
            declareNewInputs(draft, *before);
        std::vector<Problem> problems = declareAnew(draft);
        updateOuterValues(model);
        adoptScaleOperands(model);
        return problems;
    }
};

} // namespace

const RuntimeRules& onnxRules()
{
    static const RuntimeRules rules("ONNX Runtime", embedded::onnx_accepted_tsv, false);
    return rules;
}

const ModelEditor& onnxEditor()
{
    static const OnnxEditor editor;
    return editor;
}

} // namespace netloupe
