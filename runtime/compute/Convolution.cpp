#include "runtime/compute/Convolution.h"

#include <cstring>

namespace netloupe::interpreter {
namespace {

std::int64_t partsOf(std::int64_t total, std::int64_t part)
{
    return (total + part - 1) / part;
}

std::int64_t roundedUp(std::int64_t total, std::int64_t unit)
{
    return partsOf(total, unit) * unit;
}

bool isSingleTap(const WindowAxis& axis)
{
    return axis.taps == 1 && axis.stride == 1 && axis.padding == 0 && axis.input == axis.output;
}

std::uint8_t signFlip(ElementType type)
{
    return type == ElementType::Int8 ? 0x80 : 0;
}

} // namespace

Convolution::Convolution(const ConvolutionShape& shape, Machine& machine, const SimdLoops& loops)
    : m_shape(shape), m_machine(&machine), m_loops(&loops),
      m_isDepthwise(shape.groups > 1 && shape.groups == shape.inputChannels)
{
    if (shape.inputChannels == 0)
        fail(Tr::tr("The input has no channels."));
    if (isSingleTap(shape.rows) && isSingleTap(shape.columns)) {
        m_shape.rows.input = m_shape.rows.output = shape.batches * shape.rows.input * shape.columns.input;
        m_shape.columns = {};
        m_shape.batches = 1;
    }
}

void Convolution::layOut(Method method)
{
    if (m_weights && method == m_method)
        return;
    const auto& [batches, rows, columns, inputChannels, outputChannels, groups] = m_shape;
    m_method = method;
    m_stagedWidth = method == Method::Floats || m_isDepthwise ? 4 : method == Method::Pairs ? 2 : 1;
    const std::int64_t stagedChannels = m_isDepthwise ? outputChannels : inputChannels;
    m_isStaged =
        method != Method::Floats || rows.isPadded() || columns.isPadded() || stagedChannels != inputChannels;
    m_pixelBytes = stagedChannels * m_stagedWidth;
    m_rowBytes = elementCount({m_isStaged ? columns.span(columns.output) : columns.input, m_pixelBytes});
    m_groupChannels = m_isDepthwise ? outputChannels : outputChannels / groups;
    m_paddedChannels = roundedUp(m_groupChannels, m_loops->panelChannels);

    const bool joinsTaps = groups == 1 && columns.dilation == 1;
    m_runLength = inputChannels / groups * (joinsTaps ? columns.taps : 1);
    m_runWords = partsOf(m_runLength * m_stagedWidth, 4);
    m_runOffsets.clear();
    for (std::int64_t row = 0; row < rows.taps; ++row) {
        for (std::int64_t column = 0; column < (joinsTaps ? 1 : columns.taps); ++column)
            m_runOffsets.push_back(row * rows.dilation * m_rowBytes +
                                   column * columns.dilation * m_pixelBytes);
    }
    divideWork();

    const std::int64_t channels = m_paddedChannels * (m_isDepthwise ? 1 : groups);
    m_weights = m_machine->memory.zeros(elementCount({channels, std::ssize(m_runOffsets), m_runWords}) * 4);
    m_channelData = m_machine->memory.zeros(channels * 16);
}

void Convolution::divideWork()
{
    const auto& [batches, rows, columns, inputChannels, outputChannels, groups] = m_shape;
    const std::int64_t threads = m_machine->threads.count();
    const std::int64_t weightBytes = m_paddedChannels * std::ssize(m_runOffsets) * m_runWords * 4;
    const double work = double(batches * rows.output * columns.output) * double(weightBytes) / 4;
    const std::int64_t tasks =
        threads == 1 ? 1 : std::int64_t(std::clamp(work / 1e5, 1.0, double(8 * threads)));

    // A band stays in the second-level cache. Large weights are fetched anew for each, so those get few.
    const bool hasLargeWeights = weightBytes > 256 << 10;
    const std::int64_t bandBytes = hasLargeWeights ? 256 << 10 : 64 << 10;
    const std::int64_t fewestRows =
        std::max(partsOf(rows.extent(), rows.stride), partsOf(48, columns.output));
    std::int64_t bandRows = std::max(bandBytes / m_rowBytes / rows.stride, fewestRows);
    if (!hasLargeWeights)
        bandRows = std::min(bandRows,
                            std::max(partsOf(rows.output * batches, tasks), m_isDepthwise ? 2 : fewestRows));
    m_bandRows = partsOf(rows.output, partsOf(rows.output, bandRows));
    if (columns.output == 1)
        m_bandRows = std::min(roundedUp(m_bandRows, m_loops->tilePixels), rows.output);
    const std::int64_t bands = batches * partsOf(rows.output, m_bandRows);
    m_channelParts =
        m_isDepthwise ? 1 : std::min(partsOf(tasks, bands), m_paddedChannels / m_loops->panelChannels);
    if (m_isStaged)
        m_machine->memory.checkFits(elementCount({rows.span(m_bandRows), m_rowBytes}));

    m_pixelOffsets.clear();
    for (std::int64_t row = 0; row < m_bandRows; ++row) {
        for (std::int64_t column = 0; column < columns.output; ++column)
            m_pixelOffsets.push_back(row * rows.stride * m_rowBytes + column * columns.stride * m_pixelBytes);
    }
}

std::int64_t Convolution::paddedChannel(std::int64_t channel) const
{
    return channel / m_groupChannels * m_paddedChannels + channel % m_groupChannels;
}

template <class Packed, class Given>
void Convolution::pack(WeightsView<Given> weights)
{
    constexpr std::int64_t perWord = 4 / sizeof(Packed);
    const std::int64_t panel = m_loops->panelChannels;
    const std::int64_t runs = std::ssize(m_runOffsets);
    const std::int64_t runLength = m_runLength;
    m_machine->threads.forEachRange(
        m_shape.outputChannels, m_shape.depth(), [&](std::int64_t first, std::int64_t end) {
            for (std::int64_t channel = first; channel < end; ++channel) {
                const std::int64_t place = paddedChannel(channel);
                Packed* to = elementsOf<Packed>(m_weights) +
                             (place / panel * panel * runs * m_runWords + place % panel) * perWord;
                for (std::int64_t run = 0; run < runs; ++run, to += m_runWords * panel * perWord) {
                    for (std::int64_t i = 0; i < runLength; ++i)
                        to[i / perWord * panel * perWord + i % perWord] =
                            Packed(weights.at(channel, run * runLength + i));
                }
            }
        });
}

void Convolution::setWeights(WeightsView<float> weights, const float* bias, Range<float> range)
{
    layOut(Method::Floats);
    pack<float>(weights);
    for (std::int64_t channel = 0; channel < m_shape.outputChannels; ++channel)
        elementsOf<float>(m_channelData)[paddedChannel(channel)] = bias ? bias[channel] : 0;
    m_finish = {m_channelData.get(), range.low, range.high};
}

void Convolution::setWeights(WeightsView<std::int32_t> weights, const Requantization& requantization)
{
    m_requantization = requantization;
    const std::int64_t channels = m_shape.outputChannels;
    const std::int64_t depth = m_shape.depth();
    if (elementSize(requantization.outputType) > 1) {
        m_method = Method::Plain;
        m_weights = m_machine->memory.allocate(channels * depth * 4);
        for (std::int64_t channel = 0; channel < channels; ++channel) {
            for (std::int64_t i = 0; i < depth; ++i)
                elementsOf<std::int32_t>(m_weights)[channel * depth + i] = weights.at(channel, i);
        }
        return;
    }

    // Quads keep the input's zero point, and the bias takes its share out again.
    bool usesQuads = m_loops->prefersQuads && !m_isDepthwise;
    std::vector<std::int32_t> sums(channels);
    for (std::int64_t channel = 0; channel < channels && usesQuads; ++channel) {
        for (std::int64_t i = 0; i < depth; ++i) {
            const std::int32_t weight = weights.at(channel, i);
            sums[channel] += weight;
            usesQuads &= weight >= INT8_MIN && weight <= INT8_MAX;
        }
    }
    layOut(usesQuads ? Method::Quads : Method::Pairs);
    usesQuads ? pack<std::int8_t>(weights) : pack<std::int16_t>(weights);

    const std::int64_t padded = m_paddedChannels * (channels / m_groupChannels);
    const std::int32_t keptZero =
        usesQuads ? requantization.inputZero + signFlip(requantization.inputType) : 0;
    auto* bias = elementsOf<std::int32_t>(m_channelData);
    auto* mantissas = bias + padded;
    auto* leftShifts = mantissas + padded;
    auto* rightShifts = leftShifts + padded;
    bool shiftsLeft = false;
    for (std::int64_t channel = 0; channel < channels; ++channel) {
        const std::int64_t place = paddedChannel(channel);
        const Multiplier& multiplier = requantization.multipliers[channel];
        bias[place] = std::int32_t(requantization.bias[channel]) - keptZero * sums[channel];
        mantissas[place] = multiplier.mantissa;
        leftShifts[place] = std::clamp(multiplier.exponent, 0, 31);
        rightShifts[place] = std::max(-multiplier.exponent, 0);
        shiftsLeft |= multiplier.exponent > 0;
    }
    m_finish = {.bias = bias,
                .mantissas = mantissas,
                .leftShifts = shiftsLeft ? leftShifts : nullptr,
                .rightShifts = rightShifts,
                .zero = requantization.outputZero,
                .lowest = requantization.range.low,
                .highest = requantization.range.high};
}

void Convolution::stagePixels(const std::byte* from, std::int64_t pixels, std::byte* to) const
{
    const std::int64_t count = pixels * m_shape.inputChannels;
    const std::uint8_t flip = signFlip(m_requantization.inputType);
    if (m_method == Method::Floats)
        std::memcpy(to, from, count * 4);
    else
        m_loops->stageBytes(from, count, flip,
                            m_method == Method::Quads ? 0 : m_requantization.inputZero + flip, m_stagedWidth,
                            to);
    const std::int64_t copies = m_isDepthwise ? m_shape.outputChannels / m_shape.inputChannels : 1;
    for (std::int64_t i = count - 1; i >= 0 && copies > 1; --i) {
        for (std::int64_t copy = copies - 1; copy >= 0; --copy)
            std::memmove(to + (i * copies + copy) * 4, to + i * 4, 4);
    }
}

void Convolution::stage(const std::byte* image, std::int64_t firstRow, std::int64_t rows, std::byte* to) const
{
    const WindowAxis& columns = m_shape.columns;
    const std::int64_t givenPixelBytes = m_shape.inputChannels * (m_method == Method::Floats ? 4 : 1);
    const std::int64_t width = columns.span(columns.output);
    if (width == columns.input && columns.padding == 0 && firstRow >= 0 &&
        firstRow + rows <= m_shape.rows.input && m_shape.rows.stride <= m_shape.rows.extent()) {
        stagePixels(image + firstRow * width * givenPixelBytes, rows * width, to);
        return;
    }
    const int blank =
        m_method == Method::Quads ? m_requantization.inputZero + signFlip(m_requantization.inputType) : 0;
    const std::int64_t before = std::clamp<std::int64_t>(columns.padding, 0, width);
    const std::int64_t pixels = std::clamp(columns.input + columns.padding, before, width) - before;
    for (std::int64_t index = 0; index < rows; ++index, to += m_rowBytes) {
        const std::int64_t row = firstRow + index;
        if (index % m_shape.rows.stride >= m_shape.rows.extent())
            continue;
        if (row < 0 || row >= m_shape.rows.input || pixels == 0) {
            std::memset(to, blank, m_rowBytes);
            continue;
        }
        std::memset(to, blank, before * m_pixelBytes);
        stagePixels(image + (row * columns.input + before - columns.padding) * givenPixelBytes, pixels,
                    to + before * m_pixelBytes);
        std::memset(to + (before + pixels) * m_pixelBytes, blank, (width - before - pixels) * m_pixelBytes);
    }
}

void Convolution::runTask(std::int64_t task, const std::byte* input, std::byte* scratch,
                          std::byte* output) const
{
    const auto& [batches, rows, columns, inputChannels, outputChannels, groups] = m_shape;
    const std::int64_t width = m_method == Method::Floats ? 4 : 1;
    const std::int64_t bands = partsOf(rows.output, m_bandRows);
    const std::int64_t part = task % m_channelParts;
    const std::int64_t firstRow = task / m_channelParts % bands * m_bandRows;
    const std::int64_t batch = task / m_channelParts / bands;
    const std::int64_t bandRows = std::min(m_bandRows, rows.output - firstRow);

    const std::byte* image = input + batch * rows.input * columns.input * inputChannels * width;
    if (m_isStaged)
        stage(image, rows.start(firstRow), rows.span(bandRows), scratch);
    const std::byte* band = m_isStaged ? scratch : image + rows.start(firstRow) * m_rowBytes;

    const std::int64_t panels = m_paddedChannels / m_loops->panelChannels;
    const std::int64_t first = panels * part / m_channelParts * m_loops->panelChannels;
    const std::int64_t end =
        std::min(panels * (part + 1) / m_channelParts * m_loops->panelChannels, m_groupChannels);
    const auto loop =
        m_isDepthwise ? (m_method == Method::Floats ? m_loops->depthwiseFloats : m_loops->depthwiseIntegers)
        : m_method == Method::Floats ? m_loops->multiplyFloats
        : m_method == Method::Pairs  ? m_loops->multiplyPairs
                                     : m_loops->multiplyQuads;
    const std::int64_t firstOutput = (batch * rows.output + firstRow) * columns.output * outputChannels;
    for (std::int64_t group = 0; group < outputChannels / m_groupChannels; ++group) {
        const std::int64_t channel = group * m_paddedChannels + first;
        loop({.input = band + group * (inputChannels / groups) * m_stagedWidth,
              .pixelOffsets = m_pixelOffsets.data(),
              .pixels = bandRows * columns.output,
              .runOffsets = m_runOffsets.data(),
              .runs = std::ssize(m_runOffsets),
              .runWords = m_runWords,
              .weights = m_weights.get() + channel * std::ssize(m_runOffsets) * m_runWords * 4,
              .channels = end - first,
              .firstChannel = channel,
              .finish = &m_finish,
              .output = output + (firstOutput + group * m_groupChannels + first) * width,
              .outputStride = outputChannels});
    }
}

void Convolution::run(const std::byte* input, std::byte* output) const
{
    if (m_method == Method::Plain) {
        runPlain(input, output);
        return;
    }
    const std::int64_t tasks = m_shape.batches * partsOf(m_shape.rows.output, m_bandRows) * m_channelParts;
    const std::int64_t bandBytes =
        m_isStaged ? roundedUp(m_shape.rows.span(m_bandRows) * m_rowBytes, 64) + Memory::slack : 0;
    const Buffer scratch =
        m_machine->memory.allocate(bandBytes * (tasks > 1 ? m_machine->threads.count() : 1));
    m_machine->threads.forEachTask(tasks, [&](std::int64_t task, int thread) {
        runTask(task, input, scratch.get() + thread * bandBytes, output);
    });
}

void Convolution::runPlain(const std::byte* input, std::byte* output) const
{
    const ConvolutionShape& shape = m_shape;
    const WindowAxis& rows = shape.rows;
    const WindowAxis& columns = shape.columns;
    const Requantization& finish = m_requantization;
    const std::int64_t count = shape.batches * rows.input * columns.input * shape.inputChannels;
    const Buffer centred = m_machine->memory.allocate(count * 4);
    auto* values = elementsOf<std::int32_t>(centred);
    widen(finish.inputType, input, count, values);
    for (std::int64_t i = 0; i < count; ++i)
        values[i] -= finish.inputZero;

    const std::int64_t length = shape.inputChannels / shape.groups;
    const std::int64_t groupChannels = shape.outputChannels / shape.groups;
    const auto compute = [&](std::int64_t pixel, std::int64_t channel) {
        const std::int64_t column = pixel % columns.output;
        const std::int64_t row = pixel / columns.output % rows.output;
        const std::int64_t batch = pixel / columns.output / rows.output;
        std::int64_t sum = finish.bias[channel];
        for (std::int64_t y = rows.firstTap(row), endY = rows.endTap(row); y < endY; ++y) {
            for (std::int64_t x = columns.firstTap(column), endX = columns.endTap(column); x < endX; ++x) {
                const std::int64_t at =
                    (batch * rows.input + rows.at(row, y)) * columns.input + columns.at(column, x);
                const std::int32_t* from =
                    values + at * shape.inputChannels + channel / groupChannels * length;
                const std::int32_t* weights = elementsOf<std::int32_t>(m_weights) + channel * shape.depth() +
                                              (y * columns.taps + x) * length;
                for (std::int64_t i = 0; i < length; ++i)
                    sum += std::int64_t(from[i]) * weights[i];
            }
        }
        const Multiplier& scale = finish.multipliers[channel];
        return std::int16_t(
            finish.range((finish.isWide ? scale.wide(sum) : scale(std::int32_t(sum))) + finish.outputZero));
    };
    const std::int64_t outputs = shape.batches * rows.output * columns.output * shape.outputChannels;
    m_machine->threads.forEachRange(outputs, shape.depth(), [&](std::int64_t first, std::int64_t end) {
        for (std::int64_t i = first; i < end; ++i)
            reinterpret_cast<std::int16_t*>(output)[i] =
                compute(i / shape.outputChannels, i % shape.outputChannels);
    });
}

} // namespace netloupe::interpreter
