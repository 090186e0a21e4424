#pragma once

#include "model/edit/QuantizingEditor.h"
#include "model/quantize/Samples.h"

namespace netloupe::quantize {

/// A layer's real weights, as a row for each output channel. A row goes through the window, and in each of
/// its cells through the input channels of the row's group.
struct LayerMatrix {
    std::int64_t channels = 0;
    std::int64_t depth = 0;
    std::int64_t groups = 1;
    std::vector<float> weights;
    /// Empty if the layer has none.
    std::vector<float> bias;

    static LayerMatrix of(const Graph& graph, const Node& node, const LayerForm& layer);
};

/// The float model as its dialect has simplified it, with all that is known before any range is.
struct Network {
    /// Runs one sample for the shapes. Throws Error.
    Network(const DocumentPtr& document, const edit::Quantize& blank, const EditSupport& support,
            const RevisionRunnerFactory& makeRunner, const RunPlan& plan);

    /// Of the node's first output, or where a rectifier belongs to the node, of that one's.
    int resultOf(int node) const;
    /// The axis of a layer's output that counts its channels.
    int channelAxisOf(int node) const;
    bool isOutput(int value) const;
    /// The node that does the work of this one of the original model.
    int nodeFor(const Place& original) const;
    /// The key of its result.
    QString nameOf(int node) const;

    DocumentPtr original;
    Revision revision;
    const QuantizingEditor& editor;
    bool putsChannelsFirst = false;
    /// The main graph, with the types and shapes of a run.
    Graph graph;
    std::vector<int> producers;
    std::vector<std::vector<int>> users;
    /// These three are by node. A rectifier has the node that it belongs to, and any other -1.
    std::vector<NodeRole> roles;
    std::vector<LayerMatrix> matrices;
    std::vector<int> rectified;
    /// The float values that are given or computed, and could be rounded.
    std::vector<int> activations;
    /// Those by which quality is measured: the outputs, or what they are chosen from by a discrete step.
    std::vector<int> scored;
    /// For each of those, itself or what a final softmax or sigmoid makes it from.
    std::vector<int> logits;

private:
    void learnShapes(const RevisionRunnerFactory& makeRunner, const RunPlan& plan);
    void findScored();
};

/// The draft as a revision that is not verified.
Revision unverifiedRevision(Draft draft, const DocumentPtr& original);

} // namespace netloupe::quantize
