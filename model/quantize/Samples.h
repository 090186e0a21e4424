#pragma once

#include "model/document/Ports.h"
#include "model/edit/Revision.h"
#include "model/run/RunPlan.h"
#include "model/run/RunnerPool.h"

// The user's samples, and running models on them. Failures throw Error.
namespace netloupe {

using RevisionRunnerFactory = std::function<std::unique_ptr<Runner>(const Revision&, const RunnerOptions&)>;

namespace quantize {

using Sample = std::vector<Tensor>;

/// One model's runners, which show some values of its main graph to a function.
class WatchedRunners {
public:
    /// Gets the position among the watched values, and a tensor that is valid during the call only.
    using Visit = std::function<void(std::size_t watched, const Tensor&)>;

    WatchedRunners(const Revision& revision, const RevisionRunnerFactory& makeRunner, const RunPlan& plan,
                   const std::vector<int>& watched, bool hasState);

    RunnerPool& pool() { return m_pool; }
    /// Real inputs are rounded for integer ports. Gives the outputs.
    std::vector<Tensor> run(Runner& runner, const Sample& sample, const Visit& visit) const;

private:
    DocumentPtr m_document;
    RunnerPool m_pool;
    bool m_resetsState;
    /// By value; -1 where it is not watched.
    std::vector<int> m_positions;
};

/// Parts the samples into those that calibrate and those that are held out, and keeps some of each in memory.
class Samples {
public:
    Samples(const Document& document, RunPlan plan, std::int64_t maxFitting);

    const RunPlan& plan() const { return m_plan; }
    bool hasState() const { return m_hasState; }
    std::int64_t count() const { return m_plan.itemCount; }
    /// Their indices in the plan, in rising order. Too few samples are both.
    const Shape& heldOutIndices() const { return m_heldOutIndices; }
    bool calibrates(std::int64_t index) const;

    /// Checks each sample, keeps its own, and shows the watched values of those that calibrate.
    void readAll(WatchedRunners& runners, const Progress& progress,
                 const std::function<void(int thread, std::size_t watched, const Tensor&)>& visit);

    /// These are filled by readAll(), with any carried state in its place.
    std::vector<Sample> fitting;
    std::vector<Sample> heldOut;

private:
    Sample checkedSample(std::int64_t index, const Sample& first) const;

    RunPlan m_plan;
    std::vector<Port> m_ports;
    bool m_hasState;
    Shape m_heldOutIndices;
    Shape m_keptHeldOutIndices;
    Shape m_fittingIndices;
};

/// The tensor's real values. The span is valid until `buffer` changes.
std::span<const float> floatsOf(const Tensor& tensor, std::vector<float>& buffer);

} // namespace quantize
} // namespace netloupe
