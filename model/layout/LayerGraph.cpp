#include "model/layout/LayerGraph.h"

#include <algorithm>
#include <limits>

namespace netloupe {
namespace {

LayerGraph withTrunkVertices(const Layering& layering, std::span<const LayoutLink> links)
{
    LayerGraph graph{.boxCount = int(layering.layers.size()), .layerOf = layering.layers};
    std::vector<std::vector<int>> trunks;
    for (int i = 0; i < std::ssize(links); ++i) {
        if (layering.isStub[i])
            continue;
        const LayoutLink& link = links[i];
        const int span = graph.layerOf[link.to] - graph.layerOf[link.from];
        int upper = link.from;
        if (span > 1) {
            trunks.resize(std::max<std::size_t>(trunks.size(), link.trunk + 1));
            std::vector<int>& trunk = trunks[link.trunk];
            while (std::ssize(trunk) < span - 1) {
                const int previous = trunk.empty() ? link.from : trunk.back();
                trunk.push_back(int(graph.layerOf.size()));
                graph.layerOf.push_back(graph.layerOf[previous] + 1);
                graph.segments.push_back({previous, trunk.back(), link.trunk});
            }
            upper = trunk[span - 2];
        }
        graph.segments.push_back({upper, link.to, link.trunk, i});
    }
    const std::size_t count = graph.layerOf.size();
    graph.above =
        Adjacency(count, graph.segments.size(), [&](int i) { return std::pair(graph.segments[i].lower, i); });
    graph.below =
        Adjacency(count, graph.segments.size(), [&](int i) { return std::pair(graph.segments[i].upper, i); });
    graph.isOnMainPath.resize(count);
    for (const int box : layering.mainPath)
        graph.isOnMainPath[box] = true;
    graph.rows.resize(layering.mainPath.size());

    return graph;
}

/// Depth first, so that a branch stays together. The main path goes in the middle of a fork, with lines that
/// only pass by on the right.
/// With `alsoUpwards` it follows segments both ways, which suits graphs of many sources.
void orderDepthFirst(LayerGraph& graph, bool alsoUpwards)
{
    graph.positionOf.assign(graph.layerOf.size(), -1);
    for (std::vector<int>& row : graph.rows)
        row.clear();
    std::vector<int> stack;
    for (int box = graph.boxCount; box-- > 0;) {
        if (graph.above[box].empty() && !graph.isOnMainPath[box])
            stack.push_back(box);
    }
    for (int box = 0; box < graph.boxCount; ++box) {
        if (graph.above[box].empty() && graph.isOnMainPath[box])
            stack.push_back(box);
    }
    // Starting from the end of a chain unrolls it to one side.
    if (alsoUpwards)
        std::ranges::stable_sort(stack, std::greater(), [&](int box) { return graph.below[box].size(); });
    std::vector<int> children;
    while (!stack.empty()) {
        const int vertex = stack.back();
        stack.pop_back();
        if (graph.positionOf[vertex] >= 0)
            continue;
        std::vector<int>& row = graph.rows[graph.layerOf[vertex]];
        graph.positionOf[vertex] = int(row.size());
        row.push_back(vertex);

        children.clear();
        for (const int segment : graph.below[vertex])
            children.push_back(graph.segments[segment].lower);
        std::ranges::sort(children);
        const auto main =
            std::ranges::find_if(children, [&](int child) { return graph.isOnMainPath[child]; });
        if (main != children.end()) {
            const int mainChild = *main;
            children.erase(main);
            children.insert(children.begin() + std::ssize(children) / 2, mainChild);
        }
        for (const int segment : alsoUpwards ? graph.above[vertex] : std::span<const int>())
            stack.push_back(graph.segments[segment].upper);
        stack.insert(stack.end(), children.rbegin(), children.rend());
    }
}

class CrossingReducer {
public:
    explicit CrossingReducer(LayerGraph& graph) : m_graph(graph), m_keys(graph.layerOf.size()) {}

    /// Sorts each row by the mean position of its neighbours in the row before it.
    void sweep(bool downwards)
    {
        const auto rowCount = int(m_graph.rows.size());
        for (int step = 1; step < rowCount; ++step) {
            std::vector<int>& row = m_graph.rows[downwards ? step : rowCount - 1 - step];
            if (row.size() < 2)
                continue;
            const Adjacency& neighbours = downwards ? m_graph.above : m_graph.below;
            m_movable.clear();
            for (const int vertex : row) {
                if (neighbours[vertex].empty())
                    continue;
                double sum = 0;
                for (const int segment : neighbours[vertex])
                    sum += m_graph.positionOf[otherEnd(segment, vertex)];
                m_keys[vertex] = {sum / double(neighbours[vertex].size()), m_graph.positionOf[vertex]};
                m_movable.push_back(vertex);
            }
            std::ranges::sort(m_movable, {}, [&](int vertex) { return m_keys[vertex]; });
            auto next = m_movable.begin();
            for (int position = 0; position < std::ssize(row); ++position) {
                if (!neighbours[row[position]].empty())
                    row[position] = *next++;
                m_graph.positionOf[row[position]] = position;
            }
        }
    }

    /// Swaps neighbours in a row wherever that removes crossings, which the sweeps leave at ties.
    void swapNeighbours()
    {
        for (std::vector<int>& row : m_graph.rows) {
            for (std::size_t i = 1; i < row.size(); ++i) {
                if (gainOfSwap(row[i - 1], row[i], m_graph.above) +
                        gainOfSwap(row[i - 1], row[i], m_graph.below) >
                    0) {
                    std::swap(m_graph.positionOf[row[i - 1]], m_graph.positionOf[row[i]]);
                    std::swap(row[i - 1], row[i]);
                }
            }
        }
    }

    /// Counts inversions with a Fenwick tree over the lower row.
    std::int64_t crossings()
    {
        std::int64_t total = 0;
        for (std::size_t layer = 1; layer < m_graph.rows.size(); ++layer) {
            const auto width = int(m_graph.rows[layer].size());
            m_tree.assign(width + 1, 0);
            for (const int vertex : m_graph.rows[layer - 1]) {
                const auto fromRight = [&](int segment) {
                    return width - m_graph.positionOf[otherEnd(segment, vertex)];
                };
                for (const int segment : m_graph.below[vertex]) {
                    for (int i = fromRight(segment) - 1; i > 0; i -= i & -i)
                        total += m_tree[i];
                }
                for (const int segment : m_graph.below[vertex]) {
                    for (int i = fromRight(segment); i <= width; i += i & -i)
                        ++m_tree[i];
                }
            }
        }
        return total;
    }

private:
    int otherEnd(int segment, int vertex) const
    {
        const LayerGraph::Segment& ends = m_graph.segments[segment];
        return ends.upper == vertex ? ends.lower : ends.upper;
    }

    int gainOfSwap(int left, int right, const Adjacency& neighbours) const
    {
        if (neighbours[left].size() * neighbours[right].size() > 256)
            return 0;
        int gain = 0;
        for (const int a : neighbours[left]) {
            for (const int b : neighbours[right])
                gain += std::clamp(
                    m_graph.positionOf[otherEnd(a, left)] - m_graph.positionOf[otherEnd(b, right)], -1, 1);
        }
        return gain;
    }

    LayerGraph& m_graph;
    std::vector<std::pair<double, int>> m_keys;
    std::vector<int> m_movable;
    std::vector<int> m_tree;
};

} // namespace

LayerGraph orderedLayers(const Layering& layering, std::span<const LayoutLink> links,
                         const Progress& progress)
{
    LayerGraph graph = withTrunkVertices(layering, links);
    CrossingReducer reducer(graph);
    std::vector<int> best;
    std::int64_t fewest = std::numeric_limits<std::int64_t>::max();
    const auto search = [&](bool alsoUpwards) {
        constexpr int maxSweeps = 24;
        orderDepthFirst(graph, alsoUpwards);
        for (int sweep = 0, fruitless = 0; sweep < maxSweeps && fruitless < 5; ++sweep) {
            const std::int64_t crossings = reducer.crossings();
            fruitless = crossings < fewest ? 0 : fruitless + 1;
            if (crossings < fewest) {
                fewest = crossings;
                best = graph.positionOf;
            }
            if (fewest == 0)
                return;
            progress.report(sweep, maxSweeps);
            reducer.sweep(sweep % 2 == 1);
            reducer.swapNeighbours();
        }
    };
    search(false);
    if (fewest > 0 && graph.layerOf.size() < 50'000)
        search(true);
    graph.positionOf = std::move(best);
    for (int vertex = 0; vertex < std::ssize(graph.layerOf); ++vertex)
        graph.rows[graph.layerOf[vertex]][graph.positionOf[vertex]] = vertex;
    return graph;
}

} // namespace netloupe
