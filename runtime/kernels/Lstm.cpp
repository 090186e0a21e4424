#include "runtime/kernels/Lstm.h"

#include "runtime/kernels/Kernels.h"

namespace netloupe::interpreter {
namespace {

void normalizeRow(std::span<float> row)
{
    float mean = 0;
    for (const float x : row)
        mean += x;
    mean /= float(row.size());
    for (float& x : row)
        x -= mean;
    const float scale =
        1 / std::sqrt(dotProduct(row.data(), row.data(), std::ssize(row)) / float(row.size()) + 1e-8F);
    for (float& x : row)
        x *= scale;
}

Range<float> clipOf(const Call& call, const char* option)
{
    const float limit = call.realOption(option);
    return limit > 0 ? Range<float>{-limit, limit} : Range<float>();
}

/// One gate of a float LSTM, before its activation.
class FloatGate {
public:
    FloatGate(const Call& call, const LstmPositions& at, const LstmShape& shape, const Direction& direction,
              int gate)
        : m_cells(shape.cells), m_bias(&call.input(at.bias(gate), types::f32)),
          m_fromInput(call, at.weights(gate), shape.sequence.batches, shape.depth, shape.cells)
    {
        if (call.input(at.recurrentWeights(gate)).rank() == 1 && shape.outputs == shape.cells)
            m_diagonal = &call.input(at.recurrentWeights(gate), types::f32);
        else
            m_fromState.emplace(call, at.recurrentWeights(gate), shape.sequence.batches, shape.outputs,
                                shape.cells);
        if (direction.auxiliary)
            m_fromAuxiliary.emplace(call, at.firstAuxiliary + gate, shape.sequence.batches,
                                    direction.auxiliary->size(-1), shape.cells);
        if (shape.hasPeepholes && gate != CellGate)
            m_peephole = &call.input(at.peephole(gate), types::real);
        if (shape.hasNorms)
            m_norm = &call.input(at.firstNorm + gate, types::f32);
        for (const Operand* vector : {m_bias, m_peephole, m_norm, m_diagonal}) {
            if (vector)
                expectCount(*vector, shape.cells);
        }
    }

    void load(Memory& memory)
    {
        m_fromInput.load();
        if (m_fromState)
            m_fromState->load();
        if (m_fromAuxiliary)
            m_fromAuxiliary->load();
        if (m_peephole)
            m_peepholeWeights = realWeightsOf(*m_peephole, memory);
    }

    std::span<float> operator()(const float* input, const float* auxiliary, const Operand& state,
                                const Operand& cell)
    {
        const std::span sums(m_fromInput(input), cell.count());
        if (m_fromAuxiliary)
            addTo(sums, (*m_fromAuxiliary)(auxiliary));
        if (m_fromState)
            addTo(sums, (*m_fromState)(state.read<float>()));
        for (std::int64_t first = 0; first < cell.count(); first += m_cells) {
            const std::span row = sums.subspan(first, m_cells);
            for (std::int64_t i = 0; i < m_cells && m_diagonal; ++i)
                row[i] += m_diagonal->read<float>()[i] * state.read<float>()[first + i];
            for (std::int64_t i = 0; i < m_cells && m_peephole; ++i)
                row[i] += elementsOf<float>(m_peepholeWeights)[i] * cell.read<float>()[first + i];
            if (m_norm) {
                normalizeRow(row);
                std::transform(row.begin(), row.end(), m_norm->read<float>(), row.begin(), std::multiplies());
            }
            addTo(row, m_bias->read<float>());
        }
        return sums;
    }

private:
    std::int64_t m_cells;
    const Operand* m_bias;
    const Operand* m_peephole = nullptr;
    const Operand* m_norm = nullptr;
    Projection m_fromInput;
    /// The recurrent weights, where each cell hears only itself.
    const Operand* m_diagonal = nullptr;
    std::optional<Projection> m_fromState;
    std::optional<Projection> m_fromAuxiliary;
    Buffer m_peepholeWeights;
};

/// One direction of an LSTM of float tensors, whose weights may be quantised.
class FloatLstm {
public:
    FloatLstm(const Call& call, const LstmPositions& at, const Direction& given)
        : direction(given), m_memory(call.machine().memory), m_shape(call, at, *given.input),
          m_state(call.state(at.firstState, ElementType::Float32, m_shape.sequence.batches, m_shape.outputs)),
          m_cell(
              call.state(at.firstState + 1, ElementType::Float32, m_shape.sequence.batches, m_shape.cells)),
          m_activation(fusedActivation(call)), m_cellClip(clipOf(call, "cell_clip"))
    {
        for (int gate = m_shape.firstGate; gate <= OutputGate; ++gate)
            m_gates.emplace_back(call, at, m_shape, given, gate);
        if (m_shape.hasProjection) {
            m_projection.emplace(call, at.projection(), m_shape.sequence.batches, m_shape.cells,
                                 m_shape.outputs, call.optionalInput(at.projectionBias()));
            m_outputClip = clipOf(call, "proj_clip");
        }
    }

    std::int64_t units() const { return m_shape.outputs; }

    void operator()()
    {
        for (FloatGate& gate : m_gates)
            gate.load(m_memory);
        if (m_projection)
            m_projection->load();
        for (std::int64_t turn = 0; turn < m_shape.sequence.steps; ++turn)
            advance(direction.stepAt(m_shape.sequence, turn));
    }

    Direction direction;

private:
    void advance(std::int64_t step)
    {
        const std::vector<float> input = rowsAtStep(m_shape.sequence, step, *direction.input);
        const auto auxiliary = direction.auxiliary ? rowsAtStep(m_shape.sequence, step, *direction.auxiliary)
                                                   : std::vector<float>();
        const auto sumsOf = [&](int gate) {
            return m_gates[gate - m_shape.firstGate](input.data(), auxiliary.data(), m_state, m_cell);
        };
        const std::span<float> admit =
            m_shape.firstGate == InputGate ? sumsOf(InputGate) : std::span<float>();
        const std::span<float> keep = sumsOf(ForgetGate);
        const std::span<float> values = sumsOf(CellGate);
        activate(m_activation, values);
        applyLogistic(admit);
        applyLogistic(keep);
        auto* cell = m_cell.write<float>();
        for (std::size_t i = 0; i < values.size(); ++i) {
            cell[i] = m_cellClip(cell[i] * keep[i] + values[i] * (admit.empty() ? 1 - keep[i] : admit[i]));
            values[i] = cell[i];
        }
        activate(m_activation, values);
        const std::span<float> emit = sumsOf(OutputGate);
        applyLogistic(emit);
        std::ranges::transform(values, emit, values.begin(), std::multiplies());
        const float* results = m_projection ? (*m_projection)(values.data()) : values.data();
        std::transform(results, results + m_state.count(), m_state.write<float>(), m_outputClip);
        direction.store(m_shape.sequence, step, m_state);
    }

    Memory& m_memory;
    LstmShape m_shape;
    Operand& m_state;
    Operand& m_cell;
    Activation m_activation;
    Range<float> m_cellClip;
    Range<float> m_outputClip;
    std::vector<FloatGate> m_gates;
    std::optional<Projection> m_projection;
};

Eval forwardLstm(Call& call)
{
    const Operand& input = call.input(0, types::f32 | types::i8);
    if (call.outputCount() != 1)
        fail(Tr::tr("The number of outputs is %1, but must be %2."), call.outputCount(), 1);
    if (input.type() == ElementType::Int8)
        return integerLstm(call);
    FloatLstm cell(call, {}, {&input});
    cell.direction.output = &call.output(input.type(), withLastAxis(input, cell.units()));
    return cell;
}

Eval lstm(Call& call)
{
    return call.option("kernel_type") == 1 ? basicLstm(call) : forwardLstm(call);
}

Eval bidirectionalLstm(Call& call)
{
    const auto directions = bothDirections(call, 39);
    FloatLstm forward(call, {1, 35, 0, 40}, directions[0]);
    FloatLstm backward(call, {18, 37, 0, 44}, directions[1]);
    describeBothOutputs(call, {&forward.direction, &backward.direction}, {forward.units(), backward.units()});
    return [forward, backward]() mutable {
        forward();
        backward();
    };
}

} // namespace

LstmShape::LstmShape(const Call& call, const LstmPositions& positions, const Operand& input)
    : sequence(input, input.rank() == 2 ||
                          call.flag("time_major", call.node().op->name != u"UNIDIRECTIONAL_SEQUENCE_LSTM")),
      depth(input.size(-1)),
      firstGate(call.optionalInput(positions.weights(InputGate)) ? InputGate : ForgetGate),
      hasPeepholes(call.optionalInput(positions.peephole(OutputGate))),
      hasNorms(positions.firstNorm > 0 && call.optionalInput(positions.firstNorm + ForgetGate)),
      hasProjection(call.optionalInput(positions.projection()))
{
    const Operand& recurrent = call.input(positions.recurrentWeights(OutputGate));
    expectRank(recurrent, {1, 2});
    cells = std::max<std::int64_t>(recurrent.size(0), 1);
    outputs = hasProjection ? std::max<std::int64_t>(recurrent.size(-1), 1) : cells;
    expectShape(recurrent, recurrent.rank() == 1 ? Shape{cells} : Shape{cells, outputs});
}

KernelList lstmKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"LSTM", lstm, {5, 24}, f32 | i8 | u8, {1, 4}, Behaviour::Recurrent},
        {"UNIDIRECTIONAL_SEQUENCE_LSTM", forwardLstm, {20, 24}, f32 | i8, 1, Behaviour::Recurrent},
        {"BIDIRECTIONAL_SEQUENCE_LSTM", bidirectionalLstm, 48, f32, {1, 2}, Behaviour::Recurrent},
    };
    return kernels;
}

} // namespace netloupe::interpreter
