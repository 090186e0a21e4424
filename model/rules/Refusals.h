#pragma once

#include "model/graph/Model.h"
#include "model/rules/Target.h"

namespace netloupe {

/// Why a target does not take a node.
struct Refusal {
    /// The operand that is at fault, if it is one.
    int value = noValue;
    /// A sentence that does not name that operand.
    QString rule;
    QString mend;
    /// No other kernel steps in, so the model cannot run.
    bool isFatal = false;

    /// The rule, after the operand's name.
    QString reasonIn(const Graph& graph) const
    {
        return value == noValue ? rule : '"' + graph.values[value].key.right(100) + "\": " + rule;
    }
};

Refusal missingKernel(const RuntimeRules& runtime, const Operator& op);

/// By node: the first of the target's rules that it breaks. The model's dialect has `targetRules`. Reads
/// short constants, such as strides and paddings.
std::vector<std::optional<Refusal>> refusalsIn(const Model& model, const Graph& graph, Target target);

} // namespace netloupe
