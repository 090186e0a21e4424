#include "model/layout/Columns.h"

#include <algorithm>
#include <limits>
#include <map>

namespace netloupe {
namespace {

/// Joins vertices into straight columns, most important segments first, and gives each vertex's column.
/// Joined segments never cross, so "left of" orders the columns without a cycle.
std::vector<int> joinColumns(const LayerGraph& graph, int& columnCount)
{
    const auto priority = [&](const LayerGraph::Segment& segment) {
        if (graph.isOnMainPath[segment.upper] && graph.isOnMainPath[segment.lower])
            return 0;
        if (segment.upper >= graph.boxCount && segment.lower >= graph.boxCount)
            return 1;
        return graph.below[segment.upper].size() == 1 && graph.above[segment.lower].size() == 1 ? 2 : 3;
    };
    std::vector<int> columnOf(graph.layerOf.size(), -1);
    std::map<int, int> joined;
    for (const std::vector<int>& row : graph.rows) {
        joined.clear();
        for (int level = 0; level <= 3; ++level) {
            for (const int vertex : row) {
                const std::span<const int> arriving = graph.above[vertex];
                for (std::size_t i = 0; i < arriving.size() && columnOf[vertex] < 0; ++i) {
                    // From the middle, so that a merge sits under the middle of its sources.
                    const LayerGraph::Segment& segment =
                        graph.segments[arriving[(i + (arriving.size() - 1) / 2) % arriving.size()]];
                    const int from = graph.positionOf[segment.upper];
                    const int to = graph.positionOf[vertex];
                    const auto right = joined.lower_bound(from);
                    if (priority(segment) != level ||
                        (right != joined.end() && (right->first == from || right->second < to)) ||
                        (right != joined.begin() && std::prev(right)->second > to))
                        continue;
                    joined.emplace(from, to);
                    columnOf[vertex] = columnOf[segment.upper];
                }
            }
        }
        for (const int vertex : row) {
            if (columnOf[vertex] < 0)
                columnOf[vertex] = columnCount++;
        }
    }
    return columnOf;
}

class ColumnPlacer {
public:
    ColumnPlacer(const LayerGraph& graph, std::span<const double> widths, double gap)
        : m_graph(graph), m_widths(widths), m_gap(gap), m_columnOf(joinColumns(graph, m_columnCount)),
          m_members(m_columnCount, m_columnOf.size(),
                    [this](int vertex) { return std::pair(m_columnOf[vertex], vertex); }),
          m_centres(m_columnCount)
    {
    }

    std::vector<double> place()
    {
        const std::vector<int> order = leftToRight();
        const auto mainBox =
            int(std::ranges::find(m_graph.isOnMainPath, true) - m_graph.isOnMainPath.begin());
        const int main = m_columnOf[mainBox];
        // The main path runs through every row, so each other column is on one side of it, and packs against
        // it.
        std::vector<int> outwards;
        const auto isLeft = [&](int column) {
            const int vertex = m_members[column].front();
            return m_graph.positionOf[vertex] < m_graph.positionOf[m_mainInRow[m_graph.layerOf[vertex]]];
        };
        m_mainInRow.resize(m_graph.rows.size());
        for (const int vertex : m_members[main])
            m_mainInRow[m_graph.layerOf[vertex]] = vertex;
        for (const int column : order) {
            if (column != main && !isLeft(column)) {
                m_centres[column] = limit(column, -1);
                outwards.push_back(column);
            }
        }
        for (auto column = order.rbegin(); column != order.rend(); ++column) {
            if (isLeft(*column)) {
                m_centres[*column] = limit(*column, 1);
                outwards.push_back(*column);
            }
        }
        for (int round = 0; round < 3; ++round) {
            for (auto column = outwards.rbegin(); column != outwards.rend(); ++column)
                moveTowardsNeighbours(*column);
        }
        std::vector<double> centres;
        centres.reserve(m_columnOf.size());
        for (const int column : m_columnOf)
            centres.push_back(m_centres[column]);
        return centres;
    }

private:
    /// The vertex beside this one, on the left (-1) or the right (1); -1 if there is none.
    int beside(int vertex, int side) const
    {
        const std::vector<int>& row = m_graph.rows[m_graph.layerOf[vertex]];
        const int position = m_graph.positionOf[vertex] + side;
        return position >= 0 && position < std::ssize(row) ? row[position] : -1;
    }

    /// How far to that side the column can go.
    double limit(int column, int side) const
    {
        double nearest = std::numeric_limits<double>::infinity();
        for (const int vertex : m_members[column]) {
            if (const int other = beside(vertex, side); other >= 0) {
                const bool twoLines = vertex >= m_graph.boxCount && other >= m_graph.boxCount;
                const double distance =
                    (m_widths[vertex] + m_widths[other]) / 2 + (twoLines ? m_gap / 2 : m_gap);
                nearest = std::min(nearest, side * m_centres[m_columnOf[other]] - distance);
            }
        }
        return side * nearest;
    }

    std::vector<int> leftToRight() const
    {
        std::vector<int> waiting(m_columnCount);
        for (int vertex = 0; vertex < std::ssize(m_columnOf); ++vertex)
            waiting[m_columnOf[vertex]] += beside(vertex, -1) >= 0 ? 1 : 0;
        std::vector<int> order;
        for (int column = 0; column < m_columnCount; ++column) {
            if (waiting[column] == 0)
                order.push_back(column);
        }
        for (std::size_t next = 0; next < order.size(); ++next) {
            for (const int vertex : m_members[order[next]]) {
                if (const int right = beside(vertex, 1); right >= 0 && --waiting[m_columnOf[right]] == 0)
                    order.push_back(m_columnOf[right]);
            }
        }
        return order;
    }

    void moveTowardsNeighbours(int column)
    {
        double sum = 0;
        int count = 0;
        const auto add = [&](int other) {
            if (m_columnOf[other] != column) {
                sum += m_centres[m_columnOf[other]];
                ++count;
            }
        };
        for (const int vertex : m_members[column]) {
            for (const int segment : m_graph.above[vertex])
                add(m_graph.segments[segment].upper);
            for (const int segment : m_graph.below[vertex])
                add(m_graph.segments[segment].lower);
        }
        if (count > 0)
            m_centres[column] = std::max(limit(column, -1), std::min(sum / count, limit(column, 1)));
    }

    const LayerGraph& m_graph;
    std::span<const double> m_widths;
    double m_gap;
    int m_columnCount = 0;
    std::vector<int> m_columnOf;
    Adjacency m_members;
    std::vector<double> m_centres;
    std::vector<int> m_mainInRow;
};

} // namespace

std::vector<double> placeColumns(const LayerGraph& graph, std::span<const double> widths, double gap)
{
    return graph.rows.empty() ? std::vector<double>() : ColumnPlacer(graph, widths, gap).place();
}

} // namespace netloupe
