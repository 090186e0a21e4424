#pragma once

#include "model/graph/Model.h"

namespace netloupe {

/// The facts of a node that the conditions in a table of rules name.
struct NodeFacts {
    const Graph& graph;
    const Node& node;

    /// An empty one for noValue.
    const Value& operand(int value) const;
    const Tensor& input(int position) const;
    const Tensor& output() const;

    /// A fact, or else an option; 0 for one that the node lacks.
    double number(const QString& name) const;
    /// For a term such as `0=i8`, `grouped`, `!scaled` or `rank>4`.
    bool holds(const QString& term) const;
    bool holdsAll(const QStringList& terms) const;
};

} // namespace netloupe
