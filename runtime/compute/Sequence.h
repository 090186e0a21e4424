#pragma once

#include "runtime/compute/Convolution.h"

#include <array>

// What recurrent operators share.
namespace netloupe::interpreter {

/// The steps of an input of rank 3, or the single step of one of rank 2.
struct Sequence {
    /// Throws Error for another rank.
    Sequence(const Operand& input, bool timeMajor);

    std::int64_t steps;
    std::int64_t batches;
    bool isTimeMajor;

    /// Which row of the input, and of the output, belongs to a step of a batch.
    std::int64_t row(std::int64_t step, std::int64_t batch) const
    {
        return isTimeMajor ? step * batches + batch : batch * steps + step;
    }
};

/// The input's shape with another last axis.
Shape withLastAxis(const Operand& input, std::int64_t size);

/// One direction of a recurrent operator, which writes `units` columns of each output row from `column` on.
struct Direction {
    const Operand* input = nullptr;
    /// A second input with weights of its own; may be null.
    const Operand* auxiliary = nullptr;
    bool isBackward = false;
    Operand* output = nullptr;
    std::int64_t column = 0;

    std::int64_t stepAt(const Sequence& sequence, std::int64_t turn) const
    {
        return isBackward ? sequence.steps - 1 - turn : turn;
    }
    /// Copies a step's state, a row for each batch, to the output.
    void store(const Sequence& sequence, std::int64_t step, const Operand& state) const;
};

/// The inputs of both directions. Without weights of its own, the auxiliary input is the backward one's.
std::array<Direction, 2> bothDirections(const Call& call, int auxiliaryPosition);
/// Describes the outputs, which are one if the node merges them.
void describeBothOutputs(const Call& call, std::array<Direction*, 2> directions,
                         std::array<std::int64_t, 2> units);

/// The product of float rows and a matrix of float or quantised weights, plus an optional bias.
class Projection {
public:
    /// The weights are the node's input at `position`, and must be [units, depth]; a negative `units` takes
    /// any.
    Projection(const Call& call, int position, std::int64_t rows, std::int64_t depth, std::int64_t units,
               const Operand* bias = nullptr);

    std::int64_t units() const { return m_shape.outputChannels; }

    /// Packs the weights, unless that is done and they are fixed. Call it in each Eval, before any product.
    void load();
    /// Valid until the next call.
    float* operator()(const float* rows);

private:
    Machine* m_machine;
    const Operand* m_weights;
    const Operand* m_bias;
    ConvolutionShape m_shape;
    Convolution m_product;
    bool m_isAsymmetric;
    Buffer m_results;
};

/// A step's rows of a float input, as one dense block.
std::vector<float> rowsAtStep(const Sequence& sequence, std::int64_t step, const Operand& input);

void addTo(std::span<float> sums, const float* terms);

template <class T>
std::int32_t centredProduct(const T* values, std::int32_t zero, const T* weights, std::int64_t length)
{
    std::int32_t sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::int64_t i = 0; i < length; ++i)
        sum += (values[i] - zero) * weights[i];
    return sum;
}

} // namespace netloupe::interpreter
