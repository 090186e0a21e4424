#include "app/cli/compare/CompareReport.h"

#include "app/cli/Console.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "app/cli/run/RunReport.h"
#include <cmath>

namespace netloupe::cli {
namespace {

/// A converter's names start with what they are and end with what tells them apart.
QString shortenedKey(const QString& key)
{
    constexpr qsizetype longest = 44;
    return key.size() <= longest ? key : key.left(longest - 15) + "…" + key.right(14);
}

QStringList unpairedKeys(const Comparison& comparison, int side)
{
    QStringList keys;
    for (const int member : comparison.unpaired(side))
        keys << comparison.sideAt(side).members[member].key;
    return keys;
}

QJsonObject jsonOfRow(const Findings& findings, int row)
{
    const ComparisonResult::Row& measured = findings.result.rows[row];
    const Difference& difference = measured.difference;
    const ComparedSide::Member& member = findings.memberOf(row);
    QJsonObject json{{"name", member.key},
                     {"other", findings.memberOf(row, 1).key},
                     {"paired_by", keyOf(findings.comparison.pairs[row].how)},
                     {"count", qint64(difference.count)},
                     {"identical", difference.isIdentical() && measured.fault.isEmpty()},
                     {"mismatch", findings.isMismatch(row)},
                     {"nonfinite_mismatches", qint64(difference.nonFinite)},
                     {"permuted", !measured.order.empty()},
                     {"worst_item", qint64(measured.worstItem)},
                     {"note", findings.noteOf(row)}};
    if (const Node* node = findings.comparison.a.nodeOf(member)) {
        json["operator"] = node->op->name;
        json["node"] = member.node.node;
    }
    for (const Metric& metric : allMetrics())
        json[metric.key] = std::isfinite(metric.of(difference)) ? metric.of(difference) : QJsonValue();
    if (difference.isExact)
        json["unequal"] = qint64(difference.unequal);
    if (findings.comparison.tolerance)
        json["outside_tolerance"] = qint64(difference.outside);
    return json;
}

QJsonObject jsonOfFindings(const Findings& findings, const Classification& classification)
{
    QJsonArray tensors;
    QJsonArray ranking;
    QJsonArray items;
    for (const int row : findings.rows)
        tensors << jsonOfRow(findings, row);
    for (const int row : findings.ranking)
        ranking << findings.memberOf(row).key;
    for (const ComparisonResult::Item& item : findings.result.worstItems) {
        QJsonObject json{{"item", qint64(item.index)},
                         {"name", classification.nameOfItem(item.index)},
                         {"sqnr_db", std::isfinite(item.sqnr) ? item.sqnr : QJsonValue()}};
        if (item.classes[0] >= 0)
            json["classes"] = QJsonArray{qint64(item.classes[0]), qint64(item.classes[1])};
        items << json;
    }
    const auto bySide = [](const auto& valueOf) { return QJsonObject{{"a", valueOf(0)}, {"b", valueOf(1)}}; };
    QJsonObject json{
        {"tensors", tensors},
        {"items", qint64(findings.result.itemCount)},
        {"isolated", findings.comparison.isIsolated},
        {"ranking", ranking},
        {"worst", ranking.isEmpty() ? QJsonValue() : ranking.first()},
        {"ranked_by", std::array{"sqnr", "estimate", "isolation"}.at(std::size_t(findings.rankedBy))},
        {"first_divergence",
         findings.firstDivergence < 0 ? QJsonValue() : findings.memberOf(findings.firstDivergence).key},
        {"worst_items", items},
        {"unpaired", bySide([&](int side) {
             return QJsonArray::fromStringList(unpairedKeys(findings.comparison, side));
         })}};
    if (findings.result.labelledItems > 0)
        json["accuracy"] = bySide([&](int side) {
            return QJsonObject{{"top1", findings.accuracyOf(side, false)},
                               {"top5", findings.accuracyOf(side, true)}};
        });
    if (!findings.result.error.isEmpty())
        json["error"] = findings.result.error;
    return json;
}

void printRows(const Findings& findings)
{
    std::vector<QStringList> table{{Tr::tr("Node"), Tr::tr("Operator"), Tr::tr("Tensor")}};
    QByteArray alignment = "rll";
    for (const int row : findings.rows) {
        const ComparedSide::Member& member = findings.memberOf(row);
        table.push_back({member.node.node < 0 ? QString() : toText(member.node.node),
                         findings.comparison.a.originOf(member), shortenedKey(member.key)});
    }
    const auto addColumn = [&](const QString& title, char side, const auto& textOf) {
        if (std::ranges::all_of(findings.rows, [&](int row) { return textOf(row).isEmpty(); }))
            return;
        alignment += side;
        table[0] << title;
        for (std::size_t i = 0; i < findings.rows.size(); ++i)
            table[i + 1] << textOf(findings.rows[i]);
    };
    for (const Metric& metric : allMetrics())
        addColumn(metric.title, 'r',
                  [&](int row) { return metric.text(metric.of(findings.result.rows[row].difference)); });
    addColumn(Tr::tr("Note"), 'l', [&](int row) { return findings.noteOf(row); });
    if (findings.comparison.a.kind == ComparedSide::Kind::Tensors ||
        findings.comparison.a.kind == ComparedSide::Kind::Weights) {
        alignment.remove(0, 2);
        for (QStringList& cells : table)
            cells.remove(0, 2);
    }
    printTable(table, alignment.constData());
}

void printUnpaired(const Comparison& comparison)
{
    constexpr qsizetype listed = 12;
    for (const int side : {0, 1}) {
        const QStringList keys = unpairedKeys(comparison, side);
        if (keys.isEmpty())
            continue;
        print();
        print(formatted(Tr::tr("Unpaired in %1 (%2)"), comparison.sideAt(side).document->name, keys.size()));
        for (const QString& key : keys.mid(0, listed))
            print("  " + key);
        if (keys.size() > listed)
            print("  " + formatted(Tr::tr("and %1 more, which --json lists"), keys.size() - listed));
    }
}

void printWorstItems(const Findings& findings, const Classification& classification)
{
    const std::vector<ComparisonResult::Item>& items = findings.result.worstItems;
    if (findings.result.itemCount < 2 || items[0].sqnr == INFINITY)
        return;
    const Shape& truth = findings.comparison.trueClasses;
    const bool hasClasses = items[0].classes[0] >= 0;
    std::vector<QStringList> table{{Tr::tr("Item"), Tr::tr("SQNR"), hasClasses ? Tr::tr("A says") : QString(),
                                    hasClasses ? Tr::tr("B says") : QString(),
                                    truth.empty() ? QString() : Tr::tr("Truth")}};
    for (const ComparisonResult::Item& item : std::span(items).first(std::min<std::size_t>(items.size(), 5)))
        table.push_back(
            {classification.nameOfItem(item.index), metricNamed("sqnr_db").text(item.sqnr),
             classification.nameOfClass(item.classes[0]), classification.nameOfClass(item.classes[1]),
             classification.nameOfClass(item.index < std::ssize(truth) ? truth[item.index] : -1)});
    print();
    print(formatted(Tr::tr("The worst of %1 items"), findings.result.itemCount));
    printTable(table, "lrlll", "  ");
}

void printConclusions(const Findings& findings, const Classification& classification)
{
    const auto placeOf = [&](int row) {
        const ComparedSide::Member& member = findings.memberOf(row);
        return member.node.node < 0 ? member.key
                                    : formatted(Tr::tr("node %1 (%2), %3"), member.node.node,
                                                findings.comparison.a.originOf(member), member.key);
    };
    print();
    for (int side = 0; side < 2 && findings.result.labelledItems > 0; ++side) {
        const Metric& share = metricNamed("top1");
        print(formatted(
            classification.classCount > 5 ? Tr::tr("Accuracy of %1: %2, top-5 %3")
                                          : Tr::tr("Accuracy of %1: %2%3"),
            findings.comparison.sideAt(side).document->name, share.text(findings.accuracyOf(side, false)),
            classification.classCount > 5 ? share.text(findings.accuracyOf(side, true)) : QString()));
    }
    if (findings.ranking.empty())
        return print(Tr::tr("The compared tensors are identical."));
    print(findings.firstDivergence >= 0
              ? formatted(Tr::tr("First divergence: %1"), placeOf(findings.firstDivergence))
          : findings.comparison.tolerance ? Tr::tr("Nothing differs by more than the tolerance.")
                                          : Tr::tr("Nothing differs by more than rounding explains."));
    print(formatted(findings.rankedBy == Findings::Ranking::BySqnr ? Tr::tr("Worst: %1")
                    : findings.rankedBy == Findings::Ranking::Isolated
                        ? Tr::tr("Worst, by the error that it adds: %1")
                        : Tr::tr("Worst, by an estimate of the error that it adds: %1"),
                    placeOf(findings.ranking[0])));
}

} // namespace

void printFindings(const CompareArguments& arguments, const Findings& findings,
                   const Classification& classification, const QStringList& failures,
                   const std::optional<ArithmeticAdvice>& advice)
{
    QJsonObject arithmetics;
    QStringList named;
    for (const int side : {0, 1}) {
        if (const ComparedSide& own = findings.comparison.sideAt(side);
            own.runs() && hasArithmetics(*own.document)) {
            arithmetics[side == 0 ? "a" : "b"] = wordOf(own.arithmetic);
            named << (side == 0 ? "A " : "B ") + wordOf(own.arithmetic);
        }
    }
    if (arguments.run.json) {
        QJsonObject json = jsonOfFindings(findings, classification);
        json["arithmetic"] = arithmetics;
        if (advice)
            json["other_arithmetics"] = jsonOfAdvice(*advice);
        if (arguments.hasChecks()) {
            json["passed"] = failures.isEmpty() && findings.result.error.isEmpty();
            json["failures"] = QJsonArray::fromStringList(failures);
        }
        return printJson(QJsonDocument(json));
    }
    if (arguments.csv) {
        printRaw(findings.csv());
    } else {
        printRows(findings);
        if (!arguments.onlyOutputs)
            printUnpaired(findings.comparison);
        printWorstItems(findings, classification);
        if (findings.result.error.isEmpty())
            printConclusions(findings, classification);
        if (!named.isEmpty())
            print(formatted(Tr::tr("arithmetic: %1"), named.join(", ")));
        if (advice)
            print(advice->text);
        if (arguments.hasChecks() && failures.isEmpty() && findings.result.error.isEmpty())
            print(Tr::tr("All checks pass."));
    }
    constexpr qsizetype listed = 5;
    for (const QString& failure : failures.mid(0, listed))
        printError(failure);
    if (failures.size() > listed)
        printError(formatted(Tr::tr("Checks that failed in all: %1"), failures.size()));
}

void printChanges(const CompareArguments& arguments, const std::vector<ModelChange>& changes)
{
    if (arguments.csv)
        return printRaw(csvOf(changes));
    QJsonArray list;
    std::vector<QStringList> table{{Tr::tr("Change"), Tr::tr("Operator"), Tr::tr("Name"), Tr::tr("Detail")}};
    for (const ModelChange& change : changes) {
        list << QJsonObject{{"change", keyOf(change.kind)},
                            {"name", change.name},
                            {"operator", change.op},
                            {"detail", change.detail}};
        table.push_back({titleOf(change.kind), change.op, shortenedKey(change.name), change.detail});
    }
    if (arguments.run.json)
        printJson(QJsonDocument(QJsonObject{{"changes", list}}));
    else if (changes.empty())
        print(Tr::tr("The nodes, options, scales and weights are the same."));
    else
        printTable(table, "llll");
}

} // namespace netloupe::cli
