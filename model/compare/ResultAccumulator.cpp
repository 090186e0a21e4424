#include "model/compare/ResultAccumulator.h"

#include "model/compare/Metric.h"
#include "model/core/Error.h"
#include "model/run/ClassEvidence.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Views.h"

#include "model/compare/ValuePairing.h"
#include <cmath>

namespace netloupe {
namespace {

constexpr std::size_t keptWorstItems = 20;
constexpr std::int64_t keptChangedItems = 200;
constexpr std::int64_t maxRankedRows = 4096;

Shape fiveBestOf(const Tensor& tensor)
{
    Shape indices;
    for (const Score& score : topScores(tensor, 5, {}))
        indices.push_back(score.index);
    return indices;
}

} // namespace

Tensor describedLike(Tensor dumped, bool isRawBytes, const Tensor& other)
{
    if (isRawBytes && elementSize(other.type) > 0 &&
        dumped.count() == other.count() * elementSize(other.type))
        dumped = Tensor::fromArray({unpackedType(other.type), other.shape, dumped.read().bytes});
    if (!dumped.quantization.isSet() && isQuantized(other) &&
        unpackedType(dumped.type) == unpackedType(other.type) &&
        (other.quantization.scales.size() == 1 || dumped.shape == other.shape))
        dumped.quantization = other.quantization;
    return dumped;
}

ResultAccumulator::ResultAccumulator(const Comparison& comparison, const PairWatcher& watcher)
    : m_comparison(&comparison), m_watcher(&watcher), m_classifier(comparison.classifierPair()),
      m_hasOutputs(std::ranges::any_of(
          comparison.pairs,
          [&](const TensorPair& pair) { return pair.isMeasured && comparison.isOutput(pair); })),
      m_shapes(comparison.pairs.size()), m_lowestSqnrs(comparison.pairs.size(), HUGE_VAL)
{
    result.rows.resize(comparison.pairs.size());
    for (const ComparedSide::Member& member : comparison.a.members) {
        if (member.output >= 0)
            m_outputShapes.push_back(member.tensor.shape);
    }
    for (int side = 0; side < 2 && m_classifier >= 0; ++side) {
        const ComparedSide& own = comparison.sideAt(side);
        const TensorPair& pair = comparison.pairs[m_classifier];
        m_isLogit |=
            lastStepOf(*own.document, own.members[side == 0 ? pair.a : pair.b].place) == LastStep::Linear;
    }
}

void ResultAccumulator::beginItem(std::int64_t index)
{
    m_item = {index, HUGE_VAL};
}

const AxisOrder& ResultAccumulator::orderOf(std::size_t pair, const Tensor& a, const Tensor& b)
{
    AxisOrder& chosen = result.rows[pair].order;
    if (m_shapes[pair] && (*m_shapes[pair])[0] == a.shape && (*m_shapes[pair])[1] == b.shape)
        return chosen;
    const std::optional<AxisOrder> agreeing =
        m_comparison->crossesFormats() ? agreeingOrder(a, b) : std::nullopt;
    const std::vector<AxisOrder> orders = agreeing
                                              ? std::vector<AxisOrder>(1, *agreeing)
                                              : axisOrders(b.shape, a.shape, m_comparison->layoutsDiffer);
    if (orders.empty())
        fail(Tr::tr("The shapes differ: %1 and %2."), a.shape, b.shape);
    if (!m_shapes[pair] || std::ranges::count(orders, chosen) == 0) {
        double least = HUGE_VAL;
        chosen = orders[0];
        for (const AxisOrder& order : orders.size() > 1 ? std::span(orders) : std::span<const AxisOrder>()) {
            // A less likely order has to fit clearly better.
            if (const double noise = differenceOf(a, inOrder(b, order)).noise; noise < least / 4)
                std::tie(least, chosen) = std::pair(noise, order);
        }
    }
    m_shapes[pair] = {a.shape, b.shape};
    return chosen;
}

void ResultAccumulator::add(std::size_t pair, Tensor a, Tensor b, const Progress& progress)
{
    const TensorPair& members = m_comparison->pairs[pair];
    if (!members.isMeasured)
        return;
    ComparisonResult::Row& row = result.rows[pair];
    if (m_comparison->a.kind == ComparedSide::Kind::Tensors)
        a = describedLike(std::move(a), m_comparison->a.members[members.a].entry->isRawBytes, b);
    if (m_comparison->b.kind == ComparedSide::Kind::Tensors)
        b = describedLike(std::move(b), m_comparison->b.members[members.b].entry->isRawBytes, a);
    double sqnr = -HUGE_VAL;
    bool isCompared = false;
    try {
        b = inOrder(b, orderOf(pair, a, b));
        Difference difference = differenceOf(a, b, m_comparison->tolerance, progress);
        const bool isClassifier = int(pair) == m_classifier;
        if ((m_comparison->isOutput(members) || isClassifier) && isNumeric(a.type)) {
            addAgreement(a, b, difference);
            if (isClassifier)
                addClasses({a, b});
        }
        row.difference.add(difference);
        sqnr = difference.nonFinite > 0 ? -HUGE_VAL : sqnrOf(difference);
        isCompared = true;
    } catch (const Error& error) {
        row.fault = row.fault.isEmpty() ? error.message() : row.fault;
    }
    noteSqnr(pair, sqnr);
    if (sqnr < m_item.sqnr && (!m_hasOutputs || m_comparison->isOutput(members)))
        m_item.sqnr = sqnr;
    if (isCompared && *m_watcher && m_item.index == m_comparison->watchedItem)
        (*m_watcher)(pair, a, b);
}

void ResultAccumulator::addAgreement(const Tensor& a, const Tensor& b, Difference& difference) const
{
    const std::optional<ScoreRows> layout = scoreRowsOf(a.shape, m_outputShapes);
    if (!layout || layout->rows > maxRankedRows)
        return;
    const auto rowsOf = [&](const Tensor& tensor) {
        return reshaped(realValues(tensor), {layout->rows, layout->classes});
    };
    for (std::int64_t row = 0; row < layout->rows; ++row)
        difference.addAgreement(fiveBestOf(indexed(rowsOf(a), 0, row)),
                                fiveBestOf(indexed(rowsOf(b), 0, row)), layout->classes);
}

void ResultAccumulator::addClasses(const std::array<Tensor, 2>& outputs)
{
    const Tensor& first = outputs[0];
    const bool isLabelled = !m_comparison->isIsolated && m_item.index < std::ssize(m_comparison->trueClasses);
    if (first.count() != classCountOf(first.shape) || (first.count() == 1 && !isLabelled))
        return;
    result.labelledItems += isLabelled ? 1 : 0;
    for (const int side : {0, 1}) {
        Shape ranked = fiveBestOf(outputs[side]);
        // One number is a class itself, or the probability or logit of class 1.
        if (first.count() == 1) {
            const Tensor real = realValues(outputs[side]);
            const double value = real.read().toDoubles()[0];
            const double threshold = m_isLogit ? 0 : 0.5;
            ranked = {isInteger(real.type) ? std::int64_t(value) : value > threshold ? 1 : 0};
        }
        m_item.classes[side] = ranked.empty() ? -1 : ranked[0];
        if (isLabelled) {
            const std::int64_t truth = m_comparison->trueClasses[m_item.index];
            result.hits[side][0] += m_item.classes[side] == truth ? 1 : 0;
            result.hits[side][1] += std::ranges::count(ranked, truth);
        }
    }
}

ResultAccumulator ResultAccumulator::blankCopy() const
{
    ResultAccumulator copy = *this;
    copy.result = {};
    for (const ComparisonResult::Row& row : result.rows)
        copy.result.rows.push_back({.order = row.order});
    std::ranges::fill(copy.m_lowestSqnrs, HUGE_VAL);
    return copy;
}

void ResultAccumulator::addItemOf(const ResultAccumulator& other)
{
    m_item = other.m_item;
    for (std::size_t pair = 0; pair < result.rows.size(); ++pair) {
        ComparisonResult::Row& row = result.rows[pair];
        const ComparisonResult::Row& added = other.result.rows[pair];
        if (added.feeding.items > 0)
            row.feeding.add(added.feeding);
        if (added.difference.items > 0)
            row.difference.add(added.difference);
        if (added.difference.items > 0 || !added.fault.isEmpty())
            noteSqnr(pair, other.m_lowestSqnrs[pair]);
        row.order = added.order;
        row.fault = row.fault.isEmpty() ? added.fault : row.fault;
    }
    for (const int side : {0, 1}) {
        for (const int best : {0, 1})
            result.hits[side][best] += other.result.hits[side][best];
    }
    result.labelledItems += other.result.labelledItems;
    result.error = other.result.error;
    endItem();
}

void ResultAccumulator::noteSqnr(std::size_t pair, double sqnr)
{
    if (sqnr < m_lowestSqnrs[pair] || result.rows[pair].difference.items <= 1)
        std::tie(m_lowestSqnrs[pair], result.rows[pair].worstItem) = std::pair(sqnr, m_item.index);
}

void ResultAccumulator::endItem()
{
    ++result.itemCount;
    if (m_item.classes[0] != m_item.classes[1] && ++result.changedCount <= keptChangedItems)
        result.changedItems.push_back(m_item);
    std::vector<ComparisonResult::Item>& worst = result.worstItems;
    worst.insert(std::ranges::upper_bound(worst, m_item.sqnr, {}, &ComparisonResult::Item::sqnr), m_item);
    worst.resize(std::min(worst.size(), keptWorstItems));
}

} // namespace netloupe
