#include "model/edit/HalfWeights.h"

#include "model/core/Error.h"
#include "model/edit/GraphRewriter.h"
#include "model/edit/ModelEditor.h"
#include "model/edit/ModelEdits.h"
#include "model/edit/TensorEdits.h"
#include "model/graph/Dependencies.h"
#include "model/rules/RuntimeRules.h"

namespace netloupe {
namespace {

class HalfWeightRewriter {
public:
    HalfWeightRewriter(Draft& draft, const Place& place)
        : m_model(draft.document.models[place.model]), m_editor(draft, place), m_graph(m_editor.graph()),
          m_widening(m_model.dialect->editor->wideningNode(m_model))
    {
    }

    void widen(int constant)
    {
        for (std::vector<int> pending{constant}; !pending.empty();) {
            const int value = pending.back();
            pending.pop_back();
            for (const int partner : partnersOf(value)) {
                if (isPlainConstant(partner, ElementType::Float32)) {
                    convert(partner, ElementType::Float16);
                    pending.push_back(partner);
                }
            }
            if (isPlainConstant(value, ElementType::Float16))
                insertWidening(value);
        }
        m_editor.restoreOrder();
        m_editor.finish();
    }

    void stopWidening(int constant)
    {
        for (std::vector<int> pending{constant}; !pending.empty();) {
            const int value = pending.back();
            pending.pop_back();
            removeWidenings(value);
            const std::vector<int> producers = producersOf(m_graph);
            for (const int partner : partnersOf(value)) {
                const Node* producer = producers[partner] < 0 ? nullptr : &m_graph.nodes[producers[partner]];
                if (producer && isWidening(*producer) &&
                    isPlainConstant(producer->inputs[0], ElementType::Float16)) {
                    convert(producer->inputs[0], ElementType::Float32);
                    pending.push_back(producer->inputs[0]);
                }
            }
        }
        m_editor.finish();
    }

private:
    bool isWidening(const Node& node) const
    {
        return node.op->name == m_widening.op->name && inputAt(node, 0) != noValue &&
               node.outputs.size() == 1 && node.outputs[0] != noValue;
    }

    bool isPlainConstant(int index, ElementType type) const
    {
        const Value& value = m_graph.values[index];
        return value.isConstant() && value.tensor.type == type &&
               !findAttribute(value.attributes, QLatin1String("sparsity"));
    }

    void convert(int index, ElementType type)
    {
        Value& value = m_graph.values[index];
        value.tensor =
            within(value.key, [&] { return editedTensor(value.tensor, edit::ConvertType{value.key, type}); });
    }

    /// TFLite's default delegate misreads a layer that has only one of its weights and its bias as float16.
    std::vector<int> partnersOf(int value) const
    {
        std::vector<int> partners;
        for (const Node& node :
             m_model.dialect->rules().isComplete() ? m_graph.nodes : std::span<const Node>()) {
            const OperatorRules* rules =
                std::ranges::count(node.inputs, value) > 0 ? rulesOf(m_model, node) : nullptr;
            for (const BiasRule& rule : rules ? std::span(rules->biases) : std::span<const BiasRule>()) {
                if (inputAt(node, rule.weights) == value || inputAt(node, rule.bias) == value)
                    partners.push_back(
                        inputAt(node, inputAt(node, rule.bias) == value ? rule.weights : rule.bias));
            }
        }
        std::erase(partners, noValue);
        return partners;
    }

    void insertWidening(int value)
    {
        const auto needsIt = [&](const Node& node) {
            return !isWidening(node) && std::ranges::count(node.inputs, value) > 0;
        };
        const auto first = std::ranges::find_if(m_graph.nodes, needsIt);
        if (first == m_graph.nodes.end())
            return;
        Node widening = m_widening;
        widening.inputs = {value};
        widening.outputs = {
            m_editor.addValue({.name = m_graph.values[value].name + "/float32",
                               .tensor = {ElementType::Float32, m_graph.values[value].tensor.shape}})};
        for (Node& node : m_graph.nodes) {
            if (needsIt(node))
                std::ranges::replace(node.inputs, value, widening.outputs[0]);
        }
        m_editor.insertNode(int(first - m_graph.nodes.begin()), std::move(widening));
    }

    void removeWidenings(int value)
    {
        for (int index = int(m_graph.nodes.size()); index-- > 0;) {
            const Node& node = m_graph.nodes[index];
            if (isWidening(node) && node.inputs[0] == value && node.attributes == m_widening.attributes) {
                m_editor.replaceUses(node.outputs[0], value);
                m_editor.removeNode(index);
            }
        }
    }

    const Model& m_model;
    GraphRewriter m_editor;
    Graph& m_graph;
    Node m_widening;
};

} // namespace

void convertConstant(Draft& draft, const Place& constant, const edit::ConvertType& edit)
{
    const Place place = ownerOf(draft.document, constant);
    const ElementType old = draft.document.valueAt(place).tensor.type;
    changeConstant(draft, place, [&](const Tensor& tensor) { return editedTensor(tensor, edit); });
    if (old == ElementType::Float32 && edit.type == ElementType::Float16)
        HalfWeightRewriter(draft, place).widen(place.value);
    else if (old == ElementType::Float16 && edit.type == ElementType::Float32)
        HalfWeightRewriter(draft, place).stopWidening(place.value);
}

} // namespace netloupe
