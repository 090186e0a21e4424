#include "model/rules/TypeCheck.h"

#include "model/core/Text.h"

namespace netloupe {
namespace {

using FormSide = std::vector<OperandRule> TypeSignature::*;
using Forms = std::vector<const TypeSignature*>;

QString ruleTypeText(ElementType type, bool hasScale)
{
    return hasScale ? formatted(Tr::tr("quantised %1"), type) : toText(type);
}

TypeMisfit misfitAt(const QString& runtime, const NodeFacts& facts, const Forms& forms, FormSide side,
                    std::size_t position, int value)
{
    TypeMisfit misfit{value};
    QStringList wanted;
    for (const TypeSignature* form : forms) {
        const OperandRule* rule = ruleAt(form->*side, position);
        for (const OperandRule::Type& each : rule ? rule->types : std::vector<OperandRule::Type>()) {
            wanted << ruleTypeText(each.type, each.needsScale);
            misfit.wanted.push_back(each);
        }
    }
    wanted.removeDuplicates();
    const bool isInput = side == &TypeSignature::inputs;
    const Operator& op = *facts.node.op;
    const QString role = (isInput ? op.inputNames : op.outputNames).value(qsizetype(position));
    const QString operand = formatted(isInput ? Tr::tr("input %1") : Tr::tr("output %1"), position) +
                            (role.isEmpty() ? QString() : " (" + role + ')');
    const Tensor& tensor = facts.operand(value).tensor;
    if (value == noValue)
        misfit.message = formatted(Tr::tr("%1 needs its %2."), runtime, operand);
    else if (wanted.isEmpty())
        misfit.message = formatted(Tr::tr("%1 takes no %2 for this operator."), runtime, operand);
    else
        misfit.message =
            formatted(Tr::tr("It is %1, but here %2 takes only %3."),
                      ruleTypeText(tensor.type, tensor.quantization.isSet()), runtime, wanted.join(", "));
    return misfit;
}

} // namespace

std::optional<TypeMisfit> misfitOfTypes(const QString& runtime, const OperatorRules& rules,
                                        const NodeFacts& facts)
{
    if (rules.signatures.empty())
        return std::nullopt;
    Forms forms;
    forms.reserve(rules.signatures.size());
    for (const TypeSignature& form : rules.signatures)
        forms.push_back(&form);
    for (const FormSide side : {&TypeSignature::inputs, &TypeSignature::outputs}) {
        const std::vector<int>& operands =
            side == &TypeSignature::inputs ? facts.node.inputs : facts.node.outputs;
        for (std::size_t position = 0; position < std::max(operands.size(), (forms[0]->*side).size());
             ++position) {
            const int value = position < operands.size() ? operands[position] : noValue;
            Forms fitting;
            std::ranges::copy_if(forms, std::back_inserter(fitting), [&](const TypeSignature* form) {
                const OperandRule* rule = ruleAt(form->*side, position);
                return value == noValue ? !rule || rule->isOptional
                                        : rule && rule->takes(facts.operand(value).tensor);
            });
            if (fitting.empty())
                return misfitAt(runtime, facts, forms, side, position, value);
            forms = std::move(fitting);
        }
    }
    return std::nullopt;
}

} // namespace netloupe
