#include "model/fit/FitVerdict.h"

#include "model/core/Error.h"

#include <QRegularExpression>

#include <cmath>

namespace netloupe {
namespace {

QString needText(const QString& pattern, const QString& withBudget, std::int64_t bytes,
                 std::optional<std::int64_t> budget)
{
    if (!budget)
        return formatted(pattern, bytesText(bytes));
    // Rounded figures that read alike would hide why it does not fit.
    const bool readAlike = bytes > *budget && bytesText(bytes) == bytesText(*budget);
    return formatted(withBudget, readAlike ? toText(bytes) + " B" : bytesText(bytes),
                     readAlike ? toText(*budget) + " B" : bytesText(*budget));
}

} // namespace

std::optional<std::int64_t> parseSize(const QString& text)
{
    if (text.trimmed().isEmpty())
        return std::nullopt;
    static const QRegularExpression form(
        R"(^\s*(?:0x([0-9a-f]{1,12})|(\d{1,15}(?:\.\d+)?)\s*(?:([kmg])i?)?(?:b|bytes?)?)\s*$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = form.match(text);
    const QString unit = match.captured(3).toLower();
    const double number = match.capturedLength(1) > 0 ? double(match.captured(1).toLongLong(nullptr, 16))
                                                      : match.captured(2).toDouble();
    if (!match.hasMatch() || number == 0 || (unit.isEmpty() && match.captured(2).contains('.')))
        fail(Tr::tr("\"%1\" is not a size. Write bytes without separators, or a number with K, M or G, such "
                    "as 256K or 1.5M."),
             text.left(100));
    return std::int64_t(
        std::min(std::ldexp(number, unit.isEmpty() ? 0 : 10 * int(QString(" kmg").indexOf(unit))), 0x1p62));
}

FitVerdict verdictOf(const Fit& fit, const Budget& budget)
{
    const auto stuck = int(fit.nodes.count(Assignment::CannotRun));
    const auto onCpu = int(fit.nodes.countOnCpu());
    FitVerdict verdict{fit.arenaBytes <= budget.ram.value_or(INT64_MAX) &&
                           fit.flashBytes <= budget.flash.value_or(INT64_MAX),
                       stuck == 0};
    QStringList nodes;
    if (stuck > 0)
        nodes << Tr::tr("%n node(s) cannot run", nullptr, stuck);
    if (onCpu > 0)
        nodes << Tr::tr("%n node(s) fall(s) back to the CPU", nullptr, onCpu);
    if (nodes.isEmpty())
        nodes << Tr::tr("every node runs there");
    const QString pattern =
        !verdict.runs && !verdict.fits ? Tr::tr("It neither fits nor runs on %1: it needs %2 and %3; %4.")
        : !verdict.runs                ? Tr::tr("It does not run on %1: %4; it needs %2 and %3.")
        : !verdict.fits                ? Tr::tr("It does not fit on %1: it needs %2 and %3; %4.")
        : onCpu > 0 && fit.nodes.partitionCount == 0
            ? Tr::tr("Nothing of it runs on %1: %4; it needs %2 and %3.")
        : onCpu > 0                  ? (budget.ram || budget.flash
                                            ? Tr::tr("It fits, but runs only in part on %1: %4; it needs %2 and %3.")
                                            : Tr::tr("It runs only in part on %1: %4; it needs %2 and %3."))
        : budget.ram || budget.flash ? Tr::tr("It fits on %1: it needs %2 and %3; %4.")
                                     : Tr::tr("It runs on %1: it needs %2 and %3; %4.");
    verdict.text = formatted(
        pattern, titleOf(fit.target),
        needText(Tr::tr("about %1 of RAM"), Tr::tr("about %1 of your %2 of RAM"), fit.arenaBytes, budget.ram),
        needText(Tr::tr("%1 of flash"), Tr::tr("%1 of your %2 of flash"), fit.flashBytes, budget.flash),
        nodes.join(", "));
    if (const std::int64_t excess = fit.arenaBytes - budget.ram.value_or(INT64_MAX);
        excess > 0 && verdict.runs)
        verdict.text +=
            ' ' + formatted(fit.tighterBytes > 0 && fit.arena.bytes() - fit.tighterBytes >= excess
                                ? Tr::tr("That is %1 too much RAM, which a better plan would save.")
                                : Tr::tr("That is %1 too much RAM."),
                            bytesText(excess));
    return verdict;
}

QString placeText(const Fit& fit, int partition)
{
    switch (partition) {
    case Assignment::CannotRun:
        return Tr::tr("cannot run");
    case Assignment::FallsBack:
        return Tr::tr("CPU: breaks a rule");
    case Assignment::Stranded:
        return Tr::tr("CPU: cut off");
    case Assignment::Unpacked:
        return Tr::tr("unpacked once");
    default:
        return fit.nodes.partitionCount > 1 && fit.nodes.countOnCpu() > 0
                   ? formatted(Tr::tr("partition %1"), partition + 1)
                   : titleOf(fit.target);
    }
}

QString refusalText(const Fit& fit, const Place& node)
{
    if (node.node < 0 || node.value >= 0)
        return {};
    const auto found = std::ranges::find(fit.nodes.refused, node, &RefusedNode::node);
    if (found != fit.nodes.refused.end())
        return found->why.reasonIn(fit.document->graphAt(node)) + ' ' + found->why.mend;
    return fit.nodes.partitions[node.graph][node.node] == Assignment::Stranded ? fit.nodes.strandedReason
                                                                               : QString();
}

QString nodeText(const Fit& fit, const Place& node)
{
    if (node.node < 0)
        return Tr::tr("the inputs");
    const QString& op = fit.document->graphAt(node).nodes[node.node].op->name;
    return node.graph == 0 ? formatted(Tr::tr("node %1 (%2)"), node.node, op)
                           : formatted(Tr::tr("node %1 (%2) of subgraph %3"), node.node, op, node.graph);
}

QString nameOf(const Fit& fit, const ArenaBlock& block)
{
    return block.isScratch() ? formatted(Tr::tr("scratch of %1"), nodeText(fit, block.place))
                             : fit.document->valueAt(block.place).key;
}

std::vector<const ArenaBlock*> blocksAtPeak(const Arena& arena)
{
    const int peak = arena.peakStep();
    std::vector<const ArenaBlock*> blocks;
    for (const ArenaBlock& block : arena.blocks) {
        if (block.livesAt(peak))
            blocks.push_back(&block);
    }
    std::ranges::stable_sort(blocks, std::greater(), &ArenaBlock::bytes);
    return blocks;
}

} // namespace netloupe
