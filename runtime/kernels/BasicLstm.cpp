#include "runtime/kernels/Lstm.h"

namespace netloupe::interpreter {
namespace {

/// The gates lie in the order input, cell, forget, output. With uint8 tensors the cell is int16 in Q4.
struct BasicLstm {
    const Operand& input;
    const Operand& lastOutput;
    const Operand& weights;
    const Operand& bias;
    const Operand& lastCell;
    Operand& output;
    Operand& cell;
    /// The input beside the last output, and the gates before their activations.
    Operand& joinedInput;
    Operand& gates;

    void join() const
    {
        std::byte* to = joinedInput.write();
        for (std::int64_t batch = 0; batch < input.size(0); ++batch) {
            for (const Operand* part : {&input, &lastOutput})
                to = std::copy_n(part->read() + batch * part->size(1) * part->width(),
                                 part->size(1) * part->width(), to);
        }
    }

    void advanceFloats() const
    {
        const std::int64_t depth = weights.size(1);
        const std::int64_t cells = cell.size(1);
        auto* sums = gates.write<float>();
        for (std::int64_t i = 0; i < gates.count(); ++i) {
            const std::int64_t unit = i % (4 * cells);
            sums[i] =
                bias.read<float>()[unit] + dotProduct(joinedInput.read<float>() + i / (4 * cells) * depth,
                                                      weights.read<float>() + unit * depth, depth);
        }
        for (std::int64_t i = 0; i < cell.count(); ++i) {
            const float* gate = sums + i / cells * 4 * cells + i % cells;
            const float value = logisticOf(gate[0]) * std::tanh(gate[cells]) +
                                logisticOf(gate[2 * cells]) * lastCell.read<float>()[i];
            cell.write<float>()[i] = value;
            output.write<float>()[i] = logisticOf(gate[3 * cells]) * std::tanh(value);
        }
    }

    void advanceBytes() const
    {
        const std::int64_t depth = weights.size(1);
        const std::int64_t cells = cell.size(1);
        const Multiplier scale = Multiplier::of(4096 * affineOf(bias).scale);
        const std::vector<std::int32_t> values = widened(joinedInput);
        std::vector<std::int32_t> centred = widened(weights);
        for (const std::int32_t zero = affineOf(weights).zero; std::int32_t& weight : centred)
            weight -= zero;
        auto* sums = gates.write<std::int16_t>();
        for (std::int64_t i = 0; i < gates.count(); ++i) {
            const std::int64_t unit = i % (4 * cells);
            const std::int32_t sum = centredProduct(values.data() + i / (4 * cells) * depth, 128,
                                                    centred.data() + unit * depth, depth);
            // This operator has no reference kernel, and TFLite's fast product rounds halves up.
            const std::int64_t product = Multiplier{scale.mantissa, std::max(scale.exponent, 0)}(
                sum + bias.read<std::int32_t>()[unit]);
            const int shift = std::max(-scale.exponent, 0);
            sums[i] =
                std::int16_t(saturated16(std::int32_t((product + (std::int64_t(1) << shift) / 2) >> shift)));
        }
        for (std::int64_t i = 0; i < cell.count(); ++i) {
            const std::int16_t* gate = sums + i / cells * 4 * cells + i % cells;
            const std::int32_t value = saturated16(
                roundedShift(highProduct16(fixedLogistic16(gate[0], 3), fixedTanh16(gate[cells], 3)), 4) +
                highProduct16(fixedLogistic16(gate[2 * cells], 3), lastCell.read<std::int16_t>()[i]));
            cell.write<std::int16_t>()[i] = std::int16_t(value);
            const std::int32_t emitted =
                highProduct16(fixedLogistic16(gate[3 * cells], 3), fixedTanh16(saturated16(2 * value), 3));
            output.write<std::uint8_t>()[i] =
                std::uint8_t(128 + std::clamp(roundedShift(emitted, 8), INT8_MIN, INT8_MAX));
        }
    }
};

} // namespace

Eval basicLstm(const Call& call)
{
    const Operand& input = call.input(0, types::f32 | types::u8);
    const Operand& lastOutput = call.input(1, input.type());
    expectRank(input, 2);
    expectRank(lastOutput, 2);
    if (call.outputCount() != 4)
        fail(Tr::tr("The number of outputs is %1, but must be %2."), call.outputCount(), 4);
    const bool isFloat = input.type() == ElementType::Float32;
    const ElementType wide = isFloat ? input.type() : ElementType::Int16;
    const std::int64_t batches = input.size(0);
    const std::int64_t cells = lastOutput.size(1);
    const std::int64_t depth = input.size(1) + cells;
    const BasicLstm lstm{input,
                         lastOutput,
                         call.input(2, input.type()),
                         call.input(3, isFloat ? types::f32 : types::i32),
                         call.input(4, wide),
                         call.output(input.type(), {batches, cells}),
                         call.output(wide, {batches, cells}, 1),
                         call.output(input.type(), {batches, depth}, 2),
                         call.output(wide, {batches, 4 * cells}, 3)};
    expectShape(lastOutput, {batches, cells});
    expectShape(lstm.lastCell, {batches, cells});
    expectShape(lstm.weights, {4 * cells, depth});
    expectCount(lstm.bias, 4 * cells);
    Operand* keptOutput =
        lastOutput.declared().isVariable ? &call.state(1, input.type(), batches, cells) : nullptr;
    Operand* keptCell = lstm.lastCell.declared().isVariable ? &call.state(4, wide, batches, cells) : nullptr;
    return [=] {
        lstm.join();
        isFloat ? lstm.advanceFloats() : lstm.advanceBytes();
        if (keptOutput)
            keptOutput->share(lstm.output);
        if (keptCell)
            keptCell->share(lstm.cell);
    };
}

} // namespace netloupe::interpreter
