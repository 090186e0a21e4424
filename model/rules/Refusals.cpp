#include "model/rules/Refusals.h"

#include "model/core/Text.h"
#include "model/rules/Measures.h"
#include "model/rules/TypeCheck.h"

#include <cmath>

namespace netloupe {
namespace {

QString boundText(double bound)
{
    const double inverse = 1 / bound;
    return inverse > 1 && inverse == std::round(inverse) && std::isfinite(inverse)
               ? "1/" + QString::number(inverse)
               : QString::number(bound, 'g', bound == std::round(bound) ? 10 : 4);
}

QString allowedText(const Limit& limit)
{
    QStringList parts = limit.words;
    for (const auto& [low, high, excludesHigh] : limit.spans) {
        if (low == high)
            parts << boundText(low);
        else if (std::isinf(high))
            parts << formatted(Tr::tr("at least %1"), boundText(low));
        else if (std::isinf(low))
            parts << formatted(excludesHigh ? Tr::tr("less than %1") : Tr::tr("at most %1"), boundText(high));
        else
            parts << formatted(excludesHigh ? Tr::tr("%1 to less than %2") : Tr::tr("%1 to %2"),
                               boundText(low), boundText(high));
    }
    return parts.join(", ");
}

bool isWithin(const Limit& limit, double figure)
{
    return std::ranges::any_of(limit.spans, [figure](const Limit::Span& span) {
        return figure >= span.low && (span.excludesHigh ? figure < span.high : figure <= span.high);
    });
}

QString mendOfTypes(const TypeMisfit& misfit, const Tensor& tensor)
{
    const auto wants = [&](ElementType type) {
        return std::ranges::count(misfit.wanted, type, &OperandRule::Type::type) > 0;
    };
    if (misfit.value == noValue)
        return Tr::tr("Connect a constant to it; a bias may be all zeros.");
    if (isInteger(tensor.type) && elementSize(tensor.type) >= 4 && !tensor.quantization.isSet())
        return Tr::tr("Cut the model there, and work with the indices in your own code.");
    if (wants(ElementType::Int8) && tensor.type != ElementType::Int8)
        return Tr::tr("Quantise this part of the model to int8, with a representative dataset.");
    if (wants(ElementType::Float32) && tensor.quantization.isSet())
        return tensor.hasValues()
                   ? Tr::tr("Quantise the activations too, or keep these weights as float32.")
                   : Tr::tr("Leave this node in float32, between a DEQUANTIZE and a QUANTIZE.");
    return Tr::tr("Convert the tensor to such a type.");
}

class TargetCheck {
public:
    TargetCheck(const Model& model, const Graph& graph, Target target)
        : m_rules(model.dialect->targetRules(target)), m_graph(graph), m_around(model, graph)
    {
        for (const Measure& measure : allMeasures())
            m_measures.insert(measure.name, measure);
    }

    std::optional<Refusal> refusalOf(const Node& node) const
    {
        const OperatorRules* rules = m_rules.of(*node.op);
        if (!rules)
            return missingKernel(m_rules, *node.op);
        const Measured facts{{m_graph, node}, m_around};
        const bool isFolded = rules->isFolded && m_around.unpacks(node);
        if (const auto misfit = isFolded ? std::nullopt : misfitOfTypes(m_rules.name(), *rules, facts))
            return Refusal{misfit->value, misfit->message,
                           mendOfTypes(*misfit, facts.operand(misfit->value).tensor)};
        for (const Limit& limit : rules->limits) {
            if ((isFolded && limit.measure != "static") || !facts.holdsAll(limit.guard))
                continue;
            for (const int value : operandsOf(limit, node)) {
                if (std::optional<Refusal> broken = breach(limit, {{m_graph, node}, m_around, value})) {
                    broken->isFatal = limit.isFatal;
                    return broken;
                }
            }
        }
        return std::nullopt;
    }

private:
    std::vector<int> operandsOf(const Limit& limit, const Node& node) const
    {
        if (limit.operands.isEmpty())
            return {noValue};
        std::vector<int> values;
        for (const QString& word : limit.operands) {
            if (word == "all")
                std::ranges::copy_if(node.inputs, std::back_inserter(values), [&](int value) {
                    return value != noValue && !m_around.isConstant[value];
                });
            if (word == "in")
                values.insert(values.end(), node.inputs.begin(), node.inputs.end());
            else if (word == "all" || word == "out")
                values.insert(values.end(), node.outputs.begin(), node.outputs.end());
            else
                values.push_back(inputAt(node, word.toInt()));
        }
        std::erase(values, noValue);
        return values;
    }

    QString outOfBounds(const QString& subject, const QString& found, const Limit& limit) const
    {
        return formatted(Tr::tr("%1: %2, but %3 takes %4."), subject, found, m_rules.name(),
                         allowedText(limit));
    }

    std::optional<Refusal> breachOfOption(const Limit& limit, const Measured& facts) const
    {
        const auto option = std::ranges::find(facts.node.attributes, limit.measure, &Attribute::name);
        if (option == facts.node.attributes.end())
            return std::nullopt;
        const QString text = attributeText(option->value);
        if (limit.words.isEmpty() ? isWithin(limit, facts.number(limit.measure)) : limit.words.contains(text))
            return std::nullopt;
        return Refusal{noValue, outOfBounds(limit.measure, text.left(100), limit),
                       Tr::tr("Change the option, and do what it did in a node of its own.")};
    }

    std::optional<Refusal> breach(const Limit& limit, const Measured& facts) const
    {
        const auto measure = m_measures.constFind(limit.measure);
        if (measure == m_measures.cend())
            return breachOfOption(limit, facts);
        for (const double figure : measure->take(facts)) {
            if (isWithin(limit, figure))
                continue;
            QString reason = measure->kind == Measure::Kind::Truth
                                 ? formatted(measure->text, m_rules.name())
                                 : outOfBounds(measure->text, boundText(figure), limit);
            if (limit.measure == "static")
                reason += ' ' + formatted(Tr::tr("That is so at node %1."), m_around.firstDynamic);
            return Refusal{facts.value, reason, measure->mend};
        }
        return std::nullopt;
    }

    const RuntimeRules& m_rules;
    const Graph& m_graph;
    GraphFacts m_around;
    QHash<QString, Measure> m_measures;
};

} // namespace

Refusal missingKernel(const RuntimeRules& runtime, const Operator& op)
{
    return {.rule = formatted(Tr::tr("%1 has no kernel for this operator."), runtime.name()),
            .mend = op.family == OperatorFamily::Custom
                        ? Tr::tr("Register a kernel of your own, or cut the model there and do that part in "
                                 "your own code.")
                        : Tr::tr("Build it from other operators, or cut the model there and do that part in "
                                 "your own code.")};
}

std::vector<std::optional<Refusal>> refusalsIn(const Model& model, const Graph& graph, Target target)
{
    const TargetCheck check(model, graph, target);
    std::vector<std::optional<Refusal>> refusals;
    refusals.reserve(graph.nodes.size());
    for (const Node& node : graph.nodes)
        refusals.push_back(check.refusalOf(node));
    return refusals;
}

} // namespace netloupe
