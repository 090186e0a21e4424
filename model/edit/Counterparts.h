#pragma once

#include "model/edit/Draft.h"

namespace netloupe {

/// What the values and nodes of one graph were in an earlier revision of the same file.
class Counterparts {
public:
    Counterparts(const Draft& draft, const Revision& base, const Place& graph);

    const Graph& graph() const { return *m_graph; }
    /// Negative for what is new.
    int valueIndex(int value) const
    {
        return value >= 0 && value < std::ssize(m_values) ? m_values[value] : noValue;
    }
    int nodeIndex(int node) const { return m_nodes[node]; }
    /// Null for what is new.
    const Value* value(int index) const
    {
        return valueIndex(index) < 0 ? nullptr : &m_graph->values[m_values[index]];
    }
    const Node* node(int index) const
    {
        return m_nodes[index] < 0 ? nullptr : &m_graph->nodes[m_nodes[index]];
    }

private:
    const Graph* m_graph;
    std::vector<int> m_values;
    std::vector<int> m_nodes;
};

} // namespace netloupe
