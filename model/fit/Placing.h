#pragma once

#include "model/fit/Arena.h"

namespace netloupe {

/// The blocks that are not fixed: the largest first, and among equals the later.
std::vector<int> greedyOrder(const Arena& arena);

/// Puts each of these, in turn, at the lowest offset that is free throughout its life. Gives how many pairs
/// of blocks it looked at.
std::int64_t placeBlocks(Arena& arena, const std::vector<int>& order, const Progress& progress = {});

} // namespace netloupe
