#pragma once

#include "runtime/engine/Session.h"

namespace netloupe::interpreter {

/// Runs one graph of one model of a document. The document, the machine and the options outlive it.
class ModelRunner {
public:
    ModelRunner(const Document& document, int model, int graph, Machine& machine,
                const RunnerOptions& options);

    /// As Runner::run. What depends on an input without values is left out, as after a node that failed.
    std::vector<Tensor> run(std::span<const Tensor> inputs, RunObserver* observer);
    void resetState() { m_session.resetState(); }

    /// Whether the last run was ended early by the options or the observer.
    bool hasStopped() const { return m_hasStopped; }
    /// What the last run gave, even if it failed: an output that it did not reach has no values.
    std::vector<Tensor> outputs();

private:
    void checkMemory(std::span<const Tensor> inputs);

    Session m_session;
    int m_graph;
    std::optional<std::vector<Shape>> m_checkedShapes;
    bool m_hasStarted = false;
    bool m_hasStopped = false;
};

/// The names of the model's operators that have no kernel are added to `names`, each once.
void addUnsupportedOperators(const Model& model, QStringList& names);

} // namespace netloupe::interpreter
