#include "model/compare/DumpAdvice.h"

namespace netloupe {
namespace {

/// The nearest is the one that keeps up with the device longest.
ArithmeticTrial trialAgainstDump(const Findings& findings, int side, bool passes)
{
    if (!findings.result.error.isEmpty())
        return {};
    std::vector<int> rows = findings.rows;
    std::ranges::sort(rows, {}, [&](int row) {
        const TensorPair& pair = findings.comparison.pairs[row];
        return side == 0 ? pair.a : pair.b;
    });
    auto first = std::ranges::find_if(rows, [&](int row) { return findings.diverges(row, true); });
    if (first == rows.end())
        first = std::ranges::find_if(
            rows, [&](int row) { return !findings.result.rows[row].difference.isIdentical(); });
    if (passes || first == rows.end())
        return {passes};
    const ComparedSide::Member& member = findings.memberOf(*first, side);
    const Difference& difference = findings.result.rows[*first].difference;
    const Node* node = findings.comparison.sideAt(side).nodeOf(member);
    const QString place = '"' + member.key.right(60) + '"';
    return {.distance = {-double(first - rows.begin()),
                         findings.isMismatch(*first) ? HUGE_VAL : -sqnrOf(difference)},
            .departure =
                (node ? formatted(Tr::tr("node %1 (%2), in %3."), member.node.node, node->op->name, place)
                      : place + '.')};
}

} // namespace

int sideAgainstDump(const Comparison& comparison)
{
    for (const int side : {0, 1}) {
        const ComparedSide& own = comparison.sideAt(side);
        if (own.runs() && hasArithmetics(*own.document) &&
            comparison.sideAt(1 - side).kind == ComparedSide::Kind::Tensors)
            return side;
    }
    return -1;
}

std::optional<ArithmeticAdvice> adviseOnDump(const Findings& findings, const Findings::Measure& measure,
                                             const std::function<bool(const Findings&)>& passes)
{
    const auto isPassed = [&](const Findings& tried) {
        return passes ? passes(tried) : tried.firstDivergence < 0;
    };
    const int side = sideAgainstDump(findings.comparison);
    if (side < 0 || !findings.result.error.isEmpty() || isPassed(findings))
        return std::nullopt;
    const ArithmeticTrial failed = trialAgainstDump(findings, side, false);
    if (failed.departure.isEmpty())
        return std::nullopt;
    return adviseOnArithmetic(findings.comparison.sideAt(side).arithmetic, failed, [&](Arithmetic other) {
        Comparison comparison = findings.comparison;
        (side == 0 ? comparison.a : comparison.b).arithmetic = other;
        comparison.watchedItem = -1;
        ComparisonResult result = measure(comparison);
        const Findings tried(std::move(comparison), std::move(result));
        return trialAgainstDump(tried, side, isPassed(tried));
    });
}

} // namespace netloupe
