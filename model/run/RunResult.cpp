#include "model/run/RunResult.h"

#include <QSet>

namespace netloupe {

std::chrono::nanoseconds RunResult::totalTime() const
{
    // A node such as WHILE includes the time of its body, so each model counts its first graph only.
    std::chrono::nanoseconds total{};
    Place counted;
    for (const auto& [place, time] : times) {
        if (place.model != counted.model)
            counted = place;
        if (place.graph == counted.graph)
            total += time;
    }
    return total;
}

Entries RunResult::entriesToSave(bool all) const
{
    Entries chosen = all ? intermediates : Entries();
    chosen.insert(chosen.end(), outputs.begin(), outputs.end());
    QSet<QString> seen;
    std::erase_if(chosen, [&](const EntryPtr& entry) {
        const bool repeated = seen.contains(entry->key);
        seen.insert(entry->key);
        return repeated || kindOf(entry->tensor.type) == TypeKind::Opaque;
    });
    return chosen;
}

} // namespace netloupe
