#pragma once

#include "io/worker/WireTypes.h"
#include "model/core/Progress.h"
#include "model/run/RunPlan.h"
#include "model/run/RunResult.h"

namespace netloupe {

// clang-format off
inline auto wireFields(Override& v) { return std::tie(v.value, v.tensor); }
inline auto wireFields(RunnerOptions& v) { return std::tie(v.signature, v.threads, v.memoryLimit, v.lastNode, v.stopAtNonFinite, v.overrides, v.arithmetic); }
inline auto wireFields(RunPlan& v) { return std::tie(v.options, v.inputs, v.isFeed, v.firstItem, v.itemCount, v.carries, v.resetsState, v.keepsAll, v.recordsOnlyLastItem, v.kept); }
// clang-format on

/// The worker records the run in a file, so what came before a crash is there too.
struct RunRequest {
    static constexpr const char* name = "run";
    using Reply = std::tuple<>;

    QString source;
    RunPlan plan;
    QString resultPath;

    auto wireFields() { return std::tie(source, plan, resultPath); }
};

/// `source` opens `document`: it is its path, or that of a copy with its edits. The result's tensors lie in
/// files of the scratch folder `folder`, which may be deleted afterwards. Throws Error if the run cannot
/// start.
RunResult runInWorker(const Document& document, const QString& source, const RunPlan& plan,
                      const QString& folder, const Progress& progress);

/// The message for a crash while a model runs.
QString modelCrashMessage();

} // namespace netloupe
