#pragma once

#include "model/run/Runner.h"

#include "model/edit/Revision.h"
#include <map>

namespace netloupe::ort {

/// What of an ONNX model's main graph is handed to ONNX Runtime, which runs all that it is given.
struct RunPart {
    /// By node.
    std::vector<bool> runs;
    /// Computed values, which become the outputs.
    std::vector<int> fetched;
    /// Inputs whose data does not have the declared shape.
    std::map<int, Shape> resized;
    /// Values that are given instead of stored or computed.
    std::map<int, ElementType> overridden;

    bool operator==(const RunPart&) const = default;
};

/// Nodes get names from which nodeNamedIn() tells their index.
EncodedModel encodePart(Model model, ModelOrigin origin, const RunPart& part);

/// The node that a message or a profile of ONNX Runtime names; -1 if there is none.
int nodeNamedIn(const QString& text);
/// ONNX Runtime's complaint about a node, as a sentence with the nodes' own names.
QString inOwnWords(QString text, const Graph& graph);

/// Stops the node and all that depends on it from running.
void leaveOut(const Graph& graph, int node, RunPart& part);

} // namespace netloupe::ort
