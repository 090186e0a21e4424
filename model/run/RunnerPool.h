#pragma once

#include "model/core/Progress.h"
#include "model/run/Runner.h"

#include <functional>

namespace netloupe {

/// Whether a result may depend on the items before it, carried inputs apart.
bool mayRememberItems(const Document& document);

/// How many copies of these models can run at once: one for each thread, as far as memory allows.
int copiesThatFit(std::initializer_list<const Document*> documents, const RunnerOptions& options);

/// Runs items side by side, each on one core. A model with state gets them in turn, on all cores.
class RunnerPool {
public:
    using Make = std::function<std::unique_ptr<Runner>(const RunnerOptions&)>;
    using Body = std::function<void(std::int64_t index, int thread, Runner&)>;

    RunnerPool(const Document& document, Make make, RunnerOptions options, bool hasState);

    /// `thread` is below this.
    int size() const { return int(m_runners.size()); }
    /// Made on first use.
    Runner& at(int thread);
    /// State starts afresh with each call.
    void forEach(std::int64_t count, const Progress& progress, const Body& body);

private:
    Make m_make;
    RunnerOptions m_options;
    std::vector<std::unique_ptr<Runner>> m_runners;
};

} // namespace netloupe
