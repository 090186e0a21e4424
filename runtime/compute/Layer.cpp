#include "runtime/compute/Layer.h"

#include "runtime/compute/Walk.h"

#include "model/tensor/Conversions.h"
#include "runtime/compute/StoredProduct.h"
#include <cstring>

namespace netloupe::interpreter {
namespace {

/// Only layers of bytes choose between two output types.
ElementType layerOutputType(const Call& call, const Operand& input)
{
    const bool widens = input.width() == 1 && call.declaredType() == ElementType::Int16;
    return widens ? ElementType::Int16 : input.type();
}

/// Whether weights of the shape [units, depth] have whole, symmetric blocks that StoredProduct takes.
bool hasPlainBlocks(const Operand& weights)
{
    const BlockScales* blocks = weights.quantization().blocks.get();
    if (!blocks || weights.type() != ElementType::Int8 || !weights.isFixed() ||
        blocks->zeroPoints.hasValues() || blocks->blockShape.size() != 2 || blocks->blockShape[0] != 1)
        return false;
    const std::int64_t length = blocks->blockShape[1];
    return length > 0 && length % 32 == 0 && weights.size(1) % length == 0 && blocks->scales.hasValues() &&
           blocks->scales.count() == weights.count() / length;
}

} // namespace

Layer::Layer(const Call& call, const Operand& input, const Operand& weights, const Operand* bias,
             const Shape& outputShape, const Rules& rules)
    : m_machine(call.machine()), m_input(input), m_weights(weights), m_bias(bias),
      m_output(call.output(layerOutputType(call, input), outputShape)), m_rules(rules)
{
    using namespace types;
    expectType(input, real);
    if (bias)
        expectCount(*bias, weights.size(rules.channelAxis));
    if (weights.count() == 0 && m_output.count() == 0)
        return;
    if (weights.count() == 0)
        fail(Tr::tr("\"%1\" has the shape %2, so there is nothing to sum."), weights.name(), weights.shape());
    if (call.device())
        m_rounding = call.device()->rounding(call, input, weights);
    if (input.type() == ElementType::Float32) {
        expectType(weights, real | f16);
        if (m_rounding.inputs != LayerRounding::Inputs::AsReference)
            m_rules.rounding = m_rounding.inputs == LayerRounding::Inputs::Asymmetric
                                   ? InputRounding::Asymmetric
                                   : InputRounding::None;
        if (bias)
            expectType(*bias, f32 | f16);
        if (isInteger(weights.type()) && !weights.quantization().blocks)
            channelAffines(weights, rules.channelAxis);
        // TFLite does not run the other kinds, and those that do compute with the real values.
        if (weights.width() != 1 || weights.quantization().blocks ||
            weights.declared().tensor.type == ElementType::UInt4)
            m_rules.rounding = InputRounding::None;
        return;
    }
    expectType(weights, input.width() == 2 ? i8 | i16 : i8 | u8);
    if (bias)
        expectType(*bias, index);
    affineOf(input);
    affineOf(m_output);
    channelAffines(weights, rules.channelAxis);
    m_rules.rounding = InputRounding::None;
}

Layer::InputRounding Layer::roundingOption(const Call& call)
{
    return call.flag("asymmetric_quantize_inputs") ? InputRounding::Asymmetric : InputRounding::Symmetric;
}

/// For floats and widened integers.
void Layer::unshuffle(const void* from, void* to) const
{
    const auto [rows, columns] = m_rules.shuffle;
    const std::int64_t depth = m_weights.size(1);
    const Shape box{m_weights.size(0) / rows, depth / columns, rows, columns};
    const BoxCopy copy(box, {stridesOf(box)}, {{rows * depth, columns, depth, 1}}, 4);
    copy(static_cast<const std::byte*>(from), static_cast<std::byte*>(to), m_machine.threads);
}

Layer::Weights Layer::readWeights() const
{
    const bool isShuffled = m_rules.shuffle.rows > 1;
    if (m_input.type() == ElementType::Float32) {
        Buffer reals = realWeightsOf(m_weights, m_machine.memory);
        if (isShuffled) {
            const Buffer stored = std::exchange(reals, m_machine.memory.allocate(m_weights.bytes()));
            unshuffle(stored.get(), reals.get());
        }
        return {reals, m_bias ? realsOf(*m_bias, m_machine.memory) : nullptr};
    }

    const std::vector<Affine> channels = channelAffines(m_weights, m_rules.channelAxis);
    Weights weights{.integers = widened(m_weights), .requantization = requantization()};
    if (isShuffled) {
        unshuffle(widened(m_weights).data(), weights.integers.data());
        for (std::int32_t& weight : weights.integers)
            weight ^= 0x80;
    }
    if (std::ranges::any_of(channels, [](const Affine& each) { return each.zero != 0; })) {
        const std::int64_t stride = stridesOf(m_weights.shape())[m_rules.channelAxis];
        for (std::int64_t first = 0; first < m_weights.count(); first += stride) {
            const std::int32_t zero = channels[first / stride % std::ssize(channels)].zero;
            for (std::int32_t& weight : std::span(weights.integers).subspan(first, stride))
                weight -= zero;
        }
    }
    return weights;
}

Requantization Layer::requantization() const
{
    const Affine input = affineOf(m_input);
    const Affine output = affineOf(m_output);
    const std::vector<Affine> channels = channelAffines(m_weights, m_rules.channelAxis);
    Requantization finish{.inputType = m_input.type(),
                          .outputType = m_output.type(),
                          .inputZero = input.zero,
                          .bias = m_bias ? integersOf(*m_bias) : Shape(channels.size()),
                          .isWide = m_input.width() == 2 && (!m_bias || m_bias->width() == 8),
                          .outputZero = output.zero,
                          .range = m_rounding.isInFloats ? nearestStoredRange(m_output, realRange())
                                                         : storedRange(m_output, realRange()),
                          .upwardChannels = m_rounding.upwardChannels};
    for (const Affine& channel : channels) {
        const double product = m_rules.hasFloatProduct && std::isnormal(input.scale * channel.scale)
                                   ? input.scale * channel.scale
                                   : double(input.scale) * channel.scale;
        finish.multipliers.push_back(Multiplier::of(product / output.scale));
        if (m_rounding.isInFloats)
            finish.factors.push_back(input.scale * channel.scale / output.scale);
    }
    return finish;
}

void Layer::load(Convolution& convolution, const Weights& weights, std::int64_t offset,
                 std::int64_t channelStride, std::int64_t depthStride) const
{
    if (weights.reals)
        convolution.setWeights({elementsOf<float>(weights.reals) + offset, channelStride, depthStride},
                               elementsOf<float>(weights.realBias), realRange());
    else
        convolution.setWeights({weights.integers.data() + offset, channelStride, depthStride},
                               weights.requantization);
}

Buffer Layer::rounded(const Buffer& values) const
{
    if (m_rules.rounding == InputRounding::None || m_input.count() == 0)
        return values;
    Buffer copy = m_machine.memory.allocate(m_input.bytes());
    std::memcpy(copy.get(), values.get(), m_input.bytes());
    roundRowsToBytes(elementsOf<float>(copy), m_rules.inputRows, m_input.count() / m_rules.inputRows,
                     m_rules.rounding == InputRounding::Asymmetric);
    return copy;
}

Eval Layer::multiplyByBlocks(const StoredProduct& product) const
{
    return [product, layer = *this, scales = Array()]() mutable {
        const BlockScales& blocks = *layer.m_weights.quantization().blocks;
        if (scales.bytes.empty())
            scales = converted(blocks.scales, ElementType::Float32).read();
        const Buffer bias = layer.m_bias ? realsOf(*layer.m_bias, layer.m_machine.memory) : nullptr;
        product.ofFloatsByBlocks(layer.m_input.read<float>(), layer.m_weights.read<std::int8_t>(),
                                 blocks.blockShape[1], scales.as<float>().data(), elementsOf<float>(bias),
                                 layer.realRange(), layer.m_output.write<float>());
    };
}

Eval Layer::multiply(std::int64_t rows, std::int64_t depth, std::int64_t units) const
{
    if (rows < 4 && m_input.type() == ElementType::Float32 && hasPlainBlocks(m_weights))
        return multiplyByBlocks(StoredProduct(rows, depth, units, m_machine));
    // With many rows of bytes, packed weights are faster, and take only twice the memory.
    const bool takesBytes = m_input.width() == 1 && m_output.width() == 1 && rows < 4;
    const std::vector<Affine> channels =
        m_weights.type() == ElementType::Int8 && units > 0 && StoredProduct::suits(rows, depth) &&
                (takesBytes || m_rules.rounding != InputRounding::None) && !m_weights.quantization().blocks
            ? channelAffines(m_weights, 0)
            : std::vector<Affine>();
    if (channels.empty() || std::ranges::any_of(channels, &Affine::zero))
        return convolve(ConvolutionShape::product(rows, depth, units), depth, 1);

    const StoredProduct product(rows, depth, units, m_machine);
    if (takesBytes)
        return [product, layer = *this, finish = Requantization()]() mutable {
            if (finish.bias.empty() || !layer.hasFixedWeights())
                finish = layer.requantization();
            product.ofBytes(layer.m_input.read(), layer.m_weights.read<std::int8_t>(), finish,
                            layer.m_output.write());
        };
    std::vector<float> scales(channels.size());
    std::ranges::transform(channels, scales.begin(), &Affine::scale);
    return [product, scales, layer = *this, bias = Buffer()]() mutable {
        if (layer.m_bias && (!bias || !layer.hasFixedWeights()))
            bias = realsOf(*layer.m_bias, layer.m_machine.memory);
        product.ofFloats(layer.m_input.read<float>(), layer.m_rules.rounding == InputRounding::Asymmetric,
                         layer.m_weights.read<std::int8_t>(), scales, elementsOf<float>(bias),
                         layer.realRange(), layer.m_output.write<float>());
    };
}

Eval Layer::convolve(const ConvolutionShape& shape, std::int64_t channelStride,
                     std::int64_t depthStride) const
{
    return [=, layer = *this, convolution = Convolution(shape, m_machine), isLoaded = false]() mutable {
        if (!isLoaded)
            layer.load(convolution, layer.readWeights(), 0, channelStride, depthStride);
        isLoaded = layer.hasFixedWeights();
        convolution.run(layer.rounded(layer.m_input.values()).get(), layer.m_output.write());
    };
}

} // namespace netloupe::interpreter
