#include "model/quantize/Simulation.h"

#include "model/core/Parallel.h"
#include "model/edit/Quantizing.h"
#include "model/quantize/Patches.h"
#include "model/tensor/Conversions.h"

namespace netloupe::quantize {
namespace {

/// Keeps an activation as integers, and gives it as the floats that they stand for.
class RoundedSource final : public TensorSource {
public:
    RoundedSource(std::span<const float> values, const Tensor& form)
        : stored(Array::zeros(form.type, {std::ssize(values)})), quantization(form.quantization)
    {
        form.type == ElementType::Int8 ? store<std::int8_t>(values) : store<std::int16_t>(values);
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        auto* floats = reinterpret_cast<float*>(out);
        stored.type == ElementType::Int8 ? load<std::int8_t>(first, count, floats)
                                         : load<std::int16_t>(first, count, floats);
    }

    Array stored;
    Quantization quantization;

private:
    template <class Stored>
    void store(std::span<const float> values)
    {
        constexpr float lowest = std::numeric_limits<Stored>::min();
        constexpr float span = std::numeric_limits<Stored>::max() - lowest;
        const float perUnit = 1 / quantization.scales[0];
        const float offset = float(quantization.zeroPoints[0]) - lowest + 0.5F;
        Stored* to = stored.as<Stored>().data();
        const float* from = values.data();
        const std::int64_t count = std::ssize(values);
#pragma omp simd
        for (std::int64_t i = 0; i < count; ++i) {
            float steps = from[i] * perUnit + offset;
            steps = steps > 0 ? steps : 0;
            steps = steps < span ? steps : span;
            to[i] = Stored(std::int32_t(steps) + std::int32_t(lowest));
        }
    }

    template <class Stored>
    void load(std::int64_t first, std::int64_t count, float* to) const
    {
        const float scale = quantization.scales[0];
        const auto zeroPoint = float(quantization.zeroPoints[0]);
        const Stored* from = stored.as<Stored>().data() + first;
#pragma omp simd
        for (std::int64_t i = 0; i < count; ++i)
            to[i] = (float(from[i]) - zeroPoint) * scale;
    }
};

/// The tensor as a node takes or gives it.
Tensor inForm(const Tensor& tensor, const Tensor& form, std::vector<float>& buffer)
{
    const auto* rounded = dynamic_cast<const RoundedSource*>(tensor.source.get());
    if (!hasForm(form) ||
        (rounded && rounded->stored.type == form.type && rounded->quantization == form.quantization))
        return tensor;
    return {ElementType::Float32,
            tensor.shape,
            {},
            std::make_shared<RoundedSource>(floatsOf(tensor, buffer), form)};
}

/// A model and its origin with nothing in the main graph, which is cheap to copy.
struct HollowModel {
    explicit HollowModel(const Revision& whole) : model(whole.document->models[0]), origin(whole.models[0])
    {
        model.signatures.clear();
        model.graphs[0] = {};
        origin.graphs[0] = {};
    }

    Model model;
    ModelOrigin origin;
};

/// Some neighbouring nodes as a float model of their own, with their constants rounded.
struct Stage {
    Stage(const Network& network, HollowModel hollow, const SchemeForms& forms, int first, int end)
    {
        const Revision& whole = network.revision;
        const ModelOrigin::GraphOrigin& origins = whole.models[0].graphs[0];
        Graph& graph = hollow.model.graphs[0];
        ModelOrigin::GraphOrigin& own = hollow.origin.graphs[0];
        std::map<int, int> indices;
        const auto add = [&](int value, Value held) {
            graph.values.push_back(std::move(held));
            own.values.push_back(-1);
            return indices[value] = int(graph.values.size()) - 1;
        };
        for (int index = first; index < end; ++index) {
            Node node = network.graph.nodes[index];
            if (isConstantNode(network.graph, node))
                continue;
            NodeForms nodeForms = forms.completeOfNode(index);
            nodeForms.inputs.resize(node.inputs.size());
            for (std::size_t position = 0; position < node.inputs.size(); ++position) {
                int& input = node.inputs[position];
                if (input == noValue)
                    continue;
                if (indices.contains(input)) {
                    input = indices[input];
                    continue;
                }
                const Tensor& form = nodeForms.inputs[position];
                Value value = network.graph.values[input];
                if (form.hasValues())
                    value.tensor = converted(realValues(form), ElementType::Float32);
                if (!value.isConstant()) {
                    inputs.emplace_back(input, form);
                    graph.inputs.push_back(int(graph.values.size()));
                }
                input = add(input, std::move(value));
            }
            for (int& output : node.outputs) {
                if (output == noValue)
                    continue;
                if (!network.users[output].empty() && network.users[output].back() >= end) {
                    outputs.push_back(output);
                    graph.outputs.push_back(int(graph.values.size()));
                }
                output = add(output, network.graph.values[output]);
            }
            graph.nodes.push_back(std::move(node));
            own.nodes.push_back(origins.nodes[index]);
        }
        own.inputs.assign(graph.inputs.size(), -1);
        own.outputs.assign(graph.outputs.size(), -1);
        Document document{.name = whole.document->name, .format = whole.document->format};
        document.models.push_back(std::move(hollow.model));
        revision = {whole.original,
                    std::make_shared<const Document>(std::move(document)),
                    {std::move(hollow.origin)}};
    }

    Revision revision;
    /// Values of the whole graph, the inputs with the forms in which they are taken.
    std::vector<std::pair<int, Tensor>> inputs;
    std::vector<int> outputs;
};

class Simulator {
public:
    Simulator(const Network& network, Scheme& scheme, const Samples& samples,
              const RevisionRunnerFactory& makeRunner)
        : m_network(network), m_hollow(network.revision), m_scheme(scheme), m_forms(network, scheme),
          m_makeRunner(makeRunner), m_threads(threadCountFor(samples.plan().options.threads)),
          m_fittingCount(std::ssize(samples.fitting)), m_buffers(m_threads)
    {
        for (const std::vector<Sample>* some : {&samples.fitting, &samples.heldOut}) {
            for (const Sample& sample : *some) {
                std::map<int, Tensor>& live = m_live.emplace_back();
                for (std::size_t port = 0; port < sample.size(); ++port) {
                    const int input = network.graph.inputs[port];
                    live[input] = inForm(sample[port], m_forms.ofValue(input), m_buffers[0]);
                }
            }
        }
    }

    void run(const LayerTargets& targets, FitMethods methods, const Progress& progress)
    {
        const auto isFitted = [&](int node) {
            return targets.contains(node) && m_scheme.precisions.isInteger(node);
        };
        const auto hasAnyForm = [](const std::vector<Tensor>& forms) {
            return std::ranges::any_of(forms, hasForm);
        };
        int last = int(m_network.graph.nodes.size()) - 1;
        while (last >= 0 && !isFitted(last))
            --last;
        for (int first = 0, end = 1; first <= last; first = end++) {
            progress.report(first, last);
            if (isFitted(first))
                fit(first, targets.at(first), methods);
            while (end < last && !hasAnyForm(m_forms.ofNode(end - 1).outputs) &&
                   !hasAnyForm(m_forms.ofNode(end).inputs))
                ++end;
            if (first < last)
                runStage(first, end, progress.part(first, end - first, last));
        }
    }

private:
    void fit(int node, const std::vector<float>& targets, FitMethods methods)
    {
        const LayerForm layer = m_network.roles[node].layer.value_or(LayerForm());
        const LayerMatrix matrix = m_forms.equalizedMatrix(node);
        const LayerCells cells(m_network, node, m_fittingCount);
        const int input = m_network.graph.nodes[node].inputs[layer.input];
        const int result = m_network.resultOf(node);
        const NodeRole& last = m_network.roles[m_network.producers[result]];
        const RealRange range = rangeOf(m_forms.ofValue(result).type, m_forms.ofValue(result).quantization);

        m_rows.count = cells.perSample() * std::ssize(m_live);
        m_rows.heldOut = m_rows.count - cells.perSample() * m_fittingCount;
        m_rows.low = std::max(last.low, float(range.min));
        m_rows.high = std::min(last.high, float(range.max));
        m_rows.targets = targets;
        std::vector<float> gains = gainsOf(m_scheme.factors[result]);
        gains.resize(matrix.channels, 1);
        for (auto target = m_rows.targets.begin(); target != m_rows.targets.end();) {
            for (const float gain : gains) {
                *target = std::clamp(*target * gain, m_rows.low, m_rows.high);
                ++target;
            }
        }
        const std::int64_t perSample = cells.perSample() * matrix.groups * matrix.depth;
        m_rows.patches.resize(perSample * std::ssize(m_live));
        forEachInParallel(std::ssize(m_live), m_threads, [&](std::int64_t sample, int thread) {
            const Tensor taken =
                inForm(m_live[sample].at(input), m_forms.ofNode(node).inputs[layer.input], m_buffers[thread]);
            const auto& rounded = dynamic_cast<const RoundedSource&>(*taken.source);
            cells.gatherPatches(sample, rounded.stored, rounded.quantization,
                                &m_rows.patches[sample * perSample]);
        });
        m_scheme.fitted[node] =
            fittedLayer(matrix, m_forms.weightScales(node, matrix), m_rows, methods, m_threads);
    }

    void runStage(int first, int end, const Progress& progress)
    {
        const Stage stage(m_network, m_hollow, m_forms, first, end);
        RunnerPool pool(
            *stage.revision.document,
            [&](const RunnerOptions& options) { return m_makeRunner(stage.revision, options); },
            {.threads = m_threads}, false);
        pool.forEach(stage.outputs.empty() ? 0 : std::ssize(m_live), progress,
                     [&](std::int64_t sample, int thread, Runner& runner) {
                         std::map<int, Tensor>& live = m_live[sample];
                         std::vector<Tensor> inputs;
                         for (const auto& [value, form] : stage.inputs) {
                             inputs.push_back(inForm(live.at(value), form, m_buffers[thread]));
                             if (m_network.users[value].back() < end)
                                 live.erase(value);
                         }
                         const std::vector<Tensor> outputs = runner.run(inputs, nullptr);
                         for (std::size_t i = 0; i < outputs.size(); ++i) {
                             const Tensor& form = m_forms.ofValue(stage.outputs[i]);
                             live[stage.outputs[i]] = hasForm(form)
                                                          ? inForm(outputs[i], form, m_buffers[thread])
                                                          : Tensor::fromArray(outputs[i].read());
                         }
                     });
    }

    const Network& m_network;
    HollowModel m_hollow;
    Scheme& m_scheme;
    SchemeForms m_forms;
    const RevisionRunnerFactory& m_makeRunner;
    int m_threads;
    std::int64_t m_fittingCount;
    /// By thread.
    std::vector<std::vector<float>> m_buffers;
    /// By sample: the values that later nodes need.
    std::vector<std::map<int, Tensor>> m_live;
    LayerRows m_rows;
};

} // namespace

std::map<int, RoundedLayer> fitLayers(const Network& network, Scheme scheme, const Samples& samples,
                                      const LayerTargets& targets, FitMethods methods,
                                      const RevisionRunnerFactory& makeRunner, const Progress& progress)
{
    scheme.fitted.clear();
    Simulator(network, scheme, samples, makeRunner).run(targets, methods, progress);
    return std::move(scheme.fitted);
}

} // namespace netloupe::quantize
