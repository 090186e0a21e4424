#pragma once

#include "io/run/RunRequest.h"
#include "model/compare/Comparison.h"

namespace netloupe {

// clang-format off
inline auto wireFields(ComparisonResult::Row& v) { return std::tie(v.difference, v.worstItem, v.order, v.fault, v.feeding); }
inline auto wireFields(ComparisonResult& v) { return std::tie(v.rows, v.itemCount, v.worstItems, v.changedItems, v.changedCount, v.hits, v.labelledItems, v.error); }
// clang-format on

struct ComparisonRequest {
    static constexpr const char* name = "compare";
    /// Without the watched tensors, which are recorded in a file.
    using Reply = ComparisonResult;

    struct Member {
        QString key;
        int output = -1;
        /// Null on a side that runs.
        EntryPtr entry;

        auto wireFields() { return std::tie(key, output, entry); }
    };

    struct OneSide {
        ComparedSide::Kind kind{};
        QString source;
        QString name;
        QString signature;
        Arithmetic arithmetic{};
        /// By pair.
        std::vector<Member> members;

        auto wireFields() { return std::tie(kind, source, name, signature, arithmetic, members); }
    };

    /// Its own sides stay behind.
    Comparison comparison;
    std::array<OneSide, 2> sides;
    QString watchedPath;

    auto wireFields()
    {
        return std::tie(comparison.pairs, comparison.plan, comparison.feedLength, comparison.layoutsDiffer,
                        comparison.isIsolated, comparison.tolerance, comparison.trueClasses,
                        comparison.watchedItem, sides, watchedPath);
    }
};

/// `sources` open the sides that run. The watched tensors lie in a file of the scratch folder `folder`, which
/// may be deleted afterwards. Throws Error.
ComparisonResult compareInWorker(const Comparison& comparison, const std::array<QString, 2>& sources,
                                 const QString& folder, const Progress& progress);

/// The worker's part of that.
ComparisonResult answerComparison(const ComparisonRequest& request, const RunnerFactory& makeRunner,
                                  const Progress& progress);

} // namespace netloupe
