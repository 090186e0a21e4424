#include "runtime/compute/Convolution.h"

#include <bit>
#include <cstring>
#include <numeric>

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

std::int32_t Requantization::stored(std::int64_t sum, std::int64_t channel) const
{
    const auto narrow = std::int32_t(sum);
    const Multiplier& scale = multipliers[channel];
    const std::int32_t steps =
        !factors.empty() && outputType != ElementType::Int16
            ? std::int32_t(std::lrint(Range<float>{-512, 512}(float(narrow) * factors[channel])))
        : isWide                   ? scale.wide(sum)
        : channel < upwardChannels ? scale.upward(narrow)
                                   : scale(narrow);
    return std::int32_t(std::clamp<std::int64_t>(std::int64_t(steps) + outputZero, range.low, range.high));
}

Convolution::Convolution(const ConvolutionShape& shape, Machine& machine, const SimdLoops& loops)
    : m_shape(shape), m_machine(&machine), m_loops(&loops),
      m_isDepthwise(shape.groups > 1 && shape.groups == shape.inputChannels)
{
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
    if (m_shape.inputChannels == 0)
        fail(Tr::tr("The input has no channels."));
    const auto& [batches, rows, columns, inputChannels, outputChannels, groups] = m_shape;
    m_method = method;
    m_stagedWidth = method == Method::Floats || m_isDepthwise ? 4 : method == Method::Quads ? 1 : 2;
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
    for (std::int64_t row = 0; row < rows.taps; row += pairsRows() ? 2 : 1) {
        for (std::int64_t column = 0; column < (joinsTaps ? 1 : columns.taps); ++column)
            m_runOffsets.push_back(row * rows.dilation * m_rowBytes +
                                   column * columns.dilation * m_pixelBytes);
    }
    divideWork();

    const std::int64_t channels = m_paddedChannels * (m_isDepthwise ? 1 : groups);
    m_weights = m_machine->memory.zeros(elementCount({channels, std::ssize(m_runOffsets), m_runWords}) * 4);
    m_channelData = m_machine->memory.zeros(channels * 32);
    m_blankRow = pairsRows() ? m_machine->memory.allocate(m_rowBytes / 2) : nullptr;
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
    const std::int64_t groupPanels = m_paddedChannels / panel;
    const std::int64_t panels = m_shape.outputChannels / m_groupChannels * groupPanels;
    m_machine->threads.forEachRange(
        panels, panel * m_shape.depth(), [&](std::int64_t first, std::int64_t end) {
            for (std::int64_t index = first; index < end; ++index) {
                const std::int64_t inGroup = index % groupPanels * panel;
                const std::int64_t channel = index / groupPanels * m_groupChannels + inGroup;
                const std::int64_t channels = std::min(panel, m_groupChannels - inGroup);
                for (std::int64_t run = 0; run < runs; ++run) {
                    Packed* words =
                        elementsOf<Packed>(m_weights) + (index * runs + run) * m_runWords * panel * perWord;
                    for (std::int64_t i = 0; i < runLength; ++i) {
                        const Given* from = &weights.at(channel, run * runLength + i);
                        Packed* to = words + i / perWord * panel * perWord + i % perWord;
                        for (std::int64_t lane = 0; lane < channels; ++lane)
                            to[lane * perWord] = Packed(from[lane * weights.channelStride]);
                    }
                }
            }
        });
}

void Convolution::packRowPairs(WeightsView<std::int32_t> weights, std::int32_t inputZero)
{
    const std::int64_t panel = m_loops->panelChannels;
    const std::int64_t columns = m_shape.columns.taps;
    for (std::int64_t channel = 0; channel < m_shape.outputChannels; ++channel) {
        std::int16_t* words = elementsOf<std::int16_t>(m_weights) +
                              2 * (channel / panel * panel * std::ssize(m_runOffsets) + channel % panel);
        for (std::int64_t row = 0; row < m_shape.rows.taps; ++row) {
            for (std::int64_t column = 0; column < columns; ++column)
                words[2 * panel * (row / 2 * columns + column) + row % 2] =
                    std::int16_t(weights.at(channel, row * columns + column));
        }
    }
    std::memset(m_blankRow.get(), inputZero, m_rowBytes / 2);
}

void Convolution::setWeights(WeightsView<float> weights, const float* bias, Range<float> range)
{
    layOut(Method::Floats);
    pack<float>(weights);
    for (std::int64_t channel = 0; channel < m_shape.outputChannels && bias; channel += m_groupChannels)
        std::copy_n(bias + channel, m_groupChannels,
                    elementsOf<float>(m_channelData) + paddedChannel(channel));
    m_finish = {m_channelData.get(), range.low, range.high};
}

void Convolution::setWeights(WeightsView<std::int32_t> weights, const Requantization& requantization)
{
    m_requantization = requantization;
    const std::int64_t channels = m_shape.outputChannels;
    const std::int64_t depth = m_shape.depth();
    if (elementSize(requantization.outputType) > 1) {
        std::uint64_t largestSum = 0;
        for (std::int64_t channel = 0; channel < channels; ++channel) {
            std::uint64_t sum = 0;
            for (std::int64_t i = 0; i < depth; ++i)
                sum += std::abs(weights.at(channel, i));
            largestSum = std::max(largestSum, sum);
        }
        m_digitBits = std::min(31 - int(std::bit_width(largestSum)), 15);
        if (m_digitBits < 1)
            fail(Tr::tr("A channel has too many weights: %1."), depth);
        layOut(Method::Digits);
        pairsRows() ? packRowPairs(weights, 0) : pack<std::int16_t>(weights);
        m_finish = {m_channelData.get()};
        return;
    }

    // Quads keep the input's zero point, and the bias takes its share out again.
    bool usesQuads = m_loops->prefersQuads && !m_isDepthwise;
    std::vector<std::int32_t> sums(channels);
    for (std::int64_t channel = 0; channel < channels && (usesQuads || m_isDepthwise); ++channel) {
        for (std::int64_t i = 0; i < depth; ++i) {
            const std::int32_t weight = weights.at(channel, i);
            sums[channel] += weight;
            usesQuads &= weight >= INT8_MIN && weight <= INT8_MAX;
        }
    }
    layOut(usesQuads ? Method::Quads : Method::Pairs);
    pairsRows() ? packRowPairs(weights, requantization.inputZero)
    : usesQuads ? pack<std::int8_t>(weights)
                : pack<std::int16_t>(weights);

    const std::int64_t padded = m_paddedChannels * (channels / m_groupChannels);
    const std::int32_t keptZero =
        usesQuads || pairsRows() ? requantization.inputZero + signFlip(requantization.inputType) : 0;
    auto* bias = elementsOf<std::int32_t>(m_channelData);
    auto* mantissas = bias + padded;
    auto* leftShifts = mantissas + padded;
    auto* rightShifts = leftShifts + padded;
    auto* signBits = rightShifts + padded;
    auto* factors = elementsOf<float>(m_channelData) + 5 * padded;
    auto* addends = elementsOf<std::int64_t>(m_channelData) + 3 * padded;
    bool shiftsLeft = false;
    for (std::int64_t channel = 0; channel < channels; ++channel) {
        const std::int64_t place = paddedChannel(channel);
        const auto multiplier =
            LaneMultiplier::of(requantization.multipliers[channel], channel < requantization.upwardChannels);
        bias[place] = std::int32_t(requantization.bias[channel]) - keptZero * sums[channel];
        mantissas[place] = multiplier.mantissa;
        leftShifts[place] = multiplier.mantissa == 0 ? 0 : multiplier.leftShift;
        rightShifts[place] = multiplier.rightShift;
        signBits[place] = multiplier.signBit;
        addends[place % 2 * padded / 2 + place / 2] = multiplier.addend;
        factors[place] = requantization.factors.empty() ? 0 : requantization.factors[channel];
        shiftsLeft |= leftShifts[place] > 0;
    }
    m_finish = {.bias = bias,
                .mantissas = mantissas,
                .leftShifts = shiftsLeft ? leftShifts : nullptr,
                .rightShifts = rightShifts,
                .signBits = signBits,
                .addends = {addends, addends + padded / 2},
                .factors = requantization.factors.empty() ? nullptr : factors,
                .zero = requantization.outputZero,
                .lowest = requantization.range.low,
                .highest = requantization.range.high};
}

void Convolution::stagePixels(const std::byte* from, const std::byte* below, std::int64_t pixels,
                              std::byte* to) const
{
    const std::int64_t count = pixels * m_shape.inputChannels;
    const std::uint8_t flip = signFlip(m_requantization.inputType);
    if (pairsRows() && m_method == Method::Digits) {
        for (std::int64_t i = 0; i < count; ++i) {
            std::memcpy(to + 4 * i, from + 2 * i, 2);
            std::memcpy(to + 4 * i + 2, below + 2 * i, 2);
        }
    } else if (pairsRows()) {
        m_loops->stagePairs(from, below, count, flip, to);
    } else if (inputWidth() > 1) {
        std::memcpy(to, from, count * m_stagedWidth);
    } else {
        m_loops->stageBytes(from, count, flip,
                            m_method == Method::Quads ? 0 : m_requantization.inputZero + flip, m_stagedWidth,
                            to);
    }
    const std::int64_t copies = m_isDepthwise ? m_shape.outputChannels / m_shape.inputChannels : 1;
    for (std::int64_t i = count - 1; i >= 0 && copies > 1; --i) {
        for (std::int64_t copy = copies - 1; copy >= 0; --copy)
            std::memmove(to + (i * copies + copy) * 4, to + i * 4, 4);
    }
}

void Convolution::stageBlanks(std::int64_t pixels, std::byte* to) const
{
    const int blank =
        m_method == Method::Quads ? m_requantization.inputZero + signFlip(m_requantization.inputType) : 0;
    if (pairsRows())
        stagePixels(m_blankRow.get(), m_blankRow.get(), pixels, to);
    else
        std::memset(to, blank, pixels * m_pixelBytes);
}

void Convolution::stage(const std::byte* image, std::int64_t firstRow, std::int64_t count,
                        std::byte* to) const
{
    const WindowAxis& rows = m_shape.rows;
    const WindowAxis& columns = m_shape.columns;
    const std::int64_t givenPixelBytes = m_shape.inputChannels * inputWidth();
    const std::int64_t width = columns.span(columns.output);
    if (width == columns.input && columns.padding == 0 && firstRow >= 0 && firstRow + count <= rows.input &&
        rows.stride <= rows.extent() && !pairsRows()) {
        stagePixels(image + firstRow * width * givenPixelBytes, nullptr, count * width, to);
        return;
    }
    const std::int64_t before = std::clamp<std::int64_t>(columns.padding, 0, width);
    const std::int64_t pixels = std::clamp(columns.input + columns.padding, before, width) - before;
    const auto rowAt = [&](std::int64_t row) {
        const bool isInside = row >= 0 && row < rows.input && pixels > 0;
        return isInside ? image + (row * columns.input + before - columns.padding) * givenPixelBytes
                        : m_blankRow.get();
    };
    const std::int64_t step = pairsRows() ? std::gcd(rows.stride, 2 * rows.dilation) : 1;
    for (std::int64_t index = 0; index < count; index += step, to += step * m_rowBytes) {
        if (index % rows.stride >= rows.extent())
            continue;
        const std::byte* row = rowAt(firstRow + index);
        if (!row) {
            stageBlanks(width, to);
            continue;
        }
        stageBlanks(before, to);
        stagePixels(row, rowAt(firstRow + index + rows.dilation), pixels, to + before * m_pixelBytes);
        stageBlanks(width - before - pixels, to + (before + pixels) * m_pixelBytes);
    }
}

void Convolution::runTask(std::int64_t task, const std::byte* input, std::byte* scratch,
                          std::byte* output) const
{
    const auto& [batches, rows, columns, inputChannels, outputChannels, groups] = m_shape;
    const std::int64_t outputWidth = inputWidth() == 1 ? 1 : 4;
    const std::int64_t bands = partsOf(rows.output, m_bandRows);
    const std::int64_t part = task % m_channelParts;
    const std::int64_t firstRow = task / m_channelParts % bands * m_bandRows;
    const std::int64_t batch = task / m_channelParts / bands;
    const std::int64_t bandRows = std::min(m_bandRows, rows.output - firstRow);

    const std::byte* image = input + batch * rows.input * columns.input * inputChannels * inputWidth();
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
        : m_method == Method::Quads  ? m_loops->multiplyQuads
                                     : m_loops->multiplyPairs;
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
              .output = output + (firstOutput + group * m_groupChannels + first) * outputWidth,
              .outputStride = outputChannels});
    }
}

void Convolution::run(const std::byte* input, std::byte* output) const
{
    m_method == Method::Digits ? runByDigits(input, output) : runTasks(input, output);
}

void Convolution::runTasks(const std::byte* input, std::byte* output) const
{
    const std::int64_t tasks = m_shape.batches * partsOf(m_shape.rows.output, m_bandRows) * m_channelParts;
    if (tasks == 1 && !m_isStaged)
        return runTask(0, input, nullptr, output);
    const std::int64_t bandBytes =
        m_isStaged ? roundedUp(m_shape.rows.span(m_bandRows) * m_rowBytes, 64) + Memory::slack : 0;
    const Buffer scratch =
        m_machine->memory.allocate(bandBytes * (tasks > 1 ? m_machine->threads.count() : 1));
    m_machine->threads.forEachTask(tasks, [&](std::int64_t task, int thread) {
        runTask(task, input, scratch.get() + thread * bandBytes, output);
    });
}

void Convolution::runByDigits(const std::byte* input, std::byte* output) const
{
    const Requantization& finish = m_requantization;
    const std::int64_t channels = m_shape.outputChannels;
    const std::int64_t inputs =
        m_shape.batches * m_shape.rows.input * m_shape.columns.input * m_shape.inputChannels;
    const std::int64_t pixels = m_shape.batches * m_shape.rows.output * m_shape.columns.output;
    const std::int64_t outputs = pixels * channels;
    const int magnitudeBits = finish.inputType != ElementType::Int16 ? 8 : finish.inputZero == 0 ? 15 : 16;
    const std::int64_t passes = partsOf(magnitudeBits, m_digitBits);

    const Buffer values = m_machine->memory.allocate(inputs * 4);
    const Buffer digits = m_machine->memory.allocate(inputs * 2);
    const Buffer sums = m_machine->memory.allocate(passes * outputs * 4);
    widen(finish.inputType, input, inputs, elementsOf<std::int32_t>(values));
    for (std::int64_t pass = 0; pass < passes; ++pass) {
        // The last digit keeps the sign.
        const std::int32_t mask = pass + 1 < passes ? (1 << m_digitBits) - 1 : -1;
        const auto shift = int(pass * m_digitBits);
        const auto* from = elementsOf<std::int32_t>(values);
        auto* to = elementsOf<std::int16_t>(digits);
#pragma omp simd
        for (std::int64_t i = 0; i < inputs; ++i)
            to[i] = std::int16_t((from[i] - finish.inputZero) >> shift & mask);
        runTasks(digits.get(), sums.get() + pass * outputs * 4);
    }
    m_machine->threads.forEachRange(pixels, 8 * channels, [&](std::int64_t first, std::int64_t end) {
        for (std::int64_t pixel = first; pixel < end; ++pixel) {
            for (std::int64_t channel = 0, at = pixel * channels; channel < channels; ++channel, ++at) {
                std::int64_t sum = finish.bias[channel];
                for (std::int64_t pass = 0; pass < passes; ++pass)
                    sum += std::int64_t(elementsOf<std::int32_t>(sums)[pass * outputs + at])
                           << (pass * m_digitBits);
                reinterpret_cast<std::int16_t*>(output)[at] = std::int16_t(finish.stored(sum, channel));
            }
        }
    });
}

} // namespace netloupe::interpreter
