#pragma once

#include "model/compare/Comparison.h"
#include "model/compare/Metric.h"

namespace netloupe {

/// What a comparison's figures say. Rows are the indices of its pairs.
struct Findings {
    Findings(Comparison asked, ComparisonResult measured);

    /// Whether the row is wrong whatever the tolerance: by its shape, or by a NaN or an infinity.
    bool isMismatch(int row) const;
    /// For sorting by a metric: higher is worse, and mismatches are highest.
    double badnessOf(int row, const Metric& metric) const;
    /// What its figures do not show, in a few words; may be empty.
    QString noteOf(int row) const;
    const Side::Member& memberOf(int row, int side = 0) const;
    /// The share of the labelled items whose true class is a side's best, or among its best five.
    double accuracyOf(int side, bool ofBestFive) const;
    /// Every row and figure, with the keys of the JSON form as titles.
    QByteArray csv() const;

    Comparison comparison;
    ComparisonResult result;
    /// The measured rows, in A's order.
    std::vector<int> rows;
    /// Those that differ, worst first.
    std::vector<int> ranking;
    /// The first row that differs by more than the tolerance, or else by more than rounding explains; -1 if
    /// none does.
    int firstDivergence = -1;
    /// In isolation, by row: an input whose scale spoils the values that the row is fed; -1 if there is none.
    std::vector<int> spoiledBy;

private:
    bool diverges(int row, bool followsQuantisation) const;
    void findSpoiledRows();
    void rank();
};

using FindingsPtr = std::shared_ptr<const Findings>;

} // namespace netloupe
