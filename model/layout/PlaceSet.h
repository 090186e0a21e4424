#pragma once

#include "model/document/Place.h"

#include <vector>

namespace netloupe {

/// Nodes and values of one graph, at a bit each.
class PlaceSet {
public:
    void insert(const Place& place)
    {
        std::vector<bool>& flags = place.node >= 0 ? m_nodes : m_values;
        const std::size_t index = place.node >= 0 ? place.node : place.value;
        flags.resize(std::max(flags.size(), index + 1));
        flags[index] = true;
    }

    bool contains(const Place& place) const
    {
        const std::vector<bool>& flags = place.node >= 0 ? m_nodes : m_values;
        const int index = place.node >= 0 ? place.node : place.value;
        return index >= 0 && index < std::ssize(flags) && flags[index];
    }

    bool isEmpty() const { return m_nodes.empty() && m_values.empty(); }

private:
    std::vector<bool> m_nodes;
    std::vector<bool> m_values;
};

} // namespace netloupe
