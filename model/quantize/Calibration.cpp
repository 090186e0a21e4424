#include "model/quantize/Calibration.h"

#include "model/core/Error.h"
#include "model/edit/Quantizing.h"
#include "model/quantize/Patches.h"
#include "model/quantize/RangeSearch.h"
#include "model/run/Labels.h"
#include "model/tensor/Statistics.h"

#include "model/evaluate/ChosenClass.h"
#include <atomic>
#include <numeric>

namespace netloupe::quantize {
namespace {

/// As many as keep the activations of the layer-by-layer fit in bounds.
std::int64_t fittingCountFor(const Network& network)
{
    constexpr std::int64_t most = 64;
    constexpr std::int64_t least = 8;
    constexpr std::int64_t maxBytes = 192 << 20;
    std::vector<std::int64_t> changes(network.graph.nodes.size() + 1);
    for (const int value : network.activations) {
        if (network.users[value].empty())
            continue;
        changes[std::max(network.producers[value], 0)] += network.graph.values[value].tensor.count();
        changes[network.users[value].back() + 1] -= network.graph.values[value].tensor.count();
    }
    std::partial_sum(changes.begin(), changes.end(), changes.begin());
    std::int64_t perSample = std::ranges::max(changes) + 1;
    for (const int input : network.graph.inputs)
        perSample += 4 * network.graph.values[input].tensor.count();
    return std::clamp(maxBytes / perSample, least, most);
}

using Scores = std::vector<std::vector<float>>;

/// Of one value over some samples. What is not finite in the float model does not count.
struct ErrorSums {
    void add(const std::vector<float>& wanted, const std::vector<float>& given)
    {
        errors.resize(std::max(errors.size(), wanted.size()));
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            if (!std::isfinite(wanted[i]))
                continue;
            const double error = wanted[i] - (i < given.size() && std::isfinite(given[i]) ? given[i] : 0);
            signal += double(wanted[i]) * wanted[i];
            noise += error * error;
            errors[i] += error;
        }
        ++samples;
    }

    double sqnr(bool isCentred) const
    {
        const double rest =
            noise - (isCentred && samples > 1
                         ? std::inner_product(errors.begin(), errors.end(), errors.begin(), 0.0) / samples
                         : 0);
        return rest <= 0 ? highestSqnr
                         : std::clamp(10 * std::log10(signal / rest), -highestSqnr, highestSqnr);
    }

    double signal = 0;
    double noise = 0;
    double samples = 0;
    /// By element.
    std::vector<double> errors;
};

void addErrors(std::span<const Scores> wanted, std::span<const Scores> given, std::vector<ErrorSums>& sums)
{
    sums.resize(given[0].size());
    for (std::size_t sample = 0; sample < given.size(); ++sample) {
        for (std::size_t value = 0; value < sums.size(); ++value)
            sums[value].add(wanted[sample][value], given[sample][value]);
    }
}

double meanSqnr(std::span<const ErrorSums> sums, bool isCentred = false)
{
    double total = 0;
    for (const ErrorSums& each : sums)
        total += each.sqnr(isCentred);
    return total / double(sums.size());
}

/// The sums are those of measuredValuesOf().
Closeness closenessIn(std::span<const ErrorSums> sums)
{
    const std::size_t count = sums.size() / 2;
    return {meanSqnr(sums.first(count)), meanSqnr(sums.last(count)), meanSqnr(sums.last(count), true)};
}

/// The scored values and then the logits. Values keep the keys that they had in the network, and new ones
/// have none.
std::vector<int> measuredValuesOf(const Network& network, const Revision& revision)
{
    const std::vector<Value>& values = revision.document->models[0].graphs[0].values;
    std::vector<int> measured;
    for (const std::vector<int>* some : {&network.scored, &network.logits}) {
        for (const int value : *some)
            measured.push_back(int(std::ranges::find(values, network.graph.values[value].key, &Value::key) -
                                   values.begin()));
    }
    return measured;
}

} // namespace

Calibration::Calibration(const DocumentPtr& document, const edit::Quantize& blank, const RunPlan& plan,
                         const Tools& tools, const Progress& progress)
    : network(document, blank, tools.support, tools.makeRunner, plan),
      samples(*document, plan, fittingCountFor(network)), extremes(network.graph.values.size()),
      m_tools(tools), m_ties(network),
      m_runners(network.revision, tools.makeRunner, plan, network.activations, samples.hasState())
{
    std::vector<std::vector<ChannelExtremes>> byThread(m_runners.pool().size(), extremes);
    std::vector<std::vector<float>> buffers(byThread.size());
    samples.readAll(m_runners, progress, [&](int thread, std::size_t watched, const Tensor& tensor) {
        const int value = network.activations[watched];
        const int axis = m_ties.values[value].axis;
        if (axis >= 0 && tensor.shape != network.graph.values[value].tensor.shape)
            fail(Tr::tr(
                     "The shape of \"%1\" depends on the samples' values, so its layer cannot be quantised."),
                 network.graph.values[value].key);
        byThread[thread][value].add(floatsOf(tensor, buffers[thread]), tensor.shape, axis);
    });
    for (std::size_t value = 0; value < extremes.size(); ++value) {
        for (const std::vector<ChannelExtremes>& some : byThread)
            extremes[value].add(some[value]);
        const Tensor& tensor = network.graph.values[value].tensor;
        const bool isOfLayer = !network.users[value].empty() && network.roles[network.users[value][0]].layer;
        isFinite.push_back(extremes[value].isFinite &&
                           (!tensor.hasValues() || tensor.type != ElementType::Float32 || isOfLayer ||
                            !findNonFinite(tensor, 0)));
    }
    m_reference = scoresOf(network.revision, measuredValuesOf(network, network.revision), samples.heldOut,
                           progress.part(1, 0, 1));
    checkAgainstOriginal();
}

/// All that follows is measured against the simplified model, so that has to compute what the file does.
void Calibration::checkAgainstOriginal() const
{
    const Graph& graph = network.original->models[0].graphs[0];
    const bool hasHalves = std::ranges::any_of(
        graph.outputs, [&](int output) { return graph.values[output].tensor.type == ElementType::Float16; });
    const bool isHybrid = std::ranges::any_of(
        graph.values, [](const Value& value) { return value.tensor.quantization.isSet(); });
    const bool isRandom =
        std::ranges::any_of(graph.nodes, [](const Node& node) { return node.op->kind == "RANDOM"; });
    std::vector<int> scored;
    scored.reserve(network.scored.size());
    for (const int value : network.scored)
        scored.push_back(network.revision.models[0].graphs[0].values[value]);
    if (hasHalves || isHybrid || isRandom || std::ranges::count(scored, -1) > 0)
        return;
    constexpr double least = 40;
    std::vector<ErrorSums> sums;
    addErrors(m_reference,
              scoresOf({network.original, network.original}, scored, std::span(samples.heldOut).first(1), {}),
              sums);
    if (meanSqnr(sums) < least)
        fail(Tr::tr("The model computes other values once it is prepared for quantising. Export it with a "
                    "later opset."));
}

std::vector<Calibration::Scores> Calibration::scoresOf(const Revision& revision,
                                                       const std::vector<int>& scored,
                                                       std::span<const Sample> given,
                                                       const Progress& progress) const
{
    std::vector<Scores> scores(given.size(), Scores(scored.size()));
    WatchedRunners runners(revision, m_tools.makeRunner, samples.plan(), scored, samples.hasState());
    runners.pool().forEach(std::ssize(scores), progress, [&](std::int64_t sample, int, Runner& runner) {
        runners.run(runner, given[sample], [&](std::size_t output, const Tensor& tensor) {
            floatsOf(tensor, scores[sample][output]);
        });
        // A value that is listed twice is shown once, at its last place.
        for (std::size_t output = 0; output < scored.size(); ++output)
            scores[sample][output] =
                scores[sample]
                      [scored.rend() - std::ranges::find(scored.rbegin(), scored.rend(), scored[output]) - 1];
    });
    return scores;
}

Scheme Calibration::plainScheme(const Precisions::Wish& wish, bool equalizes) const
{
    Scheme scheme{{network, wish, isFinite}};
    scheme.factors = equalizes ? equalizingFactors(network, m_ties, extremes, scheme.precisions)
                               : std::vector<ChannelFactors>(extremes.size());
    for (std::size_t value = 0; value < extremes.size(); ++value)
        scheme.ranges.push_back(extremes[value].isFinite ? extremes[value].rangeWith(scheme.factors[value])
                                                         : RealRange());
    return scheme;
}

/// The first time, it also takes the layers' targets.
void Calibration::runKeptSamples(const Progress& progress,
                                 const std::function<void(int, int, std::span<const float>)>& visit)
{
    const std::int64_t fitting = std::ssize(samples.fitting);
    const std::int64_t count = fitting + (m_targets.empty() ? std::ssize(samples.heldOut) : 0);
    std::map<int, std::pair<LayerCells, std::vector<float>*>> layers;
    for (int node = 0; count > fitting && node < std::ssize(network.graph.nodes); ++node) {
        if (!LayerCells::suit(network, node))
            continue;
        const LayerCells cells(network, node, fitting);
        m_targets[node].resize(count * cells.perSample() * network.matrices[node].channels);
        layers.emplace(network.resultOf(node), std::pair(cells, &m_targets[node]));
    }
    std::vector<std::vector<float>> buffers(m_runners.pool().size());
    m_runners.pool().forEach(count, progress, [&](std::int64_t sample, int thread, Runner& runner) {
        m_runners.run(runner, sample < fitting ? samples.fitting[sample] : samples.heldOut[sample - fitting],
                      [&](std::size_t watched, const Tensor& tensor) {
                          const int value = network.activations[watched];
                          const std::span<const float> values = floatsOf(tensor, buffers[thread]);
                          if (const auto layer = layers.find(value); layer != layers.end()) {
                              auto& [cells, targets] = layer->second;
                              cells.gatherOutputs(sample, values,
                                                  targets->data() + sample * std::ssize(*targets) / count);
                          }
                          if (sample < fitting && visit)
                              visit(thread, value, values);
                      });
    });
}

std::vector<RealRange> Calibration::searchedRanges(const Scheme& scheme, const Progress& progress)
{
    constexpr std::int64_t leastCount = 20000;
    std::vector<std::map<int, RangeHistogram>> histograms(1);
    std::map<int, std::vector<float>> gains;
    for (const int value : network.activations) {
        const int producer = network.producers[value];
        // Few values say little about the rare ones. Nor may a model's outputs be clipped.
        if (scheme.precisions.rangeOwners[value] == value && isFinite[value] && producer >= 0 &&
            scheme.precisions.types[producer] == ElementType::Int8 &&
            network.graph.values[value].tensor.count() * std::ssize(samples.fitting) >= leastCount &&
            !scheme.precisions.isAfterLayers[value]) {
            histograms[0].emplace(value, scheme.ranges[value]);
            gains[value] = gainsOf(scheme.factors[value]);
        }
    }
    histograms.resize(m_runners.pool().size(), histograms[0]);
    runKeptSamples(progress, [&](int thread, int value, std::span<const float> values) {
        if (const auto found = histograms[thread].find(value); found != histograms[thread].end())
            found->second.add(values, network.graph.values[value].tensor.shape, scheme.factors[value].axis,
                              gains.at(value));
    });
    std::vector<RealRange> ranges = scheme.ranges;
    for (auto& [value, histogram] : histograms[0]) {
        for (std::size_t thread = 1; thread < histograms.size(); ++thread)
            histogram.add(histograms[thread].at(value));
        ranges[value] = histogram.bestRange(255);
    }
    return ranges;
}

std::map<int, RoundedLayer> Calibration::fittedLayers(const Scheme& scheme, FitMethods methods,
                                                      const Progress& progress)
{
    if (m_targets.empty())
        runKeptSamples(progress.part(0, 0, 1), {});
    return fitLayers(network, scheme, samples, m_targets, methods, m_tools.makeRunner, progress);
}

Revision Calibration::revisionOf(const Scheme& scheme) const
{
    Draft draft = draftOf(network.revision, m_tools.support);
    storeForms(draft, SchemeForms(network, scheme).complete());
    return unverifiedRevision(std::move(draft), network.original);
}

Closeness Calibration::closenessOf(const Revision& quantized, const Progress& progress,
                                   std::size_t mostSamples) const
{
    std::vector<ErrorSums> sums;
    addErrors(m_reference,
              scoresOf(quantized, measuredValuesOf(network, quantized),
                       std::span(samples.heldOut).first(std::min(mostSamples, m_reference.size())), progress),
              sums);
    return closenessIn(sums);
}

Closeness Calibration::closenessOnAll(const Revision& quantized, const Progress& progress) const
{
    const Shape& indices = samples.heldOutIndices();
    std::vector<ErrorSums> sums;
    for (std::size_t first = 0; first < indices.size(); first += samples.heldOut.size()) {
        progress.report(std::int64_t(first), std::ssize(indices));
        std::vector<Sample> some;
        for (const std::int64_t index :
             std::span(indices).subspan(first, std::min(samples.heldOut.size(), indices.size() - first)))
            some.push_back(samples.plan().inputsAt(index));
        addErrors(scoresOf(network.revision, measuredValuesOf(network, network.revision), some, {}),
                  scoresOf(quantized, measuredValuesOf(network, quantized), some, {}), sums);
    }
    return closenessIn(sums);
}

double Calibration::accuracyOf(const Revision& revision, const Shape& trueClasses,
                               const Progress& progress) const
{
    const RunPlan& plan = samples.plan();
    const Shape& indices = samples.heldOutIndices();
    const std::vector<Port> ports = portsOf(*revision.document).outputs;
    std::atomic<std::int64_t> correct = 0;
    WatchedRunners runners(revision, m_tools.makeRunner, plan, {}, samples.hasState());
    runners.pool().forEach(std::ssize(indices), progress, [&](std::int64_t position, int, Runner& runner) {
        const std::int64_t index = indices[position];
        const std::vector<Tensor> outputs =
            runners.run(runner, samples.hasState() ? samples.heldOut[position] : plan.inputsAt(index), {});
        correct +=
            chosenClassOf(*revision.document, ports, outputs).index == trueClasses.at(plan.firstItem + index)
                ? 1
                : 0;
    });
    return double(correct) / double(indices.size());
}

} // namespace netloupe::quantize
