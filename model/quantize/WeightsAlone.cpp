#include "model/quantize/WeightsAlone.h"

#include "model/core/Error.h"
#include "model/edit/ModelEdits.h"
#include "model/edit/Quantizing.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Statistics.h"
#include <QSet>
#include <numeric>

namespace netloupe::quantize {
namespace {

/// Without values if one would overflow.
Tensor halvesOf(const Tensor& real)
{
    constexpr double largestHalf = 65504;
    const Statistics found = statisticsOf(real);
    return std::max(-found.min, found.max) > largestHalf
               ? Tensor()
               : Tensor::fromArray(converted(real, ElementType::Float16).read());
}

/// With a scale for each position along the first axis of `layer.order`.
Tensor bytesOf(const Graph& graph, const Node& node, LayerForm layer)
{
    layer.bias = -1;
    const LayerMatrix matrix = LayerMatrix::of(graph, node, layer);
    Quantization scales{{}, Shape(matrix.channels)};
    for (std::int64_t channel = 0; channel < matrix.channels; ++channel) {
        const auto [low, high] =
            std::ranges::minmax(std::span(matrix.weights).subspan(channel * matrix.depth, matrix.depth));
        scales.scales.push_back(std::max({-low / 127, high / 127, std::numeric_limits<float>::min()}));
    }
    return arrangedWeights(
        Array::of({std::ssize(matrix.weights)}, roundedToNearest(matrix, scales.scales).steps),
        graph.values[node.inputs[layer.weights]].tensor.shape, layer, scales);
}

class WeightConverter {
public:
    WeightConverter(const Graph& graph, const QuantizingEditor& editor, ElementType type)
        : m_graph(graph), m_editor(editor), m_type(type)
    {
    }

    /// Gives whether it has changed any.
    bool convert(const Node& node, NodeForms& forms)
    {
        const std::optional<LayerForm> layer = m_editor.roleOf(m_graph, node).layer;
        for (int position = 0; position < std::ssize(forms.inputs); ++position) {
            const int value = node.inputs[position];
            if (value == noValue || !isWorthIt(m_graph.values[value], layer, position))
                continue;
            if (!m_converted.contains(value))
                m_converted[value] = m_type == ElementType::Float16
                                         ? halvesOf(m_graph.values[value].tensor)
                                         : bytesOf(m_graph, node, layer.value_or(rowsOf(value, position)));
            forms.inputs[position] = m_converted[value];
        }
        // A delegate misreads a layer that has only one of its weights and its bias as float16.
        if (layer && layer->bias >= 0 && m_type == ElementType::Float16 &&
            hasForm(forms.inputs[layer->weights]) != hasForm(forms.inputs[layer->bias]))
            std::ranges::fill(forms.inputs, Tensor());
        return std::ranges::any_of(forms.inputs, hasForm);
    }

private:
    /// Small constants may be sizes or thresholds, and a node to widen them would take more than it saves.
    bool isWorthIt(const Value& value, const std::optional<LayerForm>& layer, int position) const
    {
        constexpr std::int64_t leastCount = 1024;
        if (!value.isConstant() || value.isOuter() || value.isVariable ||
            value.tensor.type != ElementType::Float32)
            return false;
        if (layer)
            return position == layer->weights || m_type == ElementType::Float16;
        return value.tensor.count() >= leastCount &&
               (m_type == ElementType::Float16 ||
                (value.tensor.shape.size() > 1 && !findNonFinite(value.tensor, 0)));
    }

    LayerForm rowsOf(int value, int position) const
    {
        LayerForm rows{.weights = position,
                       .order = std::vector<int>(m_graph.values[value].tensor.shape.size())};
        std::iota(rows.order.begin(), rows.order.end(), 0);
        return rows;
    }

    const Graph& m_graph;
    const QuantizingEditor& m_editor;
    ElementType m_type;
    std::map<int, Tensor> m_converted;
};

} // namespace

Revision convertWeightsAlone(const DocumentPtr& document, const QuantizeRecipe& recipe, const Tools& tools,
                             edit::Quantize& edit, QuantizeResult& result, const Progress& progress)
{
    const QuantizingEditor& editor = quantizingEditorOf(*document);
    QSet<QString> kept;
    for (const KeptNode& each : recipe.kept) {
        const Place place = requiredNode(*document, each.node);
        kept << nodeName(document->graphAt(place), document->graphAt(place).nodes[place.node]);
    }
    Draft draft = draftOf({document, document}, tools.support);
    editor.simplify(draft, edit);
    Model& model = draft.change(0);
    assignKeys(model);
    ModelForms forms = blankFormsOf(model);
    bool isChanged = false;
    for (std::size_t g = 0; g < model.graphs.size(); ++g) {
        const Graph& graph = model.graphs[g];
        WeightConverter converter(graph, editor, edit.weights);
        for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
            progress.report(std::int64_t(index), std::ssize(graph.nodes));
            const Node& node = graph.nodes[index];
            if (kept.contains(nodeName(graph, node))) {
                result.nodes.push_back({nodeName(graph, node), node.op->name, ElementType::Float32,
                                        Tr::tr("It is kept in float.")});
            } else if (converter.convert(node, forms[g].nodes[index])) {
                isChanged = true;
                result.nodes.push_back({nodeName(graph, node), node.op->name, edit.weights});
            }
        }
    }
    if (!isChanged)
        fail(Tr::tr("The model has no float32 weights to convert."));
    storeForms(draft, forms);
    flattenForms(std::move(forms), edit);
    return unverifiedRevision(std::move(draft), document);
}

} // namespace netloupe::quantize
