#pragma once

#include <algorithm>
#include <cstdio>
#include <exception>
#include <vector>

// What the benchmarks share.
namespace netloupe::bench {

inline double medianOf(std::vector<double> numbers)
{
    std::ranges::sort(numbers);
    return numbers[numbers.size() / 2];
}

/// 0 if the targets are met, 1 if not, 2 after an error.
inline int exitStatusOf(bool (*meetsTargets)())
{
    try {
        return meetsTargets() ? 0 : 1;
    } catch (const std::exception& exception) {
        std::fprintf(stderr, "%s\n", exception.what());
        return 2;
    }
}

} // namespace netloupe::bench
