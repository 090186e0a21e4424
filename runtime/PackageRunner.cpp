#include "runtime/PackageRunner.h"

#include "model/tensor/Conversions.h"
#include "model/tensor/Views.h"

#include <set>

namespace netloupe::interpreter {
namespace {

QString portText(const PackagePort& port)
{
    return formatted(QStringLiteral("%1:%2:%3"), port.model, port.graph, port.position);
}

bool isConvertible(const Tensor& from, const Tensor& to)
{
    return from.type == to.type || (from.type == ElementType::Float32 && isQuantized(to)) ||
           (to.type == ElementType::Float32 && isQuantized(from));
}

} // namespace

PackageRunner::PackageRunner(const Document& document, Machine& machine, const RunnerOptions& options)
    : m_document(document)
{
    const Package& package = *document.package;
    for (int position = 0; position < std::ssize(package.inputs); ++position)
        connect(position, package.inputs[position]);
    for (const Package::Edge& edge : package.edges) {
        stageOf(edge.from);
        connect(edge.from, edge.to);
        const Tensor& from = outputAt(edge.from).tensor;
        const Tensor& to = inputAt(edge.to).tensor;
        if (!isConvertible(from, to))
            fail(Tr::tr("The edge from %1 to %2 cannot convert %3 to %4."), portText(edge.from),
                 portText(edge.to), from.type, to.type);
    }
    for (const PackagePort& port : package.outputs)
        stageOf(port);
    for (int model = 0; model < std::ssize(document.models); ++model) {
        const auto next = m_stages.lower_bound({model, 0});
        if (next == m_stages.end() || next->second.model != model)
            stageOf({model, 0, 0});
    }

    for (auto& [key, stage] : m_stages) {
        for (int position = 0; position < std::ssize(stage.origins); ++position) {
            if (std::holds_alternative<std::monostate>(stage.origins[position]))
                fail(Tr::tr("The input %1 is neither a package input nor the end of an edge."),
                     portText({stage.model, stage.graph, position}));
        }
        stage.runner = std::make_unique<ModelRunner>(document, stage.model, stage.graph, machine, options);
    }
    sortStages();
}

PackageRunner::Stage& PackageRunner::stageOf(const PackagePort& port)
{
    const Model& model = m_document.models[port.model];
    if (!model.isNetwork() || model.graphs.empty())
        fail(Tr::tr("Model %1 of the package (%2) is of a kind that cannot be run."), port.model, model.name);
    Stage& stage = m_stages[{port.model, port.graph}];
    stage.model = port.model;
    stage.graph = port.graph;
    stage.origins.resize(model.graphs[port.graph].inputs.size());
    return stage;
}

const Value& PackageRunner::inputAt(const PackagePort& port) const
{
    const Graph& graph = m_document.models[port.model].graphs[port.graph];
    return graph.values[graph.inputs[port.position]];
}

const Value& PackageRunner::outputAt(const PackagePort& port) const
{
    const Graph& graph = m_document.models[port.model].graphs[port.graph];
    return graph.values[graph.outputs[port.position]];
}

void PackageRunner::connect(const Origin& origin, const PackagePort& to)
{
    Origin& slot = stageOf(to).origins[to.position];
    if (!std::holds_alternative<std::monostate>(slot) && slot != origin)
        fail(Tr::tr("The input %1 is fed twice."), portText(to));
    slot = origin;
}

void PackageRunner::sortStages()
{
    using Key = std::pair<int, int>;
    std::map<Key, int> waiting;
    std::multimap<Key, Key> consumers;
    std::set<Key> ready;
    for (const auto& [key, stage] : m_stages) {
        for (const Origin& origin : stage.origins) {
            if (const auto* from = std::get_if<PackagePort>(&origin)) {
                consumers.emplace(Key(from->model, from->graph), key);
                ++waiting[key];
            }
        }
        if (!waiting.contains(key))
            ready.insert(key);
    }
    while (!ready.empty()) {
        const Key key = ready.extract(ready.begin()).value();
        m_order.push_back(&m_stages[key]);
        for (auto [edge, end] = consumers.equal_range(key); edge != end; ++edge) {
            if (--waiting[edge->second] == 0)
                ready.insert(edge->second);
        }
    }
    for (const auto& [key, count] : waiting) {
        if (count > 0)
            fail(Tr::tr("The package's edges form a cycle, so model %1 can never run."), key.first);
    }
}

Tensor PackageRunner::carried(const PackagePort& from, const PackagePort& to)
{
    Tensor tensor = stageOf(from).outputs[from.position];
    const Tensor& source = outputAt(from).tensor;
    const Tensor& target = inputAt(to).tensor;
    if (!tensor.hasValues())
        return {target.type, target.shape};
    if (tensor.type != target.type)
        tensor =
            isQuantized(tensor) ? realValues(tensor) : quantized(tensor, target.type, target.quantization);
    if (source.shape == target.shape)
        return tensor;
    if (tensor.count() == target.count())
        return reshaped(tensor, target.shape);
    if (tensor.shape == source.shape && inputAt(to).openDimensions.join(QString()).isEmpty())
        fail(Tr::tr("The edge from %1 to %2 carries the shape %3 to an input of the shape %4."),
             portText(from), portText(to), tensor.shape, target.shape);
    // The two ends arrange one item differently, and the number of items has changed.
    if (source.count() == target.count() && target.count() > 0 && !target.shape.empty() &&
        tensor.count() % target.count() == 0) {
        Shape shape = target.shape;
        shape[0] *= tensor.count() / target.count();
        return reshaped(tensor, shape);
    }
    return tensor;
}

std::vector<Tensor> PackageRunner::run(std::span<const Tensor> inputs, RunObserver* observer)
{
    const Package& package = *m_document.package;
    if (inputs.size() != package.inputs.size())
        fail(Tr::tr("The number of inputs is %1, but must be %2."), inputs.size(), package.inputs.size());
    std::exception_ptr failure;
    bool hasStopped = false;
    for (Stage* stage : m_order) {
        stage->outputs.clear();
        if (hasStopped)
            continue;
        const QString place = m_document.models[stage->model].name;
        std::vector<Tensor> given;
        for (const Origin& origin : stage->origins) {
            const PackagePort to{stage->model, stage->graph, int(given.size())};
            const auto* from = std::get_if<PackagePort>(&origin);
            given.push_back(from ? carried(*from, to) : inputs[std::get<int>(origin)]);
        }
        try {
            stage->runner->run(given, observer);
        } catch (const NodeError& error) {
            if (!failure)
                failure = std::make_exception_ptr(NodeError(place + ": " + error.message(), error.node()));
        } catch (const Error&) {
            if (!failure || stage->runner->hasStopped())
                throw;
        }
        stage->outputs = stage->runner->outputs();
        hasStopped = stage->runner->hasStopped();
    }
    if (failure)
        std::rethrow_exception(failure);

    std::vector<Tensor> outputs;
    for (const PackagePort& port : package.outputs) {
        const Stage& stage = stageOf(port);
        outputs.push_back(stage.outputs.empty() ? outputAt(port).tensor : stage.outputs[port.position]);
    }
    return outputs;
}

void PackageRunner::resetState()
{
    for (Stage* stage : m_order)
        stage->runner->resetState();
}

} // namespace netloupe::interpreter
