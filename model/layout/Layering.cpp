#include "model/layout/Layering.h"

#include "model/layout/Adjacency.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <numeric>

namespace netloupe {
namespace {

constexpr int farSpan = 12;
constexpr int manyFarUses = 4;
constexpr int longestDrawnSpan = 500;

/// A topological order. Where a cycle leaves no box ready, the first one left goes next.
std::vector<int> flowOrder(int boxCount, std::span<const LayoutLink> links, const Adjacency& outgoing)
{
    std::vector<int> waiting(boxCount);
    for (const LayoutLink& link : links)
        ++waiting[link.to];
    std::vector<int> order;
    for (int box = 0; box < boxCount; ++box) {
        if (waiting[box] == 0)
            order.push_back(box);
    }
    for (int next = 0, blocked = 0; next < boxCount; ++next) {
        if (next == std::ssize(order)) {
            while (waiting[blocked] <= 0)
                ++blocked;
            waiting[blocked] = 0;
            order.push_back(blocked);
        }
        for (const int link : outgoing[order[next]]) {
            if (--waiting[links[link].to] == 0)
                order.push_back(links[link].to);
        }
    }
    return order;
}

void markLongStubs(std::span<const LayoutLink> links, Layering& result)
{
    const auto spanOf = [&](std::size_t i) {
        return result.layers[links[i].to] - result.layers[links[i].from];
    };
    int trunkCount = 0;
    for (const LayoutLink& link : links)
        trunkCount = std::max(trunkCount, link.trunk + 1);
    std::vector<int> farUses(trunkCount);
    for (std::size_t i = 0; i < links.size(); ++i)
        farUses[links[i].trunk] += spanOf(i) > farSpan ? 1 : 0;

    // Each layer that a trunk crosses costs as much as a box, so shorten until that is linear in the graph.
    const std::int64_t budget = 50'000 + 4 * std::ssize(result.layers);
    for (int limit = longestDrawnSpan;; limit /= 2) {
        std::vector<int> lengths(trunkCount);
        for (std::size_t i = 0; i < links.size(); ++i) {
            if (spanOf(i) > limit || (spanOf(i) > farSpan && farUses[links[i].trunk] >= manyFarUses))
                result.isStub[i] = true;
            if (!result.isStub[i])
                lengths[links[i].trunk] = std::max(lengths[links[i].trunk], spanOf(i) - 1);
        }
        if (std::accumulate(lengths.begin(), lengths.end(), std::int64_t(0)) <= budget)
            return;
    }
}

} // namespace

Layering layerBoxes(int boxCount, std::span<const LayoutLink> links)
{
    const Adjacency outgoing(boxCount, links.size(), [&](int i) { return std::pair(links[i].from, i); });
    const std::vector<int> order = flowOrder(boxCount, links, outgoing);
    std::vector<int> placeInOrder(boxCount);
    for (int i = 0; i < boxCount; ++i)
        placeInOrder[order[i]] = i;

    Layering result{std::vector<int>(boxCount), std::vector<bool>(links.size())};
    std::vector<int> deepestSource(boxCount, -1);
    // A box is loose while everything above it feeds it alone, as a second input or a chain of constants
    // does.
    std::vector<bool> isLoose(boxCount, true);
    for (const int box : order) {
        for (const int link : outgoing[box]) {
            const int target = links[link].to;
            result.isStub[link] = placeInOrder[target] <= placeInOrder[box];
            if (result.isStub[link])
                continue;
            if (result.layers[target] <= result.layers[box]) {
                result.layers[target] = result.layers[box] + 1;
                deepestSource[target] = box;
            }
            isLoose[target] = isLoose[target] && isLoose[box] && outgoing[box].size() == 1;
        }
    }
    // Loose boxes sink to just above their first use.
    for (auto box = order.rbegin(); box != order.rend(); ++box) {
        int nearest = std::numeric_limits<int>::max();
        for (const int link : outgoing[*box]) {
            if (!result.isStub[link])
                nearest = std::min(nearest, result.layers[links[link].to]);
        }
        if (isLoose[*box] && nearest != std::numeric_limits<int>::max())
            result.layers[*box] = nearest - 1;
    }
    if (boxCount > 0) {
        for (auto box = int(std::ranges::max_element(result.layers) - result.layers.begin()); box >= 0;
             box = deepestSource[box])
            result.mainPath.push_back(box);
        std::ranges::reverse(result.mainPath);
    }
    markLongStubs(links, result);
    return result;
}

} // namespace netloupe
