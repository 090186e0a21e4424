#pragma once

#include "model/compare/Comparison.h"
#include "model/compare/Metric.h"

namespace netloupe {

/// What a comparison's figures say. Rows are the indices of its pairs.
struct Findings {
    using Measure = std::function<ComparisonResult(const Comparison&)>;
    /// How the ranking knows what a layer adds to the error that it inherits.
    enum class Ranking : std::uint8_t {
        /// There are no layers.
        BySqnr,
        Estimated,
        Isolated,
    };

    /// In dB: the least that is still rounding, from the first quantised tensor on.
    static constexpr double quantisedNoise = 20;

    /// Where B allows it, `measure` is asked for the isolated error of the first items.
    Findings(Comparison asked, ComparisonResult measured, const Measure& measure = {});

    /// Whether the row is wrong whatever the tolerance: by its shape, or by a NaN or an infinity.
    bool isMismatch(int row) const;
    /// Whether it differs by more than the tolerance, or else by more than rounding explains.
    bool diverges(int row, bool followsQuantisation) const;
    /// For sorting by a metric: higher is worse, and mismatches are highest.
    double badnessOf(int row, const Metric& metric) const;
    /// What its figures do not show, in a few words; may be empty.
    QString noteOf(int row) const;
    const ComparedSide::Member& memberOf(int row, int side = 0) const;
    /// The share of the labelled items whose true class is a side's best, or among its best five.
    double accuracyOf(int side, bool ofBestFive) const;
    /// Every row and figure, with the keys of the JSON form as titles.
    QByteArray csv() const;

    Comparison comparison;
    ComparisonResult result;
    /// The measured rows, in A's order.
    std::vector<int> rows;
    /// Those that differ, by the error that each adds, worst first.
    std::vector<int> ranking;
    Ranking rankedBy = Ranking::BySqnr;
    /// The first row that differs by more than the tolerance, or else by more than rounding explains; -1 if
    /// none does.
    int firstDivergence = -1;
    /// In isolation, by row: an input whose scale spoils the values that the row is fed; -1 if there is none.
    std::vector<int> spoiledBy;
    /// By row: the power of the error that it adds, over that of its signal.
    std::vector<double> addedNoise;

private:
    void findSpoiledRows();
    std::optional<Findings> isolatedSample(const Measure& measure) const;
    void rank(const Measure& measure);
};

using FindingsPtr = std::shared_ptr<const Findings>;

} // namespace netloupe
