#include "runtime/engine/GraphRunner.h"
#include "runtime/kernels/Kernels.h"

namespace netloupe::interpreter {
namespace {

using Inputs = std::vector<const Operand*>;
using Outputs = std::vector<Operand*>;

Inputs inputsFrom(const Call& call, int first)
{
    Inputs inputs;
    for (int position = first; position < call.inputCount(); ++position)
        inputs.push_back(&call.input(position));
    return inputs;
}

Outputs outputsOf(const Call& call)
{
    Outputs outputs;
    for (int position = 0; position < call.outputCount(); ++position)
        outputs.push_back(&call.openOutput(position));
    return outputs;
}

/// The graph that an option names, checked against what the node gives and takes.
GraphRunner& calledGraph(const Call& call, const char* option, const Inputs& arguments, int results)
{
    GraphRunner& graph = call.session().graph(call.option(option));
    if (graph.inputCount() != std::ssize(arguments) || graph.outputCount() != results)
        fail(Tr::tr("Subgraph %1 has %2 inputs and %3 outputs, but must have %4 and %5."),
             call.option(option), graph.inputCount(), graph.outputCount(), arguments.size(), results);
    for (int position = 0; position < graph.inputCount() && !call.session().isPlanning(); ++position)
        expectType(*arguments[position], unpackedType(graph.input(position).declared().tensor.type));
    return graph;
}

void runWith(GraphRunner& graph, const Inputs& arguments)
{
    graph.checkIdle();
    for (int position = 0; position < graph.inputCount(); ++position)
        graph.input(position).assign(*arguments[position]);
    graph.run();
}

void takeResults(const GraphRunner& graph, const Outputs& outputs)
{
    for (int position = 0; position < graph.outputCount(); ++position) {
        expectType(graph.output(position), unpackedType(outputs[position]->declared().tensor.type));
        outputs[position]->assign(graph.output(position));
    }
}

void planWith(GraphRunner& graph, const Inputs& arguments)
{
    graph.checkIdle();
    for (int position = 0; position < graph.inputCount(); ++position) {
        graph.input(position).describe(arguments[position]->type(), arguments[position]->shape());
        if (!arguments[position]->hasShape())
            graph.input(position).forgetShape();
    }
    graph.plan();
}

bool hasSameShape(const Operand& a, const Operand& b)
{
    return a.hasShape() && b.hasShape() && a.type() == b.type() && a.shape() == b.shape();
}

void describeResults(const GraphRunner& graph, const Outputs& outputs)
{
    for (int position = 0; position < graph.outputCount(); ++position) {
        if (const Operand& result = graph.output(position); result.hasShape())
            outputs[position]->describe(result.type(), result.shape());
    }
}

bool isTrue(const Operand& condition)
{
    expectType(condition, types::boolean);
    expectCount(condition, 1);
    return *condition.read<bool>();
}

Eval branch(Call& call)
{
    const Operand& condition = call.input(0);
    expectCount(condition, 1);
    const Inputs arguments = inputsFrom(call, 1);
    const Outputs outputs = outputsOf(call);
    GraphRunner& yes = calledGraph(call, "then_subgraph_index", arguments, call.outputCount());
    GraphRunner& no = calledGraph(call, "else_subgraph_index", arguments, call.outputCount());
    if (call.session().isPlanning()) {
        planWith(yes, arguments);
        describeResults(yes, outputs);
        planWith(no, arguments);
        for (int position = 0; position < call.outputCount(); ++position) {
            if (!hasSameShape(*outputs[position], no.output(position)))
                outputs[position]->forgetShape();
        }
    }
    return [&, arguments, outputs] {
        GraphRunner& chosen = isTrue(condition) ? yes : no;
        runWith(chosen, arguments);
        takeResults(chosen, outputs);
    };
}

/// A loop variable has a shape only if the body keeps it.
void planLoop(GraphRunner& test, GraphRunner& body, const Inputs& initial, const Outputs& outputs)
{
    const Inputs variables(outputs.begin(), outputs.end());
    for (std::size_t i = 0; i < outputs.size(); ++i)
        outputs[i]->describe(initial[i]->type(), initial[i]->shape());
    for (bool isSettled = false; !isSettled;) {
        planWith(body, variables);
        isSettled = true;
        for (int position = 0; position < body.outputCount(); ++position) {
            if (outputs[position]->hasShape() && !hasSameShape(*outputs[position], body.output(position))) {
                outputs[position]->forgetShape();
                isSettled = false;
            }
        }
    }
    planWith(test, variables);
}

Eval loop(Call& call)
{
    const Inputs initial = inputsFrom(call, 0);
    const Outputs outputs = outputsOf(call);
    if (initial.size() != outputs.size())
        fail(Tr::tr("The number of outputs is %1, but must be %2."), outputs.size(), initial.size());
    GraphRunner& test = calledGraph(call, "cond_subgraph_index", initial, 1);
    GraphRunner& body = calledGraph(call, "body_subgraph_index", initial, call.outputCount());
    if (call.session().isPlanning()) {
        planWith(test, initial);
        if (test.output(0).hasShape())
            expectCount(test.output(0), 1);
        planLoop(test, body, initial, outputs);
    }
    return [&, initial, outputs, variables = Inputs(outputs.begin(), outputs.end())] {
        for (std::size_t i = 0; i < outputs.size(); ++i) {
            expectType(*initial[i], unpackedType(outputs[i]->declared().tensor.type));
            outputs[i]->assign(*initial[i]);
        }
        for (runWith(test, variables); isTrue(test.output(0)); runWith(test, variables)) {
            runWith(body, variables);
            takeResults(body, outputs);
        }
    };
}

Eval composite(Call& call)
{
    const Inputs arguments = inputsFrom(call, 0);
    const Outputs outputs = outputsOf(call);
    GraphRunner& graph = calledGraph(call, "decomposition_subgraph_index", arguments, call.outputCount());
    if (call.session().isPlanning()) {
        planWith(graph, arguments);
        describeResults(graph, outputs);
    }
    return [&graph, arguments, outputs] {
        runWith(graph, arguments);
        takeResults(graph, outputs);
    };
}

Eval callOnce(Call& call)
{
    GraphRunner& graph = calledGraph(call, "init_subgraph_index", {}, 0);
    if (call.session().isPlanning())
        planWith(graph, {});
    return [&graph, &session = call.session(), index = call.option("init_subgraph_index")] {
        if (session.claimInitializer(index))
            runWith(graph, {});
    };
}

Eval variableHandle(Call& call)
{
    const auto text = [&](const char* name) {
        const auto* found = call.attribute<QString>(name);
        return found ? *found : QString();
    };
    const std::int32_t handle =
        call.session().resourceNamed(text("container") + QChar(0) + text("shared_name"));
    const ElementType type =
        call.declaredType() == ElementType::Int32 ? ElementType::Int32 : ElementType::Resource;
    return [handle, &output = call.output(type, {})] { *output.write<std::int32_t>() = handle; };
}

Eval readVariable(Call& call)
{
    const Operand& handle = call.input(0);
    expectCount(handle, 1);
    Operand& output = call.openOutput(0);
    // Only a run knows what was assigned, but a variable rarely changes its shape.
    if (call.session().isPlanning())
        output.describe(call.declaredType(), output.declared().tensor.shape);
    return [&, &session = call.session()] {
        const Operand& variable = session.resource(*handle.read<std::int32_t>());
        if (!variable.hasValues())
            fail(Tr::tr("The variable \"%1\" is read before anything was assigned to it."), handle.name());
        if (variable.type() != unpackedType(output.declared().tensor.type))
            fail(Tr::tr("\"%1\" is declared as %2, but the operator gives %3."), output.name(),
                 output.declared().tensor.type, variable.type());
        output.assign(variable);
    };
}

Eval assignVariable(Call& call)
{
    expectCount(call.input(0), 1);
    return [&handle = call.input(0), &value = call.input(1), &session = call.session()] {
        session.resource(*handle.read<std::int32_t>()).assign(value);
    };
}

} // namespace

KernelList controlKernels()
{
    using namespace types;
    constexpr Arity some{0, Arity::many};
    constexpr TypeSet handle = i32 | ElementType::Resource;
    static constexpr Kernel kernels[] = {
        {"IF", branch, {1, Arity::many}, boolean, some, Behaviour::Stateful},
        {"WHILE", loop, some, {}, some, Behaviour::Stateful},
        {"STABLEHLO_COMPOSITE", composite, some, {}, some, Behaviour::Stateful},
        {"CALL_ONCE", callOnce, 0, {}, 0, Behaviour::Stateful},
        {"VAR_HANDLE", variableHandle, 0, {}},
        {"READ_VARIABLE", readVariable, 1, handle, 1, Behaviour::Stateful},
        {"ASSIGN_VARIABLE", assignVariable, 2, handle, 0, Behaviour::Stateful},
    };
    return kernels;
}

} // namespace netloupe::interpreter
