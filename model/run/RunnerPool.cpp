#include "model/run/RunnerPool.h"

#include "model/core/Parallel.h"

#include <algorithm>

namespace netloupe {

RunnerPool::RunnerPool(const Document& document, Make make, RunnerOptions options, bool hasState)
    : m_make(std::move(make)), m_options(std::move(options))
{
    // Each runner has a copy of the weights, and activations of its own.
    constexpr double maxBytes = 1 << 30;
    double bytes = 1;
    for (const Model& model : document.models) {
        for (const Graph& graph : model.graphs) {
            for (const Value& value : graph.values)
                bytes += double(storedSize(value.tensor.type, value.tensor.count()));
        }
    }
    const int threads = threadCountFor(m_options.threads);
    m_runners.resize(hasState || m_options.memoryLimit > 0
                         ? 1
                         : std::size_t(std::clamp<double>(maxBytes / bytes, 1, threads)));
    m_options.threads = threads / size();
}

void RunnerPool::forEach(std::int64_t count, const Progress& progress, const Body& body)
{
    if (m_runners[0])
        m_runners[0]->resetState();
    forEachInParallel(count, size(), [&](std::int64_t index, int thread) {
        if (thread == 0)
            progress.report(index, count);
        if (!m_runners[thread])
            m_runners[thread] = m_make(m_options);
        body(index, thread, *m_runners[thread]);
    });
}

} // namespace netloupe
