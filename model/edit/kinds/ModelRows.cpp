#include "model/document/Bundle.h"
#include "model/edit/ModelEdits.h"
#include "model/edit/kinds/Rows.h"
#include "model/input/InputRecipe.h"
#include "model/input/TensorSpec.h"

namespace netloupe::edit {
namespace {

Edit parseInputShape(Words words)
{
    const Document& document = words.document();
    const InputSpec input = parseInput(words[0]);
    const Ports ports = portsOf(document);
    const bool isPort =
        input.name.isEmpty() || portNamed(ports.inputs, input.name) || !findValue(document, input.name);
    const Value old = isPort ? ports.inputs[inputPortFor(ports.inputs, input.name, 0)].value
                             : document.valueAt(*findValue(document, input.name));
    const Value wanted = reshapedInput(old, input.spec, {});
    return SetInputShape{old.key, wanted.tensor.shape, wanted.openDimensions};
}

QString dimensionsOf(const SetInputShape& edit)
{
    QStringList words;
    for (qsizetype axis = 0; axis < std::ssize(edit.shape); ++axis) {
        const QString symbol = edit.openDimensions.value(axis);
        words << (symbol.isEmpty() ? toText(edit.shape[axis]) : symbol == "?" ? "_" : symbol);
    }
    return words.join(',');
}

/// A dialog's list has the operand's name after its number.
Edit parseRewiring(Words words)
{
    const std::int64_t input = parseInteger(words[1].trimmed().section(' ', 0, 0));
    return Rewire{words[0], int(std::clamp<std::int64_t>(input, -1, INT_MAX)), words[2]};
}

Edit refuseLoneOperand(Words)
{
    fail(Tr::tr("It must follow an --insert."));
}

} // namespace

std::vector<EditKind> modelRows()
{
    return {
        row<SetQuantization, &SetQuantization::key, &SetQuantization::scales, &SetQuantization::zeroPoints,
            &SetQuantization::axis>(
            "set-quantization",
            [](const SetQuantization& e) { return formatted(Tr::tr("Set the quantisation of %1"), e.key); },
            [](const SetQuantization& e) {
                return e.axis >= 0 && e.scales.size() > 1
                           ? QStringList()
                           : flag("--set-quantization", e.key, commaList(e.scales), commaList(e.zeroPoints));
            },
            {{"set-quantization",
              {{"KEY"},
               {"SCALE", Tr::tr("Scales"), Tr::tr("One, or one for each channel")},
               {"ZERO_POINT", Tr::tr("Zero points"), "0"}},
              [](Words w) -> Edit { return quantizationEdit(w[0], w[1], w[2]); },
              Models,
              Tr::tr("Each is one number, or one for each channel"),
              Tr::tr("Set the quantisation")}}),
        row<SetRange, &SetRange::key, &SetRange::min, &SetRange::max>(
            "set-range",
            [](const SetRange& e) {
                return formatted(Tr::tr("Set the range of %1 from %2 to %3"), e.key, e.min, e.max);
            },
            [](const SetRange& e) { return flag("--set-range", e.key, e.min, e.max); },
            {{"set-range",
              {{"KEY"}, {"MIN", Tr::tr("Minimum"), {}, Trimmed}, {"MAX", Tr::tr("Maximum"), {}, Trimmed}},
              [](Words w) -> Edit { return SetRange{w[0], parseNumber(w[1]), parseNumber(w[2])}; },
              Models,
              Tr::tr("Requantise a tensor to a real range, and all that depends on its scale"),
              Tr::tr("Set the range")}}),
        row<SetOption, &SetOption::node, &SetOption::field, &SetOption::text>(
            "set-option",
            [](const SetOption& e) { return formatted(Tr::tr("Set %1 of node %2"), e.field, e.node); },
            [](const SetOption& e) { return flag("--set-option", e.node, e.field, e.text); },
            {{"set-option",
              {{"NODE"}, {"FIELD", Tr::tr("Option"), {}, Trimmed}, {"VALUE", Tr::tr("Value")}},
              [](Words w) -> Edit { return SetOption{w[0], w[1], w[2]}; },
              Models,
              Tr::tr("NODE is an index, or a tensor that the node computes"),
              Tr::tr("Set an option")}}),
        row<SetInputShape, &SetInputShape::key, &SetInputShape::shape, &SetInputShape::openDimensions>(
            "input-shape",
            [](const SetInputShape& e) {
                return formatted(Tr::tr("Set the shape of %1 to %2"), e.key, e.shape);
            },
            [](const SetInputShape& e) { return flag("--input-shape", e.key + ':' + dimensionsOf(e)); },
            {{"input-shape",
              {{"INPUT"}},
              parseInputShape,
              Models,
              Tr::tr("[NAME:]1,128,128,3, in ONNX also N,3,H,W; later shapes are inferred again")},
             {"reshape-input",
              {{"KEY"}, {"SHAPE", Tr::tr("Shape")}},
              [](Words w) -> Edit {
                  return inputShapeEdit(w.document().valueAt(requiredValue(w.document(), w[0])), w[1]);
              },
              Models,
              {},
              Tr::tr("Change the input's shape")}}),
        row<SetOutput, &SetOutput::key, &SetOutput::isOutput>(
            "set-output",
            [](const SetOutput& e) {
                return formatted(e.isOutput ? Tr::tr("Make %1 an output") : Tr::tr("Remove the output %1"),
                                 e.key);
            },
            [](const SetOutput& e) { return flag(e.isOutput ? "--add-output" : "--remove-output", e.key); },
            {{"add-output",
              {{"KEY"}},
              [](Words w) -> Edit { return SetOutput{w[0], true}; },
              Models,
              Tr::tr("Make a tensor an output")},
             {"remove-output",
              {{"KEY"}},
              [](Words w) -> Edit { return SetOutput{w[0], false}; },
              Models,
              Tr::tr("Make it an intermediate again")}}),
        row<RemoveNode, &RemoveNode::node>(
            "remove-node", [](const RemoveNode& e) { return formatted(Tr::tr("Remove node %1"), e.node); },
            [](const RemoveNode& e) { return flag("--remove-node", e.node); },
            {{"remove-node",
              {{"NODE"}},
              [](Words w) -> Edit { return RemoveNode{w[0]}; },
              Models,
              Tr::tr("What it gave becomes an input where it is still used")}}),
        row<BypassNode, &BypassNode::node>(
            "bypass", [](const BypassNode& e) { return formatted(Tr::tr("Bypass node %1"), e.node); },
            [](const BypassNode& e) { return flag("--bypass", e.node); },
            {{"bypass",
              {{"NODE"}},
              [](Words w) -> Edit { return BypassNode{w[0]}; },
              Models,
              Tr::tr("Its users take its input instead")}}),
        row<InsertNode, &InsertNode::key, &InsertNode::op, &InsertNode::operands>(
            "insert",
            [](const InsertNode& e) { return formatted(Tr::tr("Insert %1 after %2"), e.op, e.key); },
            [](const InsertNode& e) {
                return flag("--insert", e.key, e.op) + repeatedFlag("--operand", e.operands);
            },
            {{"insert",
              {{"KEY"},
               {"OPERATOR", Tr::tr("Operator"), {}, Trimmed},
               {{},
                Tr::tr("Further inputs"),
                Tr::tr("One on each line: a tensor's name, or a constant such as f32=0.5"),
                Lines}},
              [](Words w) -> Edit { return InsertNode{w[0], w[1], w.lines(2)}; },
              Models,
              Tr::tr("Insert a node after a tensor"),
              Tr::tr("Insert a node here")},
             {"operand",
              {{"KEY|VALUES"}},
              refuseLoneOperand,
              Models,
              Tr::tr("A further input of the --insert before it: a tensor, or f32=0.5"),
              {},
              [](Edit& earlier, Words w) { std::get<InsertNode>(earlier).operands << w[0]; }}}),
        row<Rewire, &Rewire::node, &Rewire::input, &Rewire::key>(
            "rewire",
            [](const Rewire& e) { return formatted(Tr::tr("Rewire node %1 to %2"), e.node, e.key); },
            [](const Rewire& e) { return flag("--rewire", e.node, e.input, e.key); },
            {{"rewire",
              {{"NODE"}, {"INPUT", Tr::tr("Input")}, {"KEY", Tr::tr("Takes"), Tr::tr("A tensor's name")}},
              parseRewiring,
              Models,
              Tr::tr("Feed a node's input, counted from 0, from another tensor"),
              Tr::tr("Rewire an input")}}),
        row<Extract, &Extract::from, &Extract::to>(
            "extract", [](const Extract&) { return Tr::tr("Extract a part"); },
            [](const Extract& e) {
                return repeatedFlag("--extract-from", e.from) + repeatedFlag("--extract-to", e.to);
            },
            {{"extract-from",
              {{"KEY"}},
              [](Words w) -> Edit { return Extract{{w[0]}, {}}; },
              Models,
              Tr::tr("Keep the part from this tensor on; neighbouring --extract flags are one edit"),
              {},
              [](Edit& earlier, Words w) { std::get<Extract>(earlier).from << w[0]; }},
             {"extract-to",
              {{"KEY"}},
              [](Words w) -> Edit { return Extract{{}, {w[0]}}; },
              Models,
              Tr::tr("Keep the part up to this tensor"),
              {},
              [](Edit& earlier, Words w) { std::get<Extract>(earlier).to << w[0]; }}}),
        row<Prune>(
            "prune", [](const Prune&) { return Tr::tr("Prune what is unused"); },
            [](const Prune&) { return flag("--prune"); },
            {{"prune",
              {},
              [](Words) -> Edit { return Prune(); },
              Models,
              Tr::tr("Remove what no output depends on")}}),
        row<SetMetadata, &SetMetadata::name, &SetMetadata::bytes>(
            "set-metadata",
            [](const SetMetadata& e) { return formatted(Tr::tr("Set the metadata %1"), e.name); }, holdsData,
            {{"set-metadata",
              {{"NAME"}, {"FILE"}},
              [](Words w) -> Edit { return SetMetadata{w[0], w.sources().bytesOf(w[1])}; },
              Models,
              Tr::tr("Add or replace a metadata buffer")},
             {"set-metadata-text",
              {{"NAME", Tr::tr("Name"), {}, Trimmed}, {"TEXT", Tr::tr("Text"), {}, Lines}},
              [](Words w) -> Edit { return SetMetadata{w[0], memoryBytes(w[1].toUtf8())}; },
              Models,
              {},
              Tr::tr("Set metadata to a text")}}),
        row<PlanMemory, &PlanMemory::target>(
            "plan-memory",
            [](const PlanMemory& e) { return formatted(Tr::tr("Plan the memory for %1"), e.target); },
            [](const PlanMemory& e) { return flag("--plan-memory", e.target); },
            {{"plan-memory",
              {{"tflite-micro|cmsis-nn"}},
              [](Words w) -> Edit { return PlanMemory{w[0]}; },
              Models,
              Tr::tr("Store the tightest plan of the arena that is found, as the model's offline plan")}}),
        row<Quantize, &Quantize::fingerprint, &Quantize::activations, &Quantize::weights,
            &Quantize::integerNodes, &Quantize::forms, &Quantize::channelFactors>(
            "quantize",
            [](const Quantize& e) {
                return e.activations == ElementType::Float32
                           ? formatted(Tr::tr("Store the weights as %1"), e.weights)
                           : Tr::tr("Quantise the model");
            },
            holdsData, {}),
        row<SeparateScales, &SeparateScales::nodes, &SeparateScales::ranges>(
            "separate-scales",
            [](const SeparateScales& e) {
                return formatted(Tr::tr("Separate the scales of %1"), e.nodes.join(", "));
            },
            [](const SeparateScales& e) {
                return e.nodes.size() == 1 ? flag("--separate-scales", e.nodes[0], commaList(e.ranges))
                                           : QStringList();
            },
            {{"separate-scales",
              {{"NODE"}, {"MIN,MAX,...", Tr::tr("Ranges")}},
              [](Words w) -> Edit {
                  const std::vector<double> ranges = parseNumbers(w[1]);
                  return SeparateScales{{w[0]}, {ranges.begin(), ranges.end()}};
              },
              Models,
              Tr::tr("Concatenate in float, and give each input a range of its own")}}),
        row<SetExternalData, &SetExternalData::isExternal>(
            "external-data",
            [](const SetExternalData& e) {
                return e.isExternal ? Tr::tr("Move the weights to external data")
                                    : Tr::tr("Move the weights into the model");
            },
            [](const SetExternalData& e) { return flag("--external-data", yesOrNo(e.isExternal)); },
            {{"external-data",
              {{"true|false"}},
              [](Words w) -> Edit { return SetExternalData{w.isYes(0)}; },
              Models,
              Tr::tr("Move an ONNX model's weights to OUT.data, or into the model")}}),
    };
}

} // namespace netloupe::edit
