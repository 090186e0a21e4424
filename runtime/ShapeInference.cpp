#include "runtime/ShapeInference.h"

#include "runtime/engine/GraphRunner.h"

namespace netloupe {

InferredShapes inferShapes(const Model& model, int modelIndex)
{
    using namespace interpreter;
    Machine machine(1, 0);
    const RunnerOptions options;
    Session session(model, modelIndex, machine, options, Session::Purpose::Planning);

    InferredShapes result;
    // Callers come before the graphs that they call, so a graph not yet reached is a way in.
    for (int index = 0; index < std::ssize(model.graphs); ++index) {
        if (session.usedGraph(index))
            continue;
        GraphRunner& graph = session.graph(index);
        for (int position = 0; position < graph.inputCount(); ++position) {
            const Tensor& declared = graph.input(position).declared().tensor;
            graph.input(position).describe(declared.type, declared.shape);
        }
        graph.plan();
    }
    for (int index = 0; index < std::ssize(model.graphs); ++index) {
        const GraphRunner& graph = session.graph(index);
        auto& values = result.values.emplace_back();
        for (const Operand& operand : graph.operands()) {
            const ElementType declared = operand.declared().tensor.type;
            values.emplace_back();
            if (operand.hasShape())
                values.back() = {unpackedType(declared) == operand.type() ? declared : operand.type(),
                                 operand.shape()};
        }
        for (const NodeError& error : graph.problems())
            result.problems.push_back({Problem::Severity::Error, error.message(), error.node()});
    }
    return result;
}

} // namespace netloupe
