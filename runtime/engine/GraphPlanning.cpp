#include "runtime/engine/GraphRunner.h"

namespace netloupe::interpreter {
namespace {

/// Planning computes tensors up to this size, since shapes are made of them.
constexpr std::int64_t smallCount = 1024;
/// Bounds the planning of graphs that call each other with ever new shapes.
constexpr int maxPlans = 64;

} // namespace

void GraphRunner::planStep(int index)
{
    const Node& node = m_graph.nodes[index];
    Step& step = m_steps[index];
    if (!step.defect.isEmpty())
        throw Error(step.defect);
    const auto forgetOutputs = [&] {
        for (const int value : node.outputs) {
            if (value != noValue) {
                m_operands[value].dropValues();
                m_operands[value].forgetShape();
            }
        }
    };
    const auto isSmall = [&](int value) {
        return value == noValue || m_operands[value].count() <= smallCount;
    };
    forgetOutputs();
    if (!step.kernel || !allOf(node.inputs, &Operand::hasShape))
        return;
    try {
        prepare(step, node);
        const Behaviour behaviour = step.kernel->behaviour;
        const bool isComputable = behaviour == Behaviour::Pure && allOf(node.inputs, &Operand::hasValues) &&
                                  std::ranges::all_of(node.inputs, isSmall) &&
                                  std::ranges::all_of(node.outputs, isSmall) &&
                                  node.op->family != OperatorFamily::Layer;
        if (isComputable || behaviour == Behaviour::ShapeOnly)
            evaluate(step, node);
        step.eval = {};
    } catch (const ValuesNeeded&) {
        forgetOutputs();
    } catch (const Error&) {
        forgetOutputs();
        throw;
    }
}

void GraphRunner::plan()
{
    const Visit visit(m_isBusy, m_session.depth);
    applyOverrides(m_graph.inputs);
    const std::int64_t revisions =
        allOf(m_graph.inputs, &Operand::hasShape) ? revisionsOf(m_graph.inputs) : -2;
    if (revisions == m_plannedRevisions && revisions >= 0)
        return;
    if (++m_planCount > maxPlans)
        throw ValuesNeeded();
    m_plannedRevisions = revisions;
    m_problems.clear();

    // Doubles, because many tensors of the largest size overflow any integer.
    double live = 0;
    for (const Operand& operand : m_operands)
        live +=
            operand.declared().isConstant() || operand.declared().isVariable ? double(operand.bytes()) : 0;
    const auto transientBytes = [&](const std::vector<int>& values) {
        double sum = 0;
        for (const int value : values) {
            if (value != noValue && m_operands[value].hasShape() && !m_operands[value].isFixed())
                sum += double(m_operands[value].bytes());
        }
        return sum;
    };
    live += transientBytes(m_graph.inputs);
    double peak = live;
    for (int index = 0; index < std::ssize(m_steps); ++index) {
        try {
            planStep(index);
        } catch (const Error& error) {
            m_problems.push_back(errorAt(index, error.message()));
        }
        applyOverrides(m_graph.nodes[index].outputs);
        live += transientBytes(m_graph.nodes[index].outputs);
        peak = std::max(peak, live);
        live -= transientBytes(m_steps[index].lastUses);
        if (m_session.options().lastNode == Place{m_session.modelIndex(), m_index, index})
            break;
    }
    m_plannedBytes = std::int64_t(std::min(peak, 0x1p60));
}

} // namespace netloupe::interpreter
