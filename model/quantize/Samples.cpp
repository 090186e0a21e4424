#include "model/quantize/Samples.h"

#include "model/core/Error.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Statistics.h"

#include <atomic>

namespace netloupe::quantize {
namespace {

class VisitingObserver final : public RunObserver {
public:
    VisitingObserver(const std::vector<int>& positions, const WatchedRunners::Visit& visit)
        : m_positions(positions), m_visit(visit)
    {
    }

    bool wants(const Place& value) const override
    {
        return value.graph == 0 && m_positions[value.value] >= 0;
    }
    void valueComputed(const Place& value, const Tensor& tensor) override
    {
        m_visit(m_positions[value.value], tensor);
    }
    void nodeFinished(const Place&, std::chrono::nanoseconds) override {}

private:
    const std::vector<int>& m_positions;
    const WatchedRunners::Visit& m_visit;
};

/// Evenly spread, since a set may be sorted by class. State needs neighbours instead.
Shape someOf(const Shape& indices, std::int64_t wanted, bool areNeighbours)
{
    const std::int64_t count = std::min(wanted, std::ssize(indices));
    Shape chosen;
    for (std::int64_t i = 0; i < count; ++i)
        chosen.push_back(indices[areNeighbours ? i : i * std::ssize(indices) / count]);
    return chosen;
}

std::int64_t positionAmong(const Shape& sorted, std::int64_t index)
{
    const auto found = std::ranges::lower_bound(sorted, index);
    return found != sorted.end() && *found == index ? found - sorted.begin() : -1;
}

bool haveSameValues(const Sample& first, const Sample& second)
{
    return std::ranges::equal(first, second, [](const Tensor& a, const Tensor& b) {
        const Array valuesOfA = a.read();
        const Array valuesOfB = b.read();
        return valuesOfA.bytes == valuesOfB.bytes && valuesOfA.strings == valuesOfB.strings;
    });
}

} // namespace

WatchedRunners::WatchedRunners(const Revision& revision, const RevisionRunnerFactory& makeRunner,
                               const RunPlan& plan, const std::vector<int>& watched, bool hasState)
    : m_document(revision.document),
      m_pool(
          *m_document, [=](const RunnerOptions& options) { return makeRunner(revision, options); },
          {.threads = plan.options.threads, .memoryLimit = plan.options.memoryLimit}, hasState),
      m_resetsState(plan.resetsState), m_positions(m_document->models[0].graphs[0].values.size(), -1)
{
    for (int position = 0; position < std::ssize(watched); ++position)
        m_positions[watched[position]] = position;
}

std::vector<Tensor> WatchedRunners::run(Runner& runner, const Sample& sample, const Visit& visit) const
{
    const Graph& graph = m_document->models[0].graphs[0];
    Sample inputs = sample;
    for (std::size_t port = 0; port < inputs.size(); ++port) {
        const Tensor& declared = graph.values[graph.inputs[port]].tensor;
        if (declared.quantization.isSet() && inputs[port].type != declared.type)
            inputs[port] = quantized(inputs[port], declared.type, declared.quantization);
        if (const int position = m_positions[graph.inputs[port]]; position >= 0)
            visit(position, inputs[port]);
    }
    if (m_resetsState)
        runner.resetState();
    VisitingObserver observer(m_positions, visit);
    return runner.run(inputs, &observer);
}

Samples::Samples(const Document& document, RunPlan plan, std::int64_t maxFitting)
    : m_plan(std::move(plan)), m_ports(portsOf(document).inputs),
      m_hasState(!m_plan.resetsState && (!m_plan.carries.empty() || hasVariables(document)))
{
    constexpr std::int64_t share = 5;
    constexpr std::int64_t maxKeptHeldOut = 32;
    // With state, only what is kept can be run again.
    const std::int64_t held = m_hasState ? std::min(count() / share, maxKeptHeldOut) : count() / share;
    Shape calibrating;
    for (std::int64_t index = 0; index < count(); ++index) {
        // The middle of each five keeps clear of both ends of a class.
        const bool isHeld = m_hasState ? index >= count() - held : index % share == 2 && index / share < held;
        if (isHeld || held == 0)
            m_heldOutIndices.push_back(index);
        if (!isHeld)
            calibrating.push_back(index);
    }
    m_fittingIndices = someOf(calibrating, maxFitting, m_hasState);
    m_keptHeldOutIndices = someOf(m_heldOutIndices, maxKeptHeldOut, m_hasState);
    fitting.resize(m_fittingIndices.size());
    heldOut.resize(m_keptHeldOutIndices.size());
}

bool Samples::calibrates(std::int64_t index) const
{
    return std::ssize(m_heldOutIndices) == count() || positionAmong(m_heldOutIndices, index) < 0;
}

Sample Samples::checkedSample(std::int64_t index, const Sample& first) const
{
    Sample sample = m_plan.inputsAt(index);
    for (std::size_t port = 0; port < sample.size(); ++port) {
        Tensor& tensor = sample[port];
        const QString& key = m_ports[port].value.key;
        if (!first.empty() && tensor.shape != first[port].shape)
            fail(Tr::tr("Sample %1 has the shape %2 for \"%3\", but the first has %4. Give the input one "
                        "shape (--input-shape)."),
                 m_plan.firstItem + index, tensor.shape, key, first[port].shape);
        tensor = Tensor::fromArray(tensor.read(), tensor.quantization);
        if (kindOf(tensor.type) != TypeKind::Float)
            continue;
        if (const Statistics found = statisticsOf(tensor); found.finite() != found.count)
            fail(Tr::tr("Sample %1 holds NaN or infinity in \"%2\". Leave it out."), m_plan.firstItem + index,
                 key);
    }
    return sample;
}

void Samples::readAll(WatchedRunners& runners, const Progress& progress,
                      const std::function<void(int, std::size_t, const Tensor&)>& visit)
{
    const Sample first = checkedSample(0, {});
    std::atomic<bool> doDiffer = count() == 1 && std::ranges::any_of(first, [](const Tensor& tensor) {
                                     return isNumeric(tensor.type) && statisticsOf(tensor).deviation > 0;
                                 });
    CarriedState state(m_hasState ? m_plan.carries : std::vector<Carry>(), m_ports);
    runners.pool().forEach(count(), progress, [&](std::int64_t index, int thread, Runner& runner) {
        Sample sample = checkedSample(index, first);
        if (!doDiffer && !haveSameValues(sample, first))
            doDiffer = true;
        if (m_hasState)
            state.giveTo(sample);
        if (const std::int64_t position = positionAmong(m_fittingIndices, index); position >= 0)
            fitting[position] = sample;
        if (const std::int64_t position = positionAmong(m_keptHeldOutIndices, index); position >= 0)
            heldOut[position] = sample;
        const bool counts = calibrates(index);
        if (!counts && !m_hasState)
            return;
        const std::vector<Tensor> outputs =
            runners.run(runner, sample, [&](std::size_t watched, const Tensor& tensor) {
                if (counts)
                    visit(thread, watched, tensor);
            });
        if (m_hasState)
            state.takeFrom(outputs);
    });
    if (!doDiffer)
        fail(Tr::tr("The samples are all alike, so they do not show the range of any tensor. Give a hundred "
                    "or so that are like "
                    "what the model will see."));
}

std::span<const float> floatsOf(const Tensor& tensor, std::vector<float>& buffer)
{
    const std::int64_t count = tensor.count();
    if (std::ssize(buffer) < count)
        buffer.resize(count);
    const Tensor real =
        tensor.type == ElementType::Float32 ? tensor : converted(realValues(tensor), ElementType::Float32);
    real.readRange(0, count, reinterpret_cast<std::byte*>(buffer.data()));
    return std::span(buffer).first(count);
}

} // namespace netloupe::quantize
