#include "model/edit/Insertion.h"

#include "model/core/Error.h"
#include "model/edit/GraphRewriter.h"
#include "model/edit/ModelEditor.h"
#include "model/edit/ModelEdits.h"
#include "model/edit/TensorEdits.h"
#include "model/graph/Dependencies.h"
#include "model/input/TensorSpec.h"
#include "model/rules/Scales.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Statistics.h"

#include <cmath>

namespace netloupe {
namespace {

/// A constant typed as a spec. Beside a quantised value, floats are quantised to its type: at its scale if
/// they must share that, and else over their own range.
Value typedConstant(const QString& text, const Tensor& beside, bool sharesScale, const QString& name)
{
    const InputSpec spec = parseInput(text);
    if (!spec.values)
        fail(Tr::tr("\"%1\" is neither a tensor of this graph nor values such as f32=0.5."), text);
    Tensor tensor = Tensor::fromArray(*spec.values);
    if (isQuantized(beside) && isInteger(beside.type) && kindOf(tensor.type) == TypeKind::Float) {
        const Statistics statistics = statisticsOf(tensor);
        const IntegerRange range = integerRange(beside.type);
        const std::int64_t middle = (range.lowest + std::int64_t(range.highest) + 1) / 2;
        const double reach = std::max({std::abs(statistics.min), std::abs(statistics.max), 1e-6});
        const Quantization own{{float(reach / double(std::int64_t(range.highest) - middle))}, {middle}};
        tensor = withValuesOf({beside.type, tensor.shape, sharesScale ? beside.quantization : own}, tensor);
    }
    return {.name = spec.name.isEmpty() ? name : spec.name, .tensor = tensor};
}

/// The types of the outputs that the first fitting form of the operator needs; without one, the input's.
std::vector<OperandRule::Type> outputTypesOf(const OperatorRules* rules, const Graph& graph, const Node& node)
{
    const Tensor& input = graph.values[node.inputs[0]].tensor;
    for (const TypeSignature& form :
         rules ? std::span(rules->signatures) : std::span<const TypeSignature>()) {
        std::size_t position = 0;
        if (!std::ranges::all_of(node.inputs, [&](int value) {
                const OperandRule* rule = ruleAt(form.inputs, position++);
                return rule && rule->takes(graph.values[value].tensor);
            }))
            continue;
        std::vector<OperandRule::Type> types;
        for (const OperandRule& rule : form.outputs) {
            const bool keepsType =
                rule.types.empty() || (rule.takes(input) && !rules->inputTypeOption.isEmpty());
            types.push_back(keepsType ? OperandRule::Type{input.type} : rule.types.front());
        }
        return types;
    }
    return {{input.type}};
}

/// A float that was dequantised goes back to the scale that it had.
Quantization newScaleFor(const Graph& graph, int input, ElementType type)
{
    if (const int producer = producersOf(graph)[input];
        producer >= 0 && graph.nodes[producer].op->kind == "DEQUANTIZE") {
        const int stored = inputAt(graph.nodes[producer], 0);
        if (stored != noValue && graph.values[stored].tensor.type == type &&
            isQuantized(graph.values[stored].tensor))
            return graph.values[stored].tensor.quantization;
    }
    return {{1.F / 128}, {0}};
}

void addOutputs(GraphRewriter& editor, const Model& model, Node& node, const QString& name)
{
    const OperatorRules* rules = rulesOf(model, node);
    const Value input = editor.graph().values[node.inputs[0]];
    for (const auto& [type, needsScale, forbidsScale] : outputTypesOf(rules, editor.graph(), node)) {
        Tensor tensor{type, input.tensor.shape,
                      type == input.tensor.type ? input.tensor.quantization : Quantization()};
        if (rules && rules->fixedOutput.contains(type))
            tensor.quantization = rules->fixedOutput.at(type);
        else if (needsScale && !tensor.quantization.isSet())
            tensor.quantization = newScaleFor(editor.graph(), node.inputs[0], type);
        node.outputs.push_back(editor.addValue({.name = name,
                                                .tensor = tensor,
                                                .openDimensions = input.openDimensions,
                                                .hasShape = input.hasShape}));
    }
    if (!rules)
        return;
    for (const auto& [option, value] : {std::pair(rules->inputTypeOption, node.inputs[0]),
                                        std::pair(rules->outputTypeOption, node.outputs[0])}) {
        if (!option.isEmpty())
            putAttribute(node.attributes,
                         model.dialect->editor->parseOption(
                             model, node, option, toText(editor.graph().values[value].tensor.type)));
    }
}

} // namespace

QStringList insertableOperators(const Model& model, const Value& value)
{
    QStringList names = model.dialect->editor->operatorNames(model);
    if (model.dialect->rules && !model.dialect->borrowsRules)
        names.removeIf(
            [&](const QString& name) { return !model.dialect->rules().takes(name, 0, value.tensor); });
    return names;
}

void editModel(Draft& draft, const edit::InsertNode& edit)
{
    const Place place = requiredValue(draft.document, edit.key);
    const Model& model = draft.document.models[place.model];
    Node node = model.dialect->editor->blankNode(model, edit.op);
    const OperatorRules* rules = rulesOf(model, node);
    GraphRewriter editor(draft, place);
    const Value input = draft.document.valueAt(place);
    const QString name = input.name + '/' + node.op->name.toLower();
    node.inputs = {place.value};
    for (const QString& operand : edit.operands) {
        const int position = int(node.inputs.size());
        const bool sharesScale =
            rules && (rules->sharesAll || std::ranges::count(rules->sharing, position) > 0);
        node.inputs.push_back(
            findValue(draft.document, operand)
                ? valueInGraph(draft.document, place, operand)
                : editor.addValue(typedConstant(
                      operand, model.dialect->editor->keepsScalesOnTensors() ? input.tensor : Tensor(),
                      sharesScale, name + '/' + node.op->inputNames.value(position, "operand"))));
    }
    for (Attribute& option : node.attributes) {
        // The schema's defaults for these fit no node.
        if (option.name == "values_count")
            option = {option.name, std::int64_t(node.inputs.size())};
        else if (option.name == "pot_scale_int16" && input.tensor.type == ElementType::Int16)
            option = {option.name, false};
    }
    addOutputs(editor, model, node, name);
    editor.replaceUses(place.value, node.outputs[0]);
    editor.insertNode(producersOf(editor.graph())[place.value] + 1, std::move(node));
    editor.restoreOrder();
    editor.finish();
    draft.needsShapes = true;
}

} // namespace netloupe
