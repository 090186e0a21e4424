#pragma once

#include "model/compare/Alignment.h"
#include "model/compare/Difference.h"
#include "model/compare/SidePairing.h"
#include "model/run/RunPlan.h"

namespace netloupe {

/// Members of A and B.
struct TensorPair {
    int a = -1;
    int b = -1;
    PairedBy how = PairedBy::Name;
    /// Otherwise it only feeds B.
    bool isMeasured = true;
};

/// What to compare. A is the reference.
struct Comparison {
    ComparedSide a;
    ComparedSide b;
    /// In A's order.
    std::vector<TensorPair> pairs;
    /// The inputs of A if it runs, else of B; of any type, since each model gets their real values.
    RunPlan plan;
    /// The items of the feeds, of which the plan may take some.
    std::int64_t feedLength = 1;
    /// Whether the formats put channels in different places.
    bool layoutsDiffer = false;
    /// Each operator of B is fed A's values.
    bool isIsolated = false;
    std::optional<Tolerance> tolerance;
    /// Empty, or the true class of each item of the feeds.
    Shape trueClasses;
    /// The item whose tensors go to the watcher.
    std::int64_t watchedItem = -1;

    /// Sets `pairs`, and plans all items of two sides that do not run. Throws Error if there are none, or B
    /// has an input that nothing could feed.
    void pairUp(const std::vector<KeyPair>& byHand = {}, const Progress& progress = {});
    /// Whether these are weights that a converter may have renamed and transposed.
    bool crossesFormats() const;
    void setPlan(RunPlan inputs);
    /// Narrows it to one item, and to those before it where a model carries state from one to the next.
    void watchOnly(std::int64_t item);
    /// The members of one side, 0 for A, that have no partner.
    std::vector<int> unpaired(int side) const;
    const ComparedSide& sideAt(int side) const { return side == 0 ? a : b; }
    bool isOutput(const TensorPair& pair) const
    {
        return a.members[pair.a].output >= 0 || b.members[pair.b].output >= 0;
    }
    /// The pair whose classes count for accuracy: the first output, or the only pair. -1 if there is none.
    int classifierPair() const;
};

/// Whether its operators can be fed one by one, which only our own interpreter allows.
bool canBeIsolated(const ComparedSide& side);

struct ComparisonResult {
    struct Row {
        Difference difference;
        std::int64_t worstItem = 0;
        /// How B's axes were put into A's order.
        AxisOrder order;
        /// Why some item could not be compared.
        QString fault;
        /// In isolation: what storing A's values in B's type and scale loses by itself.
        Difference feeding;
    };

    struct Item {
        std::int64_t index = 0;
        /// The lowest of its outputs.
        double sqnr = 0;
        /// What A and B chose; -1 if they are no classifiers.
        std::array<std::int64_t, 2> classes{-1, -1};
    };

    /// One for each pair.
    std::vector<Row> rows;
    std::int64_t itemCount = 0;
    /// A few, worst first.
    std::vector<Item> worstItems;
    /// The first of those for which A and B chose different classes, and how many there are in all.
    std::vector<Item> changedItems;
    std::int64_t changedCount = 0;
    /// By side: the items whose true class is the best, and those where it is among the best five.
    std::array<std::array<std::int64_t, 2>, 2> hits{};
    std::int64_t labelledItems = 0;
    /// Why a model stopped; the rows hold what came before.
    QString error;
    /// By pair, where they are kept: the real values of the watched item, both in A's layout.
    std::vector<std::array<Tensor, 2>> watched;
};

using RunnerFactory = std::function<std::unique_ptr<Runner>(DocumentPtr, const RunnerOptions&)>;
/// Gets a pair's index and its two tensors in A's order. Those of a running model are valid during the call
/// only.
using PairWatcher = std::function<void(std::size_t, const Tensor&, const Tensor&)>;

/// Holds the tensors of one item at a time. `makeRunner` is needed only if a side runs.
ComparisonResult compareSides(const Comparison& comparison, const RunnerFactory& makeRunner = {},
                              const Progress& progress = {}, const PairWatcher& watcher = {});

} // namespace netloupe
