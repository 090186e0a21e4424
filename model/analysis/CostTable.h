#pragma once

#include "model/core/Progress.h"
#include "model/run/RunResult.h"

#include <array>

namespace netloupe {

/// What each node and each operator of one graph costs.
struct CostTable {
    enum Column : std::uint8_t {
        /// A node's place in the order of execution, or how many nodes an operator has.
        Number,
        Operator,
        Name,
        Parameters,
        WeightBytes,
        OutputBytes,
        /// Of all activations that are alive while the node runs; for an operator, the most of any of its
        /// nodes.
        LiveBytes,
        Macs,
        Nanoseconds,
        ColumnCount
    };

    struct Row {
        /// For an operator, its first.
        int node = 0;
        /// 0 in the columns that hold text.
        std::array<std::int64_t, ColumnCount> figures{};
    };

    DocumentPtr document;
    Place graph;
    std::vector<Row> nodes;
    std::vector<Row> operators;
    /// A weight that several nodes share counts once here, and LiveBytes is the peak.
    Row total;
    int peakNode = -1;
    /// Activations whose size neither the file nor a run gives. They count as 0.
    std::int64_t unknownSizes = 0;

    QString textOf(const Row& row, Column column) const;
};

/// An activation is alive from the node that makes it to its last use; inputs from the start, outputs to the
/// end and variables throughout. No node works in place, and what is computed from constants alone is a
/// weight. Shapes and times are the run's, if one is given.
CostTable costTableOf(const DocumentPtr& document, const Place& graph, const RunResult* run,
                      const Progress& progress = {});

QString columnTitle(CostTable::Column column, bool byOperator = false);
/// For people: `3.86 G`, `1.2 MiB`, `340 µs`.
QString figureText(CostTable::Column column, double figure);
/// Positions in `rows`; equal rows keep their order.
std::vector<int> sortedRows(const CostTable& table, const std::vector<CostTable::Row>& rows,
                            CostTable::Column column, bool descending);
/// Exact figures, with a line of keys first.
QByteArray costCsv(const CostTable& table, bool byOperator, const std::vector<int>& order);

} // namespace netloupe
