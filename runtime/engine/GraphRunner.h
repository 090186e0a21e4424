#pragma once

#include "runtime/engine/Kernel.h"
#include "runtime/engine/Session.h"

namespace netloupe::interpreter {

/// Runs, or plans, one graph. A node is prepared when it is first reached, and again when the shapes of its
/// inputs, or values that its prepare read, have changed.
class GraphRunner {
public:
    GraphRunner(Session& session, int index);

    int inputCount() const { return int(m_graph.inputs.size()); }
    int outputCount() const { return int(m_graph.outputs.size()); }
    Operand& input(int position) { return m_operands[m_graph.inputs[position]]; }
    const Operand& output(int position) const { return m_operands[m_graph.outputs[position]]; }
    const std::vector<Operand>& operands() const { return m_operands; }

    /// Throws Error if the graph cannot be entered now. A node calls this before it sets the inputs.
    void checkIdle() const;
    /// Computes all that it can from the inputs; then throws a NodeError for the first node that failed.
    void run();
    void resetState();

    /// Describes all values that it can from the inputs' shapes, computing only small tensors.
    void plan();
    /// What the last plan found: the nodes that cannot run, and the most bytes that are needed at once.
    const std::vector<NodeError>& problems() const { return m_problems; }
    std::int64_t plannedBytes() const { return m_plannedBytes; }

private:
    /// Marks a graph as running for as long as it lives.
    class Visit {
    public:
        Visit(bool& isBusy, int& depth) : m_isBusy(isBusy), m_depth(depth)
        {
            m_isBusy = true;
            ++m_depth;
        }
        ~Visit()
        {
            m_isBusy = false;
            --m_depth;
        }

    private:
        bool& m_isBusy;
        int& m_depth;
    };

    struct Watch {
        const Operand* operand;
        Buffer values;
    };

    struct Step {
        const Kernel* kernel = nullptr;
        const Device* device = nullptr;
        /// Why the node's wiring rules out running it.
        QString defect;
        Eval eval;
        std::int64_t revisions = 0;
        std::vector<Watch> watches;
        /// The values that no later node reads.
        std::vector<int> lastUses;
        /// Its outputs are fixed and have been computed.
        bool isSettled = false;
        int overriddenOutputs = 0;
    };

    void describeGivenValues();
    void wireSteps();
    void beginRun();
    bool runStep(int index);
    void planStep(int index);
    void prepare(Step& step, const Node& node);
    bool isPrepared(const Step& step, const Node& node) const;
    void evaluate(Step& step, const Node& node);
    void applyOverrides(const std::vector<int>& values);
    void report(int index, std::chrono::nanoseconds time);
    void stopIfAsked(int index) const;
    NodeError errorAt(int index, const QString& message) const;
    std::int64_t revisionsOf(const std::vector<int>& values) const;
    bool allOf(const std::vector<int>& values, bool (Operand::*test)() const) const;

    Session& m_session;
    const Graph& m_graph;
    int m_index;
    std::vector<Operand> m_operands;
    std::vector<Step> m_steps;
    std::map<int, const Tensor*> m_overrides;
    bool m_isBusy = false;

    std::vector<NodeError> m_problems;
    std::int64_t m_plannedBytes = 0;
    std::int64_t m_plannedRevisions = -1;
    int m_planCount = 0;
};

} // namespace netloupe::interpreter
