#pragma once

#include "model/document/Ports.h"

// State that a model gives out with one item, and takes in with the next.
namespace netloupe {

/// Positions among the ports.
struct Carry {
    int output = -1;
    int input = -1;
};

/// Whether the document keeps state of its own from one run to the next, in variables.
bool hasVariables(const Document& document);

/// Whether the output's type and shape allow it to be that input.
bool canBeCarried(const Port& output, const Port& input);

/// The output that an input is likely to be the state of.
struct CarryProposal {
    int output = -1;
    /// The names say so too, as in `state` and `stateN`; otherwise it is the one output that fits best.
    bool isByName = false;
};

/// One for each input, with an output of -1 where there is none. No output is proposed twice.
std::vector<CarryProposal> proposedCarries(const Ports& ports);

/// The carried tensors between two items.
class CarriedState {
public:
    CarriedState() = default;
    CarriedState(std::vector<Carry> carries, std::vector<Port> inputs);

    /// Replaces the carried inputs, once there has been an item. Throws Error if an output does not fit.
    void giveTo(std::span<Tensor> inputs) const;
    void takeFrom(std::span<const Tensor> outputs);

private:
    std::vector<Carry> m_carries;
    std::vector<Port> m_inputs;
    std::vector<Tensor> m_tensors;
};

} // namespace netloupe
