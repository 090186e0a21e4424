#include "io/formats/tflite/TfLiteQuantizing.h"

#include "io/formats/tflite/Dialects.h"
#include "model/edit/ModelEditor.h"
#include "model/edit/Quantizing.h"
#include "model/graph/Dependencies.h"
#include "model/rules/RuntimeRules.h"
#include "model/rules/TypeCheck.h"
#include "model/tensor/Conversions.h"

#include <numeric>

namespace netloupe {
namespace {

constexpr const char* activationOption = "fused_activation_function";

QString fusedActivationOf(const Node& node)
{
    const QString name = fieldOf<Choice>(node.attributes, activationOption).name;
    return name == "NONE" ? QString() : name;
}

const BiasRule* biasRuleOf(const Node& node)
{
    const OperatorRules* rules = tfliteRules().of(*node.op);
    return rules && !rules->biases.empty() && !rules->hasHiddenScales && node.outputs.size() == 1
               ? rules->biases.data()
               : nullptr;
}

std::optional<LayerForm> tfliteLayerOf(const Graph& graph, const Node& node)
{
    const BiasRule* rule = biasRuleOf(node);
    if (!rule)
        return std::nullopt;
    const NodeFacts facts{graph, node};
    const Tensor& weights = facts.input(rule->weights);
    const Shape& input = facts.input(rule->input).shape;
    const bool hasBias = inputAt(node, rule->bias) != noValue;
    const bool isMatrix = node.op->kind == "MATMUL";
    if (!weights.hasValues() || weights.count() == 0 || weights.shape.size() != (isMatrix ? 2U : 4U) ||
        facts.input(rule->input).hasValues() || (hasBias && !facts.input(rule->bias).hasValues()))
        return std::nullopt;
    LayerForm layer{
        .input = rule->input, .weights = rule->weights, .bias = hasBias ? rule->bias : -1, .order = {0, 1}};
    if (isMatrix)
        return layer;
    const auto option = [&](const char* name) {
        return std::max<std::int64_t>(fieldOf<std::int64_t>(node.attributes, name), 1);
    };
    const bool isDepthwise = tfliteRules().of(*node.op)->weightAxis == 3;
    layer.kind = node.op->kind == "CONV" ? LayerForm::Kind::Convolution : LayerForm::Kind::Transposed;
    layer.order = isDepthwise ? std::vector{3, 1, 2, 0} : std::vector{0, 1, 2, 3};
    layer.groups = input.empty() ? 1 : input.back() / weights.shape[layer.order[3]];
    if (fieldOf<Choice>(node.attributes, "padding").name != "VALID")
        layer.padding = LayerForm::Padding::Same;
    layer.strides = {option("stride_h"), option("stride_w")};
    layer.dilations = {option("dilation_h_factor"), option("dilation_w_factor")};
    return layer;
}

NodeRole tfliteFlowOf(const Graph& graph, const Node& node)
{
    using enum NodeRole::Flow;
    const QString& name = node.op->name;
    const Shape numbers = constantIntegers(graph, inputAt(node, 1));
    if (name == "RELU" || name == "RELU6" || name == "LEAKY_RELU" || name == "PRELU")
        return {.flow = Elementwise};
    if (name == "ADD" || name == "SUB")
        return {.flow = Sum};
    if (name.endsWith("_POOL_2D") || node.op->kind == "RESIZE")
        return {.flow = Mixing, .axes = {1, 2}};
    if ((name == "MEAN" || name == "SUM" || name == "REDUCE_MAX") && !numbers.empty())
        return {.flow = Mixing, .axes = numbers};
    if (name == "CONCATENATION")
        return {.flow = Concatenation, .axes = {fieldOf<std::int64_t>(node.attributes, "axis")}};
    if (node.op->kind == "RESHAPE")
        return {.flow = Reshape};
    if (name == "TRANSPOSE" && !numbers.empty())
        return {.flow = Transpose, .axes = numbers};
    NodeRole role;
    for (std::size_t i = 0; name == "PAD" && node.inputs.size() == 2 && i < numbers.size(); i += 2) {
        role.flow = Padding;
        role.axes.push_back(numbers[i]);
    }
    return role;
}

/// Constants that nodes widen, and the rounded weights of layers that compute in float, become float32.
void unpackWeights(GraphRewriter& rewriter)
{
    Graph& graph = rewriter.graph();
    const QStringList unpacking = tfliteRules().list("unpacking");
    const auto widened = [&](int value) {
        return converted(realValues(graph.values[value].tensor), ElementType::Float32);
    };
    std::vector<bool> isKept(graph.nodes.size(), true);
    for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
        const Node& node = graph.nodes[index];
        const NodeFacts facts{graph, node};
        if (const BiasRule* rule = biasRuleOf(node); rule && facts.output().type == ElementType::Float32 &&
                                                     facts.input(rule->weights).hasValues() &&
                                                     isQuantized(facts.input(rule->weights))) {
            const int weights = node.inputs[rule->weights];
            if (usersOf(graph)[weights].size() == 1)
                graph.values[weights].tensor = widened(weights);
        }
        if (!unpacking.contains(node.op->name) || !facts.input(0).hasValues() || node.outputs.size() != 1 ||
            node.outputs[0] == noValue || std::ranges::count(graph.outputs, node.outputs[0]) > 0)
            continue;
        Tensor& result = graph.values[node.outputs[0]].tensor;
        result = result.type == ElementType::Float32 ? widened(node.inputs[0]) : facts.input(0);
        isKept[index] = false;
    }
    rewriter.keepNodes(isKept);
}

/// The half that a rectifier drops would otherwise take half of the steps before it.
void fuseRectifiers(const Model& model, GraphRewriter& rewriter)
{
    Graph& graph = rewriter.graph();
    const std::vector<int> producers = producersOf(graph);
    const std::vector<std::vector<int>> users = usersOf(graph);
    std::vector<bool> isKept(graph.nodes.size(), true);
    for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
        const Node& node = graph.nodes[index];
        const int input = inputAt(node, 0);
        if ((node.op->name != "RELU" && node.op->name != "RELU6") || input == noValue ||
            producers[input] < 0 || users[input].size() != 1 || std::ranges::count(graph.outputs, input) > 0)
            continue;
        Node& before = graph.nodes[producers[input]];
        const bool canFuse =
            before.op->kind == "CONV" || before.op->name == "FULLY_CONNECTED" || before.op->name == "ADD";
        if (!canFuse || !findAttribute(before.attributes, QLatin1String(activationOption)) ||
            !fusedActivationOf(before).isEmpty() || graph.values[input].tensor.type != ElementType::Float32)
            continue;
        putAttribute(before.attributes,
                     model.dialect->editor->parseOption(model, before, activationOption, node.op->name));
        before.outputs = node.outputs;
        isKept[index] = false;
    }
    rewriter.keepNodes(isKept);
}

/// A pooling has to keep its input's scale, of which the means of whole planes use little. MEAN has its own.
void replaceWholePoolings(const Model& model, GraphRewriter& rewriter)
{
    Graph& graph = rewriter.graph();
    std::vector<bool> isKept(graph.nodes.size(), true);
    std::vector<std::pair<int, Node>> means;
    for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
        const Node& node = graph.nodes[index];
        const NodeFacts facts{graph, node};
        const Shape shape = facts.input(0).shape;
        if (node.op->name != "AVERAGE_POOL_2D" || shape.size() != 4 ||
            facts.output().shape != Shape{shape[0], 1, 1, shape[3]} ||
            !facts.operand(node.inputs[0]).openDimensions.mid(1).join(QString()).isEmpty() ||
            !fusedActivationOf(node).isEmpty() || facts.number("filter_height") != double(shape[1]) ||
            facts.number("filter_width") != double(shape[2]))
            continue;
        Node mean = model.dialect->editor->blankNode(model, "MEAN");
        putAttribute(mean.attributes, {"keep_dims", true});
        mean.inputs = {
            node.inputs[0],
            rewriter.addValue({.name = graph.values[node.outputs[0]].name + "/axes",
                               .tensor = Tensor::fromArray(Array::of<std::int32_t>({2}, {1, 2}))})};
        mean.outputs = node.outputs;
        isKept[index] = false;
        means.emplace_back(int(index - means.size()), std::move(mean));
    }
    rewriter.keepNodes(isKept);
    rewriter.insertNodes(std::move(means));
}

/// A bias can take out the mean of a layer's error.
void addMissingBiases(GraphRewriter& rewriter)
{
    Graph& graph = rewriter.graph();
    for (Node& node : graph.nodes) {
        const std::optional<LayerForm> layer = tfliteLayerOf(graph, node);
        if (!layer || layer->bias >= 0 || layer->kind == LayerForm::Kind::Transposed)
            continue;
        const Value weights = graph.values[node.inputs[layer->weights]];
        node.inputs.resize(3);
        node.inputs[2] =
            rewriter.addValue({.name = weights.name + "/bias",
                               .tensor = Tensor::fromArray(Array::zeros(
                                   ElementType::Float32, {weights.tensor.shape[layer->order[0]]}))});
    }
}

class TfLiteFormWriter final : public FormWriter {
public:
    using FormWriter::FormWriter;

private:
    void giveForm(int value, const Tensor& form)
    {
        Tensor& tensor = m_graph.values[value].tensor;
        tensor = {form.type, tensor.shape, form.quantization};
    }

    void takeInput(int value, const Tensor& form) override
    {
        giveForm(value, form);
        m_variants[value] = {{form, value}};
    }

    int operandAs(int value, const Tensor& form) override
    {
        if (!m_variants.contains(value))
            m_variants[value] = {{Tensor(), value}};
        for (const auto& [known, variant] : m_variants[value]) {
            if (isSameForm(known, form))
                return variant;
        }
        return convert(value, form,
                       addLike(value, '/' + toText(hasForm(form) ? form.type : ElementType::Float32), form));
    }

    int convert(int value, const Tensor& form, int target)
    {
        auto [stored, source] = m_variants[value].front();
        // No kernel widens int8 to int16.
        if (stored.type == ElementType::Int8 && form.type == ElementType::Int16)
            source = operandAs(value, {});
        addNode(m_model.dialect->editor->blankNode(m_model, hasForm(form) ? "QUANTIZE" : "DEQUANTIZE"),
                {source}, target);
        m_variants[value].emplace_back(form, target);
        return target;
    }

    int constantOperand(int constant, bool isForIntegerNode) override
    {
        if (isForIntegerNode)
            return constant;
        const int widened = addLike(constant, "/float32", {});
        addNode(m_model.dialect->editor->wideningNode(m_model), {constant}, widened);
        return widened;
    }

    int resultAs(int value, const Tensor& form, const std::optional<Tensor>& portForm) override
    {
        const Tensor& declared = portForm.value_or(form);
        if (hasForm(declared))
            giveForm(value, declared);
        const int written =
            isSameForm(declared, form)
                ? value
                : addLike(value, '/' + toText(hasForm(form) ? form.type : ElementType::Float32), form);
        m_variants[value] = {{form, written}};
        if (written != value)
            convert(value, declared, value);
        return written;
    }

    void adapt(Node& node, const NodeForms& forms) override
    {
        if (forms.isInteger && !forms.outputs.empty() &&
            findAttribute(node.attributes, QLatin1String("pot_scale_int16")) &&
            forms.outputs[0].type == ElementType::Int16)
            putAttribute(node.attributes, {"pot_scale_int16", false});
    }

    /// By value: its forms and the values that hold them, first the one in which it is computed.
    std::map<int, std::vector<std::pair<Tensor, int>>> m_variants;
};

class TfLiteQuantizingEditor final : public QuantizingEditor {
public:
    void simplify(Draft& draft, const edit::Quantize& edit) const override
    {
        for (int graph = 0; graph < std::ssize(draft.document.models[0].graphs); ++graph) {
            GraphRewriter rewriter(draft, {0, graph});
            unpackWeights(rewriter);
            if (graph == 0 && edit.activations != ElementType::Float32) {
                fuseRectifiers(draft.document.models[0], rewriter);
                replaceWholePoolings(draft.document.models[0], rewriter);
                addMissingBiases(rewriter);
            }
            rewriter.prune(true);
            rewriter.finish();
        }
    }

    NodeRole roleOf(const Graph& graph, const Node& node) const override
    {
        const QString activation = node.op->name.startsWith("RELU") ? node.op->name : fusedActivationOf(node);
        if (!activation.isEmpty() && activation != "RELU" && activation != "RELU6" && !biasRuleOf(node))
            return {};
        NodeRole role = tfliteFlowOf(graph, node);
        role.layer = tfliteLayerOf(graph, node);
        if (!activation.isEmpty())
            role.low = activation == "RELU_N1_TO_1" ? -1 : 0;
        if (!activation.isEmpty() && activation != "RELU")
            role.high = activation == "RELU6" ? 6 : 1;
        return role;
    }

    std::optional<IntegerKernel> kernelOf(const Graph& graph, const Node& node,
                                          ElementType type) const override
    {
        const OperatorRules* rules = tfliteRules().of(*node.op);
        const std::optional<LayerForm> layer = tfliteLayerOf(graph, node);
        const QString activation = fusedActivationOf(node);
        if (!rules || rules->signatures.empty() || rules->hasHiddenScales || (biasRuleOf(node) && !layer) ||
            node.op->family == OperatorFamily::Quantization ||
            tfliteRules().list("unscaled").contains(node.op->name) ||
            (!activation.isEmpty() && !activation.startsWith("RELU")))
            return std::nullopt;

        IntegerKernel kernel{.biasType =
                                 type == ElementType::Int16 ? ElementType::Int64 : ElementType::Int32};
        Graph typed;
        Node probe = node;
        const auto retype = [&](int& value, ElementType stored) {
            if (value == noValue)
                return false;
            Tensor& tensor = typed.values.emplace_back(graph.values[value]).tensor;
            value = int(typed.values.size()) - 1;
            if (tensor.type != ElementType::Float32)
                return false;
            tensor = {stored, tensor.shape, {{1}, {0}}};
            return true;
        };
        for (int position = 0; position < std::ssize(probe.inputs); ++position) {
            if (!retype(probe.inputs[position], layer && position == layer->weights ? ElementType::Int8
                                                : layer && position == layer->bias  ? kernel.biasType
                                                                                    : type))
                continue;
            kernel.inputs.push_back(position);
            if (rules->sharesAll || std::ranges::count(rules->sharing, position) > 0)
                kernel.sharing.push_back(position);
        }
        for (int& output : probe.outputs)
            retype(output, type);
        if (kernel.inputs.empty() || std::ranges::any_of(typed.values, &Value::isVariable) ||
            misfitOfTypes({}, *rules, {typed, probe}))
            return std::nullopt;
        if (rules->fixedOutput.contains(type))
            kernel.fixedOutput = rules->fixedOutput.at(type);
        return kernel;
    }

    void storeForms(Draft& draft, const Place& graph, const GraphForms& forms) const override
    {
        TfLiteFormWriter(draft, graph).write(forms);
    }
};

} // namespace

const QuantizingEditor& tfliteQuantizing()
{
    static const TfLiteQuantizingEditor editor;
    return editor;
}

} // namespace netloupe
