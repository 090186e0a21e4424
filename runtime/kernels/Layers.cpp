#include "runtime/compute/Layer.h"
#include "runtime/compute/Walk.h"
#include "runtime/kernels/Kernels.h"

namespace netloupe::interpreter {
namespace {

using Rounding = Layer::InputRounding;

ConvolutionShape slidingShape(const Call& call, const Operand& input, const Operand& filter)
{
    expectRank(input, 4);
    expectRank(filter, 4);
    const Padding padding = paddingOf(call);
    return {input.size(0),
            WindowAxis::of(padding, input.size(1), filter.size(1), call.positiveOption("stride_h"),
                           call.positiveOption("dilation_h_factor", 1)),
            WindowAxis::of(padding, input.size(2), filter.size(2), call.positiveOption("stride_w"),
                           call.positiveOption("dilation_w_factor", 1)),
            input.size(3)};
}

Shape outputShapeOf(const ConvolutionShape& shape)
{
    return {shape.batches, shape.rows.output, shape.columns.output, shape.outputChannels};
}

[[noreturn]] void failToFit(const Operand& weights, const Operand& input)
{
    fail(Tr::tr("Weights of the shape %1 do not fit an input of the shape %2."), weights.shape(),
         input.shape());
}

Eval conv2d(Call& call)
{
    const Operand& input = call.input(0);
    const Operand& filter = call.input(1);
    ConvolutionShape shape = slidingShape(call, input, filter);
    shape.outputChannels = filter.size(0);
    shape.groups = filter.size(3) > 0 ? input.size(3) / filter.size(3) : 0;
    if (shape.groups == 0 || input.size(3) % filter.size(3) != 0 || filter.size(0) % shape.groups != 0)
        failToFit(filter, input);
    const Layer layer(
        call, input, filter, call.optionalInput(2), outputShapeOf(shape),
        {.activation = fusedActivation(call),
         .rounding = filter.quantization().isPerAxis() ? Rounding::Asymmetric : Rounding::Symmetric,
         .inputRows = shape.batches,
         .hasFloatProduct = input.type() == ElementType::UInt8 && !filter.quantization().isPerAxis()});
    return layer.convolve(shape, shape.depth(), 1);
}

Eval depthwiseConv2d(Call& call)
{
    const Operand& input = call.input(0);
    const Operand& filter = call.input(1);
    ConvolutionShape shape = slidingShape(call, input, filter);
    shape.outputChannels = filter.size(3);
    shape.groups = input.size(3);
    if (filter.size(0) != 1 || shape.groups == 0 || filter.size(3) % shape.groups != 0)
        failToFit(filter, input);
    const Layer layer(
        call, input, filter, call.optionalInput(2), outputShapeOf(shape),
        {.channelAxis = 3,
         .activation = fusedActivation(call),
         .rounding = Rounding::Asymmetric,
         .inputRows = shape.batches,
         .hasFloatProduct = input.type() == ElementType::UInt8 && !filter.quantization().isPerAxis()});
    return layer.convolve(shape, 1, shape.outputChannels);
}

Layer::Shuffle shuffleOf(const Call& call, const Operand& weights)
{
    const std::int64_t format = call.option("weights_format");
    if (format == 0)
        return {};
    if (format != 1 && format != 127)
        fail(Tr::tr("There is no weights format with the number %1."), format);
    const Layer::Shuffle shuffle = format == 1 ? Layer::Shuffle{4, 16} : Layer::Shuffle{16, 1};
    expectType(weights, format == 1 ? types::u8 : types::f32);
    expectType(call.input(0), weights.type());
    if (weights.size(0) % shuffle.rows != 0 || weights.size(1) % shuffle.columns != 0)
        fail(Tr::tr("Weights of the shape %1 cannot be shuffled in blocks of %2."), weights.shape(),
             Shape{shuffle.rows, shuffle.columns});
    return shuffle;
}

Eval fullyConnected(Call& call)
{
    const Operand& input = call.input(0);
    const Operand& weights = call.input(1);
    expectRank(weights, 2);
    const Layer::Shuffle shuffle = shuffleOf(call, weights);
    const std::int64_t units = weights.size(0);
    const std::int64_t depth = weights.size(1);
    const bool keepsRank = call.flag("keep_num_dims");
    if (depth == 0 || input.count() % depth != 0 ||
        (keepsRank && (input.rank() == 0 || input.size(-1) != depth)))
        failToFit(weights, input);
    const std::int64_t rows = input.count() / depth;
    const Shape shape =
        joined({keepsRank ? partOf(input.shape(), 0, input.rank() - 1) : Shape{rows}, {units}});
    const Layer layer(call, input, weights, call.optionalInput(2), shape,
                      {.activation = fusedActivation(call),
                       .rounding = Layer::roundingOption(call),
                       .inputRows = rows,
                       .hasFloatProduct = !weights.quantization().isPerAxis(),
                       .shuffle = shuffle});
    // Shuffled bytes come with an output for TFLite's own scratch space.
    Eval product = layer.multiply(rows, depth, units);
    if (call.outputCount() == 1)
        return product;
    return [product = std::move(product), &scratch = call.output(input.type(), input.shape(), 1)] {
        product();
        std::fill_n(scratch.write(), scratch.bytes(), std::byte());
    };
}

Eval batchMatMul(Call& call)
{
    const Operand& left = call.input(0);
    const Operand& right = call.input(1);
    expectRank(left, {2, maxRank});
    expectRank(right, {2, maxRank});
    const bool turnsLeft = call.flag("adj_x") || call.flag("adjoint_lhs");
    const bool turnsRight = call.flag("adj_y") || call.flag("adjoint_rhs");
    const std::int64_t rows = left.size(turnsLeft ? -1 : -2);
    const std::int64_t depth = left.size(turnsLeft ? -2 : -1);
    const std::int64_t units = right.size(turnsRight ? -2 : -1);
    if (right.size(turnsRight ? -1 : -2) != depth)
        fail(Tr::tr("Matrices of the shapes %1 and %2 cannot be multiplied."), left.shape(), right.shape());
    const Shape leftBatches = partOf(left.shape(), 0, left.rank() - 2);
    const Shape rightBatches = partOf(right.shape(), 0, right.rank() - 2);
    const Shape batches = broadcastShape(leftBatches, rightBatches);
    const Layer layer(call, left, right, nullptr, joined({batches, {rows, units}}),
                      {.channelAxis = right.rank() - (turnsRight ? 2 : 1),
                       .rounding = Layer::roundingOption(call),
                       .inputRows = elementCount(leftBatches) * rows,
                       .hasFloatProduct = true});
    const Walk walk(batches,
                    {broadcastStrides(leftBatches, batches), broadcastStrides(rightBatches, batches)});
    const BoxCopy turn({elementCount(leftBatches), rows, depth}, {{rows * depth, 1, rows}}, left.width());
    Convolution product(ConvolutionShape::product(rows, depth, units), call.machine());

    return [=, &left, loaded = std::int64_t(-1), weights = std::optional<Layer::Weights>()]() mutable {
        Buffer values = left.values();
        if (turnsLeft) {
            const Buffer given = std::exchange(values, layer.machine().memory.allocate(left.bytes()));
            turn(given.get(), values.get(), layer.machine().threads);
        }
        values = layer.rounded(values);
        std::byte* out = layer.output().write();
        loaded = layer.hasFixedWeights() ? loaded : -1;
        weights.reset();
        walk.forEachRow([&](const Walk::Offsets& at, std::int64_t length) {
            for (std::int64_t i = 0; i < length; ++i, out += rows * units * layer.output().width()) {
                const std::int64_t matrix = at[1] + i * walk.steps()[1];
                if (matrix != loaded) {
                    if (!weights)
                        weights = layer.readWeights();
                    layer.load(product, *weights, matrix * depth * units, turnsRight ? depth : 1,
                               turnsRight ? 1 : units);
                    loaded = matrix;
                }
                product.run(values.get() + (at[0] + i * walk.steps()[0]) * rows * depth * left.width(), out);
            }
        });
        weights.reset();
    };
}

/// A transposed convolution. The outputs that lie a stride apart use the same taps, so each such phase is an
/// ordinary convolution, with those taps in reverse.
class TransposedConvolution {
public:
    /// The axes describe the forward convolution, from our output to our input.
    TransposedConvolution(const Layer& layer, const Operand& input, const WindowAxis& rows,
                          const WindowAxis& columns)
        : m_layer(layer), m_input(input), m_rows(rows), m_columns(columns)
    {
    }

    void operator()()
    {
        if (m_phases.empty() || !m_layer.hasFixedWeights())
            loadPhases();
        Operand& output = m_layer.output();
        const Buffer values = m_layer.rounded(m_input.values());
        for (const Phase& phase : m_phases) {
            const Buffer part = m_layer.machine().memory.allocate(phase.count * output.width());
            phase.convolution.run(values.get(), part.get());
            phase.spread(part.get(), output.write(), m_layer.machine().threads);
        }
    }

private:
    struct Phase {
        Convolution convolution;
        BoxCopy spread;
        std::int64_t count;
    };

    static WindowAxis phaseAxis(const WindowAxis& forward, std::int64_t inputSize, std::int64_t phase)
    {
        const std::int64_t shifted = phase + forward.padding;
        const std::int64_t taps = std::max<std::int64_t>(
            1, (forward.taps - shifted % forward.stride + forward.stride - 1) / forward.stride);
        return {.input = inputSize,
                .taps = taps,
                .output = (forward.input - phase + forward.stride - 1) / forward.stride,
                .padding = taps - 1 - shifted / forward.stride};
    }

    template <class T>
    std::vector<T> phaseWeights(const T* all, const ConvolutionShape& shape, std::int64_t row,
                                std::int64_t column) const
    {
        std::vector<T> weights(shape.outputChannels * shape.depth());
        T* to = weights.data();
        for (std::int64_t channel = 0; channel < shape.outputChannels; ++channel) {
            for (std::int64_t y = shape.rows.taps - 1; y >= 0; --y) {
                for (std::int64_t x = shape.columns.taps - 1; x >= 0; --x, to += shape.inputChannels) {
                    const std::int64_t tapY = (row + m_rows.padding) % m_rows.stride + y * m_rows.stride;
                    const std::int64_t tapX =
                        (column + m_columns.padding) % m_columns.stride + x * m_columns.stride;
                    if (tapY < m_rows.taps && tapX < m_columns.taps)
                        std::copy_n(all + ((channel * m_rows.taps + tapY) * m_columns.taps + tapX) *
                                              shape.inputChannels,
                                    shape.inputChannels, to);
                }
            }
        }
        return weights;
    }

    void loadPhases()
    {
        const Layer::Weights weights = m_layer.readWeights();
        const Operand& output = m_layer.output();
        const Shape strides = stridesOf(output.shape());
        std::vector<Phase> phases;
        for (std::int64_t row = 0; row < std::min(m_rows.stride, m_rows.input); ++row) {
            for (std::int64_t column = 0; column < std::min(m_columns.stride, m_columns.input); ++column) {
                const ConvolutionShape shape{m_input.size(0), phaseAxis(m_rows, m_input.size(1), row),
                                             phaseAxis(m_columns, m_input.size(2), column), m_input.size(3),
                                             output.size(3)};
                Convolution convolution(shape, m_layer.machine());
                if (weights.reals)
                    convolution.setWeights(
                        {phaseWeights(elementsOf<float>(weights.reals), shape, row, column).data(),
                         shape.depth()},
                        elementsOf<float>(weights.realBias), m_layer.realRange());
                else
                    convolution.setWeights(
                        {phaseWeights(weights.integers.data(), shape, row, column).data(), shape.depth()},
                        weights.requantization);
                const Shape box = outputShapeOf(shape);
                const Layout spaced{
                    {strides[0], strides[1] * m_rows.stride, strides[2] * m_columns.stride, 1},
                    row * strides[1] + column * strides[2]};
                phases.push_back({std::move(convolution),
                                  BoxCopy(box, {stridesOf(box)}, spaced, output.width()), elementCount(box)});
            }
        }
        m_phases = std::move(phases);
    }

    Layer m_layer;
    const Operand& m_input;
    WindowAxis m_rows;
    WindowAxis m_columns;
    std::vector<Phase> m_phases;
};

void checkTransposed(const Operand& input, const Operand& filter)
{
    expectRank(input, 4);
    expectRank(filter, 4);
    if (filter.size(3) != input.size(3) || filter.count() == 0)
        failToFit(filter, input);
}

Eval transposeConv(Call& call)
{
    const Operand& filter = call.input(1);
    const Operand& input = call.input(2);
    checkTransposed(input, filter);
    expectCount(call.input(0), 4);
    const Shape size = call.integers(0);
    if (size[3] != filter.size(0))
        fail(Tr::tr("Weights of the shape %1 cannot give an output of the shape %2."), filter.shape(), size);
    const Layer layer(
        call, input, filter, call.optionalInput(3), {input.size(0), size[1], size[2], size[3]},
        {.activation = fusedActivation(call),
         .rounding = Rounding::Asymmetric,
         .inputRows = input.size(0),
         .hasFloatProduct = input.type() == ElementType::UInt8 && !filter.quantization().isPerAxis()});
    return TransposedConvolution(
        layer, input,
        WindowAxis::of(paddingOf(call), size[1], filter.size(1), call.positiveOption("stride_h")),
        WindowAxis::of(paddingOf(call), size[2], filter.size(2), call.positiveOption("stride_w")));
}

/// MediaPipe's: the options are the padding (1 for SAME) and the strides across and down.
Eval transposeConvWithBias(Call& call)
{
    const Operand& input = call.input(0);
    const Operand& filter = call.input(1);
    checkTransposed(input, filter);
    const Shape options = rawOptions(call, 3);
    const auto axis = [&](int index, std::int64_t stride) {
        if (stride < 1)
            fail(Tr::tr("The stride is %1, but must be at least 1."), stride);
        const std::int64_t size = input.size(index);
        const std::int64_t taps = filter.size(index);
        const std::int64_t cut =
            options[0] == 1 ? std::max<std::int64_t>(0, taps - (size - 1) % stride - 1) : 0;
        return WindowAxis{
            .input = stride * (size - 1) + taps - cut, .taps = taps, .stride = stride, .padding = cut / 2};
    };
    const WindowAxis rows = axis(1, options[2]);
    const WindowAxis columns = axis(2, options[1]);
    const Layer layer(call, input, filter, &call.input(2),
                      {input.size(0), rows.input, columns.input, filter.size(0)}, {});
    return TransposedConvolution(layer, input, rows, columns);
}

} // namespace

KernelList layerKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"CONV_2D", conv2d, {2, 3}, real},
        {"DEPTHWISE_CONV_2D", depthwiseConv2d, {2, 3}, real},
        {"FULLY_CONNECTED", fullyConnected, {2, 3}, real, {1, 2}},
        {"BATCH_MATMUL", batchMatMul, 2, f32 | i8 | i16},
        {.name = "TRANSPOSE_CONV", .prepare = transposeConv, .inputs = {3, 4}, .types = real, .mainInput = 2},
        {"Convolution2DTransposeBias", transposeConvWithBias, 3, f32},
    };
    return kernels;
}

} // namespace netloupe::interpreter
