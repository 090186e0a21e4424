#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/compare/CompareReport.h"
#include "app/cli/run/RunInputs.h"
#include "io/core/FileBytes.h"
#include "model/compare/SharedInputs.h"
#include "runtime/Runners.h"

#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>

#include "model/compare/DumpAdvice.h"
#include <QFileInfo>
#include <cmath>

namespace netloupe::cli {
namespace {

ComparedSide sideFrom(const Source& source, const CompareArguments& arguments, bool takesWeights)
{
    const DocumentPtr& document = source.document;
    return within(document->path, [&] {
        if (source.entry || !holdsNetwork(*document))
            return ComparedSide::ofTensors(document, source.entry);
        return takesWeights ? ComparedSide::ofWeights(document)
                            : ComparedSide::ofModel(document, arguments.run.signature);
    });
}

void chooseArithmetics(const CompareArguments& arguments, Comparison& comparison)
{
    const std::vector<Arithmetic>& names = arguments.arithmetics;
    if (names.empty())
        return;
    const auto takesOne = [](const ComparedSide& side) {
        return side.runs() && hasArithmetics(*side.document);
    };
    const bool isOneFile = QFileInfo(comparison.a.document->path) == QFileInfo(comparison.b.document->path);
    if (names.size() > 1 || (takesOne(comparison.a) && !isOneFile))
        comparison.a.arithmetic = names.front();
    if (names.size() > 1 || takesOne(comparison.b) || !takesOne(comparison.a))
        comparison.b.arithmetic = names.back();
    for (const ComparedSide* side : {&comparison.a, &comparison.b}) {
        if (side->arithmetic != Arithmetic::Reference && !takesOne(*side))
            fail("%1: %2", side->document->path,
                 formatted(Tr::tr("Only TFLite and circle models can be run in the arithmetic \"%1\"."),
                           wordOf(side->arithmetic)));
    }
}

void chooseMeasuredPairs(const CompareArguments& arguments, Comparison& comparison)
{
    QStringList patterns;
    for (const QString& pattern : arguments.run.keepPatterns)
        patterns << QRegularExpression::escape(pattern).replace("\\*", ".*").replace("\\?", ".");
    if (patterns.isEmpty() && !arguments.onlyOutputs)
        return;
    const QRegularExpression kept(QRegularExpression::anchoredPattern(patterns.join('|')));
    for (TensorPair& pair : comparison.pairs)
        pair.isMeasured =
            comparison.isOutput(pair) || kept.match(comparison.a.members[pair.a].key).hasMatch();
    if (std::ranges::none_of(comparison.pairs, &TensorPair::isMeasured))
        fail(Tr::tr("Nothing is left to compare: no output is paired, and no key matches --keep."));
}

/// Gives the recipes of the inputs.
std::vector<InputRecipe> planRuns(const CompareArguments& arguments, Comparison& comparison,
                                  QStringList& warnings)
{
    const ComparedSide* leader = leadingSide(comparison);
    if (!leader) {
        if (!arguments.run.items.isEmpty())
            within("--items", [&] { comparison.plan.setItems(arguments.run.items); });
        return {};
    }
    RunArguments flags = arguments.run;
    flags.keepPatterns.clear();
    DocumentPtr bundle = flags.bundle.isEmpty() ? nullptr : openSource(flags.bundle).document;
    if (!bundle && flags.inputs.isEmpty() && !flags.seed)
        bundle = std::make_shared<Document>(Document{.entries = dumpedInputs(comparison)});
    std::vector<InputRecipe> chosen;
    comparison.setPlan(planFromArguments(
        flags, *leader->document, portsOf(*leader->document, leader->signature), bundle, warnings,
        [&](std::span<const Port> inputs, std::span<const InputRecipe> recipes, const Symbols& symbols) {
            chosen.assign(recipes.begin(), recipes.end());
            return SharedInputs(comparison, inputs, recipes).prepared(symbols);
        }));
    return chosen;
}

Shape trueClassesFrom(const QString& path, Classification& classification, QStringList& warnings)
{
    const Shape classes = path.isEmpty() ? classification.classesOfFolders() : within(path, [&] {
        if (QFile::exists(path) && holdsClassesAsText(path))
            return classification.classesInText(*openFile(path), tableOptionsOf(path));
        const Source source = openSource(path);
        return classification.classesInFile(*source.document, source.entry);
    });
    for (const QString& warning : classification.warnings)
        warnings << (path.isEmpty() ? warning : path + ": " + warning);
    return classes;
}

QStringList failuresOf(const CompareArguments& arguments, const Findings& findings)
{
    QStringList failures;
    for (const int row : arguments.hasChecks() ? findings.rows : std::vector<int>()) {
        const Difference& difference = findings.result.rows[row].difference;
        const Metric& largest = metricNamed("max_abs");
        const QString key = findings.memberOf(row).key + ": ";
        if (findings.isMismatch(row) || difference.items == 0)
            failures << key + findings.noteOf(row);
        else if (difference.outside > 0)
            failures << key + formatted(Tr::tr("%1 of %2 values are past the tolerance, by up to %3."),
                                        difference.outside, std::max(difference.count, difference.outside),
                                        largest.text(difference.largest));
        else if (arguments.needsExact && !difference.isIdentical())
            failures << key + Tr::tr("The values are not identical.");
        for (const auto& [metric, bound, isLowest] : arguments.limits) {
            if (const double figure = metric->of(difference); isLowest ? figure < bound : figure > bound)
                failures << key + formatted(isLowest ? Tr::tr("%1 is %2, below %3.")
                                                     : Tr::tr("%1 is %2, above %3."),
                                            QString(metric->key), QString::number(figure), bound);
        }
    }
    const ComparedSide& a = findings.comparison.a;
    for (const int member : arguments.hasChecks() ? findings.comparison.unpaired(0) : std::vector<int>()) {
        // An output that B lacks would otherwise pass every check.
        if (arguments.needsAllPaired ||
            (a.members[member].output >= 0 && a.runs() && findings.comparison.b.runs()))
            failures << a.members[member].key + ": " + Tr::tr("It has no partner.");
    }
    const ComparisonResult& result = findings.result;
    if (arguments.maxAccuracyDrop &&
        double(result.hits[0][0] - result.hits[1][0]) / double(result.labelledItems) >
            *arguments.maxAccuracyDrop)
        failures << formatted(Tr::tr("The accuracy falls from %1 to %2."),
                              QString::number(findings.accuracyOf(0, false)),
                              QString::number(findings.accuracyOf(1, false)));
    return failures;
}

/// A check that could not fail is a mistake in the command.
void checkChecksApply(const CompareArguments& arguments, const Findings& findings)
{
    for (const CompareArguments::Limit& limit : arguments.limits) {
        if (std::ranges::all_of(findings.rows, [&](int row) {
                return !findings.isMismatch(row) &&
                       std::isnan(limit.metric->of(findings.result.rows[row].difference));
            }))
            fail(Tr::tr("No compared tensor has the metric %1."), QString(limit.metric->key));
    }
    if ((arguments.maxAccuracyDrop || !arguments.truth.isEmpty()) && findings.result.labelledItems == 0)
        fail(Tr::tr("An accuracy needs true classes (--truth, or a folder for each), an output with one "
                    "score for each class, and no --isolated."));
}

int listChanges(const CompareArguments& arguments, const std::array<Source, 2>& sources)
{
    const RunArguments& run = arguments.run;
    if (run.absoluteTolerance || run.relativeTolerance || !arguments.limits.empty() ||
        arguments.maxAccuracyDrop || arguments.needsAllPaired)
        fail(Tr::tr("The only check of --diff is --exact. Use --weights for a tolerance."));
    const std::vector<ModelChange> changes = changesBetween(sources[0].document, sources[1].document,
                                                            arguments.pairs, TerminalProgress().progress());
    printChanges(arguments, changes);
    return arguments.needsExact && !changes.empty() ? exitCheckFailed : exitDone;
}

} // namespace

int executeCompare(const CompareArguments& arguments)
{
    const std::array sources{openSource(arguments.sources[0]), openSource(arguments.sources[1])};
    if (arguments.listsChanges)
        return listChanges(arguments, sources);
    QStringList warnings;
    const auto printWarnings = qScopeGuard([&] { std::ranges::for_each(warnings, printWarning); });
    const RunArguments& run = arguments.run;
    const bool takesWeights =
        arguments.comparesWeights || std::ranges::any_of(sources, [](const Source& source) {
            return !source.entry && ComparedSide::hasOnlyWeights(*source.document);
        });
    Comparison comparison{.a = sideFrom(sources[0], arguments, takesWeights),
                          .b = sideFrom(sources[1], arguments, takesWeights),
                          .isIsolated = arguments.isIsolated};
    for (const ComparedSide* side : {&comparison.a, &comparison.b}) {
        for (const Problem& problem : side->kind == ComparedSide::Kind::Tensors
                                          ? std::span(side->document->problems)
                                          : std::span<const Problem>())
            warnings << side->document->path + ": " + problem.message;
    }
    if (run.absoluteTolerance || run.relativeTolerance)
        comparison.tolerance = {run.absoluteTolerance.value_or(0), run.relativeTolerance.value_or(0)};
    chooseArithmetics(arguments, comparison);
    comparison.pairUp(arguments.pairs);
    chooseMeasuredPairs(arguments, comparison);
    const std::vector<InputRecipe> recipes = planRuns(arguments, comparison, warnings);
    const BytesPtr labels = run.labels.isEmpty() ? nullptr : openFile(run.labels);
    Classification classification(comparison, recipes, labels, run.labels);
    if (labels && !classification.labels.warning.isEmpty())
        warnings << run.labels + ": " + classification.labels.warning;
    comparison.trueClasses = trueClassesFrom(arguments.truth, classification, warnings);

    ComparisonResult result = compareSides(comparison, makeRunner, TerminalProgress().progress());
    const auto isolate = [](const Comparison& sample) { return compareSides(sample, makeRunner); };
    Findings findings(std::move(comparison), std::move(result), isolate);
    if (findings.result.error.isEmpty())
        checkChecksApply(arguments, findings);
    const QStringList failures =
        findings.result.error.isEmpty() ? failuresOf(arguments, findings) : QStringList();
    const auto advice = adviseOnDump(findings, isolate, [&](const Findings& tried) {
        return arguments.hasChecks() ? failuresOf(arguments, tried).isEmpty() : tried.firstDivergence < 0;
    });
    if (arguments.order)
        std::ranges::stable_sort(findings.rows, std::greater(),
                                 [&](int row) { return findings.badnessOf(row, *arguments.order); });
    printFindings(arguments, findings, classification, failures, advice);
    if (!findings.result.error.isEmpty())
        throw Error(findings.result.error);
    return failures.isEmpty() ? exitDone : exitCheckFailed;
}

} // namespace netloupe::cli
