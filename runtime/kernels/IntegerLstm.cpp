#include "runtime/kernels/Lstm.h"

#include <numeric>

namespace netloupe::interpreter {
namespace {

using std::int32_t;
using std::int64_t;

const Operand& shapedInput(const Call& call, int position, TypeSet type, const Shape& shape)
{
    expectShape(call.input(position, type), shape);
    return call.input(position);
}

/// int8 rows times int8 weights, rescaled.
struct IntegerProduct {
    const Operand* weights = nullptr;
    int32_t zero = 0;
    Multiplier scale;

    IntegerProduct() = default;
    IntegerProduct(const Operand& matrix, Affine from, float toScale)
        : weights(&matrix), zero(from.zero),
          scale(Multiplier::of(affineOf(matrix).scale * from.scale / toScale))
    {
    }

    int32_t operator()(const std::int8_t* row, int64_t unit, const Operand* bias) const
    {
        const int64_t depth = weights->size(1);
        return scale(centredProduct(row, zero, weights->read<std::int8_t>() + unit * depth, depth) +
                     (bias ? bias->read<int32_t>()[unit] : 0));
    }
};

/// One gate, in Q3 before its activation.
class IntegerGate {
public:
    IntegerGate(const Call& call, const LstmShape& shape, int gate, const Operand& state, int cellExponent)
        : m_batches(shape.sequence.isTimeMajor ? shape.sequence.batches : 1),
          m_peepholeRow(std::min(shape.cells, shape.outputs))
    {
        const LstmPositions at;
        const float scale = shape.hasNorms ? affineOf(call.intermediate(gate)).scale : 0x1p-12F;
        m_fromInput = {shapedInput(call, at.weights(gate), types::i8, {shape.cells, shape.depth}),
                       affineOf(call.input(0)), scale};
        m_fromState = {shapedInput(call, at.recurrentWeights(gate), types::i8, {shape.cells, shape.outputs}),
                       affineOf(state), scale};
        m_bias = &shapedInput(call, at.bias(gate), types::i32, {shape.cells});
        if (shape.hasPeepholes && gate != CellGate) {
            m_peephole = &shapedInput(call, at.peephole(gate), types::i16, {shape.cells});
            m_peepholeScale =
                Multiplier::of(float(std::ldexp(double(affineOf(*m_peephole).scale), cellExponent) / scale));
        }
        if (shape.hasNorms) {
            m_norm = &shapedInput(call, at.firstNorm + gate, types::i16, {shape.cells});
            m_normScale = Multiplier::of(affineOf(*m_norm).scale).shifted(12);
            m_leastVariance = int32_t(std::clamp(10000 * affineOf(*m_norm).scale, 1.0F, 1e9F));
        }
    }

    std::vector<int32_t> operator()(const std::int8_t* input, const std::int8_t* state,
                                    const std::int16_t* cell, int64_t batch) const
    {
        std::vector<int32_t> sums(m_bias->count());
        for (int64_t i = 0; i < std::ssize(sums); ++i) {
            sums[i] = saturated16(m_fromInput(input, i, m_norm ? nullptr : m_bias));
            sums[i] = saturated16(sums[i] + m_fromState(state, i, nullptr));
            if (const int64_t at = batch % m_batches * std::ssize(sums) + i;
                m_peephole && at < m_batches * m_peepholeRow)
                sums[i] = saturated16(
                    sums[i] +
                    m_peepholeScale(m_peephole->read<std::int16_t>()[at % m_peepholeRow] * cell[i]));
        }
        if (m_norm)
            normalize(sums);
        return sums;
    }

private:
    /// With ten more bits for the mean and the deviations.
    void normalize(std::vector<int32_t>& values) const
    {
        const int64_t count = std::ssize(values);
        int64_t sum = 0;
        int64_t squares = 0;
        for (const int64_t x : values) {
            sum += x;
            squares += x * x;
        }
        const int64_t mean = sum * 1024 / count;
        const auto variance = int32_t((squares * ((1 << 20) / count) - mean * mean) / (1 << 20));
        const Multiplier inverse = fixedInverseRoot(variance < 1 ? m_leastVariance : variance);
        for (int64_t i = 0; i < count; ++i) {
            const int32_t weighted =
                inverse(1024 * values[i] - int32_t(mean)) * m_norm->read<std::int16_t>()[i] +
                m_bias->read<int32_t>()[i];
            values[i] = saturated16(m_normScale(roundedShift(weighted, 10)));
        }
    }

    /// How many rows TFLite computes together.
    int64_t m_batches;
    /// TFLite applies peepholes as if the cell's rows were as long as the output's, which a projection
    /// shortens.
    int64_t m_peepholeRow;
    IntegerProduct m_fromInput;
    IntegerProduct m_fromState;
    const Operand* m_bias = nullptr;
    const Operand* m_peephole = nullptr;
    const Operand* m_norm = nullptr;
    Multiplier m_peepholeScale;
    Multiplier m_normScale;
    int32_t m_leastVariance = 1;
};

Range<int32_t> storedClip(const Call& call, const char* option, const Operand& operand)
{
    const Range<int32_t> whole = storedRange(operand);
    const float steps = call.realOption(option) / affineOf(operand).scale;
    const int32_t limit = steps >= 1 ? int32_t(std::min(steps, float(whole.high))) : 0;
    return limit > 0 ? Range<int32_t>{-limit, limit} : whole;
}

class IntegerLstmOperands {
protected:
    explicit IntegerLstmOperands(const Call& call)
        : m_shape(call, {}, call.input(0)), m_state(call.state(LstmPositions().firstState, ElementType::Int8,
                                                               m_shape.sequence.batches, m_shape.outputs)),
          m_cell(call.state(LstmPositions().firstState + 1, ElementType::Int16, m_shape.sequence.batches,
                            m_shape.cells)),
          m_direction{.input = &call.input(0),
                      .output = &call.output(ElementType::Int8, withLastAxis(call.input(0), m_shape.outputs))}
    {
    }

    LstmShape m_shape;
    Operand& m_state;
    Operand& m_cell;
    Direction m_direction;
};

class IntegerLstm : IntegerLstmOperands {
public:
    explicit IntegerLstm(const Call& call)
        : IntegerLstmOperands(call), m_cellExponent(int(std::lround(std::log2(affineOf(m_cell).scale)))),
          m_cellClip(storedClip(call, "cell_clip", m_cell))
    {
        if (call.node().intermediates.size() != 5)
            fail(Tr::tr(
                     "Netloupe runs an integer LSTM with 5 or 12 intermediate tensors, but this one has %1."),
                 call.node().intermediates.size());
        if (m_cellExponent < -15 || m_cellExponent > -9)
            fail(Tr::tr("The cell state has the scale %1, but needs a power of two from 2^-15 to 2^-9."),
                 affineOf(m_cell).scale);
        for (int gate = m_shape.firstGate; gate <= OutputGate; ++gate)
            m_gates.emplace_back(call, m_shape, gate, m_state, m_cellExponent);
        Affine hidden = affineOf(call.intermediate(4));
        // Before a projection, TFLite takes this zero point with the opposite sign.
        hidden.zero *= m_shape.hasProjection ? -1 : 1;
        m_hiddenScale = Multiplier::of(float(0x1p-15 / hidden.scale * 0x1p-15));
        m_hiddenZero = hidden.zero;
        if (m_shape.hasProjection) {
            const LstmPositions at;
            m_projection = {shapedInput(call, at.projection(), types::i8, {m_shape.outputs, m_shape.cells}),
                            hidden, affineOf(m_state).scale};
            if (call.optionalInput(at.projectionBias()))
                m_projectionBias = &shapedInput(call, at.projectionBias(), types::i32, {m_shape.outputs});
            m_outputClip = storedClip(call, "proj_clip", *m_direction.output);
        }
    }

    void operator()() const
    {
        const Sequence& sequence = m_shape.sequence;
        for (int64_t step = 0; step < sequence.steps; ++step) {
            for (int64_t batch = 0; batch < sequence.batches; ++batch)
                advance(m_direction.input->read<std::int8_t>() + sequence.row(step, batch) * m_shape.depth,
                        batch);
            m_direction.store(sequence, step, m_state);
        }
    }

private:
    void advance(const std::int8_t* input, int64_t batch) const
    {
        std::int8_t* state = m_state.write<std::int8_t>() + batch * m_shape.outputs;
        std::int16_t* cell = m_cell.write<std::int16_t>() + batch * m_shape.cells;
        const auto sumsOf = [&](int gate) {
            return m_gates[gate - m_shape.firstGate](input, state, cell, batch);
        };
        const std::vector<int32_t> admit =
            m_shape.firstGate == InputGate ? sumsOf(InputGate) : std::vector<int32_t>();
        const std::vector<int32_t> keep = sumsOf(ForgetGate);
        const std::vector<int32_t> values = sumsOf(CellGate);
        for (int64_t i = 0; i < m_shape.cells; ++i) {
            const int32_t kept = fixedLogistic16(keep[i], 3);
            const int32_t admitted = admit.empty() ? INT16_MAX - kept : fixedLogistic16(admit[i], 3);
            cell[i] = std::int16_t(
                m_cellClip(roundedShift(kept * cell[i], 15) +
                           roundedShift(admitted * fixedTanh16(values[i], 3), 30 + m_cellExponent)));
        }
        const std::vector<int32_t> emit = sumsOf(OutputGate);
        std::vector<std::int8_t> hidden(m_shape.cells);
        for (int64_t i = 0; i < m_shape.cells; ++i) {
            const int32_t product = fixedLogistic16(emit[i], 3) * fixedTanh16(cell[i], 15 + m_cellExponent);
            hidden[i] = std::int8_t(std::clamp(m_hiddenScale(product) + m_hiddenZero, INT8_MIN, INT8_MAX));
        }
        const int32_t zero = affineOf(m_state).zero;
        for (int64_t i = 0; i < m_shape.outputs; ++i)
            state[i] =
                m_shape.hasProjection
                    ? std::int8_t(m_outputClip(m_projection(hidden.data(), i, m_projectionBias) + zero))
                    : hidden[i];
    }

    int m_cellExponent;
    Range<int32_t> m_cellClip;
    Range<int32_t> m_outputClip;
    std::vector<IntegerGate> m_gates;
    Multiplier m_hiddenScale;
    int32_t m_hiddenZero = 0;
    IntegerProduct m_projection;
    const Operand* m_projectionBias = nullptr;
};

/// 16 bits in Q0, cut towards zero.
int32_t truncatedFraction(float x)
{
    return saturated16(int32_t(x * 0x1p15F));
}

/// One gate of the form whose two products are int8 tensors. It is normalised in floats, and gives Q3.
class NarrowGate {
public:
    NarrowGate(const Call& call, const LstmShape& shape, int gate, const Operand& state)
        : m_bias(&shapedInput(call, LstmPositions().bias(gate), types::i32, {shape.cells})),
          m_norm(&shapedInput(call, LstmPositions().firstNorm + gate, types::i16, {shape.cells})),
          m_normScale(affineOf(*m_norm).scale)
    {
        const LstmPositions at;
        const auto termOf = [&](int position, const Operand& rows, int64_t depth, int step) {
            const Affine product = affineOf(call.intermediate(3 * gate + step));
            return Term{
                {shapedInput(call, position, types::i8, {shape.cells, depth}), affineOf(rows), product.scale},
                product.zero,
                Multiplier::of(product.scale / affineOf(call.intermediate(3 * gate)).scale)};
        };
        m_fromInput = termOf(at.weights(gate), call.input(0), shape.depth, 1);
        m_fromState = termOf(at.recurrentWeights(gate), state, shape.outputs, 2);
        // TFLite takes this term's factor from the wrong place, which leaves nothing of it.
        if (gate == OutputGate)
            m_fromState.toSum = {};
    }

    std::vector<float> operator()(const std::int8_t* input, const std::int8_t* state) const
    {
        std::vector<float> values(m_bias->count());
        float sum = 0;
        float squares = 0;
        for (int64_t i = 0; i < std::ssize(values); ++i) {
            values[i] = float(saturated16(m_fromInput(input, i) + m_fromState(state, i)));
            sum += values[i];
            squares = fused(values[i], values[i], squares);
        }
        const float mean = sum / float(values.size());
        const float variance = fused(-mean, mean, squares / float(values.size()));
        const float inverse = 1 / std::sqrt(variance > 0 ? variance : 1e-8F);
        for (int64_t i = 0; i < std::ssize(values); ++i) {
            const float weighted =
                fused((values[i] - mean) * inverse * float(m_norm->read<std::int16_t>()[i]), m_normScale,
                      float(m_bias->read<int32_t>()[i]) * (m_normScale * 0x1p-10F));
            values[i] = std::isnan(weighted)
                            ? 0
                            : std::clamp(std::round(weighted * 0x1p12F), -32768.0F, 32767.0F) * 0x1p-12F;
        }
        return values;
    }

private:
    struct Term {
        IntegerProduct product;
        int32_t zero = 0;
        Multiplier toSum;

        int32_t operator()(const std::int8_t* row, int64_t unit) const
        {
            return toSum(std::clamp(product(row, unit, nullptr) + zero, INT8_MIN, INT8_MAX) - zero);
        }
    };

    const Operand* m_bias;
    const Operand* m_norm;
    float m_normScale;
    Term m_fromInput;
    Term m_fromState;
};

/// TFLite's "8x8->8" form. It always couples the input gate, normalises and projects, and has no peepholes.
class NarrowLstm : IntegerLstmOperands {
public:
    explicit NarrowLstm(const Call& call)
        : IntegerLstmOperands(call), m_projection(shapedInput(call, LstmPositions().projection(), types::i8,
                                                              {m_shape.outputs, m_shape.cells})),
          m_projectionBias(
              shapedInput(call, LstmPositions().projectionBias(), types::i32, {m_shape.outputs})),
          m_projectionScale(
              Multiplier::of(affineOf(m_projection).scale * 0x1p-15F / affineOf(m_state).scale)),
          m_cellClip(call.realOption("cell_clip") < 1 ? storedClip(call, "cell_clip", m_cell)
                                                      : storedRange(m_cell)),
          m_outputClip(storedClip(call, "proj_clip", *m_direction.output))
    {
        if (affineOf(m_cell).scale != 0x1p-15F)
            fail(Tr::tr("The cell state has the scale %1, but needs 2^-15."), affineOf(m_cell).scale);
        for (int gate = ForgetGate; gate <= OutputGate; ++gate)
            m_gates.emplace_back(call, m_shape, gate, m_state);
    }

    void operator()() const
    {
        const Sequence& sequence = m_shape.sequence;
        for (int64_t step = 0; step < sequence.steps; ++step) {
            for (int64_t batch = 0; batch < sequence.batches; ++batch)
                advance(m_direction.input->read<std::int8_t>() + sequence.row(step, batch) * m_shape.depth,
                        m_state.write<std::int8_t>() + batch * m_shape.outputs,
                        m_cell.write<std::int16_t>() + batch * m_shape.cells);
            m_direction.store(sequence, step, m_state);
        }
    }

private:
    void advance(const std::int8_t* input, std::int8_t* state, std::int16_t* cell) const
    {
        const auto logistic = [](float x) { return truncatedFraction(1 / (1 + std::exp(-x))); };
        const std::vector<float> keep = m_gates[0](input, state);
        const std::vector<float> values = m_gates[1](input, state);
        const std::vector<float> emit = m_gates[2](input, state);
        std::vector<int32_t> hidden(m_shape.cells);
        for (int64_t i = 0; i < m_shape.cells; ++i) {
            const int32_t kept = logistic(keep[i]);
            cell[i] = std::int16_t(
                m_cellClip(roundedShift(kept * cell[i], 15) +
                           roundedShift((INT16_MAX - kept) * truncatedFraction(std::tanh(values[i])), 15)));
            hidden[i] =
                roundedShift(logistic(emit[i]) * truncatedFraction(std::tanh(float(cell[i]) * 0x1p-15F)), 15);
        }
        const int32_t zero = affineOf(m_state).zero;
        for (int64_t unit = 0; unit < m_shape.outputs; ++unit) {
            const std::int8_t* weights = m_projection.read<std::int8_t>() + unit * m_shape.cells;
            const int64_t sum = std::inner_product(hidden.begin(), hidden.end(), weights,
                                                   int64_t(m_projectionBias.read<int32_t>()[unit]));
            state[unit] = std::int8_t(m_outputClip(m_projectionScale.wide(sum) + zero));
        }
    }

    const Operand& m_projection;
    const Operand& m_projectionBias;
    Multiplier m_projectionScale;
    Range<int32_t> m_cellClip;
    Range<int32_t> m_outputClip;
    std::vector<NarrowGate> m_gates;
};

} // namespace

Eval integerLstm(const Call& call)
{
    if (call.node().intermediates.size() == 12)
        return NarrowLstm(call);
    return IntegerLstm(call);
}

} // namespace netloupe::interpreter
