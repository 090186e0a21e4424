#pragma once

#include "runtime/compute/StoredProduct.h"

namespace netloupe::interpreter {

/// The types of a weighted sum's operands, and what follows from them: how it is computed and rounded.
/// Convolutions and matrix products differ only in their shapes, and in the details that `Rules` gives.
class Layer {
public:
    /// What happens to float inputs of quantised weights: TFLite rounds them to 8 bits, row by row.
    enum class InputRounding : std::uint8_t { None, Symmetric, Asymmetric };

    /// A matrix that is stored block by block; if it holds bytes, with their sign bits flipped.
    struct Shuffle {
        std::int64_t rows = 1;
        std::int64_t columns = 1;
    };

    struct Rules {
        /// The axis of the weights that counts output channels.
        int channelAxis = 0;
        Activation activation = Activation::None;
        InputRounding rounding = InputRounding::None;
        /// How many rows are rounded, each on its own.
        std::int64_t inputRows = 1;
        /// The scales of input and weights are multiplied in float32 rather than in double.
        bool hasFloatProduct = false;
        Shuffle shuffle;
    };

    /// The weights and bias in the form that a Convolution takes.
    struct Weights {
        Buffer reals;
        Buffer realBias;
        std::vector<std::int32_t> integers;
        Requantization requantization;
    };

    /// Checks the types and scales, and describes the output. `bias` may be null.
    Layer(const Call& call, const Operand& input, const Operand& weights, const Operand* bias,
          const Shape& outputShape, const Rules& rules);

    static InputRounding roundingOption(const Call& call);

    Machine& machine() const { return m_machine; }
    Operand& output() const { return m_output; }
    Range<float> realRange() const { return rangeOf(m_rules.activation); }
    bool hasFixedWeights() const { return m_weights.isFixed() && (!m_bias || m_bias->isFixed()); }

    Weights readWeights() const;
    /// Gives `convolution` the weights from `offset` on.
    void load(Convolution& convolution, const Weights& weights, std::int64_t offset,
              std::int64_t channelStride, std::int64_t depthStride) const;
    /// The input's `values`, or a rounded copy if the rules say so.
    Buffer rounded(const Buffer& values) const;

    /// The whole of an operator that is one convolution.
    Eval convolve(const ConvolutionShape& shape, std::int64_t channelStride, std::int64_t depthStride) const;
    /// The whole of one that multiplies rows by weights of the shape [units, depth].
    Eval multiply(std::int64_t rows, std::int64_t depth, std::int64_t units) const;

private:
    Eval multiplyByBlocks(const StoredProduct& product) const;
    Requantization requantization() const;
    void unshuffle(const void* from, void* to) const;

    Machine& m_machine;
    const Operand& m_input;
    const Operand& m_weights;
    const Operand* m_bias;
    Operand& m_output;
    Rules m_rules;
    LayerRounding m_rounding;
};

} // namespace netloupe::interpreter
