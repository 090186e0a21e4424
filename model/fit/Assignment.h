#pragma once

#include "model/core/Progress.h"
#include "model/document/Document.h"
#include "model/rules/Refusals.h"

// Which nodes a target takes, and where the others run.
namespace netloupe {

struct RefusedNode {
    Place node;
    Refusal why;
};

struct Assignment {
    /// In place of a partition's number.
    enum Elsewhere : std::int8_t {
        /// It only unpacks a constant.
        Unpacked = -1,
        /// It breaks no rule, but lies outside what the target takes.
        Stranded = -2,
        FallsBack = -3,
        CannotRun = -4,
    };

    /// By graph and node.
    std::vector<std::vector<int>> partitions;
    int partitionCount = 0;
    std::vector<RefusedNode> refused;
    /// Why nodes are stranded, if any are.
    QString strandedReason;
    /// The target's compiler has been over the model.
    bool isCompiled = false;

    std::int64_t count(Elsewhere where) const;
    std::int64_t countOnCpu() const { return count(Stranded) + count(FallsBack); }
};

Assignment assignNodes(const Model& model, Target target, const Progress& progress = {});

} // namespace netloupe
