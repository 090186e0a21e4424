#include "runtime/compute/Sequence.h"
#include "runtime/kernels/Kernels.h"

namespace netloupe::interpreter {
namespace {

/// One direction of a plain RNN: its weights, recurrent weights, bias and state are the inputs from `first`.
class SimpleRnn {
public:
    SimpleRnn(const Call& call, int first, const Direction& given, int auxiliaryWeights = 0)
        : direction(given), m_sequence(*given.input, call.flag("time_major")),
          m_fromInput(call, first, m_sequence.batches, given.input->size(-1), -1, &call.input(first + 2)),
          m_fromState(call, first + 1, m_sequence.batches, units(), units()),
          m_state(call.state(first + 3, ElementType::Float32, m_sequence.batches, units())),
          m_activation(fusedActivation(call))
    {
        if (given.auxiliary)
            m_fromAuxiliary.emplace(call, auxiliaryWeights, m_sequence.batches, given.auxiliary->size(-1),
                                    units());
    }

    std::int64_t units() const { return m_fromInput.units(); }

    void operator()()
    {
        m_fromInput.load();
        m_fromState.load();
        if (m_fromAuxiliary)
            m_fromAuxiliary->load();
        for (std::int64_t turn = 0; turn < m_sequence.steps; ++turn) {
            const std::int64_t step = direction.stepAt(m_sequence, turn);
            const std::span sums(m_fromInput(rowsAtStep(m_sequence, step, *direction.input).data()),
                                 m_state.count());
            if (m_fromAuxiliary)
                addTo(sums, (*m_fromAuxiliary)(rowsAtStep(m_sequence, step, *direction.auxiliary).data()));
            addTo(sums, m_fromState(m_state.read<float>()));
            activate(m_activation, sums);
            std::ranges::copy(sums, m_state.write<float>());
            direction.store(m_sequence, step, m_state);
        }
    }

    Direction direction;

private:
    Sequence m_sequence;
    Projection m_fromInput;
    Projection m_fromState;
    std::optional<Projection> m_fromAuxiliary;
    Operand& m_state;
    Activation m_activation;
};

Eval rnn(Call& call)
{
    SimpleRnn cell(call, 1, {&call.input(0)});
    cell.direction.output = &call.output(ElementType::Float32, withLastAxis(call.input(0), cell.units()));
    return cell;
}

Eval bidirectionalRnn(Call& call)
{
    const auto directions = bothDirections(call, 9);
    SimpleRnn forward(call, 1, directions[0], 10);
    SimpleRnn backward(call, 5, directions[1], 11);
    describeBothOutputs(call, {&forward.direction, &backward.direction}, {forward.units(), backward.units()});
    return [forward, backward]() mutable {
        forward();
        backward();
    };
}

/// An SVDF's operands. Each filter remembers its last features, and `rank` filters make a unit.
struct Svdf {
    const Operand& input;
    const Operand& featureWeights;
    const Operand& timeWeights;
    const Operand* bias;
    Operand& state;
    Operand& output;

    /// Moves every memory on by one, and gives each the feature that `newest(batch, filter)` computes.
    template <class T, class Newest>
    void remember(const Newest& newest) const
    {
        T* memories = state.write<T>();
        std::copy(memories + 1, memories + state.count(), memories);
        for (std::int64_t i = 0; i < input.size(0) * timeWeights.size(0); ++i)
            memories[(i + 1) * timeWeights.size(1) - 1] =
                newest(i / timeWeights.size(0), i % timeWeights.size(0));
    }

    std::int64_t memoriesPerUnit() const { return timeWeights.count() / output.size(1); }
};

Eval floatSvdf(const Call& call, const Svdf& svdf)
{
    expectType(svdf.timeWeights, types::f32 | types::i8 | types::u8);
    if (svdf.bias)
        expectType(*svdf.bias, types::f32);
    return [svdf, &memory = call.machine().memory, activation = fusedActivation(call), weights = Buffer(),
            features = Projection(call, 1, svdf.input.size(0), svdf.input.size(1),
                                  svdf.timeWeights.size(0))]() mutable {
        features.load();
        if (!weights || !svdf.timeWeights.isFixed())
            weights = realWeightsOf(svdf.timeWeights, memory);
        const float* newest = features(svdf.input.read<float>());
        svdf.remember<float>([&](std::int64_t batch, std::int64_t filter) {
            return newest[batch * features.units() + filter];
        });
        const std::span results(svdf.output.write<float>(), svdf.output.count());
        const std::int64_t length = svdf.memoriesPerUnit();
        for (std::int64_t i = 0; i < svdf.output.count(); ++i) {
            const std::int64_t unit = i % svdf.output.size(1);
            results[i] = dotProduct(svdf.state.read<float>() + i * length,
                                    elementsOf<float>(weights) + unit * length, length) +
                         (svdf.bias ? svdf.bias->read<float>()[unit] : 0);
        }
        activate(activation, results);
    };
}

/// The memories are int16, or int8 in models for microcontrollers. TFLite applies no activation here.
Eval integerSvdf(const Svdf& svdf)
{
    expectType(svdf.featureWeights, types::i8);
    expectType(svdf.timeWeights, types::i16 | types::i8);
    expectShape(svdf.featureWeights, {svdf.timeWeights.size(0), svdf.input.size(1)});
    if (svdf.bias)
        expectType(*svdf.bias, types::i32);
    const Affine input = affineOf(svdf.input);
    const Affine state{affineOf(svdf.state).scale, svdf.state.width() == 1 ? affineOf(svdf.state).zero : 0};
    const Affine output = affineOf(svdf.output);
    const Multiplier toState = Multiplier::of(input.scale, affineOf(svdf.featureWeights).scale, state.scale);
    const Multiplier toOutput = Multiplier::of(state.scale, affineOf(svdf.timeWeights).scale, output.scale);
    return [=, range = storedRange(svdf.state)] {
        const std::int64_t depth = svdf.input.size(1);
        const auto newest = [&](std::int64_t batch, std::int64_t filter) {
            return range(
                toState(centredProduct(svdf.input.read<std::int8_t>() + batch * depth, input.zero,
                                       svdf.featureWeights.read<std::int8_t>() + filter * depth, depth)) +
                state.zero);
        };
        if (svdf.state.width() == 1)
            svdf.remember<std::int8_t>(
                [&](std::int64_t batch, std::int64_t filter) { return std::int8_t(newest(batch, filter)); });
        else
            svdf.remember<std::int16_t>(
                [&](std::int64_t batch, std::int64_t filter) { return std::int16_t(newest(batch, filter)); });
        svdf.timeWeights.read();
        const std::vector<std::int32_t> memories = widened(svdf.state);
        const std::vector<std::int32_t> weights = widened(svdf.timeWeights);
        const std::int64_t length = svdf.memoriesPerUnit();
        std::vector<std::int32_t> results;
        for (std::int64_t i = 0; i < svdf.output.count(); ++i) {
            const std::int64_t unit = i % svdf.output.size(1);
            const std::int32_t sum =
                centredProduct(&memories[i * length], state.zero, &weights[unit * length], length);
            results.push_back(toOutput(sum + (svdf.bias ? svdf.bias->read<std::int32_t>()[unit] : 0)) +
                              output.zero);
        }
        storeNarrowed(std::move(results), svdf.output);
    };
}

Eval svdfLayer(Call& call)
{
    const Operand& input = call.input(0);
    const Operand& timeWeights = call.input(2);
    expectRank(input, 2);
    expectRank(timeWeights, 2);
    const Sequence sequence(input, false);
    const std::int64_t rank = call.positiveOption("rank");
    if (timeWeights.count() == 0 || timeWeights.size(0) % rank != 0)
        fail(Tr::tr("Weights of the shape %1 do not make units of rank %2."), timeWeights.shape(), rank);
    const std::int64_t units = timeWeights.size(0) / rank;
    const bool isFloat = input.type() == ElementType::Float32;
    const Svdf svdf{
        input,
        call.input(1),
        timeWeights,
        call.optionalInput(3),
        call.state(4, isFloat ? input.type() : timeWeights.type(), sequence.batches, timeWeights.count()),
        call.output(input.type(), {sequence.batches, units})};
    if (svdf.bias)
        expectCount(*svdf.bias, units);
    return isFloat ? floatSvdf(call, svdf) : integerSvdf(svdf);
}

/// circle's: the steps come first, and the state is only read.
Eval gru(Call& call)
{
    const Operand& input = call.input(0);
    const Operand& initial = call.input(5, types::f32);
    expectRank(input, 3);
    expectRank(initial, {1, maxRank});
    const Sequence sequence(input, true);
    const std::int64_t units = std::max<std::int64_t>(initial.size(-1), 1);
    expectCount(initial, sequence.batches * units);
    const bool givesAll = call.flag("return_sequences");
    Operand& output = call.output(input.type(), {givesAll ? sequence.steps : 1, sequence.batches, units});
    return
        [=, &input, &initial, &output,
         fromInput = Projection(call, 1, sequence.batches, input.size(2), 3 * units, call.optionalInput(2)),
         fromState =
             Projection(call, 3, sequence.batches, units, 3 * units, call.optionalInput(4))]() mutable {
            fromInput.load();
            fromState.load();
            std::vector<float> state(initial.read<float>(), initial.read<float>() + initial.count());
            for (std::int64_t step = 0; step < sequence.steps; ++step) {
                const float* a = fromInput(rowsAtStep(sequence, step, input).data());
                const float* c = fromState(state.data());
                for (std::int64_t i = 0; i < std::ssize(state); ++i) {
                    const std::int64_t at = i / units * 3 * units + i % units;
                    const float update = logisticOf(a[at] + c[at]);
                    const float reset = logisticOf(a[at + units] + c[at + units]);
                    state[i] = update * state[i] +
                               (1 - update) * std::tanh(a[at + 2 * units] + reset * c[at + 2 * units]);
                }
                std::ranges::copy(state, output.write<float>() + (givesAll ? step * std::ssize(state) : 0));
            }
        };
}

} // namespace

KernelList recurrentKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"RNN", rnn, 5, f32, 1, Behaviour::Recurrent},
        {"UNIDIRECTIONAL_SEQUENCE_RNN", rnn, 5, f32, 1, Behaviour::Recurrent},
        {"BIDIRECTIONAL_SEQUENCE_RNN", bidirectionalRnn, 12, f32, {1, 2}, Behaviour::Recurrent},
        {"SVDF", svdfLayer, 5, f32 | i8, 1, Behaviour::Recurrent},
        {"GRU", gru, 6, f32},
    };
    return kernels;
}

} // namespace netloupe::interpreter
