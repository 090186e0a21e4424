#pragma once

#include "model/document/Document.h"

#include "model/input/Stream.h"
#include <chrono>
#include <map>
#include <optional>

namespace netloupe {

/// What a run computed, read lazily from its records. Entries are feeds where several items were run, and for
/// values that a loop computed several times.
struct RunResult {
    Entries inputs;
    /// In the order of the output ports, without those that the run did not reach.
    Entries outputs;
    /// The kept node outputs in the order of their computation; outputs that nodes compute are among them.
    Entries intermediates;
    /// All of the above, by the value that they stand for.
    std::map<Place, EntryPtr> values;
    /// By node, summed over items and passes.
    std::map<Place, std::chrono::nanoseconds> times;
    std::int64_t firstItem = 0;
    std::int64_t finishedItems = 0;
    /// Set by the caller, from its plan.
    std::optional<Stream> stream;
    /// Set by the caller for a stream that was too long to keep all values: those of one window, from a later
    /// run.
    struct Window {
        std::int64_t item = -1;
        std::map<Place, EntryPtr> values;
    };
    std::optional<Window> window;
    /// Why the run stopped early; empty if it did not.
    QString error;
    /// The node at which it stopped, where that is known.
    Place errorPlace;
    /// The first value that was too large for the arithmetic, as a sentence, and its node.
    QString overflow;
    Place overflowPlace;

    /// Null if the run did not reach it.
    EntryPtr outputNamed(const QString& key) const;
    /// What is kept of a value, or else its part of `window` if that is this item's. Null if there is
    /// neither.
    EntryPtr valueAt(const Place& value, std::int64_t item) const;
    /// Whether `window` is set, but not for this item. One past the run's end stands for its last.
    bool lacksWindow(std::int64_t item) const;
    std::chrono::nanoseconds totalTime() const;
    /// The outputs, and with `all` the intermediates first, each key once. The passes of a loop are stacked
    /// along a first axis, or left out with a warning if their shapes differ.
    /// Each says which operator of `document` computed it, and how long that took.
    Entries entriesToSave(const Document& document, bool all, bool asRealValues, QStringList& warnings) const;
};

/// For people: `340 µs`, `12.5 ms`.
QString durationText(std::chrono::nanoseconds time);

using RunResultPtr = std::shared_ptr<const RunResult>;

} // namespace netloupe
