#pragma once

#include "runtime/compute/Sequence.h"

namespace netloupe::interpreter {

/// In the order of an LSTM's weights.
enum LstmGate : std::uint8_t { InputGate, ForgetGate, CellGate, OutputGate };

/// Where one direction's operands are among a node's inputs.
struct LstmPositions {
    int first = 1;
    int firstState = 18;
    /// 0 where the operator has none.
    int firstNorm = 20;
    int firstAuxiliary = 0;

    int weights(int gate) const { return first + gate; }
    int recurrentWeights(int gate) const { return first + 4 + gate; }
    /// The cell gate has none.
    int peephole(int gate) const { return first + 8 + std::min(gate, 2); }
    int bias(int gate) const { return first + 11 + gate; }
    int projection() const { return first + 15; }
    int projectionBias() const { return first + 16; }
};

/// The sizes of one direction, and which parts it has.
struct LstmShape {
    LstmShape(const Call& call, const LstmPositions& positions, const Operand& input);

    Sequence sequence;
    std::int64_t depth;
    std::int64_t cells = 0;
    std::int64_t outputs = 0;
    /// Without weights of its own, the input gate is one minus the forget gate.
    int firstGate;
    bool hasPeepholes;
    bool hasNorms;
    bool hasProjection;
};

/// An LSTM of int8 tensors, with an int16 cell.
Eval integerLstm(const Call& call);
/// The old form of LSTM, with one matrix for all gates and its state among the outputs.
Eval basicLstm(const Call& call);

} // namespace netloupe::interpreter
