#include "io/run/RunRequest.h"

#include "io/run/Records.h"
#include "io/worker/Worker.h"
#include "model/core/InOrder.h"
#include "model/core/Parallel.h"
#include "model/document/Ports.h"

namespace netloupe {
namespace {

/// The inputs that are shown with a result must be those that it came from, whatever becomes of their files.
RunResult recordInputs(const QString& path, const Document& document, const RunPlan& plan,
                       const Progress& progress)
{
    RecordWriter writer(path);
    const Ports ports = portsOf(document, plan.options.signature);
    const std::int64_t inputCount = std::ssize(ports.inputs);
    for (std::int64_t i = 0; i < inputCount; ++i) {
        const Feed& feed = *plan.inputs[i];
        // Items past a feed's end repeat its last, which need not be written again.
        const std::int64_t first = std::min(plan.firstItem, feed.count() - 1);
        const std::int64_t count = std::min(plan.itemCount, feed.count() - first);
        const int series = writer.addSeries(RecordWriter::Role::Input, ports.inputs[i].value.key,
                                            ports.inputs[i].place, count > 1);
        forEachInOrder(count, threadCountFor(plan.options.threads), [&](std::int64_t item, int) -> Sequel {
            return [&, item, tensor = feed.item(first + item)] {
                progress.report(i * count + item, inputCount * count);
                writer.writeTensor(series, tensor);
                return true;
            };
        });
    }
    for (const Override& given : plan.options.overrides)
        writer.writeTensor(writer.addSeries(RecordWriter::Role::Intermediate,
                                            document.valueAt(given.value).key, given.value, false),
                           given.tensor);
    writer.writeItemsDone(plan.firstItem, 0);
    return readRecords(path);
}

RunPlan withRecordedInputs(RunPlan plan, const RunResult& given)
{
    for (std::size_t i = 0; i < given.intermediates.size(); ++i)
        plan.options.overrides[i].tensor = given.intermediates[i]->tensor;
    plan.inputs.clear();
    for (const EntryPtr& entry : given.inputs) {
        const FeedPtr written = entry->feed ? entry->feed : feedOf(entry->tensor);
        plan.inputs.push_back(
            feedOf(plan.firstItem + written->count(), [written, first = plan.firstItem](std::int64_t index) {
                return written->item(index - first);
            }));
    }
    return plan;
}

} // namespace

RunResult runInWorker(const Document& document, const QString& source, const RunPlan& plan,
                      const QString& folder, const Progress& progress)
{
    const RunResult given = recordInputs(folder + "/inputs", document, plan, progress.part(0, 1, 10));
    const RunRequest request{source, withRecordedInputs(plan, given), folder + "/result"};
    QString trouble;
    try {
        Worker{modelCrashMessage, progress.part(1, 9, 10), true, folder}.call(request);
    } catch (const Error& error) {
        if (!QFile::exists(request.resultPath))
            throw;
        trouble = error.message();
    }
    RunResult result = readRecords(request.resultPath, progress.part(1, 0, 1));
    result.inputs = given.inputs;
    result.values.insert(given.values.begin(), given.values.end());
    if (result.error.isEmpty())
        result.error = trouble;
    return result;
}

QString modelCrashMessage()
{
    return Tr::tr("The process that ran the model ended unexpectedly, perhaps for lack of memory.");
}

} // namespace netloupe
