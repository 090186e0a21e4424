#include "runtime/compute/Quantized.h"
#include "runtime/compute/Walk.h"
#include "runtime/kernels/Kernels.h"

#include <cmath>
#include <cstring>

namespace netloupe::interpreter {
namespace {

Eval takeSlice(const Call& call, const Slice& slice, const Shape& shape)
{
    const Operand& input = call.input(0);
    Layout from{stridesOf(input.shape())};
    for (int axis = 0; axis < input.rank(); ++axis) {
        from.offset += slice[axis].start * from.strides[axis];
        from.strides[axis] *= slice[axis].step;
    }
    return copyBox(call, input, call.output(input.type(), shape), shapeOf(slice), from);
}

Eval plainSlice(Call& call)
{
    const Operand& input = call.input(0);
    expectCount(call.input(1), input.rank());
    expectCount(call.input(2), input.rank());
    const Shape begin = call.integers(1);
    const Shape size = call.integers(2);
    Slice slice;
    for (int axis = 0; axis < input.rank(); ++axis) {
        const std::int64_t rest = input.size(axis) - begin[axis];
        if (begin[axis] < 0 || rest < 0 || size[axis] < -1 || size[axis] > rest)
            fail(Tr::tr("A slice of the size %1 from %2 leaves the shape %3."), size, begin, input.shape());
        slice.push_back({begin[axis], size[axis] == -1 ? rest : size[axis]});
    }
    return takeSlice(call, slice, shapeOf(slice));
}

/// As a Python slice; an end that is not given is the end of the axis.
AxisRange rangeAlong(std::int64_t size, std::optional<std::int64_t> begin, std::optional<std::int64_t> end,
                     std::int64_t step)
{
    if (step == 0)
        fail(Tr::tr("A slice cannot have a stride of 0."));
    step = std::clamp(step, -size - 1, size + 1);
    const std::int64_t first = step > 0 ? 0 : size - 1;
    const std::int64_t past = step > 0 ? size : -1;
    const auto place = [&](std::int64_t index) {
        return std::clamp(index < 0 ? index + size : index, std::min(first, past), std::max(first, past));
    };
    const std::int64_t start = begin ? place(*begin) : first;
    const std::int64_t distance = (end ? place(*end) : past) - start;
    return {start, std::max<std::int64_t>(0, (distance + step - (step > 0 ? 1 : -1)) / step), step};
}

Eval stridedSlice(Call& call)
{
    const Operand& input = call.input(0);
    const Shape begin = call.integers(1);
    const Shape end = call.integers(2);
    const Shape steps = call.integers(3);
    const int entries = int(std::min<std::size_t>(begin.size(), 32));
    for (const int position : {1, 2, 3})
        expectCount(call.input(position), entries);
    const auto isSet = [&](const char* mask, int entry) { return (call.option(mask) >> entry & 1) != 0; };
    int namedAxes = 0;
    for (int entry = 0; entry < entries; ++entry)
        namedAxes += isSet("ellipsis_mask", entry) || isSet("new_axis_mask", entry) ? 0 : 1;
    expectRank(input, {namedAxes, maxRank});

    Slice slice;
    Shape shape;
    int unnamedAxes = input.rank() - namedAxes;
    const auto takeUnnamedAxes = [&] {
        for (; unnamedAxes > 0; --unnamedAxes) {
            shape.push_back(input.size(int(slice.size())));
            slice.push_back({0, shape.back()});
        }
    };
    for (int entry = 0; entry < entries; ++entry) {
        if (isSet("ellipsis_mask", entry)) {
            takeUnnamedAxes();
            continue;
        }
        if (isSet("new_axis_mask", entry)) {
            shape.push_back(1);
            continue;
        }
        const std::int64_t size = input.size(int(slice.size()));
        const auto first = isSet("begin_mask", entry) ? std::nullopt : std::optional(begin[entry]);
        if (isSet("shrink_axis_mask", entry)) {
            const std::int64_t index = first.value_or(0) + (first.value_or(0) < 0 ? size : 0);
            checkIndex(index, size);
            slice.push_back({index, 1});
            continue;
        }
        const std::int64_t last = end[entry] + (call.flag("offset") ? begin[entry] : 0);
        slice.push_back(rangeAlong(size, first, isSet("end_mask", entry) ? std::nullopt : std::optional(last),
                                   steps[entry]));
        shape.push_back(slice.back().count);
    }
    takeUnnamedAxes();
    return takeSlice(call, slice, shape);
}

/// The copy between a whole tensor and the part of `size` positions along `axis` from `start`.
BoxCopy partCopy(const Operand& whole, int axis, std::int64_t start, std::int64_t size, bool isToPart)
{
    const std::int64_t inner = countOf(whole.shape(), axis + 1, whole.rank());
    const Shape box{countOf(whole.shape(), 0, axis), size * inner};
    const Layout inWhole{{whole.size(axis) * inner, 1}, start * inner};
    const Layout inPart{stridesOf(box)};
    return {box, isToPart ? inWhole : inPart, isToPart ? inPart : inWhole, whole.width()};
}

Eval splitInto(const Call& call, const Operand& input, int axis, const Shape& sizes, bool dropsAxis = false)
{
    if (std::ssize(sizes) != call.outputCount())
        fail(Tr::tr("The number of outputs is %1, but must be %2."), call.outputCount(), sizes.size());
    std::vector<std::pair<Operand*, BoxCopy>> parts;
    std::int64_t start = 0;
    for (const std::int64_t size : sizes) {
        const Shape shape = joined({partOf(input.shape(), 0, axis), dropsAxis ? Shape() : Shape{size},
                                    partOf(input.shape(), axis + 1, input.rank())});
        Operand& output = call.output(input.type(), shape, int(parts.size()));
        parts.emplace_back(&output, partCopy(input, axis, start, size, true));
        start += size;
    }
    if (start != input.size(axis))
        fail(Tr::tr("An axis of size %1 cannot be split into %2."), input.size(axis), sizes);
    return [&input, parts, &threads = call.machine().threads] {
        for (const auto& [output, copy] : parts)
            copy(input.read(), output->write(), threads);
    };
}

Eval split(Call& call)
{
    const Operand& input = call.input(1);
    const int axis = axisIn(call.integer(0), input.rank());
    return splitInto(call, input, axis, Shape(call.outputCount(), input.size(axis) / call.outputCount()));
}

Eval splitBySizes(Call& call)
{
    const Operand& input = call.input(0);
    const int axis = axisIn(call.integer(2), input.rank());
    Shape sizes = call.integers(1);
    std::int64_t rest = input.size(axis) - 1;
    for (const std::int64_t size : sizes)
        rest -= size;
    if (const auto open = std::ranges::find(sizes, -1); open != sizes.end())
        *open = rest;
    return splitInto(call, input, axis, sizes);
}

Eval unpack(Call& call)
{
    const Operand& input = call.input(0);
    return splitInto(call, input, axisIn(call.option("axis"), input.rank()), Shape(call.outputCount(), 1),
                     true);
}

/// Parts with another scale are brought to the output's, in float32 as TFLite does it for uint8.
Buffer rescaledPart(const Operand& part, const Operand& output, Memory& memory)
{
    if (!isQuantised(part) || !isQuantised(output) || part.quantization() == output.quantization() ||
        part.quantization().isPerAxis())
        return part.values();
    const Affine from = affineOf(part);
    const Affine to = affineOf(output);
    const float scale = from.scale * (1 / to.scale);
    const float bias = float(-from.zero) * scale;
    const Range<std::int32_t> range = storedRange(output);
    std::vector<std::int32_t> values = widened(part);
    // Past this, the rounding of the bias would show in the result.
    const bool isExtreme = !(scale < 1024);
    for (std::int32_t& value : values) {
        const double steps = isExtreme ? double(from.scale) * (value - from.zero) / to.scale
                                       : fused(float(value), scale, bias);
        value = range(std::int32_t(Range<double>{-1e6, 1e6}(std::round(steps))) + to.zero);
    }
    Buffer rescaled = memory.allocate(part.bytes());
    narrow(part.type(), values.data(), part.count(), rescaled.get());
    return rescaled;
}

Eval join(const Call& call, bool addsAxis)
{
    const Operand& first = call.input(0);
    // Scalars are joined as vectors of one element.
    addsAxis = addsAxis || first.rank() == 0;
    const int axis = axisIn(call.option("axis"), first.rank() + (addsAxis ? 1 : 0));
    Shape shape = first.shape();
    if (addsAxis)
        shape.insert(shape.begin() + axis, 1);
    Shape sizes;
    shape[axis] = 0;
    for (int position = 0; position < call.inputCount(); ++position) {
        const Operand& part = call.input(position, first.type());
        Shape expected = first.shape();
        if (!addsAxis && part.rank() == first.rank())
            expected[axis] = part.size(axis);
        expectShape(part, expected);
        sizes.push_back(addsAxis ? 1 : part.size(axis));
        shape[axis] += sizes.back();
    }
    Operand& output = call.output(first.type(), shape);
    std::vector<std::pair<const Operand*, BoxCopy>> parts;
    std::int64_t start = 0;
    for (const std::int64_t size : sizes) {
        parts.emplace_back(&call.input(int(parts.size())), partCopy(output, axis, start, size, false));
        start += size;
    }
    return [&output, parts, &machine = call.machine()] {
        for (const auto& [part, copy] : parts) {
            part->read();
            copy(rescaledPart(*part, output, machine.memory).get(), output.write(), machine.threads);
        }
    };
}

Eval concatenate(Call& call)
{
    if (fusedActivation(call) != Activation::None)
        fail(Tr::tr("This operator takes no fused activation."));
    return join(call, false);
}

Eval updateSlice(Call& call)
{
    const Operand& input = call.input(0);
    const Operand& update = call.input(1, input.type());
    const Operand& start = call.input(2, types::index);
    expectRank(update, input.rank());
    expectCount(start, input.rank());
    if (!std::ranges::equal(update.shape(), input.shape(), std::less_equal()))
        fail(Tr::tr("An update of the shape %1 does not fit the shape %2."), update.shape(), input.shape());
    return [&, &output = call.outputLike(input), &threads = call.machine().threads] {
        const Shape corner = integersOf(start);
        Layout to{stridesOf(input.shape())};
        for (int axis = 0; axis < input.rank(); ++axis)
            to.offset += std::clamp<std::int64_t>(corner[axis], 0, input.size(axis) - update.size(axis)) *
                         to.strides[axis];
        std::memcpy(output.write(), input.read(), input.bytes());
        BoxCopy(update.shape(), {stridesOf(update.shape())}, to, input.width())(update.read(), output.write(),
                                                                                threads);
    };
}

} // namespace

KernelList sliceKernels()
{
    using namespace types;
    constexpr Arity several{1, Arity::many};
    static constexpr Kernel kernels[] = {
        {"SLICE", plainSlice, 3, any},
        {"STRIDED_SLICE", stridedSlice, 4, any},
        {.name = "SPLIT", .prepare = split, .inputs = 2, .types = any, .outputs = several, .mainInput = 1},
        {"SPLIT_V", splitBySizes, 3, any, several},
        {"UNPACK", unpack, 1, any, several},
        {"CONCATENATION", concatenate, several, any},
        {"PACK", [](Call& call) { return join(call, true); }, several, any},
        {"DYNAMIC_UPDATE_SLICE", updateSlice, 3, any},
    };
    return kernels;
}

} // namespace netloupe::interpreter
