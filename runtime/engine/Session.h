#pragma once

#include "model/run/Runner.h"
#include "runtime/engine/Operand.h"

#include <deque>
#include <exception>
#include <unordered_map>

namespace netloupe::interpreter {

class GraphRunner;

/// Ends a run at once, through every node's handling of its own errors.
struct Interruption {
    /// What the runner throws; null when the run has reached its last node.
    std::exception_ptr cause;
};

/// Filled once, by its first import. Strings are their positions in the machine's list.
struct HashTable {
    ElementType keyType = ElementType::Unknown;
    ElementType valueType = ElementType::Unknown;
    std::unordered_map<std::int64_t, std::int64_t> entries;
};

/// One model's graphs and state, either for running or for planning, which works out shapes alone.
class Session {
public:
    enum class Purpose : std::uint8_t { Running, Planning };

    /// All arguments outlive the session. `modelIndex` is the model's position in its document.
    Session(const Model& model, int modelIndex, Machine& machine, const RunnerOptions& options,
            Purpose purpose);
    ~Session();

    const Model& model() const { return m_model; }
    int modelIndex() const { return m_modelIndex; }
    Machine& machine() const { return m_machine; }
    const RunnerOptions& options() const { return m_options; }
    bool isPlanning() const { return m_purpose == Purpose::Planning; }

    /// Throws Error if there is no such graph.
    GraphRunner& graph(std::int64_t index);
    /// Null if nothing has asked for it.
    const GraphRunner* usedGraph(int index) const { return m_graphs[index].get(); }

    /// The handle of the resource variable of this name.
    std::int32_t resourceNamed(const QString& name);
    /// Throws Error for a handle that resourceNamed did not give.
    Operand& resource(std::int32_t handle);
    /// Whether this is the first time, since the state was reset, that the graph is asked for.
    bool claimInitializer(std::int64_t graph);
    void resetState();

    /// By handle; only those that have been filled.
    std::map<std::int32_t, HashTable> hashTables;
    /// What a Signal operator remembers from run to run, by node and row of its input.
    std::map<std::pair<const Node*, std::int64_t>, std::vector<double>> histories;
    /// For the current run; may be null.
    RunObserver* observer = nullptr;
    /// What overflowed in the node that is running, until the observer has heard of it.
    QString overflow;
    /// All the time that observers have taken.
    std::chrono::nanoseconds observerTime{};
    /// How many graphs are running, one inside the other.
    int depth = 0;

private:
    const Model& m_model;
    int m_modelIndex;
    Machine& m_machine;
    const RunnerOptions& m_options;
    Purpose m_purpose;
    std::vector<std::unique_ptr<GraphRunner>> m_graphs;
    std::vector<bool> m_isInitialized;
    Value m_resourceDeclaration;
    std::map<QString, std::int32_t> m_resourceHandles;
    std::deque<Operand> m_resources;
};

} // namespace netloupe::interpreter
