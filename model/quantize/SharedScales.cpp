#include "model/quantize/SharedScales.h"

#include "model/edit/SeparateScales.h"
#include "model/graph/Dependencies.h"
#include <mutex>

namespace netloupe::quantize {
namespace {

/// With less, a scale of its own would not be worth a node in float.
constexpr double leastLostBits = 2;

double widthOf(RealRange range)
{
    return range.max - range.min;
}

/// The input that loses most against the whole, if that is much. One that never varies loses nothing.
std::optional<SharedScale> narrowestOf(const Graph& graph, const std::vector<int>& inputs, RealRange whole,
                                       const std::function<RealRange(int)>& rangeOf)
{
    SharedScale worst;
    for (const int input : inputs) {
        const double width =
            input == noValue || graph.values[input].isConstant() ? 0 : widthOf(rangeOf(input));
        if (width > 0 && std::log2(widthOf(whole) / width) > worst.lostBits)
            worst = {{}, graph.values[input].key, std::log2(widthOf(whole) / width)};
    }
    return worst.lostBits >= leastLostBits ? std::optional(worst) : std::nullopt;
}

/// The value that holds the integers of a concatenation's result; noValue if it stays in float.
int storedResultOf(const Graph& graph, const std::vector<std::vector<int>>& users, const Node& node)
{
    int value = node.op->kind == "CONCAT" && node.outputs.size() == 1 ? node.outputs[0] : noValue;
    if (value != noValue && !graph.values[value].tensor.quantization.isSet() && users[value].size() == 1 &&
        graph.nodes[users[value][0]].op->kind == "QUANTIZE")
        value = graph.nodes[users[value][0]].outputs.at(0);
    return value != noValue && graph.values[value].tensor.quantization.scales.size() == 1 ? value : noValue;
}

} // namespace

std::vector<SharedScale> sharedScalesOf(const Calibration& calibration, const Scheme& scheme)
{
    const Network& network = calibration.network;
    const auto plainRange = [&](int value) { return calibration.extremes[value].rangeWith({}); };
    std::vector<SharedScale> found;
    for (int index = 0; index < std::ssize(network.graph.nodes); ++index) {
        const Node& node = network.graph.nodes[index];
        if (network.roles[index].flow != NodeRole::Flow::Concatenation ||
            !calibration.isFinite[node.outputs[0]])
            continue;
        if (std::optional<SharedScale> shared =
                narrowestOf(network.graph, node.inputs, plainRange(node.outputs[0]), plainRange)) {
            shared->node = network.nameOf(index);
            shared->isMended = scheme.precisions.types[index] != ElementType::Int8 ||
                               !narrowestOf(network.graph, node.inputs, scheme.ranges[node.outputs[0]],
                                            [&](int value) { return scheme.ranges[value]; });
            found.push_back(*shared);
        }
    }
    return found;
}

QuantizeResult mendSharedScales(const DocumentPtr& document, const RunPlan& plan, bool keepsIntegerPorts,
                                const Tools& tools, const Progress& progress)
{
    const Graph& graph = document->models[0].graphs[0];
    const std::vector<int> producers = producersOf(graph);
    const std::vector<std::vector<int>> users = usersOf(graph);
    std::map<int, std::vector<int>> joined;
    std::map<int, ChannelExtremes> extremes;
    for (int index = 0; index < std::ssize(graph.nodes); ++index) {
        const Node& node = graph.nodes[index];
        if (storedResultOf(graph, users, node) == noValue || std::ranges::count(node.inputs, noValue) > 0)
            continue;
        for (const int input : node.inputs)
            extremes[joined[index].emplace_back(beforeRescaling(graph, producers, input))];
    }
    std::vector<int> watched;
    std::ranges::transform(extremes, std::back_inserter(watched),
                           [](const auto& entry) { return entry.first; });
    Samples samples(*document, plan, 0);
    WatchedRunners runners({document, document}, tools.makeRunner, plan, watched, samples.hasState());
    std::vector<std::vector<float>> buffers(runners.pool().size());
    std::mutex mutex;
    samples.readAll(runners, progress, [&](int thread, std::size_t position, const Tensor& tensor) {
        ChannelExtremes own;
        own.add(floatsOf(tensor, buffers[thread]), tensor.shape, -1);
        const std::scoped_lock lock(mutex);
        extremes[watched[position]].add(own);
    });

    QuantizeResult result{.samples = samples.count()};
    edit::SeparateScales mending;
    for (const auto& [index, inputs] : joined) {
        const Tensor& stored = graph.values[storedResultOf(graph, users, graph.nodes[index])].tensor;
        const RealRange whole = rangeOf(
            stored.type == ElementType::Unknown ? ElementType::UInt8 : stored.type, stored.quantization);
        // What was seen is rounded already, and other samples reach further.
        const auto seenRange = [&, step = double(stored.quantization.scales[0])](int value) {
            constexpr double room = 1.25;
            const RealRange seen = extremes[value].rangeWith({});
            const Quantization& own = graph.values[value].tensor.quantization;
            const double margin = (own.scales.empty() ? 0 : std::min<double>(own.scales[0], step)) / 2;
            return RealRange{(seen.min - margin) * room, (seen.max + margin) * room};
        };
        std::optional<SharedScale> shared =
            elementSize(stored.type) > 1 ? std::nullopt : narrowestOf(graph, inputs, whole, seenRange);
        if (!shared)
            continue;
        shared->node = graph.values[graph.nodes[index].outputs[0]].key;
        const std::optional<std::vector<int>> moves = movesToOutputs(document->models[0], index);
        const bool changesPort = moves && std::ranges::any_of(*moves, [&](int node) {
                                     const int output = graph.nodes[node].outputs[0];
                                     return graph.values[output].tensor.quantization.isSet() &&
                                            std::ranges::count(graph.outputs, output) > 0;
                                 });
        shared->isMended = moves && !(changesPort && keepsIntegerPorts);
        result.sharedScales.push_back(*shared);
        if (!shared->isMended)
            continue;
        if (changesPort)
            result.notes << formatted(Tr::tr("The output that \"%1\" gives is float32 now."), shared->node);
        mending.nodes << shared->node;
        for (const int input : inputs)
            mending.ranges.insert(mending.ranges.end(),
                                  {float(seenRange(input).min), float(seenRange(input).max)});
    }
    if (!mending.nodes.isEmpty())
        result.mending = std::move(mending);
    return result;
}

} // namespace netloupe::quantize
