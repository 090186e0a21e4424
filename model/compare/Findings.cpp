#include "model/compare/Findings.h"

#include "model/compare/Csv.h"
#include "model/core/Text.h"
#include "model/tensor/Conversions.h"

#include <cmath>

namespace netloupe {
namespace {

/// Below these SQNRs, in decibels, an error is more than that of rounding to 8 bits, and to float16.
constexpr double quantisedNoise = 20;
constexpr double floatNoise = 50;
/// How far below the usual loss of storing a tensor a scale counts as bad, in decibels.
constexpr double badScaleMargin = 10;

} // namespace

Findings::Findings(Comparison asked, ComparisonResult measured)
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
    rank();
}

const Side::Member& Findings::memberOf(int row, int side) const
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
    return isMismatch(row)       ? INFINITY
           : std::isnan(figure)  ? -INFINITY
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
        const Side::Member& member = memberOf(row, 1);
        const Node* node = comparison.b.nodeOf(member);
        for (const int value : node ? std::span(node->inputs) : std::span<const int>()) {
            const int input = comparison.b.memberAt({member.node.model, member.node.graph, -1, value});
            const int source = input < 0 ? -1 : rowOfMember[input];
            if (source >= 0 && sqnrOf(result.rows[source].feeding) < usual - badScaleMargin)
                spoiledBy[row] = source;
        }
    }
}

void Findings::rank()
{
    std::vector<double> figures(comparison.pairs.size(), INFINITY);
    for (const int row : rows) {
        const Difference& difference = result.rows[row].difference;
        const double sqnr = sqnrOf(difference);
        figures[row] = isMismatch(row) || (difference.unequal > 0 && !std::isfinite(sqnr)) ? -INFINITY
                       : std::isnan(sqnr)                                                  ? INFINITY
                                                                                           : sqnr;
    }
    // The tensor with the bad scale answers for what it spoils, and comes first since it is earlier.
    for (const int row : rows) {
        if (spoiledBy[row] >= 0)
            figures[spoiledBy[row]] = std::min(figures[spoiledBy[row]], figures[row]);
    }
    std::ranges::copy_if(rows, std::back_inserter(ranking), [&](int row) { return figures[row] < INFINITY; });
    std::ranges::stable_sort(ranking, {}, [&](int row) { return figures[row]; });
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
               comparison.sideAt(side).kind == Side::Kind::Tensors &&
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
