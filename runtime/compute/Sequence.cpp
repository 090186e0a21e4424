#include "runtime/compute/Sequence.h"

namespace netloupe::interpreter {
namespace {

ConvolutionShape projectionShape(const Operand& weights, std::int64_t rows, std::int64_t depth,
                                 std::int64_t units)
{
    expectRank(weights, 2);
    expectShape(weights, {units < 0 ? std::max<std::int64_t>(weights.size(0), 1) : units, depth});
    return ConvolutionShape::product(rows, depth, weights.size(0));
}

} // namespace

Sequence::Sequence(const Operand& input, bool timeMajor) : steps(1), batches(0), isTimeMajor(timeMajor)
{
    expectRank(input, {2, 3});
    if (input.count() == 0)
        fail(Tr::tr("\"%1\" has the shape %2, but a sequence cannot be empty."), input.name(), input.shape());
    if (input.rank() == 3)
        steps = input.size(timeMajor ? 0 : 1);
    batches = input.size(input.rank() == 3 && timeMajor ? 1 : 0);
}

Shape withLastAxis(const Operand& input, std::int64_t size)
{
    Shape shape = input.shape();
    shape.back() = size;
    return shape;
}

void Direction::store(const Sequence& sequence, std::int64_t step, const Operand& state) const
{
    const std::int64_t bytes = state.bytes() / sequence.batches;
    for (std::int64_t batch = 0; batch < sequence.batches; ++batch)
        std::copy_n(state.read() + batch * bytes, bytes,
                    output->write() +
                        (sequence.row(step, batch) * output->size(-1) + column) * output->width());
}

std::array<Direction, 2> bothDirections(const Call& call, int auxiliaryPosition)
{
    const Operand* input = &call.input(0);
    expectRank(*input, 3);
    // Some converters leave an input out by giving an empty tensor.
    const auto given = [&](int position) {
        const Operand* operand = call.optionalInput(position);
        return operand && operand->count() > 0 ? operand : nullptr;
    };
    const Operand* auxiliary = given(auxiliaryPosition);
    if (!auxiliary)
        return {{{input}, {input, nullptr, true}}};
    expectType(*auxiliary, input->type());
    expectRank(*auxiliary, 3);
    expectShape(*auxiliary, withLastAxis(*input, auxiliary->size(2)));
    if (given(call.inputCount() - 1))
        return {{{input, auxiliary}, {input, auxiliary, true}}};
    return {{{input}, {auxiliary, nullptr, true}}};
}

void describeBothOutputs(const Call& call, std::array<Direction*, 2> directions,
                         std::array<std::int64_t, 2> units)
{
    const Operand& input = call.input(0);
    const bool merges = call.flag("merge_outputs");
    if (call.outputCount() != (merges ? 1 : 2))
        fail(Tr::tr("The number of outputs is %1, but must be %2."), call.outputCount(), merges ? 1 : 2);
    directions[0]->output =
        &call.output(input.type(), withLastAxis(input, units[0] + (merges ? units[1] : 0)));
    directions[1]->output =
        merges ? directions[0]->output : &call.output(input.type(), withLastAxis(input, units[1]), 1);
    directions[1]->column = merges ? units[0] : 0;
}

Projection::Projection(const Call& call, int position, std::int64_t rows, std::int64_t depth,
                       std::int64_t units, const Operand* bias)
    : m_machine(&call.machine()),
      m_weights(&call.input(position, types::f32 | types::f16 | types::i8 | types::u8)), m_bias(bias),
      m_shape(projectionShape(*m_weights, rows, depth, units)), m_product(m_shape, call.machine()),
      m_isAsymmetric(call.flag("asymmetric_quantize_inputs"))
{
    if (bias) {
        expectType(*bias, types::f32);
        expectCount(*bias, m_shape.outputChannels);
    }
}

void Projection::load()
{
    if (m_results && m_weights->isFixed() && (!m_bias || m_bias->isFixed()))
        return;
    m_product.setWeights(
        {elementsOf<float>(realWeightsOf(*m_weights, m_machine->memory)), m_shape.inputChannels},
        m_bias ? m_bias->read<float>() : nullptr, {});
    m_results = m_machine->memory.allocate(m_shape.rows.input * units() * 4);
}

float* Projection::operator()(const float* rows)
{
    std::vector<float> rounded;
    if (isInteger(m_weights->type())) {
        rounded.assign(rows, rows + m_shape.rows.input * m_shape.inputChannels);
        roundRowsToBytes(rounded.data(), m_shape.rows.input, m_shape.inputChannels, m_isAsymmetric);
        rows = rounded.data();
    }
    m_product.run(reinterpret_cast<const std::byte*>(rows), m_results.get());
    return elementsOf<float>(m_results);
}

std::vector<float> rowsAtStep(const Sequence& sequence, std::int64_t step, const Operand& input)
{
    const std::int64_t length = input.size(-1);
    std::vector<float> rows(sequence.batches * length);
    for (std::int64_t batch = 0; batch < sequence.batches; ++batch)
        std::copy_n(input.read<float>() + sequence.row(step, batch) * length, length,
                    rows.data() + batch * length);
    return rows;
}

void addTo(std::span<float> sums, const float* terms)
{
    float* all = sums.data();
#pragma omp simd
    for (std::size_t i = 0; i < sums.size(); ++i)
        all[i] += terms[i];
}

} // namespace netloupe::interpreter
