#include "io/formats/onnx/Simplifying.h"

#include "io/formats/onnx/Operators.h"
#include "io/formats/onnx/OpsetRaising.h"
#include "model/core/Error.h"
#include "model/edit/Declarations.h"
#include "model/edit/Quantizing.h"
#include "model/graph/Dependencies.h"
#include "model/graph/Scopes.h"
#include "model/rules/RuntimeRules.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Views.h"

#include <cmath>
#include <numeric>

namespace netloupe::onnx {
namespace {

Tensor constantAt(const Graph& graph, const Node& node, int position)
{
    const int value = inputAt(node, position);
    return value != noValue && graph.values[value].isConstant() ? graph.values[value].tensor : Tensor();
}

/// Only the values that the file declares are written with a declaration, so the others may have one
/// meanwhile.
void declareValues(Draft& draft)
{
    Model& model = draft.change(0);
    if (!draft.support.canDeclareOutputs() || !lacksShapes(draft.document))
        return;
    const std::vector<Value> inferred = inferredValues(model, draft.models[0], draft.support);
    for (std::size_t value = 0; value < inferred.size(); ++value) {
        if (!isDeclared(model.graphs[0].values[value]))
            copyDeclaration(inferred[value], model.graphs[0].values[value]);
    }
}

/// A model that computes in float16 does so in float32, between ports that stay as they are.
void widenHalves(const Model& model, GraphRewriter& rewriter)
{
    Graph& graph = rewriter.graph();
    const auto castTo = [&](ElementType type, int from, int to) {
        Node cast = blankNode(model, "Cast");
        putAttribute(cast.attributes, parseAttribute(model, cast, "to", toText(type)));
        cast.inputs = {from};
        cast.outputs = {to};
        return cast;
    };
    std::vector<std::pair<int, Node>> first;
    std::vector<std::pair<int, Node>> last;
    for (Node& node : graph.nodes) {
        if (node.op->name == "Cast" &&
            fieldOf<Choice>(node.attributes, "to").name == toText(ElementType::Float16))
            putAttribute(node.attributes, parseAttribute(model, node, "to", toText(ElementType::Float32)));
    }
    for (int value = 0, count = int(graph.values.size()); value < count; ++value) {
        Value wide = graph.values[value];
        if (wide.tensor.type != ElementType::Float16)
            continue;
        wide.tensor = wide.isConstant() ? converted(wide.tensor, ElementType::Float32)
                                        : Tensor{ElementType::Float32, wide.tensor.shape};
        const bool isInput = std::ranges::count(graph.inputs, value) > 0;
        if (!isInput && std::ranges::count(graph.outputs, value) == 0) {
            graph.values[value] = std::move(wide);
            continue;
        }
        wide.name += "/float32";
        const int inner = rewriter.addValue(std::move(wide));
        for (Node& node : graph.nodes) {
            std::ranges::replace(node.inputs, value, inner);
            std::ranges::replace(node.outputs, value, inner);
        }
        if (isInput)
            first.emplace_back(0, castTo(ElementType::Float32, value, inner));
        else
            last.emplace_back(int(graph.nodes.size()), castTo(ElementType::Float16, inner, value));
    }
    first.insert(first.end(), last.begin(), last.end());
    rewriter.insertNodes(std::move(first));
}

/// What the node makes of a float constant; without values if it is no such node.
Tensor foldedConstant(const Graph& graph, const Node& node)
{
    Tensor input = constantAt(graph, node, 0);
    if (!input.hasValues() || !node.op->domain.isEmpty() || node.outputs.size() != 1 ||
        node.outputs[0] == noValue)
        return {};
    const Value& output = graph.values[node.outputs[0]];
    const bool isReal = kindOf(input.type) == TypeKind::Float;
    if ((node.op->name == "Cast" && isReal &&
         fieldOf<Choice>(node.attributes, "to").name == toText(ElementType::Float32)) ||
        (node.op->kind == "DEQUANTIZE" && isQuantized(input) &&
         constantAt(graph, node, 1).type == ElementType::Float32))
        return converted(realValues(input), ElementType::Float32);
    if (!isReal)
        return {};
    if (node.op->name == "Identity")
        return input;
    if (node.op->kind == "RESHAPE" && output.hasShape && output.openDimensions.join(QString()).isEmpty() &&
        output.tensor.count() == input.count())
        return reshaped(input, output.tensor.shape);
    if (node.op->name != "Transpose")
        return {};
    const auto given = fieldOf<Shape>(node.attributes, "perm");
    std::vector<int> order(input.shape.size());
    std::iota(order.rbegin(), order.rend(), 0);
    return permuted(input, given.empty() ? order : std::vector<int>(given.begin(), given.end()));
}

void foldConstants(GraphRewriter& rewriter)
{
    Graph& graph = rewriter.graph();
    std::vector<bool> isKept(graph.nodes.size(), true);
    for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
        const Node& node = graph.nodes[index];
        if (const Tensor folded = foldedConstant(graph, node);
            folded.hasValues() && std::ranges::count(graph.outputs, node.outputs[0]) == 0) {
            graph.values[node.outputs[0]] = {.name = graph.values[node.outputs[0]].name, .tensor = folded};
            isKept[index] = false;
        }
    }
    rewriter.keepNodes(isKept);
}

/// Takes normalisations, and constant factors and summands, into the layer before them.
class LayerFuser {
public:
    LayerFuser(Draft& draft, GraphRewriter& rewriter)
        : m_model(draft.document.models[0]), m_rewriter(rewriter), m_graph(rewriter.graph()),
          m_origins(draft.models[0].graphs[0].nodes), m_users(usersOf(m_graph)),
          m_isKept(m_graph.nodes.size(), true)
    {
    }

    void run()
    {
        for (std::size_t index = 0; index < m_graph.nodes.size(); ++index) {
            Node& node = m_graph.nodes[index];
            if (const std::optional<LayerForm> layer =
                    m_isKept[index] ? layerOf(m_graph, node) : std::nullopt)
                fuse(index, node, *layer);
            while (m_isKept[index] && soleUserOf(node) && isPassThrough(*soleUserOf(node)))
                takeIn(node);
        }
        m_rewriter.keepNodes(m_isKept);
    }

private:
    /// Each channel becomes channel * gain + offset.
    struct Affine {
        std::vector<double> gains;
        std::vector<double> offsets;
    };

    const Node* soleUserOf(const Node& node) const
    {
        const int output =
            node.outputs.size() == 1 && !isConstantNode(m_graph, node) ? node.outputs[0] : noValue;
        if (output == noValue || m_users[output].size() != 1 ||
            std::ranges::count(m_graph.outputs, output) > 0)
            return nullptr;
        const Node& user = m_graph.nodes[m_users[output][0]];
        return user.op->domain.isEmpty() && !user.outputs.empty() && user.outputs[0] != noValue ? &user
                                                                                                : nullptr;
    }

    bool isPassThrough(const Node& node) const
    {
        const int mask = node.outputs.size() > 1 ? node.outputs[1] : noValue;
        return node.op->name == "Identity" ||
               (node.op->name == "Dropout" && inputAt(node, 2) == noValue &&
                (mask == noValue ||
                 (m_users[mask].empty() && std::ranges::count(m_graph.outputs, mask) == 0)));
    }

    void takeIn(Node& node)
    {
        const int user = m_users[node.outputs[0]][0];
        m_isKept[user] = false;
        node.outputs[0] = m_graph.nodes[user].outputs[0];
    }

    /// Empty unless the constant has one value, or one for each channel, against an output of this rank.
    static std::vector<double> perChannel(const Tensor& constant, std::int64_t channels, std::int64_t rank)
    {
        const std::int64_t axis = 1 - (rank - std::ssize(constant.shape));
        if (constant.type != ElementType::Float32 || std::ssize(constant.shape) > rank ||
            (constant.count() != 1 &&
             (constant.count() != channels || axis < 0 || constant.shape[axis] != channels)))
            return {};
        std::vector<double> values = constant.read().toDoubles();
        values.resize(channels, values[0]);
        return values;
    }

    std::optional<Affine> affineOf(const Node& node, int input, std::int64_t channels,
                                   std::int64_t rank) const
    {
        Affine affine{std::vector<double>(channels, 1), std::vector<double>(channels)};
        if (node.op->name == "Add" || node.op->name == "Mul") {
            std::vector<double>& changed = node.op->name == "Add" ? affine.offsets : affine.gains;
            changed = perChannel(constantAt(m_graph, node, node.inputs[0] == input ? 1 : 0), channels, rank);
            return changed.empty() ? std::nullopt : std::optional(affine);
        }
        if (node.op->name != "BatchNormalization" || node.outputs.size() != 1)
            return std::nullopt;
        std::array<std::vector<double>, 4> numbers;
        for (int i = 0; i < 4; ++i) {
            if (numbers[i] = perChannel(constantAt(m_graph, node, i + 1), channels, 2); numbers[i].empty())
                return std::nullopt;
        }
        const auto& [scales, offsets, means, variances] = numbers;
        for (std::int64_t channel = 0; channel < channels; ++channel) {
            affine.gains[channel] =
                scales[channel] / std::sqrt(variances[channel] + fieldOf<double>(node.attributes, "epsilon"));
            affine.offsets[channel] = offsets[channel] - means[channel] * affine.gains[channel];
        }
        return affine;
    }

    void fuse(std::size_t index, Node& node, const LayerForm& layer)
    {
        const Value weights = m_graph.values[node.inputs[1]];
        const Value& input = m_graph.values[node.inputs[0]];
        if (node.op->name == "MatMul" && (!input.hasShape || input.tensor.shape.size() != 2))
            return;
        const std::int64_t channels = weights.tensor.shape[layer.order[0]];
        const std::int64_t rank = std::ssize(weights.tensor.shape);
        Affine all{std::vector<double>(channels, 1), std::vector<double>(channels)};
        if (layer.bias >= 0)
            all.offsets = perChannel(constantAt(m_graph, node, 2), channels, 2);
        bool isChanged = layer.bias < 0;
        for (const Node* next = soleUserOf(node); next; next = soleUserOf(node)) {
            const std::optional<Affine> affine = affineOf(*next, node.outputs[0], channels, rank);
            if (!affine)
                break;
            for (std::int64_t channel = 0; channel < channels; ++channel) {
                all.gains[channel] *= affine->gains[channel];
                all.offsets[channel] =
                    all.offsets[channel] * affine->gains[channel] + affine->offsets[channel];
            }
            takeIn(node);
            isChanged = true;
        }
        if (!isChanged && constantAt(m_graph, node, 2).shape.size() == 1)
            return;
        if (node.op->name == "MatMul") {
            const Node gemm = blankNode(m_model, "Gemm");
            std::tie(node.op, node.attributes, m_origins[index]) = std::tuple(gemm.op, gemm.attributes, -1);
        }
        if (std::ranges::count(all.gains, 1.0) < channels) {
            Array scaled = weights.tensor.read();
            const std::int64_t stride = stridesOf(scaled.shape)[layer.order[0]];
            for (std::int64_t i = 0, count = scaled.count(); i < count; ++i)
                scaled.as<float>()[i] *= float(all.gains[i / stride % channels]);
            node.inputs[1] = m_rewriter.addValue(
                {.name = weights.name + "/fused", .tensor = Tensor::fromArray(std::move(scaled))});
        }
        node.inputs.resize(3);
        node.inputs[2] = m_rewriter.addValue(
            {.name = weights.name + "/bias",
             .tensor = Tensor::fromArray(Array::fromDoubles(ElementType::Float32, {channels}, all.offsets))});
    }

    const Model& m_model;
    GraphRewriter& m_rewriter;
    Graph& m_graph;
    std::vector<int>& m_origins;
    std::vector<std::vector<int>> m_users;
    std::vector<bool> m_isKept;
};

} // namespace

std::optional<LayerForm> layerOf(const Graph& graph, const Node& node)
{
    const QString& name = node.op->name;
    const Tensor weights = constantAt(graph, node, 1);
    const Tensor bias = constantAt(graph, node, 2);
    const bool isMatrix = name == "Gemm" || name == "MatMul";
    const auto integer = [&](const char* attribute) {
        return fieldOf<std::int64_t>(node.attributes, attribute);
    };
    if ((!isMatrix && name != "Conv" && name != "ConvTranspose") || !node.op->domain.isEmpty() ||
        weights.type != ElementType::Float32 || weights.count() == 0 || inputAt(node, 0) == noValue ||
        constantAt(graph, node, 0).hasValues() ||
        (isMatrix ? weights.shape.size() != 2 : weights.shape.size() < 3))
        return std::nullopt;

    LayerForm layer{.bias = inputAt(node, 2) == noValue ? -1 : 2,
                    .order = std::vector<int>(weights.shape.size())};
    std::iota(layer.order.begin(), layer.order.end(), 1);
    const bool hasOutputsFirst = name == "Conv" || integer("transB") != 0;
    layer.order.front() = hasOutputsFirst ? 0 : 1;
    layer.order.back() = hasOutputsFirst ? 1 : 0;
    const std::int64_t channels = weights.shape[layer.order[0]];
    const auto isOne = [&](const char* attribute) {
        return fieldOf<double>(node.attributes, attribute) == 1;
    };
    if ((layer.bias >= 0 && (bias.type != ElementType::Float32 || bias.count() != channels ||
                             bias.shape.empty() || bias.shape.back() != channels)) ||
        (name == "Gemm" && (integer("transA") != 0 || !isOne("alpha") || !isOne("beta"))) ||
        (name == "ConvTranspose" && integer("group") != 1))
        return std::nullopt;
    if (isMatrix)
        return layer;
    const auto padding = fieldOf<QString>(node.attributes, "auto_pad");
    layer.kind = name == "Conv" ? LayerForm::Kind::Convolution : LayerForm::Kind::Transposed;
    layer.groups = integer("group");
    layer.padding = padding == "SAME_UPPER"   ? LayerForm::Padding::Same
                    : padding == "SAME_LOWER" ? LayerForm::Padding::SameFirst
                                              : LayerForm::Padding::Given;
    layer.strides = fieldOf<Shape>(node.attributes, "strides");
    layer.dilations = fieldOf<Shape>(node.attributes, "dilations");
    layer.paddingBefore = fieldOf<Shape>(node.attributes, "pads");
    return layer;
}

void simplifyForQuantizing(Draft& draft, const edit::Quantize& edit)
{
    Model& model = draft.change(0);
    const bool roundsActivations = edit.activations != ElementType::Float32;
    declareValues(draft);
    // Scales for each channel came with the one opset, and 16 bits with the other.
    if (edit.weights == ElementType::Int8)
        raiseOpset(draft, edit.activations == ElementType::Int16 ? 21 : 13);
    for (int graph = 0; graph < std::ssize(model.graphs); ++graph) {
        GraphRewriter rewriter(draft, {0, graph});
        foldConstants(rewriter);
        if (model.graphs.size() == 1 && edit.weights == ElementType::Int8) {
            widenHalves(model, rewriter);
            foldConstants(rewriter);
        }
        if (graph == 0 && roundsActivations)
            LayerFuser(draft, rewriter).run();
        rewriter.prune(true);
        rewriter.finish();
        updateOuterValues(model);
    }
}

} // namespace netloupe::onnx
