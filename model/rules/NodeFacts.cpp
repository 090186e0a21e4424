#include "model/rules/NodeFacts.h"

#include "model/rules/Scales.h"

namespace netloupe {
namespace {

double optionNumber(const Node& node, const QString& name)
{
    const auto option = std::ranges::find(node.attributes, name, &Attribute::name);
    if (option == node.attributes.end())
        return 0;
    return std::visit(
        []<class T>(const T& held) -> double {
            if constexpr (std::is_arithmetic_v<T>)
                return double(held);
            else if constexpr (std::is_same_v<T, Choice>)
                return double(held.number);
            else
                return 0;
        },
        option->value);
}

} // namespace

const Value& NodeFacts::operand(int value) const
{
    static const Value missing;
    return value == noValue ? missing : graph.values[value];
}

const Tensor& NodeFacts::input(int position) const
{
    return operand(inputAt(node, position)).tensor;
}

const Tensor& NodeFacts::output() const
{
    return operand(node.outputs.empty() ? noValue : node.outputs[0]).tensor;
}

double NodeFacts::number(const QString& name) const
{
    if (name == "rank")
        return double(std::max(input(0).shape.size(), input(1).shape.size()));
    if (name == "inputs")
        return double(std::ranges::count_if(node.inputs, [](int value) { return value != noValue; }));
    if (name == "operands")
        return double(node.inputs.size());
    if (name == "scaled")
        return input(0).quantization.isSet() ? 1 : 0;
    if (name == "channels")
        return std::ranges::any_of(std::array{&input(0), &input(1), &output()},
                                   [](const Tensor* each) { return each->quantization.isPerAxis(); });
    if (name == "broadcast")
        return input(0).shape != input(1).shape ? 1 : 0;
    if (name == "grouped")
        return input(0).shape.size() == 4 && input(1).shape.size() == 4 &&
               input(0).shape[3] != input(1).shape[3];
    if (name == "sparse")
        return findAttribute(operand(inputAt(node, 1)).attributes, QLatin1String("sparsity")) ? 1 : 0;
    if (name == "amplifies")
        return gainOf(input(0).quantization, input(1).quantization, output().quantization) >= 1 ? 1 : 0;
    if (name == "height" || name == "width")
        return output().shape.size() == 4 ? double(output().shape[name == "height" ? 1 : 2]) : 1;
    return optionNumber(node, name);
}

bool NodeFacts::holds(const QString& term) const
{
    if (term.startsWith('!'))
        return !holds(term.mid(1));
    if (term.contains('>'))
        return number(term.section('>', 0, 0)) > term.section('>', 1).toDouble();
    if (!term.contains('='))
        return number(term) != 0;
    const Tensor& tensor = term.startsWith("out") ? output() : input(term.section('=', 0, 0).toInt());
    return std::ranges::any_of(term.section('=', 1).split(','),
                               [&](const QString& word) { return ruleTypeNamed(word).type == tensor.type; });
}

bool NodeFacts::holdsAll(const QStringList& terms) const
{
    return std::ranges::all_of(terms, [this](const QString& term) { return holds(term); });
}

} // namespace netloupe
