#include "model/compare/Verdict.h"

#include "model/core/Text.h"

#include "model/compare/ValuePairing.h"
#include <QHash>

namespace netloupe {
namespace {

QString sqnrTextOf(const Findings& findings, int row)
{
    const Metric& metric = metricNamed("sqnr_db");
    return findings.isMismatch(row) ? Tr::tr("mismatch")
                                    : metric.text(metric.of(findings.result.rows[row].difference));
}

/// The output that differs most; -1 if none was compared.
int worstOutputOf(const Findings& findings)
{
    const Metric& metric = metricNamed("sqnr_db");
    int worst = -1;
    for (const int row : findings.rows) {
        if (findings.memberOf(row).output >= 0 &&
            (worst < 0 || findings.badnessOf(row, metric) > findings.badnessOf(worst, metric)))
            worst = row;
    }
    return worst;
}

/// Integers of one scale are expected to be equal, so they diverge even then.
bool differsByRoundingAlone(const Findings& findings)
{
    const Comparison& comparison = findings.comparison;
    return comparison.a.arithmetic != comparison.b.arithmetic && !comparison.tolerance &&
           std::ranges::none_of(findings.rows, [&](int row) {
               return findings.isMismatch(row) ||
                      sqnrOf(findings.result.rows[row].difference) < Findings::quantisedNoise;
           });
}

QString blameOf(const Findings& findings)
{
    const int row = findings.ranking.empty() ? findings.firstDivergence : findings.ranking[0];
    for (const int side : {1, 0}) {
        const ComparedSide::Member& member = findings.memberOf(row, side);
        if (const Node* node =
                member.node.node < 0 ? nullptr : findings.comparison.sideAt(side).nodeOf(member))
            return formatted(
                findings.comparison.isIsolated
                    ? Tr::tr("Node %1 (%2) adds the most error: by itself it has %3.")
                    : Tr::tr("Node %1 (%2) adds the most error; with what it inherits it has %3."),
                member.node.node, node->op->name, sqnrTextOf(findings, row));
    }
    return formatted(Tr::tr("The largest error is in \"%1\", which has %2."),
                     findings.memberOf(row).key.right(60), sqnrTextOf(findings, row));
}

std::int64_t unpairedWeightsOf(const Comparison& comparison, int side)
{
    return std::ranges::count_if(comparison.unpaired(side), [&](int member) {
        return canPairByValues(comparison.sideAt(side).members[member].tensor);
    });
}

} // namespace

Verdict verdictOf(const Findings& findings, const Findings* earlier)
{
    const bool isWhole = findings.result.error.isEmpty();
    Verdict verdict{isWhole && findings.firstDivergence < 0};
    verdict.text =
        findings.firstDivergence >= 0
            ? (differsByRoundingAlone(findings) ? Tr::tr("They differ, by no more than rounding explains.")
                                                : Tr::tr("They differ."))
        : !isWhole                 ? Tr::tr("They agree as far as both have run.")
        : findings.ranking.empty() ? Tr::tr("They agree exactly.")
        : findings.comparison.tolerance
            ? Tr::tr("They agree within the tolerance.")
            : Tr::tr("They agree: no tensor differs by more than rounding explains.");
    if (findings.firstDivergence >= 0 || !findings.ranking.empty())
        verdict.text += ' ' + blameOf(findings);
    // A weight that a converter has spoilt may be one of those that found no partner.
    if (findings.comparison.crossesFormats()) {
        const std::int64_t inA = unpairedWeightsOf(findings.comparison, 0);
        const std::int64_t inB = unpairedWeightsOf(findings.comparison, 1);
        if (inA + inB > 0)
            verdict.text = formatted(
                Tr::tr("Not all weights have a partner: %1 in A and %2 in B are left out. The rest: %3"), inA,
                inB, verdict.text);
    }
    // In isolation, an output's figure says nothing of the whole model.
    const int output = findings.comparison.isIsolated ? -1 : worstOutputOf(findings);
    const int earlierOutput = earlier ? worstOutputOf(*earlier) : -1;
    if (output >= 0 && earlierOutput >= 0)
        verdict.text += ' ' + formatted(Tr::tr("The output has %1; before the edit it had %2."),
                                        sqnrTextOf(findings, output), sqnrTextOf(*earlier, earlierOutput));
    else if (output >= 0 && !findings.ranking.empty())
        verdict.text += ' ' + (findings.result.rows[output].difference.isIdentical()
                                   ? Tr::tr("The outputs are equal.")
                                   : formatted(Tr::tr("The output has %1."), sqnrTextOf(findings, output)));
    if (findings.result.changedCount > 0)
        verdict.text += ' ' + formatted(Tr::tr("Changed answers: %1 of %2."), findings.result.changedCount,
                                        findings.result.itemCount);
    else if (output >= 0 && !findings.ranking.empty() && !findings.result.worstItems.empty() &&
             findings.result.worstItems[0].classes[0] >= 0)
        verdict.text += ' ' + Tr::tr("Both choose the same class.");
    return verdict;
}

std::vector<int> earlierRowsOf(const Findings& findings, const Findings& earlier)
{
    QHash<QString, int> byKey;
    for (const int row : earlier.rows)
        byKey[earlier.memberOf(row).key] = row;
    std::vector<int> rows(findings.result.rows.size(), -1);
    for (const int row : findings.rows)
        rows[row] = byKey.value(findings.memberOf(row).key, -1);
    return rows;
}

} // namespace netloupe
