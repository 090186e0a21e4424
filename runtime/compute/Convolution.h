#pragma once

#include "runtime/compute/Quantized.h"
#include "runtime/compute/Simd.h"
#include "runtime/compute/Window.h"

namespace netloupe::interpreter {

/// A two-dimensional convolution of NHWC tensors. A matrix product is one with a window of a single tap.
struct ConvolutionShape {
    std::int64_t batches = 1;
    WindowAxis rows;
    WindowAxis columns;
    std::int64_t inputChannels = 1;
    std::int64_t outputChannels = 1;
    std::int64_t groups = 1;

    static ConvolutionShape product(std::int64_t rows, std::int64_t depth, std::int64_t units)
    {
        return {1, {.input = rows, .output = rows}, {}, depth, units};
    }

    /// How many weights one output channel has.
    std::int64_t depth() const { return rows.taps * columns.taps * (inputChannels / groups); }
};

/// Weights by output channel, then by row, column and input channel of the window.
template <class T>
struct WeightsView {
    const T* data = nullptr;
    std::int64_t channelStride = 0;
    std::int64_t depthStride = 1;

    const T& at(std::int64_t channel, std::int64_t depth) const
    {
        return data[channel * channelStride + depth * depthStride];
    }
};

/// How integer sums become stored values.
struct Requantization {
    /// int8, uint8 or int16; the output is as wide, except that bytes may give int16.
    ElementType inputType = ElementType::Int8;
    ElementType outputType = ElementType::Int8;
    std::int32_t inputZero = 0;
    /// One of each for every output channel.
    Shape bias;
    std::vector<Multiplier> multipliers;
    /// The sums have 64 bits.
    bool isWide = false;
    std::int32_t outputZero = 0;
    Range<std::int32_t> range;
    /// As in LayerRounding. For bytes, factors take the place of the multipliers if there are any.
    std::int64_t upwardChannels = 0;
    std::vector<float> factors;

    /// For one sum, which includes its bias.
    std::int32_t stored(std::int64_t sum, std::int64_t channel) const;
};

/// Packs weights once, then convolves on all threads. Integer results are exact; float sums run in the order
/// of the weights, starting from the bias, whatever the number of threads.
class Convolution {
public:
    Convolution(const ConvolutionShape& shape, Machine& machine, const SimdLoops& loops = simdLoops());

    /// `bias` may be null, but then in every call.
    void setWeights(WeightsView<float> weights, const float* bias, Range<float> range);
    /// The weights have had their zero points subtracted.
    void setWeights(WeightsView<std::int32_t> weights, const Requantization& requantization);

    void run(const std::byte* input, std::byte* output) const;

private:
    /// What the inner loop multiplies. Digits are pairs too: a 16-bit input goes through it a few bits at a
    /// time, so that no sum overflows.
    enum class Method : std::uint8_t { Floats, Pairs, Quads, Digits };

    void layOut(Method method);
    void divideWork();
    template <class Packed, class Given>
    void pack(WeightsView<Given> weights);
    void packRowPairs(WeightsView<std::int32_t> weights, std::int32_t inputZero);
    /// A depthwise word of integers holds a tap and the one below it.
    bool pairsRows() const { return m_isDepthwise && m_method != Method::Floats; }
    std::int64_t paddedChannel(std::int64_t channel) const;
    void stage(const std::byte* image, std::int64_t firstRow, std::int64_t count, std::byte* to) const;
    void stagePixels(const std::byte* from, const std::byte* below, std::int64_t pixels, std::byte* to) const;
    void stageBlanks(std::int64_t pixels, std::byte* to) const;
    void runTask(std::int64_t task, const std::byte* input, std::byte* scratch, std::byte* output) const;
    void runTasks(const std::byte* input, std::byte* output) const;
    void runByDigits(const std::byte* input, std::byte* output) const;
    std::int64_t inputWidth() const
    {
        return m_method == Method::Floats ? 4 : m_method == Method::Digits ? 2 : 1;
    }

    ConvolutionShape m_shape;
    Machine* m_machine;
    const SimdLoops* m_loops;
    Method m_method = Method::Floats;
    bool m_isDepthwise;

    /// The input is copied, a band of rows at a time, with its padding and in the inner loop's type.
    bool m_isStaged = false;
    std::int64_t m_stagedWidth = 4;
    std::int64_t m_pixelBytes = 0;
    std::int64_t m_rowBytes = 0;
    std::int64_t m_bandRows = 0;
    /// A band's channels are divided between this many tasks.
    std::int64_t m_channelParts = 1;
    Shape m_pixelOffsets;
    Shape m_runOffsets;
    std::int64_t m_runLength = 0;
    std::int64_t m_runWords = 0;
    /// Output channels are packed in groups, each padded to whole panels; depthwise ones form one.
    std::int64_t m_groupChannels = 0;
    std::int64_t m_paddedChannels = 0;

    int m_digitBits = 0;

    Buffer m_weights;
    Buffer m_channelData;
    /// Where rows are paired: one that holds the zero point.
    Buffer m_blankRow;
    Finish m_finish;
    Requantization m_requantization;
};

} // namespace netloupe::interpreter
