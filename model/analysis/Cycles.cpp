#include "model/analysis/Cycles.h"

#include <cstdint>

namespace netloupe {

std::optional<int> vertexOnCycle(const std::vector<std::vector<int>>& successors)
{
    enum class Visit : std::uint8_t { NotYet, OnPath, Done };
    std::vector<Visit> visits(successors.size());
    std::vector<std::size_t> followed(successors.size());
    for (int root = 0; root < std::ssize(successors); ++root) {
        for (std::vector<int> path{root}; !path.empty();) {
            const int vertex = path.back();
            visits[vertex] = Visit::OnPath;
            if (followed[vertex] == successors[vertex].size()) {
                visits[vertex] = Visit::Done;
                path.pop_back();
                continue;
            }
            const int next = successors[vertex][followed[vertex]++];
            if (visits[next] == Visit::OnPath)
                return next;
            if (visits[next] == Visit::NotYet)
                path.push_back(next);
        }
    }
    return std::nullopt;
}

} // namespace netloupe
