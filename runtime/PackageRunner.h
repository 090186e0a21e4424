#pragma once

#include "runtime/ModelRunner.h"

namespace netloupe::interpreter {

/// Runs the models of a package in the order that their edges need, converting values on the way.
class PackageRunner {
public:
    /// The arguments outlive it. Throws Error for an input that is fed twice or not at all, for an edge whose
    /// ends cannot be converted, and for a cycle.
    PackageRunner(const Document& document, Machine& machine, const RunnerOptions& options);

    /// As Runner::run.
    std::vector<Tensor> run(std::span<const Tensor> inputs, RunObserver* observer);
    void resetState();

private:
    /// Where an input gets its values: a package input by position, or another graph's output.
    using Origin = std::variant<std::monostate, int, PackagePort>;

    /// One graph of one model.
    struct Stage {
        int model = 0;
        int graph = 0;
        std::vector<Origin> origins;
        std::unique_ptr<ModelRunner> runner;
        std::vector<Tensor> outputs;
    };

    Stage& stageOf(const PackagePort& port);
    const Value& inputAt(const PackagePort& port) const;
    const Value& outputAt(const PackagePort& port) const;
    void connect(const Origin& origin, const PackagePort& to);
    void sortStages();
    Tensor carried(const PackagePort& from, const PackagePort& to);

    const Document& m_document;
    std::map<std::pair<int, int>, Stage> m_stages;
    std::vector<Stage*> m_order;
};

} // namespace netloupe::interpreter
