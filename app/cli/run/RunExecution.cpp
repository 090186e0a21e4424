#include "app/cli/run/RunArguments.h"

#include "app/cli/Console.h"
#include "app/cli/run/RunInputs.h"
#include "app/cli/run/RunReport.h"
#include "io/Formats.h"
#include "io/core/FileBytes.h"
#include "io/core/OutputFile.h"
#include "io/run/Records.h"
#include "io/run/RunRecorder.h"
#include "model/core/Error.h"
#include "model/document/Bundle.h"
#include "runtime/Runners.h"

#include <QDir>
#include <QScopeGuard>

namespace netloupe::cli {
namespace {

double medianMilliseconds(Runner& runner, const RunPlan& plan, int runs)
{
    std::vector<Tensor> inputs = plan.inputsAt(0);
    for (Tensor& input : inputs)
        input = Tensor::fromArray(input.read(), input.quantization);
    runner.run(inputs, nullptr);
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        runner.run(inputs, nullptr);
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

/// A mistyped name should not cost a long run.
void checkOutputName(const QString& path)
{
    QStringList extensions;
    for (const Format* format : knownFormats())
        extensions << (format->holds ? format->extensions : QStringList());
    if (!extensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        fail(Tr::tr("%1: The extension names no format that can be written. Use one of .%2."), path,
             extensions.join(", ."));
    if (!QFileInfo(path).dir().exists())
        fail(Tr::tr("%1: There is no such folder."), QFileInfo(path).path());
}

Tolerance toleranceFor(const RunArguments& arguments)
{
    const Tolerance usual = arguments.runsTestCase ? testCaseTolerance : Tolerance();
    return {arguments.absoluteTolerance.value_or(usual.absolute),
            arguments.relativeTolerance.value_or(arguments.absoluteTolerance ? 0 : usual.relative),
            arguments.absoluteTolerance || arguments.relativeTolerance};
}

RunResult recordedRun(const DocumentPtr& document, const RunPlan& plan)
{
    const auto make = [&](const RunnerOptions& options) {
        return within(document->path, [&] { return makeRunner(document, options); });
    };
    const ScratchFolder folder;
    recordRun(*document, make, plan, folder.filePath("result"), TerminalProgress().progress());
    return readRecords(folder.filePath("result"));
}

} // namespace

int executeRun(const RunArguments& arguments)
{
    if (!arguments.output.isEmpty())
        checkOutputName(arguments.output);
    const DocumentPtr document = openSource(arguments.model).document;
    checkWiring(*document);
    if (isOnlyViewed(*document))
        fail("%1: %2", document->path, onlyViewedText());
    const Ports ports = within(document->path, [&] { return portsOf(*document, arguments.signature); });
    DocumentPtr bundle = arguments.bundle.isEmpty() ? nullptr : openSource(arguments.bundle).document;
    DocumentPtr expected =
        arguments.expectation.isEmpty() ? nullptr : openSource(arguments.expectation).document;
    if (arguments.runsTestCase) {
        const std::optional<TestCase> files = testCaseOf(*document);
        if (!files)
            fail(Tr::tr("%1 has no test case: metadata/tc/input.h5 and expected.h5 in a package, or "
                        "test_data_set_0 or io.npz beside an ONNX model."),
                 document->path);
        bundle = files->inputs ? openBlob(*document, *files->inputs) : openDocument(files->path);
        expected = files->inputs ? openBlob(*document, *files->expectation) : bundle;
    }

    QStringList warnings;
    const auto printWarnings = qScopeGuard([&] {
        for (const QString& warning : warnings)
            printWarning(warning);
    });
    for (const Problem& problem :
         expected&& expected != bundle ? std::span(expected->problems) : std::span<const Problem>())
        warnings << expected->path + ": " + problem.message;
    const RunPlan plan = planFromArguments(arguments, *document, ports, bundle, warnings);
    if (!arguments.labels.isEmpty())
        openFile(arguments.labels); // So that it counts among the inputs.
    if (!arguments.output.isEmpty())
        within(arguments.output, [&] { checkReplaceable(arguments.output); });
    const RunResult result = recordedRun(document, plan);

    const bool keepsIntermediates = plan.keepsAll || !plan.kept.isEmpty();
    if (const Entries entries =
            result.entriesToSave(*document, keepsIntermediates, arguments.dequantize, warnings);
        !arguments.output.isEmpty() && (!entries.empty() || result.error.isEmpty()))
        warnings << writeTensors(arguments.output, entries, {.byPosition = !keepsIntermediates},
                                 TerminalProgress().progress());

    RunReport report{arguments, *document, ports, plan, result};
    if (expected && result.error.isEmpty())
        report.checks = checkOutputs(result, ports.outputs, *expected, toleranceFor(arguments), ports.inputs);
    if (!std::ranges::all_of(report.checks, &OutputCheck::passed) && hasArithmetics(*document))
        report.advice = adviseOnArithmetic(plan, report.checks, [&](const RunPlan& other) {
            const RunResult tried = recordedRun(document, other);
            return tried.error.isEmpty()
                       ? checkOutputs(tried, ports.outputs, *expected, toleranceFor(arguments), ports.inputs)
                       : std::vector<OutputCheck>();
        });
    if (!result.overflow.isEmpty())
        warnings << result.overflow;
    if (arguments.benchRuns > 0 && result.error.isEmpty())
        report.medianMilliseconds =
            medianMilliseconds(*makeRunner(document, plan.options), plan, arguments.benchRuns);
    printRunReport(report, warnings);
    if (!result.error.isEmpty())
        throw Error(document->path + ": " + result.error);
    return std::ranges::all_of(report.checks, &OutputCheck::passed) ? 0 : 1;
}

} // namespace netloupe::cli
