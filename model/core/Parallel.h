#pragma once

#include <cstdint>
#include <functional>

namespace netloupe {

/// `wanted`, or for 0 one for each core.
int threadCountFor(int wanted);

/// Calls `body` for each index below `count`, in rising order on each of at most `threads` threads, of which
/// the caller's is number 0. After a failure no further index is begun, and the exception of the lowest is
/// thrown.
void forEachInParallel(std::int64_t count, int threads,
                       const std::function<void(std::int64_t index, int thread)>& body);

} // namespace netloupe
