#include "runtime/compute/Quantized.h"

#include "model/tensor/Conversions.h"

#include "runtime/compute/WideVectors.h"
#include <cmath>

namespace netloupe::interpreter {
namespace {

template <class From, class To>
void convertRun(const void* from, std::int64_t count, void* to)
{
    const auto* source = static_cast<const From*>(from);
    auto* target = static_cast<To*>(to);
#pragma omp simd
    for (std::int64_t i = 0; i < count; ++i)
        target[i] = To(+source[i]);
}

template <class In, class Out>
void lookUpRun(const Operand& input, const std::int32_t* table, Operand& output)
{
    const In* from = input.read<In>();
    Out* to = output.write<Out>();
    for (std::int64_t i = 0, count = input.count(); i < count; ++i)
        to[i] = Out(table[from[i]]);
}

template <class Function>
void mapInPlace(std::span<float> values, Function function)
{
    withWideVectors([=] {
        float* all = values.data();
#pragma omp simd
        for (std::size_t i = 0; i < values.size(); ++i)
            all[i] = function(all[i]);
    });
}

Buffer readAll(const Tensor& reals, Memory& memory)
{
    Buffer buffer = memory.allocate(reals.count() * 4);
    if (reals.count() > 0)
        reals.readRange(0, reals.count(), buffer.get());
    return buffer;
}

Affine affineAt(const Value& value, std::size_t index)
{
    const Quantization& given = value.tensor.quantization;
    const float scale = given.scales[index];
    const std::int64_t zero = index < given.zeroPoints.size() ? given.zeroPoints[index] : 0;
    const Range<std::int32_t> range = storedRange(unpackedType(value.tensor.type));
    // A channel of weights that are all zero may have a scale of zero.
    if (!std::isfinite(scale) || scale < 0 || (scale == 0 && !value.isConstant()))
        fail(Tr::tr("\"%1\" has the scale %2, but a scale must be positive."), value.key, scale);
    if (zero < range.low || zero > range.high)
        fail(Tr::tr("\"%1\" has the zero point %2, which its type cannot hold."), value.key, zero);
    return {scale, std::int32_t(zero)};
}

} // namespace

Activation fusedActivation(const Call& call)
{
    const std::int64_t number = call.option("fused_activation_function");
    if (number < 0 || number > int(Activation::SignBit))
        fail(Tr::tr("There is no fused activation with the number %1."), number);
    return Activation(number);
}

Range<float> rangeOf(Activation activation)
{
    switch (activation) {
    case Activation::Relu:
        return {.low = 0};
    case Activation::ReluN1To1:
        return {-1, 1};
    case Activation::Relu6:
        return {0, 6};
    default:
        return {};
    }
}

void activate(Activation activation, std::span<float> values)
{
    if (activation == Activation::Tanh)
        return mapInPlace(values, [](float x) { return tanhOf(x); });
    const Range<float> range = rangeOf(activation);
    for (float& x : values)
        x = activation == Activation::SignBit ? float(std::signbit(x)) : range(x);
}

void applyLogistic(std::span<float> values)
{
    mapInPlace(values, [](float x) { return logisticOf(x); });
}

bool isQuantised(const Operand& operand)
{
    const auto& scales = operand.quantization().scales;
    return types::quantised.has(operand.type()) && !scales.empty() && (scales.size() > 1 || scales[0] != 0);
}

Affine affineOf(const Value& value)
{
    const std::size_t count = value.tensor.quantization.scales.size();
    if (count != 1)
        fail(Tr::tr("\"%1\" needs one scale and zero point, but has %2."), value.key, count);
    return affineAt(value, 0);
}

std::vector<Affine> channelAffines(const Operand& operand, int axis)
{
    const Quantization& given = operand.quantization();
    const std::int64_t channels = operand.size(axis);
    std::vector<Affine> affines;
    if (!given.isPerAxis()) {
        affines.assign(channels, affineOf(operand));
        return affines;
    }
    if (std::ssize(given.scales) != channels)
        fail(Tr::tr("\"%1\" has %2 scales for %3 channels."), operand.name(), given.scales.size(), channels);
    for (std::int64_t channel = 0; channel < channels; ++channel)
        affines.push_back(affineAt(operand.declared(), channel));
    return affines;
}

Range<std::int32_t> storedRange(ElementType type)
{
    if (!isInteger(type) || elementSize(type) >= 4)
        return {};
    const IntegerRange range = integerRange(type);
    return {std::int32_t(range.lowest), std::int32_t(range.highest)};
}

Range<std::int32_t> storedRange(const Operand& output, Range<float> real)
{
    const ElementType declared = output.declared().tensor.type;
    const Range<std::int32_t> whole =
        storedRange(unpackedType(declared) == output.type() ? declared : output.type());
    if (std::isinf(real.low) && std::isinf(real.high))
        return whole;
    const Affine affine = isQuantised(output) ? affineOf(output) : Affine();
    const auto stored = [&](float x) {
        return std::int32_t(
            std::clamp<double>(double(std::round(x / affine.scale)) + affine.zero, whole.low, whole.high));
    };
    return {stored(real.low), stored(real.high)};
}

Range<std::int32_t> nearestStoredRange(const Operand& output, Range<float> real)
{
    const Range<std::int32_t> whole = storedRange(output);
    const Affine affine = affineOf(output);
    const auto stored = [&](float x) {
        return std::int32_t(std::lrint(
            Range<float>{float(whole.low), float(whole.high)}(x / affine.scale + float(affine.zero))));
    };
    return {stored(real.low), stored(real.high)};
}

void widen(ElementType type, const std::byte* from, std::int64_t count, std::int32_t* to)
{
    const auto convert = type == ElementType::Int8     ? convertRun<std::int8_t, std::int32_t>
                         : type == ElementType::UInt8  ? convertRun<std::uint8_t, std::int32_t>
                         : type == ElementType::Int16  ? convertRun<std::int16_t, std::int32_t>
                         : type == ElementType::UInt16 ? convertRun<std::uint16_t, std::int32_t>
                                                       : convertRun<std::int32_t, std::int32_t>;
    convert(from, count, to);
}

void narrow(ElementType type, const std::int32_t* from, std::int64_t count, std::byte* to)
{
    const std::int64_t width = elementSize(type);
    const auto convert = width == 1   ? convertRun<std::int32_t, std::uint8_t>
                         : width == 2 ? convertRun<std::int32_t, std::int16_t>
                                      : convertRun<std::int32_t, std::int32_t>;
    convert(from, count, to);
}

std::vector<std::int32_t> widened(const Operand& operand)
{
    expectType(operand, types::quantised | types::i32);
    std::vector<std::int32_t> values(operand.count());
    widen(operand.type(), operand.values().get(), operand.count(), values.data());
    return values;
}

void storeNarrowed(std::vector<std::int32_t> values, Operand& output)
{
    const Range<std::int32_t> range = storedRange(output);
    for (std::int32_t& value : values)
        value = range(value);
    narrow(output.type(), values.data(), output.count(), output.write());
}

Buffer realsOf(const Operand& operand, Memory& memory)
{
    if (operand.type() == ElementType::Float32)
        return operand.values();
    return readAll(converted(realValues(operand.toTensor()), ElementType::Float32), memory);
}

Tensor realWeights(const Operand& weights)
{
    Tensor tensor = weights.toTensor();
    if (tensor.type == ElementType::UInt8 && tensor.quantization.zeroPoints == Shape{0})
        tensor.type = ElementType::Int8;
    return converted(realValues(tensor), ElementType::Float32);
}

Buffer realWeightsOf(const Operand& weights, Memory& memory)
{
    return weights.type() == ElementType::Float32 ? weights.values() : readAll(realWeights(weights), memory);
}

float dotProduct(const float* a, const float* b, std::int64_t length)
{
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::int64_t i = 0; i < length; ++i)
        sum += a[i] * b[i];
    return sum;
}

RowGrid::RowGrid(const float* row, std::int64_t length, bool isAsymmetric)
{
    float low = 0;
    float high = 0;
    float zeroIfFinite = 0;
#pragma omp simd reduction(min : low) reduction(max : high) reduction(+ : zeroIfFinite)
    for (std::int64_t i = 0; i < length; ++i) {
        low = row[i] < low ? row[i] : low;
        high = row[i] > high ? row[i] : high;
        zeroIfFinite += row[i] * 0;
    }
    m_step = zeroIfFinite;
    if (low == high || std::isnan(zeroIfFinite))
        return;
    const float largest = std::max(-low, high);
    const double step = isAsymmetric ? (double(high) - low) / 255 : largest / 127;
    m_step = float(step);
    m_inverse = isAsymmetric ? float(1.0 / m_step) : 127 / largest;
    m_zero = isAsymmetric ? float(std::round(std::clamp(-128 - low / step, -128.0, 127.0))) : 0;
}

void roundRowsToBytes(float* values, std::int64_t rows, std::int64_t length, bool isAsymmetric)
{
    for (std::int64_t index = 0; index < rows; ++index) {
        float* row = values + index * length;
        withWideVectors([=, grid = RowGrid(row, length, isAsymmetric)] {
#pragma omp simd
            for (std::int64_t i = 0; i < length; ++i)
                row[i] = float(grid.stepsTo(row[i])) * grid.step();
        });
    }
}

void applyStored(const Operand& input, Operand& output, FunctionRef<std::int32_t(std::int32_t)> function,
                 std::vector<std::int32_t>& table)
{
    if (input.width() > 2 || output.width() > 2 || (input.width() == 2 && input.count() < 1 << 14)) {
        std::vector<std::int32_t> values = widened(input);
        for (std::int32_t& value : values)
            value = function(value);
        storeNarrowed(std::move(values), output);
        return;
    }
    if (table.empty()) {
        const Range<std::int32_t> from = storedRange(input.type());
        const Range<std::int32_t> to = storedRange(output);
        table.resize(from.high - from.low + 1);
        for (std::int32_t value = from.low; value <= from.high; ++value)
            table[value & (table.size() - 1)] = to(function(value));
    }
    const auto lookUp = input.width() == 1 ? (output.width() == 1 ? lookUpRun<std::uint8_t, std::uint8_t>
                                                                  : lookUpRun<std::uint8_t, std::int16_t>)
                                           : (output.width() == 1 ? lookUpRun<std::uint16_t, std::uint8_t>
                                                                  : lookUpRun<std::uint16_t, std::int16_t>);
    lookUp(input, table.data(), output);
}

} // namespace netloupe::interpreter
