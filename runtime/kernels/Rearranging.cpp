#include "runtime/compute/Quantized.h"
#include "runtime/compute/Walk.h"
#include "runtime/kernels/Kernels.h"

#include <cstring>

namespace netloupe::interpreter {
namespace {

Eval withShape(const Call& call, const Shape& shape)
{
    const Operand& input = call.input(0);
    if (elementCount(shape) != input.count())
        fail(Tr::tr("The shape %1 cannot be changed to %2."), input.shape(), shape);
    return [&input, &output = call.output(input.type(), shape)] { output.share(input); };
}

Eval reshape(Call& call)
{
    const Operand* given = call.optionalInput(1);
    const auto* option = call.attribute<Shape>("new_shape");
    Shape shape;
    if (given && given->rank() == 1 && types::index.has(given->type()))
        shape = call.integers(1);
    else if (option && *option != Shape{0})
        shape = *option;
    if (const auto open = std::ranges::find(shape, -1);
        open != shape.end() && std::ranges::count(shape, -1) == 1) {
        // Sizes of zero are left out on both sides, so that an empty tensor can keep its other sizes.
        const auto product = [](Shape sizes) {
            std::erase_if(sizes, [](std::int64_t size) { return size == 0 || size == -1; });
            return elementCount(sizes);
        };
        const bool isEmpty = call.input(0).count() == 0 && std::ranges::count(shape, 0) == 0;
        const std::int64_t total = isEmpty ? 0 : product(call.input(0).shape());
        if (total % product(shape) != 0)
            fail(Tr::tr("The shape %1 cannot be changed to %2."), call.input(0).shape(), shape);
        *open = total / product(shape);
    }
    return withShape(call, shape);
}

Eval squeeze(Call& call)
{
    Shape shape = call.input(0).shape();
    const auto* axes = call.attribute<Shape>("squeeze_dims");
    if (!axes || axes->empty())
        std::ranges::replace(shape, 1, -1);
    for (const std::int64_t axis : axes ? *axes : Shape()) {
        std::int64_t& size = shape[axisIn(axis, int(shape.size()))];
        if (std::abs(size) != 1)
            fail(Tr::tr("Axis %1 of the shape %2 does not have the size 1."), axis, call.input(0).shape());
        size = -1;
    }
    std::erase(shape, -1);
    return withShape(call, shape);
}

Eval expandDims(Call& call)
{
    Shape shape = call.input(0).shape();
    shape.insert(shape.begin() + axisIn(call.integer(1), int(shape.size()) + 1), 1);
    return withShape(call, shape);
}

/// Reads the input as `view` and writes its axes in `order`; the result has `shape`, or else that order's.
Eval permute(const Call& call, const Shape& view, const Shape& order, const std::optional<Shape>& shape = {})
{
    const Shape strides = stridesOf(view);
    Shape box;
    Layout from;
    for (const std::int64_t axis : order) {
        box.push_back(view[axis]);
        from.strides.push_back(strides[axis]);
    }
    return copyBox(call, call.input(0), call.output(call.input(0).type(), shape.value_or(box)), box, from);
}

Eval transpose(Call& call)
{
    const Operand& input = call.input(0);
    expectCount(call.input(1), input.rank());
    Shape order = call.integers(1);
    for (std::int64_t& axis : order)
        axis = axisIn(axis, input.rank());
    if (std::ranges::any_of(order, [&](std::int64_t axis) { return std::ranges::count(order, axis) > 1; }))
        fail(Tr::tr("The order %1 names an axis twice."), order);
    return permute(call, input.shape(), order);
}

void checkDivides(std::int64_t block, std::int64_t size)
{
    if (block < 1 || size % block != 0)
        fail(Tr::tr("A size of %1 cannot be divided into blocks of %2."), size, block);
}

Eval depthToSpace(Call& call)
{
    expectRank(call.input(0), 4);
    const Shape& in = call.input(0).shape();
    const std::int64_t block = call.positiveOption("block_size");
    checkDivides(block * block, in[3]);
    const std::int64_t depth = in[3] / block / block;
    return permute(call, {in[0], in[1], in[2], block, block, depth}, {0, 1, 3, 2, 4, 5},
                   Shape{in[0], in[1] * block, in[2] * block, depth});
}

Eval spaceToDepth(Call& call)
{
    expectRank(call.input(0), 4);
    const Shape& in = call.input(0).shape();
    const std::int64_t block = call.positiveOption("block_size");
    checkDivides(block, in[1]);
    checkDivides(block, in[2]);
    return permute(call, {in[0], in[1] / block, block, in[2] / block, block, in[3]}, {0, 1, 3, 2, 4, 5},
                   Shape{in[0], in[1] / block, in[2] / block, in[3] * block * block});
}

Eval tile(Call& call)
{
    const Operand& input = call.input(0);
    expectCount(call.input(1), input.rank());
    const Shape repeats = call.integers(1);
    const Shape strides = stridesOf(input.shape());
    Shape shape;
    Shape box;
    Layout from;
    for (int axis = 0; axis < input.rank(); ++axis) {
        shape.push_back(elementCount({repeats[axis], input.size(axis)}));
        box.insert(box.end(), {repeats[axis], input.size(axis)});
        from.strides.insert(from.strides.end(), {0, strides[axis]});
    }
    return copyBox(call, input, call.output(input.type(), shape), box, from);
}

Eval broadcastTo(Call& call)
{
    const Operand& input = call.input(0);
    const Shape shape = call.integers(1);
    return copyBox(call, input, call.output(input.type(), shape), shape,
                   {broadcastStrides(input.shape(), shape)});
}

Eval reverse(Call& call)
{
    const Operand& input = call.input(0);
    Layout from{stridesOf(input.shape())};
    for (const std::int64_t given : call.integers(1)) {
        const int axis = axisIn(given, input.rank());
        from.offset += (input.size(axis) - 1) * from.strides[axis];
        from.strides[axis] *= -1;
    }
    return copyBox(call, input, call.outputLike(input), input.shape(), from);
}

/// One element to pad with: `given`, or else what stands for zero.
std::array<std::byte, 16> paddingValue(const Operand* given, const Operand& output)
{
    std::array<std::byte, 16> element{};
    const std::int32_t zero = isQuantised(output) ? affineOf(output).zero : 0;
    if (given)
        std::memcpy(element.data(), given->read(), given->width());
    else
        std::memcpy(element.data(), &zero, sizeof(zero));
    return element;
}

/// Amounts before and after each of `axes` axes, from the input at `position`.
Shape marginsOf(Call& call, int position, std::int64_t axes)
{
    expectCount(call.input(position), 2 * axes);
    Shape margins = call.integers(position);
    if (std::ranges::any_of(margins,
                            [](std::int64_t margin) { return margin < 0 || margin > maxElementCount; }))
        fail(Tr::tr("The margins %1 are negative or too large."), margins);
    return margins;
}

/// A shape with margins around it, and where the shape lies within.
struct Framed {
    Shape shape;
    Layout inside;

    Framed(const Shape& inner, const Shape& margins) : shape(inner)
    {
        for (std::size_t axis = 0; axis < shape.size(); ++axis)
            shape[axis] += margins[2 * axis] + margins[2 * axis + 1];
        elementCount(shape);
        inside.strides = stridesOf(shape);
        for (std::size_t axis = 0; axis < shape.size(); ++axis)
            inside.offset += margins[2 * axis] * inside.strides[axis];
    }
};

Eval pad(Call& call)
{
    const Operand& input = call.input(0);
    const Operand* filler = call.optionalInput(2);
    if (filler)
        expectCount(call.input(2, input.type()), 1);
    const Shape margins = marginsOf(call, 1, input.rank());
    const Framed framed(input.shape(), margins);
    Operand& output = call.output(input.type(), framed.shape);
    // Each margin is a box of its own, so that no element is written twice.
    std::vector<BoxCopy> borders;
    Shape box = framed.shape;
    Layout corner{framed.inside.strides};
    for (int axis = 0; axis < input.rank(); ++axis) {
        for (const int side : {0, 1}) {
            box[axis] = margins[2L * axis + side];
            const std::int64_t start = side * (margins[2L * axis] + input.size(axis)) * corner.strides[axis];
            if (box[axis] > 0)
                borders.emplace_back(box, Layout{Shape(box.size())},
                                     Layout{corner.strides, corner.offset + start}, input.width());
        }
        box[axis] = input.size(axis);
        corner.offset += margins[2L * axis] * corner.strides[axis];
    }
    return [&, filler, borders, &threads = call.machine().threads,
            copy = BoxCopy(input.shape(), {stridesOf(input.shape())}, framed.inside, input.width())] {
        copy(input.read(), output.write(), threads);
        for (const BoxCopy& border : borders)
            border(paddingValue(filler, output).data(), output.write(), threads);
    };
}

Eval mirrorPad(Call& call)
{
    const Operand& input = call.input(0);
    const Shape margins = marginsOf(call, 1, input.rank());
    const Framed framed(input.shape(), margins);
    const std::int64_t skipped = call.option("mode") == 0 ? 1 : 0;
    // Axis by axis, the margins are reversed copies of what the output already holds.
    std::vector<BoxCopy> mirrors;
    Shape box = input.shape();
    Layout filled = framed.inside;
    for (int axis = 0; axis < input.rank(); ++axis) {
        const std::int64_t stride = filled.strides[axis];
        const std::int64_t before = margins[2L * axis];
        const std::int64_t after = margins[2L * axis + 1];
        if (std::max(before, after) > std::max<std::int64_t>(input.size(axis) - skipped, 0))
            fail(Tr::tr("The margins %1 are wider than the shape %2 can mirror."), margins, input.shape());
        Shape backwards = filled.strides;
        backwards[axis] = -stride;
        box[axis] = before;
        mirrors.emplace_back(box, Layout{filled.strides, filled.offset + skipped * stride},
                             Layout{backwards, filled.offset - stride}, input.width());
        box[axis] = after;
        const std::int64_t end = filled.offset + input.size(axis) * stride;
        mirrors.emplace_back(box, Layout{backwards, end - (1 + skipped) * stride},
                             Layout{filled.strides, end}, input.width());
        box[axis] = framed.shape[axis];
        filled.offset -= before * stride;
    }
    return [&input, &output = call.output(input.type(), framed.shape), mirrors,
            &threads = call.machine().threads,
            copy = BoxCopy(input.shape(), {stridesOf(input.shape())}, framed.inside, input.width())] {
        copy(input.read(), output.write(), threads);
        for (const BoxCopy& mirror : mirrors)
            mirror(output.write(), output.write(), threads);
    };
}

/// The two sides of SPACE_TO_BATCH_ND: a framed image, and its blocks spread over the batch.
struct BlockedSpace {
    Shape batchShape;
    /// The batch's elements, with the position within the block first, and where each lies in the frame.
    Shape box;
    Layout inFrame;

    BlockedSpace(const Shape& frame, const Shape& blocks) : batchShape(frame), inFrame{stridesOf(frame)}
    {
        Shape withinBlock;
        for (std::size_t axis = 1; axis <= blocks.size(); ++axis) {
            checkDivides(blocks[axis - 1], frame[axis]);
            batchShape[axis] /= blocks[axis - 1];
            withinBlock.push_back(inFrame.strides[axis]);
            inFrame.strides[axis] *= blocks[axis - 1];
        }
        box = joined({blocks, batchShape});
        inFrame.strides = joined({withinBlock, inFrame.strides});
        batchShape[0] = elementCount({batchShape[0], elementCount(blocks)});
    }
};

/// The margins of the blocked axes, with none for the others.
Shape blockMargins(Call& call, const Shape& blocks)
{
    expectRank(call.input(0), {int(std::min<std::size_t>(blocks.size(), maxRank)) + 1, maxRank});
    Shape margins = joined({{0, 0}, marginsOf(call, 2, std::ssize(blocks))});
    margins.resize(2 * call.input(0).shape().size());
    return margins;
}

Eval spaceToBatch(Call& call)
{
    const Operand& input = call.input(0);
    const Shape blocks = call.integers(1);
    const Framed framed(input.shape(), blockMargins(call, blocks));
    const BlockedSpace space(framed.shape, blocks);
    return [&input, &output = call.output(input.type(), space.batchShape), &machine = call.machine(),
            frame = BoxCopy(input.shape(), {stridesOf(input.shape())}, framed.inside, input.width()),
            spread = BoxCopy(space.box, space.inFrame, input.width())] {
        const Buffer padded = machine.memory.allocate(output.bytes());
        fillElements(padded.get(), output.count(), paddingValue(nullptr, output).data(), output.width());
        frame(input.read(), padded.get(), machine.threads);
        spread(padded.get(), output.write(), machine.threads);
    };
}

Eval batchToSpace(Call& call)
{
    const Operand& input = call.input(0);
    const Shape blocks = call.integers(1);
    const Shape margins = blockMargins(call, blocks);
    checkDivides(elementCount(blocks), input.size(0));
    Shape shape = input.shape();
    shape[0] /= elementCount(blocks);
    for (std::size_t axis = 1; axis <= blocks.size(); ++axis)
        shape[axis] =
            elementCount({shape[axis], blocks[axis - 1]}) - margins[2 * axis] - margins[2 * axis + 1];
    Operand& output = call.output(input.type(), shape);
    const Framed framed(shape, margins);
    const BlockedSpace space(framed.shape, blocks);
    return [&, &machine = call.machine(),
            gather = BoxCopy(space.box, {stridesOf(space.box)}, space.inFrame, input.width()),
            crop = BoxCopy(shape, framed.inside, input.width())] {
        const Buffer whole = machine.memory.allocate(input.bytes());
        gather(input.read(), whole.get(), machine.threads);
        crop(whole.get(), output.write(), machine.threads);
    };
}

} // namespace

KernelList rearrangingKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"RESHAPE", reshape, {1, 2}, any},
        {"SQUEEZE", squeeze, 1, any},
        {"EXPAND_DIMS", expandDims, 2, any},
        {"TRANSPOSE", transpose, 2, any},
        {"DEPTH_TO_SPACE", depthToSpace, 1, any},
        {"SPACE_TO_DEPTH", spaceToDepth, 1, any},
        {"TILE", tile, 2, any},
        {"BROADCAST_TO", broadcastTo, 2, any},
        {"REVERSE_V2", reverse, 2, any},
        {"PAD", pad, {2, 3}, any},
        {"PADV2", pad, {2, 3}, any},
        {"MIRROR_PAD", mirrorPad, 2, any},
        {"SPACE_TO_BATCH_ND", spaceToBatch, 3, any},
        {"BATCH_TO_SPACE_ND", batchToSpace, 3, any},
    };
    return kernels;
}

} // namespace netloupe::interpreter
