#include "widgets/series/SeriesSources.h"

#include "model/core/Parallel.h"
#include "model/document/Keys.h"
#include "model/document/Records.h"
#include "model/run/ClassEvidence.h"
#include <cmath>

namespace netloupe {
namespace {

Recording recordingOfStream(const Document& document, const RunResult& run, const Entry& outputs,
                            const TraceAxis& along, const std::function<Labels()>& givenLabels,
                            const Progress& progress)
{
    Labels labels;
    const std::optional<Place> place = findValue(document, outputs.key);
    if (place && run.outputNamed(outputs.key))
        labels =
            givenLabels
                ? givenLabels()
                : ownLabelsOf(document, *place,
                              classCountOf({outputs.tensor.shape.begin() + 1, outputs.tensor.shape.end()}));
    return recordingOfOutputs(outputs, labels, run.stream.value_or(Stream()), run.firstItem, along, progress);
}

bool isOfStream(const RunResultPtr& run, const Entry& entry)
{
    return run && run->stream && entry.feed && entry.feed->count() == run->finishedItems;
}

/// With a typed slice, what the file says of its axes no longer holds.
Entries fieldsOf(const TensorFrame& frame)
{
    if (!frame.origin.fields.empty())
        return frame.origin.fields;
    Entry whole = frame.isSliced && !frame.feed ? Entry{.name = frame.entry->name, .tensor = frame.stored}
                                                : *frame.entry;
    if (!frame.showsRealValues)
        whole.tensor.quantization = {};
    return {sharedEntry(std::move(whole))};
}

std::vector<Trace> tracesOf(const AddedSeries& added, const Progress& progress)
{
    const std::optional<Place> value = added.run ? findValue(*added.document, added.key) : std::nullopt;
    const EntryPtr entry = value && added.run->values.contains(*value)
                               ? added.run->values.at(*value)
                               : findEntry(*added.document, added.key);
    if (!entry)
        return {};
    if (const std::optional<Stream> stream = added.run ? added.run->stream : std::nullopt;
        stream && isOfStream(added.run, *entry))
        return recordingOfStream(*added.document, *added.run, *entry,
                                 recordingOf({stream->recording}, nullptr).axes[0], {}, progress)
            .traces;
    return recordingOf(entry->kind == compoundKind ? fieldsOfRecords({entry}) : Entries{entry},
                       added.document.get())
        .traces;
}

/// So that lines in ms and in s, or from two dates on, can share the axis.
TraceAxis inUnitOf(TraceAxis x, const TraceAxis& first)
{
    const double factor = x.quantity.secondsPerUnit() / first.quantity.secondsPerUnit();
    if (!std::isnormal(factor))
        return x;
    x.quantity = first.quantity;
    x.start *= factor;
    x.step *= factor;
    x.factor *= factor;
    if (x.epoch && first.epoch)
        x.offset = (*x.epoch - *first.epoch) / first.quantity.secondsPerUnit();
    return x;
}

} // namespace

bool isOfStream(const TensorFrame& frame)
{
    return frame.entry && isOfStream(frame.origin.run, *frame.entry);
}

SeriesContents seriesContentsOf(const SeriesRequest& request, const Progress& progress)
{
    const TensorFrame& frame = request.frame;
    const std::optional<Stream> stream = isOfStream(frame) ? frame.origin.run->stream : std::nullopt;
    Recording own =
        stream ? recordingOf({stream->recording}, nullptr)
               : recordingOf(fieldsOf(frame), frame.isSliced ? nullptr : frame.origin.file.lock().get());
    // A difference's own time column is one of differences too.
    if (frame.origin.minuend && !frame.isSliced)
        own.axes = recordingOf({frame.origin.minuend}, frame.origin.file.lock().get()).axes;
    SeriesContents contents{.indexChoice = int(own.axes.size()) - 1};
    std::vector<TraceAxis> axes = own.axes;
    if (request.rate > 0)
        axes.back() = TraceAxis::ofRate(request.rate);
    for (const Trace& trace : own.traces.size() > 1 && !stream ? own.traces : std::vector<Trace>())
        axes.push_back({trace.quantity, trace.values});
    for (const TraceAxis& axis : axes)
        contents.xChoices << axis.quantity.label();
    const int choice = std::min(request.xChoice, int(axes.size()) - 1);
    const TraceAxis& x = axes[choice];

    std::vector<Trace> traces;
    const auto add = [&](const std::vector<Trace>& more, int source, int lane) {
        for (int column = 0; column < std::ssize(more); ++column) {
            traces.push_back(more[column]);
            contents.lines.push_back({nullptr, source, column, {lane}});
        }
    };
    add(own.traces, stream ? -1 : 0, 0);
    for (Trace& trace : traces)
        trace.x = x;
    if (const int asX = choice - int(own.axes.size()); asX >= 0)
        contents.lines[asX].place.isShown = false;
    if (stream)
        add(recordingOfStream(*frame.origin.document, *frame.origin.run, *frame.entry, x, frame.origin.labels,
                              progress.part(0, 0, 1))
                .traces,
            0, 1);
    for (int source = 0; source < std::ssize(request.added); ++source) {
        std::vector<Trace> more = tracesOf(request.added[source], progress.part(0, 0, 1));
        // One that has only an index lies along the same x if it is as long.
        for (Trace& trace : more) {
            const bool hasOwnX =
                trace.x.quantity.name != TraceAxis::ofIndex().quantity.name && choice < std::ssize(own.axes);
            trace.x =
                !hasOwnX && trace.values.count() == own.traces[0].values.count() ? x : inUnitOf(trace.x, x);
        }
        add(more, source + 1, stream ? 1 : 0);
    }
    forEachInParallel(std::ssize(traces), threadCountFor(0), [&](std::int64_t i, int) {
        contents.lines[i].summary =
            std::make_shared<const TraceSummary>(traces[i], progress.part(i, 1, std::ssize(traces)));
    });
    return contents;
}

} // namespace netloupe
