#pragma once

#include "model/rules/NodeFacts.h"
#include "model/rules/RuntimeRules.h"

namespace netloupe {

struct TypeMisfit {
    /// noValue for an operand that is missing.
    int value = noValue;
    QString message;
    /// What would be taken in its place.
    std::vector<OperandRule::Type> wanted;
};

/// The first operand that none of the operator's forms takes, given those before it.
std::optional<TypeMisfit> misfitOfTypes(const QString& runtime, const OperatorRules& rules,
                                        const NodeFacts& facts);

} // namespace netloupe
