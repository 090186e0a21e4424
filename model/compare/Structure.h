#pragma once

#include "model/compare/Layers.h"
#include "model/compare/SidePairing.h"

#include <set>

namespace netloupe {

/// Spreads the pairs of two models along their graphs, to layers of the same kind and shape. Layers that only
/// one has, such as a converter's transpositions, are looked through. All arguments outlive it.
class StructureMatcher {
public:
    StructureMatcher(const ComparedSide& a, const ComparedSide& b, SidePairing& partners);

    /// A converter that splits a ReLU off its layer may leave the name on what comes before the ReLU.
    void correctNames();
    /// To the layers that take paired tensors.
    void matchForwards();
    /// To the layers that give the inputs of matched ones.
    void matchBackwards();
    /// To the weights of matched nodes.
    void matchConstants();

private:
    struct Ancestry {
        /// The nearest paired tensors before a layer, as members of A.
        std::set<int> anchors;
        /// The layers in between that compute something.
        int distance = 0;
    };

    const Layers::Layer& layerOf(int side, int layer) const { return m_layers[side].all[layer]; }
    bool areAlike(int a, int b) const;
    Ancestry ancestryOf(int side, int layer) const;
    std::vector<int> layersAfter(int memberOfB) const;
    int likenessOf(int a, int b) const;
    void matchAfterAnchors(int a);
    void matchByOutputs(int a);
    void match(int a, int b);
    void joinOutputs(const Layers::Step& a, const Layers::Step& b);
    void matchSteps(const Layers::Step& a, const Layers::Step& b);
    void matchWeights(const Layers::Step& a, const Layers::Step& b, int depth);

    std::array<const ComparedSide*, 2> m_sides;
    std::array<Layers, 2> m_layers;
    SidePairing& m_partners;
    /// By side and layer; -1 if it has none.
    std::array<std::vector<int>, 2> m_matches;
    std::vector<std::pair<const Layers::Step*, const Layers::Step*>> m_steps;
    std::set<Place> m_takenNodes;
};

} // namespace netloupe
