#pragma once

#include <cstdint>
#include <functional>

namespace netloupe {

/// What is left to do for an index once those before it are done. It says whether to go on.
using Sequel = std::function<bool()>;

/// Calls `work` for each index below `count` on at most `threads` threads, of which the caller's is number 0,
/// and the sequels in their order on the caller's. Work is at most two indices a thread ahead. What `work`
/// throws is thrown in its turn.
void forEachInOrder(std::int64_t count, int threads,
                    const std::function<Sequel(std::int64_t index, int thread)>& work);

} // namespace netloupe
