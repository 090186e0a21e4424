#include "runtime/engine/GraphRunner.h"

#include "model/tensor/Statistics.h"
#include "runtime/kernels/Kernels.h"

#include "runtime/targets/Devices.h"
#include <cstring>

namespace netloupe::interpreter {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int maxDepth = 200;

void checkArity(const QString& pattern, Arity arity, std::int64_t given)
{
    if (given >= arity.fewest && given <= arity.most)
        return;
    const QString wanted = arity.fewest == arity.most ? toText(arity.most)
                           : arity.most == Arity::many
                               ? formatted(Tr::tr("at least %1"), arity.fewest)
                               : formatted(Tr::tr("%1 to %2"), arity.fewest, arity.most);
    fail(pattern, given, wanted);
}

} // namespace

GraphRunner::GraphRunner(Session& session, int index)
    : m_session(session), m_graph(session.model().graphs[index]), m_index(index),
      m_steps(m_graph.nodes.size())
{
    for (const Override& each : session.options().overrides) {
        if (each.value.model == session.modelIndex() && each.value.graph == index)
            m_overrides[each.value.value] = &each.tensor;
    }
    describeGivenValues();
    wireSteps();
    if (!session.isPlanning()) {
        const auto devices = devicesOfNodes(session.model(), m_graph, session.options().arithmetic);
        for (std::size_t node = 0; node < devices.size(); ++node)
            m_steps[node].device = devices[node];
    }
}

void GraphRunner::describeGivenValues()
{
    m_operands.reserve(m_graph.values.size());
    for (const Value& value : m_graph.values) {
        Operand& operand = m_operands.emplace_back(value, m_session.machine());
        const auto given = m_overrides.find(int(m_operands.size()) - 1);
        if (value.isVariable) {
            operand.describe(value.tensor.type, value.tensor.shape);
        } else if (value.isConstant()) {
            operand.assign(given == m_overrides.end() ? value.tensor : *given->second);
            operand.setFixed(true);
        }
    }
    for (const int value : m_graph.inputs)
        m_operands[value].setFixed(false);
}

void GraphRunner::wireSteps()
{
    std::vector<bool> isGiven(m_operands.size());
    std::vector<int> lastUse(m_operands.size(), -1);
    for (std::size_t value = 0; value < m_operands.size(); ++value)
        isGiven[value] = m_operands[value].hasShape();
    for (const int value : m_graph.inputs)
        isGiven[value] = true;
    // Files store nothing for a constant of no elements, such as the new shape of a scalar.
    const auto hasSource = [&](int value) {
        const Tensor& declared = m_graph.values[value].tensor;
        if (!isGiven[value] && std::ranges::count(declared.shape, 0) > 0) {
            m_operands[value].assign(declared);
            m_operands[value].write();
            m_operands[value].setFixed(true);
            isGiven[value] = true;
        }
        return bool(isGiven[value]);
    };

    for (int index = 0; index < std::ssize(m_steps); ++index) {
        const Node& node = m_graph.nodes[index];
        Step& step = m_steps[index];
        step.kernel = findKernel(*node.op);
        for (const int value : node.inputs) {
            if (value == noValue)
                continue;
            if (!hasSource(value))
                step.defect =
                    formatted(Tr::tr("Its input \"%1\" is not a constant, and no earlier node computes it."),
                              m_operands[value].name());
            lastUse[value] = index;
        }
        for (const int value : node.outputs) {
            if (value == noValue)
                continue;
            if (isGiven[value])
                step.defect = formatted(Tr::tr("Its output \"%1\" already has values from elsewhere."),
                                        m_operands[value].name());
            isGiven[value] = true;
            lastUse[value] = index;
            step.overriddenOutputs += int(m_overrides.count(value));
        }
    }
    for (const int value : m_graph.outputs) {
        hasSource(value);
        lastUse[value] = -1;
    }
    for (int value = 0; value < std::ssize(lastUse); ++value) {
        if (lastUse[value] >= 0 && !m_graph.values[value].isVariable)
            m_steps[lastUse[value]].lastUses.push_back(value);
    }
}

bool GraphRunner::allOf(const std::vector<int>& values, bool (Operand::*test)() const) const
{
    return std::ranges::all_of(values,
                               [&](int value) { return value == noValue || (m_operands[value].*test)(); });
}

std::int64_t GraphRunner::revisionsOf(const std::vector<int>& values) const
{
    std::int64_t sum = 0;
    for (const int value : values)
        sum += value == noValue ? 0 : m_operands[value].revision();
    return sum;
}

NodeError GraphRunner::errorAt(int index, const QString& message) const
{
    const Node& node = m_graph.nodes[index];
    const QString place = m_index == 0 ? formatted(Tr::tr("Node %1"), index)
                                       : formatted(Tr::tr("Node %1 of subgraph %2"), index, m_index);
    const QString name = nodeName(m_graph, node);
    const QString what = name.isEmpty() ? node.op->name : node.op->name + " \"" + name + '"';
    return {place + " (" + what + "): " + message, {m_session.modelIndex(), m_index, index}};
}

bool GraphRunner::isPrepared(const Step& step, const Node& node) const
{
    return step.eval.isSet() && step.overriddenOutputs == 0 && step.revisions == revisionsOf(node.inputs) &&
           std::ranges::all_of(step.watches, [](const Watch& watch) {
               return !watch.operand->declared().isVariable &&
                      std::memcmp(watch.operand->read(), watch.values.get(), watch.operand->bytes()) == 0;
           });
}

void GraphRunner::prepare(Step& step, const Node& node)
{
    step.eval = {};
    step.watches.clear();
    if (!step.kernel)
        fail(Tr::tr("Netloupe cannot run this operator."));
    checkArity(Tr::tr("The number of inputs is %1, but must be %2."), step.kernel->inputs,
               std::ssize(node.inputs));
    checkArity(Tr::tr("The number of outputs is %1, but must be %2."), step.kernel->outputs,
               std::ssize(node.outputs));
    Call call(m_session, m_graph, node, m_operands, step.device);
    for (int position = 0; position < call.outputCount(); ++position)
        call.openOutput(position);
    if (step.kernel->types != TypeSet())
        call.input(step.kernel->mainInput, step.kernel->types);
    Eval eval = step.kernel->prepare(call);
    if (step.device)
        eval = step.device->adapt(call, std::move(eval));
    for (const Operand* operand : call.watched())
        step.watches.push_back({operand, operand->values()});
    step.revisions = revisionsOf(node.inputs);
    step.eval = std::move(eval);
}

void GraphRunner::evaluate(Step& step, const Node& node)
{
    const bool isEmpty =
        std::ranges::all_of(node.outputs, [&](int value) { return m_operands[value].count() == 0; });
    if (!isEmpty || step.kernel->behaviour == Behaviour::Stateful)
        step.eval();
    for (const int value : node.outputs)
        m_operands[value].write();
}

void GraphRunner::applyOverrides(const std::vector<int>& values)
{
    for (const int value : values) {
        if (const auto given = m_overrides.find(value); given != m_overrides.end())
            m_operands[value].assign(*given->second);
    }
}

void GraphRunner::checkIdle() const
{
    if (m_isBusy)
        fail(Tr::tr("Subgraph %1 calls itself."), m_index);
    if (m_session.depth >= maxDepth)
        fail(Tr::tr("Subgraphs are nested more than %1 deep, which is the limit. Export the model with fewer "
                    "levels."),
             maxDepth);
}

void GraphRunner::resetState()
{
    for (Operand& operand : m_operands) {
        if (operand.declared().isVariable)
            operand.dropValues();
    }
}

void GraphRunner::beginRun()
{
    for (int index = 0; index < std::ssize(m_steps); ++index) {
        if (m_steps[index].isSettled || !m_steps[index].defect.isEmpty())
            continue;
        for (const int value : m_graph.nodes[index].outputs) {
            if (value != noValue)
                m_operands[value].dropValues();
        }
    }
    for (int value = 0; value < std::ssize(m_operands); ++value) {
        if (m_graph.values[value].isVariable && !m_operands[value].hasValues()) {
            m_operands[value].resetVariable();
            applyOverrides({value});
        }
    }
    applyOverrides(m_graph.inputs);
}

bool GraphRunner::runStep(int index)
{
    const Node& node = m_graph.nodes[index];
    Step& step = m_steps[index];
    if (!step.defect.isEmpty())
        throw Error(step.defect);
    const bool isReplaced = step.overriddenOutputs > 0 && step.overriddenOutputs == std::ssize(node.outputs);
    if (!isReplaced && !step.isSettled) {
        if (!allOf(node.inputs, &Operand::hasValues))
            return false;
        if (!isPrepared(step, node))
            prepare(step, node);
        evaluate(step, node);
        step.isSettled =
            step.kernel->behaviour <= Behaviour::ShapeOnly && allOf(node.inputs, &Operand::isFixed);
        for (const int value : node.outputs)
            m_operands[value].setFixed(step.isSettled);
    }
    if (step.overriddenOutputs > 0)
        applyOverrides(node.outputs);
    return true;
}

void GraphRunner::report(int index, std::chrono::nanoseconds time)
{
    const auto start = Clock::now();
    try {
        for (const int value : m_graph.nodes[index].outputs) {
            const Place place{.model = m_session.modelIndex(), .graph = m_index, .value = value};
            if (!m_session.observer->wants(place))
                continue;
            if (const Tensor tensor = m_operands[value].toTensor(); tensor.hasValues())
                m_session.observer->valueComputed(place, tensor);
        }
        if (!m_session.overflow.isEmpty())
            m_session.observer->overflowed(errorAt(index, std::exchange(m_session.overflow, {})));
        m_session.observer->nodeFinished({m_session.modelIndex(), m_index, index}, time);
    } catch (...) {
        throw Interruption{std::current_exception()};
    }
    m_session.observerTime += Clock::now() - start;
}

void GraphRunner::stopIfAsked(int index) const
{
    const RunnerOptions& options = m_session.options();
    for (const int value : m_graph.nodes[index].outputs) {
        const TypeKind kind = options.stopAtNonFinite ? kindOf(m_operands[value].type()) : TypeKind::Opaque;
        if (kind != TypeKind::Float && kind != TypeKind::Complex)
            continue;
        const Statistics found = statisticsOf(m_operands[value].toTensor());
        if (found.finite() < found.count)
            throw Interruption{std::make_exception_ptr(errorAt(
                index, formatted(Tr::tr("\"%1\" is not finite (NaN: %2, infinite: %3, of %4 values)."),
                                 m_operands[value].name(), found.nans, found.infinities, found.count)))};
    }
    if (options.lastNode == Place{m_session.modelIndex(), m_index, index})
        throw Interruption();
}

void GraphRunner::run()
{
    const Visit visit(m_isBusy, m_session.depth);
    beginRun();
    std::optional<NodeError> failure;
    bool isStateStale = false;
    for (int index = 0; index < std::ssize(m_steps); ++index) {
        const Step& step = m_steps[index];
        const bool isStateful = step.kernel && step.kernel->behaviour == Behaviour::Stateful;
        const auto start = Clock::now() - m_session.observerTime;
        bool isDone = false;
        try {
            isDone = !(isStateful && isStateStale) && runStep(index);
        } catch (const NodeError& inner) {
            failure = failure.value_or(inner);
        } catch (const Error& error) {
            failure = failure.value_or(errorAt(index, error.message()));
        }
        if (isDone) {
            if (m_session.observer)
                report(index, Clock::now() - m_session.observerTime - start);
            stopIfAsked(index);
        } else {
            // A variable that was not assigned would be read with its old values.
            isStateStale |= isStateful;
            for (const int value : m_graph.nodes[index].outputs) {
                if (value != noValue && !m_operands[value].isFixed())
                    m_operands[value].dropValues();
            }
            if (failure && m_session.options().lastNode == Place{m_session.modelIndex(), m_index, index})
                break;
        }
        for (const int value : step.lastUses) {
            if (!m_operands[value].isFixed())
                m_operands[value].dropValues();
        }
    }
    if (failure)
        throw NodeError(*failure);
    for (int position = 0; position < outputCount(); ++position) {
        if (!output(position).hasValues())
            fail(Tr::tr("No node computes the output \"%1\"."), output(position).name());
    }
}

} // namespace netloupe::interpreter
