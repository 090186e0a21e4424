#include "model/quantize/Patches.h"

namespace netloupe::quantize {

bool LayerCells::suit(const Network& network, int node)
{
    const std::optional<LayerForm>& layer = network.roles[node].layer;
    return layer && layer->kind != LayerForm::Kind::Transposed &&
           network.graph.values[network.resultOf(node)].tensor.count() > 0;
}

LayerCells::LayerCells(const Network& network, int index, std::int64_t samples)
{
    const Node& node = network.graph.nodes[index];
    const LayerForm layer = network.roles[index].layer.value_or(LayerForm());
    const auto shapeOf = [&](int value) { return network.graph.values[value].tensor.shape; };
    const Shape input = shapeOf(node.inputs[layer.input]);
    const Shape weights = shapeOf(node.inputs[layer.weights]);
    const Shape output = shapeOf(network.resultOf(index));
    const LayerMatrix& matrix = network.matrices[index];
    m_hasChannelsFirst = network.putsChannelsFirst && layer.kind != LayerForm::Kind::Matrix;
    m_inputChannels = weights[layer.order.back()] * matrix.groups;
    m_channels = matrix.channels;
    m_groups = matrix.groups;
    m_depth = matrix.depth;
    for (std::size_t i = 0; i + 2 < weights.size(); ++i) {
        const auto option = [i](const Shape& given, std::int64_t usual) {
            return i < given.size() ? given[i] : usual;
        };
        const std::size_t place = i + (m_hasChannelsFirst ? 2 : 1);
        WindowAxis axis{input[place],
                        output[place],
                        weights[layer.order[i + 1]],
                        option(layer.strides, 1),
                        option(layer.dilations, 1),
                        option(layer.paddingBefore, 0)};
        const std::int64_t padding = std::max<std::int64_t>(
            (axis.output - 1) * axis.stride + (axis.taps - 1) * axis.dilation + 1 - axis.input, 0);
        if (layer.padding != LayerForm::Padding::Given)
            axis.before = (padding + (layer.padding == LayerForm::Padding::SameFirst ? 1 : 0)) / 2;
        m_axes.push_back(axis);
        m_inputArea *= axis.input;
        m_outputArea *= axis.output;
    }
    m_cells = elementCount(output) / m_channels;
    const std::int64_t wanted = std::min<std::int64_t>(400 + 8 * m_depth, 8192);
    m_perSample = std::min(m_cells, (wanted - 1) / samples + 1);
}

/// One from each of equal stretches, at a place that differs between samples and stretches.
std::int64_t LayerCells::cellAt(std::int64_t sample, std::int64_t index) const
{
    constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;
    const std::int64_t first = index * m_cells / m_perSample;
    const auto size = std::uint64_t((index + 1) * m_cells / m_perSample - first);
    return first + std::int64_t((std::uint64_t(sample * m_perSample + index) * golden >> 24) % size);
}

void LayerCells::gatherOutputs(std::int64_t sample, std::span<const float> values, float* rows) const
{
    const std::int64_t stride = m_hasChannelsFirst ? m_outputArea : 1;
    for (std::int64_t index = 0; index < m_perSample; ++index) {
        const std::int64_t cell = cellAt(sample, index);
        const float* from = &values[cell / stride * stride * m_channels + cell % stride];
        for (std::int64_t channel = 0; channel < m_channels; ++channel)
            *rows++ = from[channel * stride];
    }
}

template <class Stored>
void LayerCells::gather(std::int64_t sample, const Stored* input, float scale, float zeroPoint,
                        float* rows) const
{
    const std::int64_t groupSize = m_inputChannels / m_groups;
    const std::int64_t channelStride = m_hasChannelsFirst ? m_inputArea : 1;
    const std::int64_t cellStride = m_hasChannelsFirst ? 1 : m_inputChannels;
    for (std::int64_t index = 0; index < m_perSample; ++index, rows += m_groups * m_depth) {
        const std::int64_t cell = cellAt(sample, index);
        for (std::int64_t tap = 0; tap < m_depth / groupSize; ++tap) {
            bool isInside = true;
            std::int64_t seen = 0;
            std::int64_t stride = 1;
            std::int64_t cellsLeft = cell;
            std::int64_t tapsLeft = tap;
            for (auto axis = m_axes.rbegin(); axis != m_axes.rend(); ++axis) {
                const std::int64_t position = cellsLeft % axis->output * axis->stride +
                                              tapsLeft % axis->taps * axis->dilation - axis->before;
                isInside = isInside && position >= 0 && position < axis->input;
                seen += position * stride;
                stride *= axis->input;
                cellsLeft /= axis->output;
                tapsLeft /= axis->taps;
            }
            const Stored* from =
                input + (isInside ? cellsLeft * m_inputArea * m_inputChannels + seen * cellStride : 0);
            const float gain = isInside ? scale : 0;
            for (std::int64_t group = 0; group < m_groups; ++group) {
                for (std::int64_t i = 0; i < groupSize; ++i)
                    rows[group * m_depth + tap * groupSize + i] =
                        (float(from[(group * groupSize + i) * channelStride]) - zeroPoint) * gain;
            }
        }
    }
}

void LayerCells::gatherPatches(std::int64_t sample, const Array& input, const Quantization& quantization,
                               float* rows) const
{
    const auto zeroPoint = float(quantization.zeroPoints[0]);
    if (input.type == ElementType::Int8)
        gather(sample, input.as<std::int8_t>().data(), quantization.scales[0], zeroPoint, rows);
    else
        gather(sample, input.as<std::int16_t>().data(), quantization.scales[0], zeroPoint, rows);
}

} // namespace netloupe::quantize
