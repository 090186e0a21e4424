#include "model/run/RunnerPool.h"

#include "model/core/Parallel.h"

#include "model/run/Carry.h"
#include <algorithm>

namespace netloupe {

bool mayRememberItems(const Document& document)
{
    // The Signal operators keep what they have heard, and a seeded generator its place.
    const auto remembers = [](const Node& node) {
        const QString& name = node.op->name;
        return name.startsWith(u"Signal") || name.startsWith(u"Random") || name == u"Bernoulli" ||
               name == u"Multinomial";
    };
    return hasVariables(document) || std::ranges::any_of(document.models, [&](const Model& model) {
               return std::ranges::any_of(model.graphs, [&](const Graph& graph) {
                   return std::ranges::any_of(graph.nodes, remembers);
               });
           });
}

int copiesThatFit(std::initializer_list<const Document*> documents, const RunnerOptions& options)
{
    // Each has a copy of the weights, and activations of its own.
    constexpr double maxBytes = 1 << 30;
    double bytes = 1;
    for (const Document* document : documents) {
        for (const Model& model : document->models) {
            for (const Graph& graph : model.graphs) {
                for (const Value& value : graph.values)
                    bytes += double(storedSize(value.tensor.type, value.tensor.count()));
            }
        }
    }
    return options.memoryLimit > 0
               ? 1
               : int(std::clamp<double>(maxBytes / bytes, 1, threadCountFor(options.threads)));
}

RunnerPool::RunnerPool(const Document& document, Make make, RunnerOptions options, bool hasState)
    : m_make(std::move(make)), m_options(std::move(options)),
      m_runners(hasState ? 1 : copiesThatFit({&document}, m_options))
{
    m_options.threads = threadCountFor(m_options.threads) / size();
}

Runner& RunnerPool::at(int thread)
{
    if (!m_runners[thread])
        m_runners[thread] = m_make(m_options);
    return *m_runners[thread];
}

void RunnerPool::forEach(std::int64_t count, const Progress& progress, const Body& body)
{
    if (m_runners[0])
        m_runners[0]->resetState();
    forEachInParallel(count, size(), [&](std::int64_t index, int thread) {
        if (thread == 0)
            progress.report(index, count);
        body(index, thread, at(thread));
    });
}

} // namespace netloupe
