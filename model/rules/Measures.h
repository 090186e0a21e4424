#pragma once

#include "model/rules/NodeFacts.h"

// What the limits in a target's table measure, and how each is put to the user.
namespace netloupe {

/// What is known of a graph's values before it runs.
struct GraphFacts {
    GraphFacts(const Model& model, const Graph& graph);

    bool unpacks(const Node& node) const
    {
        return !node.outputs.empty() && node.outputs[0] != noValue && isConstant[node.outputs[0]];
    }

    /// By value: a constant, or one that is only unpacked.
    std::vector<bool> isConstant;
    /// The first node whose output gets its shape during the run; -1 if there is none.
    int firstDynamic = -1;
};

struct Measured : NodeFacts {
    const GraphFacts& around;
    /// The operand that is measured, if the limit names any.
    int value = noValue;

    const Tensor& tensor() const { return operand(value).tensor; }
};

struct Measure {
    enum class Kind : std::uint8_t { Number, Truth };

    const char* name;
    /// All of them must be within the limit.
    std::vector<double> (*take)(const Measured&);
    Kind kind;
    /// Of a number, what it is called. Of a truth, the sentence for when it fails, with the target as `%1`.
    QString text;
    QString mend;
};

/// In the present language. A limit that names none of them names an option.
std::vector<Measure> allMeasures();

} // namespace netloupe
