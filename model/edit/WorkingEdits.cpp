#include "model/edit/WorkingEdits.h"

#include "model/edit/ModelEdits.h"
#include "model/graph/Dependencies.h"
#include "model/rules/Scales.h"

namespace netloupe {
namespace {

/// Whether each node that reads the value would take `tensor` in its place, as far as types go.
bool usersTake(const Model& model, const Graph& graph, int value, const Tensor& tensor)
{
    return model.dialect->borrowsRules || std::ranges::all_of(graph.nodes, [&](const Node& node) {
               const OperatorRules* rules =
                   std::ranges::count(node.inputs, value) > 0 ? rulesOf(model, node) : nullptr;
               return !rules || rules->signatures.empty() ||
                      std::ranges::any_of(rules->signatures, [&](const TypeSignature& form) {
                          std::size_t position = 0;
                          return std::ranges::all_of(node.inputs, [&](int input) {
                              const OperandRule* rule = ruleAt(form.inputs, position++);
                              return input == noValue ||
                                     (rule &&
                                      rule->takes(input == value ? tensor : graph.values[input].tensor));
                          });
                      });
           });
}

} // namespace

QStringList usualTypes()
{
    return {"float32", "float16", "bfloat16", "float64", "int8",   "uint8", "int16",
            "uint16",  "int32",   "uint32",   "int64",   "uint64", "bool"};
}

QStringList workingTypesOf(const Document& document, const Place& constant)
{
    const Tensor& tensor = document.valueAt(constant).tensor;
    QStringList names = usualTypes();
    names.removeIf([&](const QString& name) {
        const ElementType type = *elementTypeNamed(name);
        const std::pair<ElementType, ElementType> both = std::minmax(type, tensor.type);
        return type != tensor.type && both != std::pair(ElementType::Float16, ElementType::Float32) &&
               !usersTake(document.models[constant.model], document.graphAt(constant), constant.value,
                          {type, tensor.shape, isInteger(type) ? tensor.quantization : Quantization()});
    });
    return names;
}

bool hasFixedScale(const Document& document, const Place& value)
{
    const Graph& graph = document.graphAt(value);
    return std::ranges::any_of(graph.nodes, [&](const Node& node) {
        const bool computesIt = !node.outputs.empty() && node.outputs[0] == value.value;
        const OperatorRules* rules = computesIt ? rulesOf(document.models[value.model], node) : nullptr;
        const Quantization* fixed = rules ? fixedOutputScale(*rules, graph, node) : nullptr;
        // One that is wrong now can be set right.
        return fixed && isSameScale(*fixed, graph.values[value.value].tensor.quantization);
    });
}

QStringList keysToRewireTo(const Graph& graph, const Node& node)
{
    constexpr qsizetype maxKeys = 5000;
    std::vector<int> outputs = node.outputs;
    std::erase(outputs, noValue);
    const std::vector<bool> dependsOnIt = valuesAfter(graph, outputs);
    QStringList keys;
    for (std::size_t index = 0; index < graph.values.size() && keys.size() < maxKeys; ++index) {
        const ElementType type = graph.values[index].tensor.type;
        const auto hasThatType = [&](int input) {
            return input != noValue && (graph.values[input].tensor.type == type ||
                                        graph.values[input].tensor.type == ElementType::Unknown);
        };
        if (!dependsOnIt[index] &&
            (type == ElementType::Unknown || std::ranges::any_of(node.inputs, hasThatType)))
            keys << graph.values[index].key;
    }
    return keys;
}

bool canBeBypassed(const Document& document, const Place& place)
{
    const Graph& graph = document.graphAt(place);
    const Node& node = graph.nodes[place.node];
    const int input = bypassedInputOf(graph, node);
    return input != noValue &&
           (graph.values[input].tensor.type == graph.values[node.outputs[0]].tensor.type ||
            usersTake(document.models[place.model], graph, node.outputs[0], graph.values[input].tensor));
}

} // namespace netloupe
