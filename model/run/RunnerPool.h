#pragma once

#include "model/core/Progress.h"
#include "model/run/Runner.h"

#include "model/document/Document.h"
#include <functional>

namespace netloupe {

/// Runs items side by side, each on one core. A model with state gets them in turn, on all cores.
class RunnerPool {
public:
    using Make = std::function<std::unique_ptr<Runner>(const RunnerOptions&)>;
    using Body = std::function<void(std::int64_t index, int thread, Runner&)>;

    RunnerPool(const Document& document, Make make, RunnerOptions options, bool hasState);

    /// `thread` is below this.
    int size() const { return int(m_runners.size()); }
    /// State starts afresh with each call.
    void forEach(std::int64_t count, const Progress& progress, const Body& body);

private:
    Make m_make;
    RunnerOptions m_options;
    std::vector<std::unique_ptr<Runner>> m_runners;
};

} // namespace netloupe
