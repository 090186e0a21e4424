#include "app/cli/run/SampleFlags.h"

#include "app/cli/Console.h"
#include "app/cli/run/RunInputs.h"
#include "io/Formats.h"
#include "io/core/FileBytes.h"
#include "model/core/Error.h"
#include "runtime/Runners.h"

namespace netloupe::cli {

SampleChoice sampleChoiceOf(const RunArguments& arguments, const QString& answersPath,
                            const DocumentPtr& model, std::span<const DocumentPtr> allModels,
                            SampleChoice::Purpose purpose)
{
    if (const QString reason = missingRuntime(*model); !reason.isEmpty())
        fail("%1: %2", model->path, reason);
    SampleChoice choice{.path = arguments.bundle,
                        .answersPath = answersPath,
                        .labelsPath = arguments.labels,
                        .overlap = arguments.overlap,
                        .purpose = purpose};
    for (const DocumentPtr& other : allModels)
        std::ranges::copy(portsOf(*other, arguments.signature).inputs,
                          std::back_inserter(choice.otherInputs));
    RunArguments flags = arguments;
    flags.items.clear();
    // One file for the first input may hold the answers too.
    if (choice.path.isEmpty() && flags.inputs.size() == 1 && flags.inputs[0].startsWith('@'))
        choice.path = flags.inputs.takeFirst().mid(1);
    if (choice.path.isEmpty() && flags.inputs.isEmpty() &&
        (!flags.seed || purpose != SampleChoice::Purpose::Reporting))
        fail(Tr::tr("No samples are given. Name a folder or a file with --inputs."));

    QStringList warnings;
    const Ports ports = within(model->path, [&] { return portsOf(*model, arguments.signature); });
    choice.options = planFromArguments(flags, *model, ports, nullptr, warnings,
                                       [&](std::span<const Port>, std::span<const InputRecipe> recipes,
                                           const Symbols& symbols) {
                                           choice.recipes.assign(recipes.begin(), recipes.end());
                                           choice.symbols = symbols;
                                           return std::vector<PreparedInput>();
                                       })
                         .options;
    for (InputRecipe& recipe : choice.recipes)
        recipe.firstAxisIsFeed = recipe.firstAxisIsFeed ||
                                 (arguments.firstAxisIsFeed && recipe.kind == InputRecipe::Kind::Missing);
    if (choice.path.isEmpty())
        std::ranges::for_each(warnings, printWarning);
    return choice;
}

LabelledSamples samplesFromArguments(const RunArguments& arguments, const QString& answersPath,
                                     const DocumentPtr& model, std::span<const DocumentPtr> allModels,
                                     SampleChoice::Purpose purpose)
{
    const Predict run = [model](const PredictionRequest& request, const Progress& progress) {
        return predictHere(model, request, progress);
    };
    return {model, sampleChoiceOf(arguments, answersPath, model, allModels, purpose), localSampleFiles(), run,
            TerminalProgress().progress()};
}

SampleFiles localSampleFiles()
{
    return {[](const QString& path) {
                const Source source = openSource(path);
                return std::pair(source.document, source.entry);
            },
            [](const QString& path) { return openFile(path); }};
}

Predictions predictHere(const DocumentPtr& model, const PredictionRequest& request, const Progress& progress)
{
    return within(model->path, [&] {
        return predict(
            *model, request, [&](const RunnerOptions& options) { return makeRunner(model, options); },
            progress);
    });
}

RunPlan planOfSamples(const RunArguments& arguments, const LabelledSamples& samples)
{
    RunPlan plan = samples.plan();
    plan.resetsState = plan.resetsState || arguments.resetsState;
    if (!arguments.items.isEmpty())
        within("--items", [&] { plan.setItems(arguments.items); });
    return plan;
}

} // namespace netloupe::cli
