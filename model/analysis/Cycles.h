#pragma once

#include <optional>
#include <vector>

namespace netloupe {

/// Some vertex that can be reached from itself, given each vertex's successors; nothing if there is no cycle.
std::optional<int> vertexOnCycle(const std::vector<std::vector<int>>& successors);

} // namespace netloupe
