#pragma once

#include "model/core/Error.h"
#include "model/document/Document.h"

#include "model/run/Arithmetic.h"
#include <chrono>

namespace netloupe {

/// A run that failed, or was stopped, at a node.
class NodeError : public Error {
public:
    NodeError(const QString& message, const Place& node) : Error(message), m_node(node) {}
    const Place& node() const { return m_node; }

private:
    Place m_node;
};

/// Hears what a run computes, as it goes. An exception from here ends the run.
class RunObserver {
public:
    virtual ~RunObserver() = default;

    /// Whether valueComputed should be called for this node output. The answer must not change.
    virtual bool wants(const Place& value) const = 0;
    /// `tensor` is valid during the call only. A value inside a loop's body arrives once for each pass.
    virtual void valueComputed(const Place& value, const Tensor& tensor) = 0;
    /// The time leaves out what the observer spent.
    virtual void nodeFinished(const Place& node, std::chrono::nanoseconds time) = 0;
    /// A finite value became infinite in the chosen arithmetic. The run goes on.
    virtual void overflowed(const NodeError&) {}
};

/// A model or a package, made ready to run. It keeps its state from one run to the next.
class Runner {
public:
    virtual ~Runner() = default;

    /// Takes one tensor for each input of portsOf(), of the declared type; a new shape is carried through the
    /// graph. Gives one for each output, valid until the next call. `observer` may be null.
    /// Throws Error, naming the node, once all that could be computed has reached the observer.
    virtual std::vector<Tensor> run(std::span<const Tensor> inputs, RunObserver* observer) = 0;

    /// Variables and recurrent state return to what they were before the first run.
    virtual void resetState() = 0;
};

/// Values that a run takes in place of a constant, an input or what a node computes.
struct Override {
    Place value;
    /// Of the value's declared type; a new shape is carried through the graph.
    Tensor tensor;
};

struct RunnerOptions {
    /// Empty for the main graph.
    QString signature;
    /// 0 for one thread on each core.
    int threads = 0;
    /// Bytes for weights and live tensors; 0 for three quarters of the machine's memory.
    std::int64_t memoryLimit = 0;
    /// The run ends, without an error, after this node. Outputs that it did not reach have no values.
    std::optional<Place> lastNode;
    /// The first node to give a NaN or an infinity ends the run with a NodeError, after the observer saw it.
    bool stopAtNonFinite = false;
    /// A node whose outputs are all given here is not run, so it needs no kernel.
    std::vector<Override> overrides;
    Arithmetic arithmetic = Arithmetic::Reference;
};

} // namespace netloupe
