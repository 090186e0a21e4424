#pragma once

#include "model/input/InputRecipe.h"
#include "model/input/Stream.h"
#include "model/run/Carry.h"
#include "model/run/Runner.h"
#include <optional>

namespace netloupe {

struct RunResult;

/// Everything about a run but the document.
struct RunPlan {
    RunnerOptions options;
    /// One for each input port. A feed that is shorter than the others repeats its last item.
    std::vector<FeedPtr> inputs;
    /// Whether the results are feeds.
    bool isFeed = false;
    std::int64_t firstItem = 0;
    std::int64_t itemCount = 1;
    std::vector<Carry> carries;
    /// Variables and carried inputs start afresh for each item.
    bool resetsState = false;
    bool keepsAll = false;
    /// The items before the last run only for the state that they leave.
    bool recordsOnlyLastItem = false;
    /// The keys of the intermediates to keep otherwise.
    QStringList kept;
    /// That of the first input whose windows are the items. A runner does not get it.
    std::optional<Stream> stream;

    /// Takes the inputs, and plans to run all their items.
    void setInputs(const std::vector<PreparedInput>& prepared);
    /// Narrows the plan to one item, `3`, or a range with both ends, `3..7`. Throws Error if there are none
    /// such.
    void setItems(const QString& range);
    /// Ends each item after this node, and keeps the node's outputs.
    void endAfter(const Document& document, const Place& node);
    /// The inputs of the run's item number `index`, counted from firstItem.
    std::vector<Tensor> inputsAt(std::int64_t index) const;
};

/// Fits the recipe's data to a value as it would to an input, and tells the recipe what was assumed. Throws
/// Error if it does not fit or is a feed.
Override prepareOverride(const Document& document, const Place& value, const InputRecipe& recipe);

/// What keeping all values of one item would take, about. A value of unknown shape counts as the inputs do.
std::int64_t bytesOfActivations(const Document& document, const RunPlan& plan);
/// Up to this, the window keeps them for each window of a stream.
constexpr std::int64_t maxKeptStreamBytes = std::int64_t(1) << 29;

/// Computes all values of one item of `result` again, from the inputs that it recorded. A model that may have
/// a state also runs the items before it.
RunPlan planForItem(RunPlan plan, const Document& document, const RunResult& result, std::int64_t item);

/// Passes through a loop's body that are kept for each value and item.
constexpr int maxKeptPasses = 1000;

} // namespace netloupe
