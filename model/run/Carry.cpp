#include "model/run/Carry.h"

#include "model/core/Error.h"
#include "model/input/OpenShape.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Views.h"

#include <QRegularExpression>

namespace netloupe {
namespace {

/// A port's name without the words that tell before from after: `past_key_values.0.key` and `present.0.key`
/// both give `0 key`, and `h0` and `hn` give `h`.
QString stateStemOf(const Port& port)
{
    static const QRegularExpression humps("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Za-z])(?=[0-9])");
    static const QRegularExpression gaps("[^a-z0-9]+");
    static const QRegularExpression recurrent("^([hc])[0no]$");
    static const QStringList sides{"in",  "input",    "inputs", "out",     "output", "outputs",
                                   "n",   "new",      "next",   "updated", "final",  "present",
                                   "old", "prev",     "init",   "initial", "last",   "past",
                                   "cur", "previous", "i",      "o",       "current"};
    QString name = port.alias.isEmpty() ? port.value.name : port.alias;
    name.remove("serving_default_").remove("_key_values").replace(recurrent, "\\1");
    QStringList words = name.replace(humps, " ").toLower().split(gaps, Qt::SkipEmptyParts);
    words.removeIf([](const QString& word) { return sides.contains(word); });
    // A bare number, as of `input_1` and `output_1`, names nothing.
    const bool hasWord = std::ranges::any_of(words, [](const QString& word) { return word[0].isLetter(); });
    return hasWord ? words.join(' ') : QString();
}

bool isNamedLikeState(const Port& output)
{
    static const QRegularExpression words("state|next|new|hidden|cache|mem|present",
                                          QRegularExpression::CaseInsensitiveOption);
    return words.match(output.alias.isEmpty() ? output.value.name : output.alias).hasMatch();
}

} // namespace

bool hasVariables(const Document& document)
{
    const auto isState = [](const Value& value) {
        return value.isVariable || value.tensor.type == ElementType::Resource;
    };
    return std::ranges::any_of(document.models, [&](const Model& model) {
        return std::ranges::any_of(
            model.graphs, [&](const Graph& graph) { return std::ranges::any_of(graph.values, isState); });
    });
}

bool canBeCarried(const Port& output, const Port& input)
{
    const Value& from = output.value;
    const Value& to = input.value;
    if (from.tensor.type != to.tensor.type && from.tensor.type != ElementType::Unknown &&
        !isQuantized(from.tensor) && !isQuantized(to.tensor))
        return false;
    if (!from.hasShape || !to.hasShape)
        return true;
    if (from.tensor.shape.size() != to.tensor.shape.size())
        return withoutOnes(from.tensor.shape) == withoutOnes(to.tensor.shape);
    for (std::size_t axis = 0; axis < to.tensor.shape.size(); ++axis) {
        if (from.tensor.shape[axis] != to.tensor.shape[axis] && !isOpenAxis(from, axis) &&
            !isOpenAxis(to, axis))
            return false;
    }
    return true;
}

std::vector<CarryProposal> proposedCarries(const Ports& ports)
{
    std::vector<CarryProposal> proposals(ports.inputs.size());
    // A model whose only input is its state has nothing to be fed.
    if (ports.inputs.size() < 2)
        return proposals;
    QStringList stems;
    for (const Port& output : ports.outputs)
        stems << stateStemOf(output);
    std::vector<bool> isTaken(ports.outputs.size());
    for (const bool byName : {true, false}) {
        for (std::size_t input = 0; input < proposals.size(); ++input) {
            const Port& port = ports.inputs[input];
            const QString stem = stateStemOf(port);
            std::vector<int> fitting;
            for (int output = 0; output < std::ssize(ports.outputs); ++output) {
                const bool isAlike =
                    byName ? !stem.isEmpty() && stem == stems[output]
                           : ports.outputs[output].value.tensor.shape == port.value.tensor.shape;
                if (!isTaken[output] && isAlike && canBeCarried(ports.outputs[output], port))
                    fitting.push_back(output);
            }
            if (fitting.size() > 1)
                std::erase_if(fitting, [&](int output) { return !isNamedLikeState(ports.outputs[output]); });
            if (proposals[input].output < 0 && fitting.size() == 1) {
                proposals[input] = {fitting[0], byName};
                isTaken[fitting[0]] = true;
            }
        }
    }
    return proposals;
}

CarriedState::CarriedState(std::vector<Carry> carries, std::vector<Port> inputs)
    : m_carries(std::move(carries)), m_inputs(std::move(inputs))
{
}

void CarriedState::giveTo(std::span<Tensor> inputs) const
{
    for (std::size_t i = 0; i < m_tensors.size(); ++i) {
        const Value& input = m_inputs[m_carries[i].input].value;
        Tensor& given = inputs[m_carries[i].input];
        const Tensor& state = m_tensors[i];
        if (!state.hasValues())
            fail(Tr::tr("The run does not reach the output that \"%1\" is carried from."), input.key);
        const std::optional<Shape> shape =
            state.shape == given.shape ? state.shape : alignedShape(state.shape, input);
        if (!shape)
            fail(Tr::tr("The carried output is %1, but the input \"%2\" is %3."), typeAndShapeText(state),
                 input.key, declaredText(input));
        const bool isStoredAlike = state.type == given.type && state.quantization == given.quantization;
        given = isStoredAlike
                    ? reshaped(state, *shape)
                    : quantized(reshaped(realValues(state), *shape), given.type, given.quantization);
    }
}

void CarriedState::takeFrom(std::span<const Tensor> outputs)
{
    m_tensors.clear();
    for (const Carry& carry : m_carries) {
        // A runner's outputs last only until its next run.
        const Tensor& output = outputs[carry.output];
        m_tensors.push_back(output.hasValues() ? Tensor::fromArray(output.read(), output.quantization)
                                               : Tensor());
    }
}

} // namespace netloupe
