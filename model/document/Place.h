#pragma once

#include <compare>

namespace netloupe {

/// A model, graph, node or value of a document, by index; -1 where it does not apply.
struct Place {
    int model = -1;
    int graph = -1;
    int node = -1;
    int value = -1;

    auto operator<=>(const Place&) const = default;
};

} // namespace netloupe
