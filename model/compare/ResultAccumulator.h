#pragma once

#include "model/compare/Comparison.h"

namespace netloupe {

/// Sums up a comparison as its tensors arrive, item by item. The arguments outlive it.
class ResultAccumulator {
public:
    ResultAccumulator(const Comparison& comparison, const PairWatcher& watcher);

    void beginItem(std::int64_t index);
    /// What cannot be compared becomes the row's fault.
    void add(std::size_t pair, Tensor a, Tensor b, const Progress& progress = {});
    void endItem();

    /// Has summed nothing yet, but orders axes as this one does.
    ResultAccumulator blankCopy() const;
    /// Takes the next item from a blank copy that has summed only that one.
    void addItemOf(const ResultAccumulator& other);

    /// How B's axes come into A's order. The first call for a pair lets the values decide between the orders
    /// that fit. Throws Error if none does.
    const AxisOrder& orderOf(std::size_t pair, const Tensor& a, const Tensor& b);

    ComparisonResult result;

private:
    void noteSqnr(std::size_t pair, double sqnr);
    void addAgreement(const Tensor& a, const Tensor& b, Difference& difference) const;
    void addClasses(const std::array<Tensor, 2>& outputs);

    const Comparison* m_comparison;
    const PairWatcher* m_watcher;
    int m_classifier;
    bool m_hasOutputs;
    bool m_isLogit = false;
    std::vector<Shape> m_outputShapes;
    /// By pair: the shapes for which its order was chosen, and the figure of its worst item.
    std::vector<std::optional<std::array<Shape, 2>>> m_shapes;
    std::vector<double> m_lowestSqnrs;
    ComparisonResult::Item m_item;
};

/// A dump has lost what only the model knows: raw bytes take the type of `other`, and bare integers its
/// scales.
Tensor describedLike(Tensor dumped, bool isRawBytes, const Tensor& other);

} // namespace netloupe
