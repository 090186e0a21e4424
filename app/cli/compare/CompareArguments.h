#pragma once

#include "app/cli/run/RunArguments.h"
#include "model/compare/Metric.h"
#include "model/compare/SidePairing.h"

namespace netloupe::cli {

/// The flags of `netloupe-cli compare`.
struct CompareArguments {
    /// A bound that every compared tensor's figure must keep.
    struct Limit {
        const Metric* metric;
        double bound;
        bool isLowest;
    };

    std::array<QString, 2> sources;
    /// Those that it shares with `run`.
    RunArguments run;
    /// One for both sides, or one for each.
    std::vector<Arithmetic> arithmetics;
    std::vector<KeyPair> pairs;
    bool isIsolated = false;
    bool comparesWeights = false;
    bool listsChanges = false;
    bool onlyOutputs = false;
    QString truth;

    std::vector<Limit> limits;
    bool needsExact = false;
    bool needsAllPaired = false;
    std::optional<double> maxAccuracyDrop;

    const Metric* order = nullptr;
    bool csv = false;

    bool hasChecks() const
    {
        return run.absoluteTolerance || run.relativeTolerance || !limits.empty() || needsExact ||
               needsAllPaired || maxAccuracyDrop;
    }
};

/// Compares as the flags say, prints the result and gives the exit status.
int executeCompare(const CompareArguments& arguments);

} // namespace netloupe::cli
