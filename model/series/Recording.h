#pragma once

#include "model/core/Progress.h"
#include "model/document/Document.h"
#include "model/input/Stream.h"
#include "model/run/Labels.h"
#include "model/series/Trace.h"

namespace netloupe {

constexpr std::int64_t maxTraces = 32;

/// A tensor's rows as named series, and what its file says that they lie along.
struct Recording {
    /// Each along the first of `axes`.
    std::vector<Trace> traces;
    /// The likeliest first. One is the index.
    std::vector<TraceAxis> axes;
};

/// Whether the shape has rows of few enough values, without its axes of size 1.
bool canBeRecording(const Shape& shape);
/// Whether the entry says enough of itself to be taken for one.
bool looksRecorded(const Entry& entry);

/// The fields have one length, and are one entry or those of a compound. With a `document`, what lies beside
/// them counts too. It may read the file.
Recording recordingOf(const Entries& fields, const Document* document);

/// The outputs for the windows of a stream from `firstItem` on, each at the middle of its window along
/// `along`. Of many values in an item, those with the highest peaks are taken.
Recording recordingOfOutputs(const Entry& outputs, const Labels& labels, const Stream& stream,
                             std::int64_t firstItem, const TraceAxis& along, const Progress& progress = {});

} // namespace netloupe
