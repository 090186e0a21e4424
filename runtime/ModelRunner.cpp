#include "runtime/ModelRunner.h"

#include "runtime/engine/GraphRunner.h"
#include "runtime/kernels/Kernels.h"

#include <set>

namespace netloupe::interpreter {

ModelRunner::ModelRunner(const Document& document, int model, int graph, Machine& machine,
                         const RunnerOptions& options)
    : m_session(document.models[model], model, machine, options, Session::Purpose::Running), m_graph(graph)
{
}

void ModelRunner::checkMemory(std::span<const Tensor> inputs)
{
    std::vector<Shape> shapes;
    for (const Tensor& input : inputs)
        shapes.push_back(input.shape);
    if (shapes == m_checkedShapes)
        return;
    Session planning(m_session.model(), m_session.modelIndex(), m_session.machine(), m_session.options(),
                     Session::Purpose::Planning);
    GraphRunner& graph = planning.graph(m_graph);
    for (int position = 0; position < graph.inputCount(); ++position) {
        graph.input(position).describe(inputs[position].type, inputs[position].shape);
        graph.input(position).dropValues();
    }
    graph.plan();
    std::int64_t bytes = 0;
    for (int index = 0; index < std::ssize(m_session.model().graphs); ++index) {
        if (const GraphRunner* used = planning.usedGraph(index))
            bytes = std::max(bytes, used->plannedBytes());
    }
    m_session.machine().memory.checkFits(bytes);
    m_checkedShapes = std::move(shapes);
}

std::vector<Tensor> ModelRunner::run(std::span<const Tensor> inputs, RunObserver* observer)
{
    m_hasStarted = m_hasStopped = false;
    GraphRunner& graph = m_session.graph(m_graph);
    if (std::ssize(inputs) != graph.inputCount())
        fail(Tr::tr("The number of inputs is %1, but must be %2."), inputs.size(), graph.inputCount());
    for (int position = 0; position < graph.inputCount(); ++position) {
        const Value& declared = graph.input(position).declared();
        if (unpackedType(inputs[position].type) != unpackedType(declared.tensor.type))
            fail(Tr::tr("The input \"%1\" takes %2, but was given %3."), declared.key, declared.tensor.type,
                 inputs[position].type);
    }
    checkMemory(inputs);
    for (int position = 0; position < graph.inputCount(); ++position)
        graph.input(position).assign(inputs[position]);

    m_session.observer = observer;
    m_hasStarted = true;
    try {
        graph.run();
    } catch (const Interruption& interruption) {
        m_hasStopped = true;
        if (interruption.cause)
            std::rethrow_exception(interruption.cause);
    } catch (const NodeError& error) {
        QStringList missing;
        addUnsupportedOperators(m_session.model(), missing);
        if (missing.size() < 2)
            throw;
        throw NodeError(
            error.message() + ' ' +
                formatted(Tr::tr("The model's operators that cannot be run are: %1."), missing.join(", ")),
            error.node());
    }
    return outputs();
}

std::vector<Tensor> ModelRunner::outputs()
{
    const GraphRunner& graph = m_session.graph(m_graph);
    std::vector<Tensor> tensors;
    for (int position = 0; position < graph.outputCount(); ++position) {
        const Operand& output = graph.output(position);
        tensors.push_back(m_hasStarted && output.hasValues() ? output.toTensor() : output.declared().tensor);
    }
    return tensors;
}

void addUnsupportedOperators(const Model& model, QStringList& names)
{
    std::set<const Operator*> seen;
    for (const Graph& graph : model.graphs) {
        for (const Node& node : graph.nodes) {
            if (seen.insert(node.op.get()).second && !findKernel(*node.op))
                names << node.op->name;
        }
    }
    names.removeDuplicates();
}

} // namespace netloupe::interpreter
