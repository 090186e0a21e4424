#include "model/edit/ScaleFollowing.h"

#include "model/core/Error.h"
#include "model/edit/Counterparts.h"
#include "model/edit/GraphRewriter.h"
#include "model/edit/ModelEditor.h"
#include "model/edit/ScaleSpreader.h"
#include "model/graph/Dependencies.h"
#include "model/rules/Scales.h"

#include <cmath>

namespace netloupe {
namespace {

/// A layer's operands as they are stored: where scales are operands, each is behind a node that dequantises
/// it.
struct StoredLayer {
    int input = noValue;
    int weights = noValue;
    int bias = noValue;
    Quantization product;

    StoredLayer(const Graph& graph, const std::vector<int>& producers, const Node& node, const BiasRule& rule)
    {
        const auto stored = [&](int position) {
            const int value = inputAt(node, position);
            const Node* producer =
                value == noValue || producers[value] < 0 ? nullptr : &graph.nodes[producers[value]];
            const bool isWrapped =
                producer && producer->op->kind == "DEQUANTIZE" && !producer->op->scales.scaled.empty();
            return isWrapped ? inputAt(*producer, 0) : value;
        };
        input = stored(rule.input);
        weights = stored(rule.weights);
        bias = stored(rule.bias);
        if (input != noValue && weights != noValue)
            product = biasQuantization(graph.values[input].tensor.quantization,
                                       graph.values[weights].tensor.quantization);
    }
};

/// The same real values, which `bias` stands for at the scales `from`.
Tensor restoredBias(const Tensor& bias, const std::vector<float>& from, const Quantization& to)
{
    std::vector<double> values = bias.read().toDoubles();
    const IntegerRange range = integerRange(bias.type);
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = std::round(values[i] * from[i % from.size()] / to.scales[i % to.scales.size()]);
        if (std::isnan(values[i]) || values[i] < double(range.lowest) || values[i] > double(range.highest))
            fail(Tr::tr("At so fine a scale, its values do not fit %1."), bias.type);
    }
    return Tensor::fromArray(Array::fromDoubles(bias.type, bias.shape, values), to);
}

class ScaleFollower {
public:
    ScaleFollower(Draft& draft, const Revision& base, const Place& place)
        : m_draft(draft), m_place(place), m_model(draft.document.models[place.model]),
          m_graph(m_model.graphs[place.graph]), m_before(draft, base, place), m_spreader(draft),
          m_hasScalesOnTensors(m_model.dialect->editor->keepsScalesOnTensors())
    {
    }

    bool run()
    {
        spreadNewScales();
        for (int node = 0; m_hasScalesOnTensors && node < std::ssize(m_graph.nodes); ++node)
            passScaleOn(node);
        m_users = usersOf(m_graph);
        m_producers = producersOf(m_graph);
        m_oldProducers = producersOf(m_before.graph());
        for (int node = 0; node < std::ssize(m_graph.nodes); ++node) {
            const OperatorRules* rules = rulesOf(m_model, m_graph.nodes[node]);
            for (const BiasRule& rule : rules ? std::span(rules->biases) : std::span<const BiasRule>())
                followBias(node, rule);
        }
        return m_spreader.commit();
    }

private:
    Place placeOf(int value) const { return {m_place.model, m_place.graph, -1, value}; }
    const Quantization& scaleOf(int value) const { return m_graph.values[value].tensor.quantization; }

    bool hasNewScale(int value) const
    {
        const Value* old = m_before.value(value);
        return old && old->tensor.quantization.isSet() && scaleOf(value).isSet() &&
               old->tensor.quantization != scaleOf(value);
    }

    void spreadNewScales()
    {
        std::vector<int> changed;
        for (int value = 0; value < std::ssize(m_graph.values); ++value) {
            if (hasNewScale(value) && !m_graph.values[value].isOuter())
                changed.push_back(value);
        }
        // What cannot follow is left for the rules to report.
        for (const int value : changed)
            m_spreader.spread(placeOf(value), m_before.value(value)->tensor.quantization,
                              Quantization(scaleOf(value)));
    }

    static bool haveOneScale(const Graph& graph, const std::vector<int>& values)
    {
        return std::ranges::all_of(values, [&](int value) {
            return isSameScale(graph.values[value].tensor.quantization,
                               graph.values[values[0]].tensor.quantization);
        });
    }

    bool hadOneScale(int index, const OperatorRules& rules) const
    {
        if (!m_before.node(index))
            return true;
        auto [operands, outputs] = sharingOperands(rules, m_before.graph(), *m_before.node(index));
        operands.insert(operands.end(), outputs.begin(), outputs.end());
        return haveOneScale(m_before.graph(), operands);
    }

    /// A node that only moves values gives them the scale with which they now arrive.
    void passScaleOn(int index)
    {
        const OperatorRules* rules = rulesOf(m_model, m_graph.nodes[index]);
        const auto [inputs, outputs] =
            rules ? sharingOperands(*rules, m_graph, m_graph.nodes[index]) : SharingOperands();
        std::vector<int> computed = inputs;
        std::erase_if(computed,
                      [&](int value) { return inputs.size() > 1 && m_graph.values[value].isConstant(); });
        if (computed.empty() || scaleOf(computed[0]).scales.size() != 1 || !haveOneScale(m_graph, computed) ||
            std::ranges::any_of(outputs, [&](int value) { return hasNewScale(value); }) ||
            !hadOneScale(index, *rules))
            return;
        const Tensor arriving = m_graph.values[computed[0]].tensor;
        for (const std::vector<int>* operands : {&inputs, &outputs}) {
            for (const int value : *operands) {
                if (m_graph.values[value].tensor.type == arriving.type && !hasNewScale(value) &&
                    !isSameScale(scaleOf(value), arriving.quantization))
                    m_spreader.requantize(placeOf(value), arriving.quantization);
            }
        }
    }

    /// The scales that the stored bias was meant for; empty if it is to stay as it is.
    std::vector<float> outdatedScales(int index, const BiasRule& rule, const StoredLayer& layer) const
    {
        if (!m_before.node(index))
            return scaleOf(layer.bias).scales;
        const StoredLayer old(m_before.graph(), m_oldProducers, *m_before.node(index), rule);
        if (old.bias != m_before.valueIndex(layer.bias) || !old.product.isSet())
            return scaleOf(layer.bias).scales;
        return hasNewScale(layer.bias) || old.product == layer.product ? std::vector<float>()
                                                                       : old.product.scales;
    }

    void followBias(int index, const BiasRule& rule)
    {
        const StoredLayer layer(m_graph, m_producers, m_graph.nodes[index], rule);
        if (layer.bias == noValue || !layer.product.isSet())
            return;
        Value bias = m_graph.values[layer.bias];
        const std::vector<float> from = outdatedScales(index, rule, layer);
        const auto fitsBias = [&](const std::vector<float>& scales) {
            return scales.size() == 1 || std::ssize(scales) == bias.tensor.count();
        };
        if (!bias.isConstant() || !isInteger(bias.tensor.type) || !fitsBias(from) ||
            !fitsBias(layer.product.scales) || isSameScale(bias.tensor.quantization, layer.product))
            return;
        const bool declaresScale = m_hasScalesOnTensors || bias.tensor.quantization.isSet();
        bias.tensor = within(bias.key, [&] { return restoredBias(bias.tensor, from, layer.product); });
        if (!declaresScale)
            bias.tensor.quantization = {};
        int& operand = m_graph.nodes[index].inputs[rule.bias];
        if (m_users[layer.bias].size() == 1 && m_users[operand].size() == 1) {
            m_graph.values[layer.bias] = std::move(bias);
            return m_spreader.noteChange(placeOf(layer.bias));
        }
        if (!m_hasScalesOnTensors)
            fail(Tr::tr("The bias \"%1\" would need another scale, but several nodes share it."), bias.key);
        std::erase(m_users[operand], index);
        operand = GraphRewriter(m_draft, m_place).addValue({.name = bias.name, .tensor = bias.tensor});
        m_spreader.noteChange(placeOf(operand));
    }

    Draft& m_draft;
    Place m_place;
    Model& m_model;
    Graph& m_graph;
    Counterparts m_before;
    ScaleSpreader m_spreader;
    bool m_hasScalesOnTensors;
    std::vector<std::vector<int>> m_users;
    std::vector<int> m_producers;
    std::vector<int> m_oldProducers;
};

} // namespace

bool followScales(Draft& draft, const Revision& base, const Place& graph)
{
    return ScaleFollower(draft, base, graph).run();
}

} // namespace netloupe
