#include "model/compare/Findings.h"

#include "model/compare/AddedError.h"
#include "model/core/Error.h"
#include "model/core/Locale.h"
#include "model/core/Text.h"
#include "model/table/CsvCell.h"
#include "model/tensor/Conversions.h"

#include <cmath>

namespace netloupe {
namespace {

/// Below this SQNR, in decibels, an error is more than that of rounding to float16.
constexpr double floatNoise = 50;
/// A scale is bad if storing the reference in it loses this many decibels more than is usual in the model, or
/// this many steps, which only clipping does.
constexpr double badScaleMargin = 18;
constexpr double clippingSteps = 3;
/// Scales that differ by less than this share count as the same.
constexpr double scaleSlack = 0.05;
/// Enough to tell the layers apart, and little beside a long feed.
constexpr std::int64_t isolatedItems = 16;

/// A layer's bias has the product of its input's and its weights' scales, and a node that only moves values
/// keeps theirs.
bool expectsAnotherScale(const Graph& graph, const Node& node, int input)
{
    const auto scaleOf = [&](const std::vector<int>& values, std::size_t position) -> double {
        if (position >= values.size() || values[position] == noValue)
            return NAN;
        const std::vector<float>& scales = graph.values[values[position]].tensor.quantization.scales;
        return scales.empty() ? NAN : scales[0];
    };
    const OperatorFamily family = node.op->family;
    const bool movesValues = family == OperatorFamily::Shape || node.op->keepsScale;
    const double expected = movesValues ? scaleOf(node.outputs, 0)
                            : family == OperatorFamily::Layer
                                ? scaleOf(node.inputs, 2) / scaleOf(node.inputs, 1)
                                : NAN;
    return node.inputs[0] == input && std::abs(scaleOf(node.inputs, 0) / expected - 1) > scaleSlack;
}

/// Wrong scales of a layer's weights upset its bias just as a wrong scale of its input does. The energy of
/// the weights tells the two apart, in any layout.
bool hasOtherWeights(const Findings& findings, int row)
{
    std::array<Tensor, 2> weights;
    for (const int side : {0, 1}) {
        const ComparedSide& own = findings.comparison.sideAt(side);
        const ComparedSide::Member& member = findings.memberOf(row, side);
        const Node* node = own.nodeOf(member);
        if (!node || node->op->family != OperatorFamily::Layer || node->inputs.size() < 2 ||
            node->inputs[1] == noValue)
            return false;
        weights[side] = own.document->graphAt(member.node).values[node->inputs[1]].tensor;
    }
    if (!weights[0].hasValues() || !weights[1].hasValues() || weights[0].count() != weights[1].count())
        return false;
    const Difference difference = differenceOf(weights[0], weights[1]);
    return std::abs(std::sqrt(difference.energyOfB / difference.signal) - 1) > scaleSlack;
}

} // namespace

Findings::Findings(Comparison asked, ComparisonResult measured, const Measure& measure)
    : comparison(std::move(asked)), result(std::move(measured)), spoiledBy(comparison.pairs.size(), -1)
{
    for (int row = 0; row < std::ssize(comparison.pairs); ++row) {
        if (comparison.pairs[row].isMeasured)
            rows.push_back(row);
    }
    bool followsQuantisation = false;
    for (const int row : rows) {
        followsQuantisation = followsQuantisation || result.rows[row].difference.scaledCount > 0;
        if (firstDivergence < 0 && diverges(row, followsQuantisation))
            firstDivergence = row;
    }
    if (comparison.isIsolated)
        findSpoiledRows();
    rank(measure);
}

const ComparedSide::Member& Findings::memberOf(int row, int side) const
{
    return comparison.sideAt(side).members[side == 0 ? comparison.pairs[row].a : comparison.pairs[row].b];
}

bool Findings::isMismatch(int row) const
{
    return !result.rows[row].fault.isEmpty() || result.rows[row].difference.nonFinite > 0;
}

double Findings::badnessOf(int row, const Metric& metric) const
{
    const double figure = metric.of(result.rows[row].difference);
    return isMismatch(row)       ? HUGE_VAL
           : std::isnan(figure)  ? -HUGE_VAL
           : metric.isBetterHigh ? -figure
                                 : figure;
}

bool Findings::diverges(int row, bool followsQuantisation) const
{
    const Difference& difference = result.rows[row].difference;
    if (isMismatch(row) || comparison.tolerance)
        return isMismatch(row) || difference.outside > 0;
    return difference.unequal > 0 || sqnrOf(difference) < (followsQuantisation ? quantisedNoise : floatNoise);
}

void Findings::findSpoiledRows()
{
    std::vector<double> losses;
    std::vector<int> rowOfMember(comparison.b.members.size(), -1);
    for (const int row : rows) {
        rowOfMember[comparison.pairs[row].b] = row;
        if (result.rows[row].feeding.scaledCount > 0)
            losses.push_back(sqnrOf(result.rows[row].feeding));
    }
    if (losses.empty())
        return;
    std::ranges::sort(losses);
    const double usual = losses[losses.size() / 2];
    for (const int row : rows) {
        const ComparedSide::Member& member = memberOf(row, 1);
        const Node* node = comparison.b.nodeOf(member);
        for (const int value : node ? std::span(node->inputs) : std::span<const int>()) {
            const int input = comparison.b.memberAt({member.node.model, member.node.graph, -1, value});
            const int source = input < 0 ? -1 : rowOfMember[input];
            if (source < 0)
                continue;
            const Difference& feeding = result.rows[source].feeding;
            const double excess = usual - sqnrOf(feeding);
            const bool isClipped = metricNamed("rmse_steps").of(feeding) > clippingSteps;
            const bool isUnexpected =
                expectsAnotherScale(comparison.b.document->graphAt(member.node), *node, value);
            // A layer whose weights differ answers for itself, however its input is scaled.
            if ((excess > badScaleMargin || (excess > 0 && (isClipped || isUnexpected))) &&
                !hasOtherWeights(*this, row))
                spoiledBy[row] = source;
        }
    }
}

std::optional<Findings> Findings::isolatedSample(const Measure& measure) const
{
    if (!measure || comparison.isIsolated || !canBeIsolated(comparison.b) || !result.error.isEmpty() ||
        ranking.size() < 2 || rows.size() < comparison.pairs.size())
        return std::nullopt;
    Comparison sample = comparison;
    sample.isIsolated = true;
    sample.watchedItem = -1;
    sample.plan.itemCount = std::min(sample.plan.itemCount, isolatedItems);
    try {
        ComparisonResult measured = measure(sample);
        if (measured.error.isEmpty())
            return Findings(std::move(sample), std::move(measured));
    } catch (const Error&) {
        return std::nullopt; // The estimate has to do.
    }
    return std::nullopt;
}

void Findings::rank(const Measure& measure)
{
    const auto noiseOf = [&](int row) {
        return isMismatch(row) ? HUGE_VAL : noiseShareOf(result.rows[row].difference);
    };
    std::ranges::copy_if(rows, std::back_inserter(ranking), [&](int row) { return noiseOf(row) > 0; });
    if (const std::optional<Findings> isolated = isolatedSample(measure)) {
        addedNoise = isolated->addedNoise;
        rankedBy = Ranking::Isolated;
    } else {
        addedNoise = addedNoiseOf(comparison, result);
        const bool hasLayers = std::ranges::any_of(rows, [&](int row) {
            return comparison.a.nodeOf(memberOf(row)) || comparison.b.nodeOf(memberOf(row, 1));
        });
        rankedBy = comparison.isIsolated ? Ranking::Isolated
                   : hasLayers           ? Ranking::Estimated
                                         : Ranking::BySqnr;
    }
    for (const int row : rows) {
        if (isMismatch(row))
            addedNoise[row] = HUGE_VAL;
    }
    // The tensor with the bad scale answers for what it spoils, and comes first since it is earlier.
    for (const int row : rows) {
        if (spoiledBy[row] >= 0)
            addedNoise[spoiledBy[row]] = std::max(addedNoise[spoiledBy[row]], noiseOf(row));
    }
    if (comparison.isIsolated) {
        ranking.clear();
        std::ranges::copy_if(rows, std::back_inserter(ranking),
                             [&](int row) { return noiseOf(row) > 0 || addedNoise[row] > 0; });
    }
    std::ranges::stable_sort(ranking, std::greater(), [&](int row) { return addedNoise[row]; });
}

QString Findings::noteOf(int row) const
{
    const ComparisonResult::Row& measured = result.rows[row];
    const Difference& difference = measured.difference;
    if (!measured.fault.isEmpty())
        return measured.fault;
    if (difference.items == 0)
        return Tr::tr("not computed");
    QStringList notes;
    if (difference.nonFinite > 0)
        notes << formatted(Tr::tr("NaN or infinity on one side: %1"), difference.nonFinite);
    if (difference.outside > 0)
        notes << formatted(Tr::tr("past the tolerance: %1"), difference.outside);
    if (difference.isIdentical())
        notes << Tr::tr("identical");
    else if (difference.isExact)
        notes << formatted(Tr::tr("stored values that differ: %1"), difference.unequal);
    if (!measured.order.empty())
        notes << Tr::tr("axes permuted");
    if (spoiledBy[row] >= 0)
        notes << Tr::tr("its input is badly scaled");
    const auto isBare = [&](int side) {
        const Tensor& tensor = memberOf(row, side).tensor;
        return isInteger(tensor.type) && !isQuantized(tensor) &&
               comparison.sideAt(side).kind == ComparedSide::Kind::Tensors &&
               !memberOf(row, side).entry->isRawBytes &&
               kindOf(memberOf(row, 1 - side).tensor.type) == TypeKind::Float;
    };
    if (isBare(0) || isBare(1))
        notes << Tr::tr("integers without a scale against floats");
    return notes.join("; ");
}

double Findings::accuracyOf(int side, bool ofBestFive) const
{
    return double(result.hits[side][ofBestFive ? 1 : 0]) / double(result.labelledItems);
}

QByteArray Findings::csv() const
{
    const Untranslated untranslated;
    QStringList titles{"name", "other", "operator", "paired_by"};
    for (const Metric& metric : allMetrics())
        titles << metric.key;
    QString text = (titles << "nonfinite_mismatches" << "unequal" << "note").join(',') + '\n';
    for (const int row : rows) {
        const Difference& difference = result.rows[row].difference;
        QStringList cells{csvCell(memberOf(row).key), csvCell(memberOf(row, 1).key),
                          csvCell(comparison.a.originOf(memberOf(row))), keyOf(comparison.pairs[row].how)};
        for (const Metric& metric : allMetrics())
            cells << (std::isnan(metric.of(difference)) ? QString() : toText(metric.of(difference)));
        cells << toText(difference.nonFinite) << (difference.isExact ? toText(difference.unequal) : QString())
              << csvCell(noteOf(row));
        text += cells.join(',') + '\n';
    }
    return text.toUtf8();
}

} // namespace netloupe
