#include "model/edit/ModelEdits.h"

#include "model/core/Error.h"
#include "model/document/Ports.h"
#include "model/edit/EditText.h"
#include "model/edit/GraphRewriter.h"
#include "model/edit/ModelEditor.h"
#include "model/graph/Scopes.h"

#include <QRegularExpression>

#include "model/document/ChannelFactors.h"
#include "model/edit/BatchSize.h"
#include "model/edit/Declarations.h"
#include "model/fit/Fit.h"
#include "model/fit/OfflinePlan.h"
#include "model/rules/RuntimeRules.h"
#include "model/tensor/Conversions.h"
#include <cmath>

namespace netloupe {
namespace {

QRegularExpressionMatch matchNodeIndex(const QString& text)
{
    static const QRegularExpression byIndex(R"(^(?:model(\d{1,9})/)?(?:subgraph(\d{1,9})/)?#?(\d{1,9})$)");
    return byIndex.match(text);
}

void checkIsModel(const Document& document)
{
    if (!holdsNetwork(document))
        fail(Tr::tr("This edit is for models, and %1 is none."), document.name);
}

Value& changeValue(Draft& draft, const Place& place)
{
    const Place owner = ownerOf(draft.document, place);
    return draft.change(owner.model).graphs[owner.graph].values[owner.value];
}

const Dialect& dialectAt(const Draft& draft, const Place& place)
{
    return *draft.document.models[place.model].dialect;
}

bool listsValue(const std::vector<int>& values, int value)
{
    return std::ranges::find(values, value) != values.end();
}

} // namespace

int valueInGraph(const Document& document, const Place& graph, const QString& key)
{
    const Place place = requiredValue(document, key);
    if (place.model != graph.model || place.graph != graph.graph)
        fail(Tr::tr("\"%1\" is in another graph."), key);
    return place.value;
}

Place ownerOf(const Document& document, Place place)
{
    std::tie(place.graph, place.value) = definitionOf(document.models[place.model], place.graph, place.value);
    return place;
}

std::optional<Place> editableValue(const Document& document, const QString& key)
{
    const std::optional<Place> place = findValue(document, key);
    return place && document.models[place->model].isNetwork() ? place : std::nullopt;
}

bool readsAsNodeIndex(const QString& text)
{
    return matchNodeIndex(text).hasMatch();
}

Place requiredNode(const Document& document, const QString& text)
{
    checkIsModel(document);
    const QRegularExpressionMatch match = matchNodeIndex(text);
    const Place place{match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt()};
    if (match.hasMatch() && place.model < std::ssize(document.models) &&
        place.graph < std::ssize(document.models[place.model].graphs) &&
        place.node < std::ssize(document.graphAt(place).nodes))
        return place;
    if (const std::optional<Place> node = findNode(document, text))
        return *node;
    fail(Tr::tr("There is no node \"%1\". \"info --nodes\" lists them."), text);
}

Place requiredValue(const Document& document, const QString& key)
{
    checkIsModel(document);
    const std::optional<Place> place = editableValue(document, key);
    if (!place)
        fail(Tr::tr("There is no tensor \"%1\". \"info --nodes\" lists them."), key);
    return *place;
}

void changeConstant(Draft& draft, const Place& place, const std::function<Tensor(const Tensor&)>& change)
{
    Value& value = changeValue(draft, place);
    if (!value.isConstant())
        fail(Tr::tr("\"%1\" is no constant: a run computes its values."), value.key);
    const Tensor before = std::exchange(value.tensor, change(value.tensor));
    if (value.tensor.shape != before.shape)
        value.openDimensions.clear();
    draft.needsShapes =
        value.tensor.shape != before.shape || (isInteger(before.type) && !isQuantized(before));
    // It may hold the scales of other values.
    for (Value& other : draft.document.models[place.model].graphs[place.graph].values) {
        if (!other.tensor.quantization.blocks)
            continue;
        BlockScales blocks = *other.tensor.quantization.blocks;
        Tensor& held = blocks.scales.source == before.source ? blocks.scales : blocks.zeroPoints;
        if (held.source == before.source) {
            held = value.tensor;
            other.tensor.quantization.blocks = std::make_shared<const BlockScales>(std::move(blocks));
        }
    }
}

void renameValue(Draft& draft, const Place& place, const QString& name)
{
    if (name.isEmpty())
        fail(Tr::tr("A name must not be empty."));
    if (draft.document.valueAt(place).name != name &&
        isNameTaken(draft.document.models[place.model], ownerOf(draft.document, place).graph, name))
        fail(Tr::tr("Another tensor is named \"%1\" already."), name);
    const QString old = std::exchange(changeValue(draft, place).name, name);
    // The entries follow the metadata after each edit.
    if (FactorsByName factors = channelFactorsOf(draft.document);
        place.graph == 0 && factors.contains(old) && old != name) {
        factors[name] = factors.extract(old).mapped();
        draft.models[0].metadata[channelFactorsName] = encodedFactors(factors);
    }
}

void setModelAttribute(Draft& draft, const QString& name, const QString& text)
{
    if (name != "description")
        fail(Tr::tr("Of a model's own attributes, only \"description\" can be set."));
    Attributes& attributes = draft.change(0).attributes;
    std::erase_if(attributes, [&](const Attribute& attribute) { return attribute.name == name; });
    attributes.insert(attributes.begin(), {name, text});
}

void editModel(Draft& draft, const edit::SetQuantization& edit)
{
    const Place place = ownerOf(draft.document, requiredValue(draft.document, edit.key));
    const Tensor& tensor = changeValue(draft, place).tensor;
    Quantization quantization{edit.scales, edit.zeroPoints,
                              edit.axis < 0 ? tensor.quantization.axis : edit.axis};
    if (tensor.quantization.blocks)
        fail(Tr::tr("\"%1\" has blockwise scales. Edit its tensor of scales instead."), edit.key);
    if (quantization.zeroPoints.size() == 1)
        quantization.zeroPoints.resize(quantization.scales.size(), edit.zeroPoints[0]);
    if (quantization.zeroPoints.size() != quantization.scales.size())
        fail(Tr::tr("There are %1 scales but %2 zero points."), edit.scales.size(), edit.zeroPoints.size());
    if (quantization.isPerAxis() && (quantization.axis >= std::ssize(tensor.shape) ||
                                     tensor.shape[quantization.axis] != std::ssize(edit.scales)))
        fail(Tr::tr("%1 scales do not fit axis %2 of the shape %3."), edit.scales.size(), quantization.axis,
             tensor.shape);
    if (!std::ranges::all_of(edit.scales, [](float scale) { return std::isfinite(scale) && scale > 0; }))
        fail(Tr::tr("A scale must be a number above 0."));
    const IntegerRange range = integerRange(tensor.type);
    for (const std::int64_t zeroPoint : edit.zeroPoints) {
        if (isInteger(tensor.type) &&
            (zeroPoint < range.lowest || std::cmp_greater(zeroPoint, range.highest)))
            fail(Tr::tr("%1 is out of range for %2."), zeroPoint, tensor.type);
    }
    dialectAt(draft, place).editor->setQuantization(draft, place, quantization);
}

void editModel(Draft& draft, const edit::SetOption& edit)
{
    const Place place = requiredNode(draft.document, edit.node);
    Model& model = draft.change(place.model);
    Node& node = model.graphs[place.graph].nodes[place.node];
    Attribute option = model.dialect->editor->parseOption(model, node, edit.field, edit.text);
    const OperatorRules* rules = rulesOf(model, node);
    if (const auto* type = std::get_if<Choice>(&option.value);
        type && rules && option.name == rules->outputTypeOption && !node.outputs.empty() &&
        node.outputs[0] != noValue) {
        Tensor& output = model.graphs[place.graph].values[node.outputs[0]].tensor;
        if (const ElementType wanted = parseType(type->name); wanted != output.type)
            output = {wanted, output.shape};
    }
    const auto old = std::ranges::find(node.attributes, option.name, &Attribute::name);
    (old == node.attributes.end() ? node.attributes.emplace_back() : *old) = std::move(option);
    draft.needsShapes = true;
}

void editModel(Draft& draft, const edit::SetInputShape& edit)
{
    const Place place = requiredValue(draft.document, edit.key);
    if (!listsValue(draft.document.graphAt(place).inputs, place.value))
        fail(Tr::tr("\"%1\" is no input; its shape follows from those of the inputs."), edit.key);
    elementCount(edit.shape);
    const bool takesSymbols = dialectAt(draft, place).hasSymbolicDimensions;
    for (const QString& symbol : takesSymbols ? QStringList() : edit.openDimensions) {
        if (!symbol.isEmpty() && symbol != "?")
            fail(Tr::tr("\"%1\" is no size, and this format has no symbolic dimensions."), symbol);
    }
    carryBatchSize(draft, place, edit.shape, takesSymbols && !edit.openDimensions.value(0).isEmpty());
    Value& value = changeValue(draft, requiredValue(draft.document, edit.key));
    if (edit.shape.size() != value.tensor.shape.size())
        value.openDimensions.clear();
    if (takesSymbols) {
        const QStringList names = std::exchange(
            value.openDimensions,
            edit.openDimensions.join(QString()).isEmpty() ? QStringList() : edit.openDimensions);
        keepDimensionNames(names, value);
    }
    value.tensor.shape = edit.shape;
    value.hasShape = true;
    draft.needsShapes = true;
}

void editModel(Draft& draft, const edit::SetOutput& edit)
{
    const Place place = requiredValue(draft.document, edit.key);
    GraphRewriter editor(draft, place);
    std::vector<int>& outputs = editor.graph().outputs;
    if (!edit.isOutput)
        std::erase(outputs, place.value);
    else if (!listsValue(outputs, place.value))
        outputs.push_back(place.value);
    if (outputs.empty())
        fail(Tr::tr("\"%1\" is the only output. Add another one first."), edit.key);
    editor.finish();
}

void editModel(Draft& draft, const edit::RemoveNode& edit)
{
    const Place place = requiredNode(draft.document, edit.node);
    GraphRewriter editor(draft, place);
    Graph& graph = editor.graph();
    const Node node = graph.nodes[place.node];
    editor.removeNode(place.node);
    const auto isRead = [&](int value) {
        return std::ranges::any_of(graph.nodes,
                                   [&](const Node& each) { return listsValue(each.inputs, value); });
    };
    bool wasOutput = false;
    for (const int output : node.outputs) {
        if (output != noValue && isRead(output)) {
            graph.inputs.push_back(output);
            graph.values[output].tensor.source.reset();
        } else {
            wasOutput = std::erase(graph.outputs, output) > 0 || wasOutput;
        }
    }
    // The graph now ends where the node began.
    for (const int input : node.inputs) {
        if (wasOutput && input != noValue && !graph.values[input].isConstant() && !isRead(input) &&
            !listsValue(graph.outputs, input))
            graph.outputs.push_back(input);
    }
    editor.finish();
}

int bypassedInputOf(const Graph& graph, const Node& node)
{
    const std::span<const int> operands = node.operands();
    const auto computed = std::ranges::find_if(
        operands, [&](int value) { return value != noValue && !graph.values[value].isConstant(); });
    if (operands.empty() || node.outputs.size() != 1 || node.outputs[0] == noValue)
        return noValue;
    return computed == operands.end() ? operands[0] : *computed;
}

void editModel(Draft& draft, const edit::BypassNode& edit)
{
    const Place place = requiredNode(draft.document, edit.node);
    GraphRewriter editor(draft, place);
    const Graph& graph = editor.graph();
    const Node& node = graph.nodes[place.node];
    const int input = bypassedInputOf(graph, node);
    if (input == noValue)
        fail(Tr::tr("Only a node with an input and one output can be bypassed."));
    editor.replaceUses(node.outputs[0], input);
    editor.removeNode(place.node);
    editor.finish();
    draft.needsShapes = true;
}

void editModel(Draft& draft, const edit::Rewire& edit)
{
    const Place place = requiredNode(draft.document, edit.node);
    GraphRewriter editor(draft, place);
    std::vector<int>& inputs = editor.graph().nodes[place.node].inputs;
    if (edit.input < 0 || edit.input >= std::ssize(inputs))
        fail(Tr::tr("The node has no input %1; it has %2, counted from 0."), edit.input, inputs.size());
    inputs[edit.input] = valueInGraph(draft.document, place, edit.key);
    editor.restoreOrder();
    editor.finish();
    draft.needsShapes = true;
}

void extractPart(Draft& draft, const Place& place, const std::vector<int>& from, const std::vector<int>& to)
{
    GraphRewriter editor(draft, place);
    Graph& graph = editor.graph();
    const std::vector<int> oldInputs = std::exchange(graph.inputs, from);
    std::ranges::copy_if(oldInputs, std::back_inserter(graph.inputs),
                         [&](int input) { return !listsValue(from, input); });
    if (!to.empty())
        graph.outputs = to;
    editor.prune(false);
    draft.models[place.model].isPruned = true;

    std::vector<bool> isRead(graph.values.size());
    for (const Node& node : graph.nodes) {
        for (const int input : node.inputs) {
            if (input != noValue)
                isRead[input] = true;
        }
    }
    for (const int output : graph.outputs)
        isRead[output] = true;
    for (const int input : from) {
        if (!isRead[input])
            fail(Tr::tr("No output of the part depends on \"%1\"."), graph.values[input].key);
        graph.values[input].tensor.source.reset();
    }
    std::erase_if(graph.inputs, [&](int input) { return !isRead[input]; });
    // A node that stays for its other outputs must not write over a new input.
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
        for (int& output : graph.nodes[node].outputs) {
            if (output != noValue && listsValue(from, output))
                output = editor.addValue(graph.values[output]);
        }
    }
    editor.finish();
}

void editModel(Draft& draft, const edit::Extract& edit)
{
    if (edit.from.isEmpty() && edit.to.isEmpty())
        fail(Tr::tr("Name the tensors at which the part starts or ends."));
    const Place place = requiredValue(draft.document, (edit.from + edit.to).front());
    const auto valuesOf = [&](QStringList keys) {
        keys.removeDuplicates();
        std::vector<int> values;
        for (const QString& key : keys)
            values.push_back(valueInGraph(draft.document, place, key));
        return values;
    };
    extractPart(draft, place, valuesOf(edit.from), valuesOf(edit.to));
}

void editModel(Draft& draft, const edit::Prune&)
{
    checkIsModel(draft.document);
    for (int model = 0; model < std::ssize(draft.document.models); ++model) {
        for (int graph = 0; draft.document.models[model].isNetwork() &&
                            graph < std::ssize(draft.document.models[model].graphs);
             ++graph) {
            GraphRewriter editor(draft, {model, graph});
            editor.prune(true);
            editor.finish();
            draft.models[model].isPruned = true;
        }
    }
}

void editModel(Draft& draft, const edit::SetExternalData& edit)
{
    checkIsModel(draft.document);
    if (!draft.document.format->is(Format::ExternalData))
        fail(Tr::tr("Only ONNX models can move their weights to or from external data."));
    draft.change(0);
    draft.models[0].storage = edit;
}

void editModel(Draft& draft, const edit::SetMetadata& edit)
{
    checkIsModel(draft.document);
    if (edit.name.isEmpty())
        fail(Tr::tr("A name must not be empty."));
    draft.change(0);
    draft.models[0].metadata[edit.name] = edit.bytes;
    if (edit.name == offlinePlanName)
        draft.models[0].plannedFor.reset();
}

void editModel(Draft& draft, const edit::PlanMemory& edit)
{
    const QString word = edit.target.trimmed().toLower();
    if (word != wordOf(Target::Micro) && word != wordOf(Target::CmsisNn))
        fail(Tr::tr("\"%1\" is not one of %2."), edit.target,
             wordOf(Target::Micro) + '|' + wordOf(Target::CmsisNn));
    if (!hasTargets(draft.document))
        fail(Tr::tr("The targets take one TFLite model, but this file has the format \"%1\"."),
             draft.document.format->name);
    if (isPlanPinned(draft.change(0), offlinePlanOf(draft.document)))
        fail(Tr::tr("The model's plan must stay, since an accelerator's commands hold its offsets."));
    draft.models[0].plannedFor = word == wordOf(Target::Micro) ? Target::Micro : Target::CmsisNn;
}

} // namespace netloupe
