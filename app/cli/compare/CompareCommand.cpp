#include "app/cli/compare/CompareCommand.h"

#include "app/cli/compare/CompareArguments.h"
#include "app/cli/run/RunOptions.h"

#include <cmath>

namespace netloupe::cli {
namespace {

CompareArguments::Limit limitFrom(const QString& text, bool isLowest)
{
    if (!text.contains('='))
        fail(Tr::tr("Write a metric and its bound, such as %1."),
             QString(isLowest ? "sqnr_db=30" : "mpeir=0.05"));
    const Metric& metric = metricNamed(text.section('=', 0, 0));
    const double bound =
        parseValues(ElementType::Float64, {}, {text.section('=', 1).trimmed()}).as<double>()[0];
    if (std::isnan(bound))
        fail(Tr::tr("A bound must be a number."));
    return {&metric, bound, isLowest};
}

void addComparingOptions(CLI::App& command, CompareArguments& arguments)
{
    const OptionGroup group{command, Tr::tr("Comparing").toStdString()};
    CLI::Option* isolated = group.flag(
        "--isolated", Tr::tr("Feed each operator of B with A's values, so that only its own error shows"),
        arguments.isIsolated);
    CLI::Option* weights =
        group.flag("--weights", Tr::tr("Compare the constants; nothing is run"), arguments.comparesWeights);
    weights->excludes(isolated);
    group
        .flag("--diff", Tr::tr("List the nodes, options, scales and weights that differ; nothing is run"),
              arguments.listsChanges)
        ->excludes(isolated)
        ->excludes(weights);
    command
        .add_option(
            "--pair",
            [&arguments](const CLI::results_t& words) {
                for (std::size_t i = 0; i + 1 < words.size(); i += 2)
                    arguments.pairs.emplace_back(QString::fromStdString(words[i]),
                                                 QString::fromStdString(words[i + 1]));
                return words.size() % 2 == 0;
            },
            Tr::tr("Pair a tensor of A with one of B").toStdString())
        ->type_name("KEY KEY")
        ->type_size(2)
        ->take_all()
        ->group(group.heading);
    group
        .each(
            "--arithmetic", "NAME[,NAME]",
            formatted(
                Tr::tr("For both models, or for A and B: %1. If A and B are one file, a single name is B's"),
                QString(arithmeticWords)),
            [&arguments](const QString& names) {
                if (names.count(',') > 1)
                    fail(Tr::tr("Give one name, or one for each side."));
                for (const QString& name : names.split(','))
                    arguments.arithmetics.push_back(Arithmetic(indexAmong(arithmeticWords, name)));
            })
        ->excludes(weights);
    group.flag("--outputs", Tr::tr("Compare only the models' outputs"), arguments.onlyOutputs);
    group.list("--keep", "PATTERN",
               Tr::tr("Compare only those, and A's tensors whose keys match; * and ? are wildcards"),
               arguments.run.keepPatterns);
    group.text("--truth", "FILE",
               Tr::tr("Each item's true class, for the accuracies. A folder for each class needs none"),
               arguments.truth);
    group.text("--labels", "FILE",
               Tr::tr("Class names as lines, a table, JSON or YAML, instead of the models' own"),
               arguments.run.labels);
    group.text("--signature", "KEY", Tr::tr("Run this signature instead of the main graph"),
               arguments.run.signature);
    group.text("--items", "N[..M]", Tr::tr("Only this item of the feeds, or the items N to M"),
               arguments.run.items);
    group.flag("--reset-state", Tr::tr("Start each item with fresh variables and recurrent state"),
               arguments.run.resetsState);
    group.count("--memory-limit", "MiB", Tr::tr("For each model. Default: three quarters of the memory"),
                arguments.run.memoryMebibytes);
    group.count("--threads", "N", Tr::tr("Default: one for each core"), arguments.run.threads);
    OptionGroup{command, ""}.flag("--all", {}, arguments.run.keepsAll);
}

void addCheckOptions(CLI::App& command, CompareArguments& arguments)
{
    const OptionGroup checks{command, Tr::tr("Checks, which exit with 1 if they fail").toStdString()};
    checks.tolerance("--atol", Tr::tr("Each |a - b| must be at most atol + rtol * |a|"),
                     arguments.run.absoluteTolerance);
    checks.tolerance("--rtol", Tr::tr("The one that is not given is 0"), arguments.run.relativeTolerance);
    for (const bool isLowest : {true, false})
        checks
            .each(isLowest ? "--min" : "--max", "METRIC=X",
                  isLowest ? Tr::tr("A bound for every tensor, such as sqnr_db=30 or top1=0.99")
                           : Tr::tr("The same, such as mpeir=0.05"),
                  [&arguments, isLowest](const QString& text) {
                      arguments.limits.push_back(limitFrom(text, isLowest));
                  })
            ->take_all();
    checks.tolerance("--max-accuracy-drop",
                     Tr::tr("By how much B's accuracy may be below A's: 0.01 is one point"),
                     arguments.maxAccuracyDrop);
    checks.flag("--exact", Tr::tr("All must be identical; with --diff, nothing may differ"),
                arguments.needsExact);
    checks.flag("--all-paired", Tr::tr("Every tensor of A must have a partner"), arguments.needsAllPaired);

    const OptionGroup results{command, Tr::tr("Results").toStdString()};
    QStringList keys;
    for (const Metric& metric : allMetrics())
        keys << metric.key;
    results.each("--sort", "METRIC", formatted(Tr::tr("Worst first by one of: %1"), keys.join(", ")),
                 [&arguments](const QString& key) { arguments.order = &metricNamed(key); });
    results.flag("--json", Tr::tr("Print JSON"), arguments.run.json)
        ->excludes(results.flag("--csv", Tr::tr("Print CSV"), arguments.csv));
}

} // namespace

void addCompareCommand(CLI::App& app, int& exitStatus)
{
    const auto arguments = std::make_shared<CompareArguments>();
    CLI::App& compare = *app.add_subcommand(
        "compare",
        Tr::tr("Find where two models, or a model and a dump, or two tensor files differ").toStdString());
    const OptionGroup positionals{compare, "Positionals"};
    positionals
        .text("A", "", Tr::tr("The reference: a model, a package, a tensor file, or FILE:KEY"),
              arguments->sources[0])
        ->required();
    positionals.text("B", "", Tr::tr("What is compared with it"), arguments->sources[1])->required();
    addInputOptions(compare, arguments->run);
    addComparingOptions(compare, *arguments);
    addCheckOptions(compare, *arguments);
    compare.footer(Tr::tr("Examples:\n"
                          "  netloupe-cli compare float.tflite int8.tflite -i @photos --isolated\n"
                          "  netloupe-cli compare model.tflite model.onnx --random 0 --outputs --atol 1e-4\n"
                          "  netloupe-cli compare model.tflite device_dump.npz -i @input.npy --exact\n"
                          "  netloupe-cli compare before.tflite after.tflite --diff")
                       .toStdString());
    compare.callback([arguments, &exitStatus] { exitStatus = executeCompare(*arguments); });
}

} // namespace netloupe::cli
