#pragma once

#include "model/quantize/Channels.h"
#include "model/quantize/LayerFit.h"

namespace netloupe::quantize {

/// All that is chosen for one quantised model.
struct Scheme {
    Precisions precisions;
    /// These two are by value. The ranges are of the values times their factors.
    std::vector<ChannelFactors> factors;
    std::vector<RealRange> ranges;
    /// By node, where a layer's weights are not rounded to the nearest.
    std::map<int, RoundedLayer> fitted;
};

/// The forms of a scheme's activations, from which those of its constants follow.
class SchemeForms {
public:
    SchemeForms(const Network& network, const Scheme& scheme);

    /// Those of the node's inputs that are no constants.
    const NodeForms& ofNode(int node) const { return m_forms.nodes[node]; }
    /// As it is computed or given.
    const Tensor& ofValue(int value) const { return m_stored[value]; }

    /// With the factors of its input taken out, and those of its output put in.
    LayerMatrix equalizedMatrix(int node) const;
    std::vector<float> weightScales(int node, const LayerMatrix& matrix) const;
    /// With the constants too.
    NodeForms completeOfNode(int node) const;
    ModelForms complete() const;

private:
    Tensor formFor(int value, ElementType type) const;
    Tensor takenForm(int value, ElementType type) const;
    void chooseForms(int node);
    void addLayerForms(int node, NodeForms& forms) const;

    const Network& m_network;
    const Scheme& m_scheme;
    GraphForms m_forms;
    std::vector<Tensor> m_stored;
};

/// The weights of a matrix, in the order of the layer's own tensor.
Tensor arrangedWeights(Array rows, const Shape& shape, const LayerForm& layer, Quantization quantization);

} // namespace netloupe::quantize
