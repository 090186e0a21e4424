#include "model/tensor/Elements.h"
#include "runtime/compute/Walk.h"
#include "runtime/engine/Session.h"
#include "runtime/kernels/Kernels.h"

#include <cstring>

// The StableHLO operators that TFLite has kernels for, and the two builtins that its converter lowers others
// to.
namespace netloupe::interpreter {
namespace {

using std::int64_t;

/// In the order of the file's ReduceWindowFunction. Bools add as "any" and multiply as "all".
enum class Combination : std::uint8_t { Replace, Add, Multiply, Minimum, Maximum };

constexpr TypeSet combinable = types::number | types::boolean;

template <class T>
T combinationOf(Combination how, T a, T b)
{
    switch (how) {
    case Combination::Add:
        return T(a + b);
    case Combination::Multiply:
        return T(std::multiplies()(a, b));
    case Combination::Minimum:
        return std::min(a, b);
    case Combination::Maximum:
        return std::max(a, b);
    default:
        return b;
    }
}

/// Combines each element of `into` with one of `from`; the walk has their strides in that order.
void combineAlong(const Walk& walk, ElementType type, Combination how, std::byte* into, const std::byte* from)
{
    const Walk::Offsets steps = walk.steps();
    const int64_t width = elementSize(type);
    walk.forEachRow([&](const Walk::Offsets& at, int64_t length) {
        if (type == ElementType::Float16 || type == ElementType::BFloat16) {
            for (int64_t i = 0; i < length; ++i) {
                std::byte* target = into + (at[0] + i * steps[0]) * width;
                double a = 0;
                double b = 0;
                decodeElements(type, target, {&a, 1});
                decodeElements(type, from + (at[1] + i * steps[1]) * width, {&b, 1});
                a = combinationOf(how, a, b);
                encodeElements(type, {&a, 1}, target);
            }
            return;
        }
        withType<float, double, bool, std::int8_t, std::uint8_t, std::int16_t, std::uint16_t, std::int32_t,
                 std::uint32_t, int64_t, std::uint64_t>(type, [&]<class T>(T) {
            T* targets = reinterpret_cast<T*>(into) + at[0];
            const T* terms = reinterpret_cast<const T*>(from) + at[1];
            for (int64_t i = 0; i < length; ++i)
                targets[i * steps[0]] = combinationOf(how, targets[i * steps[0]], terms[i * steps[1]]);
        });
    });
}

/// As in TFLite, a body is one operator on its two arguments, or none to take the second.
Combination combinationOfBody(const Call& call, const char* option)
{
    const std::vector<Graph>& graphs = call.session().model().graphs;
    checkIndex(call.option(option), std::ssize(graphs));
    const std::vector<Node>& nodes = graphs[call.option(option)].nodes;
    if (nodes.empty())
        return Combination::Replace;
    const QString name = QString(nodes[0].op->name).remove("STABLEHLO_").remove("LOGICAL_");
    using enum Combination;
    const std::map<QString, Combination> known{
        {"ADD", Add},         {"MUL", Multiply}, {"MULTIPLY", Multiply}, {"MINIMUM", Minimum},
        {"MAXIMUM", Maximum}, {"AND", Minimum},  {"OR", Maximum}};
    if (nodes.size() > 1 || !known.contains(name))
        fail(Tr::tr("Its body must be one addition, multiplication, minimum, maximum, AND or OR."));
    return known.at(name);
}

template <Combination How>
Eval combineOperands(Call& call)
{
    const Operand& first = call.input(0);
    const Operand& second = call.input(1, first.type());
    expectShape(second, first.shape());
    return [&, &output = call.outputLike(first)] {
        std::memcpy(output.write(), first.read(), first.bytes());
        combineAlong(Walk({first.count()}, {{1}, {1}}), first.type(), How, output.write(), second.read());
    };
}

/// Bounds that keep products of sizes within 64 bits.
Shape checkedSizes(Shape numbers, int64_t count, int64_t least)
{
    if (std::ssize(numbers) != count ||
        std::ranges::any_of(numbers, [&](int64_t each) { return each < least || each > INT32_MAX; }))
        fail(Tr::tr("%1 must be %2 numbers of 32 bits, each at least %3."), numbers, count, least);
    return numbers;
}

Shape listOption(const Call& call, const char* name)
{
    return call.attribute<Shape>(name) ? *call.attribute<Shape>(name) : Shape();
}

/// One for each axis; `usual` if the option is left out.
Shape sizesOption(const Call& call, const char* name, int64_t count, int64_t least, int64_t usual)
{
    const Shape given = listOption(call, name);
    return checkedSizes(given.empty() ? Shape(count, usual) : given, count, least);
}

/// A tensor's elements set `steps` apart, between margins that crop where they are negative.
class Spreading {
public:
    Spreading(const Operand& input, const Shape& steps, const Shape& before, const Shape& after)
    {
        for (int axis = 0; axis < input.rank(); ++axis) {
            const int64_t spread = std::max<int64_t>((input.size(axis) - 1) * steps[axis] + 1, 0);
            shape.push_back(std::max<int64_t>(before[axis] + spread + after[axis], 0));
        }
        elementCount(shape); // Throws past the limits.
        m_from = {stridesOf(input.shape())};
        m_to = {stridesOf(shape)};
        for (int axis = 0; axis < input.rank(); ++axis) {
            const auto countBelow = [&](int64_t position) {
                return std::clamp<int64_t>((position - before[axis] + steps[axis] - 1) / steps[axis], 0,
                                           input.size(axis));
            };
            const int64_t first = countBelow(0);
            m_box.push_back(countBelow(shape[axis]) - first);
            m_from.offset += first * m_from.strides[axis];
            m_to.offset += (before[axis] + first * steps[axis]) * m_to.strides[axis];
            m_to.strides[axis] *= m_box.back() > 1 ? steps[axis] : 1;
        }
    }

    void operator()(const Operand& input, const Operand& blank, std::byte* to, Threads& threads) const
    {
        fillElements(to, elementCount(shape), blank.read(), input.width());
        if (elementCount(m_box) > 0)
            BoxCopy(m_box, m_from, m_to, input.width())(input.read(), to, threads);
    }

    Shape shape;

private:
    Shape m_box;
    Layout m_from;
    Layout m_to;
};

const Operand& scalarLikeInput(const Call& call, int position)
{
    expectCount(call.input(position, call.input(0).type()), 1);
    return call.input(position);
}

Eval spreadOut(const Call& call, const Operand& blank, const Spreading& spreading)
{
    const Operand& input = call.input(0);
    return [&, spreading, &output = call.output(input.type(), spreading.shape),
            &threads = call.machine().threads] { spreading(input, blank, output.write(), threads); };
}

Eval dilate(Call& call)
{
    const Operand& input = call.input(0);
    const Shape none(input.rank(), 0);
    return spreadOut(call, scalarLikeInput(call, 2),
                     {input, checkedSizes(call.integers(1), input.rank(), 1), none, none});
}

Eval padInside(Call& call)
{
    const Operand& input = call.input(0);
    Shape steps = sizesOption(call, "interior_padding", input.rank(), 0, 0);
    for (int64_t& step : steps)
        ++step;
    return spreadOut(call, scalarLikeInput(call, 1),
                     {input, steps, sizesOption(call, "edge_padding_low", input.rank(), INT32_MIN, 0),
                      sizesOption(call, "edge_padding_high", input.rank(), INT32_MIN, 0)});
}

Eval reduceWindows(const Call& call, Combination how, const Spreading& spreading, const Shape& window,
                   const Shape& strides, const Shape& dilations)
{
    const Operand& input = call.input(0);
    const Operand& initial = scalarLikeInput(call, 1);
    Shape shape;
    Shape between = stridesOf(spreading.shape);
    Shape inside = between;
    for (int axis = 0; axis < input.rank(); ++axis) {
        const int64_t room = spreading.shape[axis] - (window[axis] - 1) * dilations[axis] - 1;
        shape.push_back(room < 0 ? 0 : room / strides[axis] + 1);
        between[axis] *= shape.back() > 1 ? strides[axis] : 1;
        inside[axis] *= room >= 0 && window[axis] > 1 ? dilations[axis] : 1;
    }
    Operand& output = call.output(input.type(), shape);
    return [&, &machine = call.machine(), how, spreading, window, between, inside] {
        const Buffer spread = machine.memory.allocate(elementCount(spreading.shape) * input.width());
        spreading(input, initial, spread.get(), machine.threads);
        fillElements(output.write(), output.count(), initial.read(), input.width());
        const Walk windows(output.shape(), {stridesOf(output.shape()), between});
        const Walk taps(window, {inside});
        taps.forEachRow([&](const Walk::Offsets& at, int64_t length) {
            for (int64_t i = 0; i < length; ++i)
                combineAlong(windows, input.type(), how, output.write(),
                             spread.get() + (at[0] + i * taps.steps()[0]) * input.width());
        });
    };
}

Eval reduceWindow(Call& call)
{
    const int rank = call.input(0).rank();
    const int64_t function = call.option("reduce_function");
    if (function < 1 || function > 6)
        fail(Tr::tr("Its reduce_function, number %1, is unknown."), function);
    // The last two are "all" and "any".
    const auto how = Combination(function > 4 ? function - 2 : function);
    return reduceWindows(call, how, {call.input(0), Shape(rank, 1), Shape(rank, 0), Shape(rank, 0)},
                         checkedSizes(call.integers(2), rank, 1), checkedSizes(call.integers(3), rank, 1),
                         checkedSizes(call.integers(4), rank, 1));
}

Eval reducePaddedWindow(Call& call)
{
    const int64_t rank = call.input(0).rank();
    const Shape padding = sizesOption(call, "padding", 2 * rank, INT32_MIN, 0);
    std::array<Shape, 2> margins;
    for (int64_t i = 0; i < 2 * rank; ++i)
        margins.at(i % 2).push_back(padding[i]);
    const auto sizes = [&](const char* name) { return sizesOption(call, name, rank, 1, 1); };
    return reduceWindows(call, combinationOfBody(call, "body_subgraph_index"),
                         {call.input(0), sizes("base_dilations"), margins[0], margins[1]},
                         sizes("window_dimensions"), sizes("window_strides"), sizes("window_dilations"));
}

/// Marks the axes that an option lists.
std::vector<bool> listedAxes(const Call& call, const char* option, int64_t rank)
{
    std::vector<bool> isListed(rank);
    for (const int64_t axis : listOption(call, option)) {
        checkIndex(axis, rank);
        isListed[axis] = true;
    }
    return isListed;
}

/// The windows of an operand that a tensor of indices chooses. A *stack* holds them all: the result of a
/// gather, or the updates of a scatter. Some of its axes run inside a window, and the others along the
/// indices.
class IndexedWindows {
public:
    IndexedWindows(const Call& call, const char* windowAxes, const char* droppedAxes, const char* indexedAxes)
        : m_operand(call.input(0)), m_indices(call.input(1, types::index)),
          m_indexedAxes(listOption(call, indexedAxes)),
          m_isDropped(listedAxes(call, droppedAxes, m_operand.rank())), m_batchShape(m_indices.shape()),
          m_batchStrides(stridesOf(m_batchShape))
    {
        listedAxes(call, indexedAxes, m_operand.rank());
        const int64_t vectorAxis = call.option("index_vector_dim");
        checkIndex(vectorAxis, m_indices.rank() + 1);
        const int64_t length = vectorAxis < m_indices.rank() ? m_batchShape[vectorAxis] : 1;
        if (length != std::ssize(m_indexedAxes))
            fail(Tr::tr("Each index has %1 numbers, but they stand for the axes %2."), length, m_indexedAxes);
        if (vectorAxis < m_indices.rank()) {
            m_vectorStride = m_batchStrides[vectorAxis];
            m_batchShape.erase(m_batchShape.begin() + vectorAxis);
            m_batchStrides.erase(m_batchStrides.begin() + vectorAxis);
        }
        const int64_t kept = std::ranges::count(m_isDropped, false);
        m_isInWindow = listedAxes(call, windowAxes, kept + std::ssize(m_batchShape));
        if (std::ranges::count(m_isInWindow, true) != kept)
            fail(Tr::tr("A window has %1 axes, but they are said to be %2."), kept,
                 listOption(call, windowAxes));
    }

    /// `window` has the operand's rank.
    Shape stackShape(const Shape& window) const
    {
        Shape shape;
        std::size_t axis = 0;
        auto batch = m_batchShape.begin();
        for (const bool isInWindow : m_isInWindow) {
            while (isInWindow && m_isDropped[axis])
                ++axis;
            shape.push_back(isInWindow ? window[axis++] : *batch++);
        }
        return shape;
    }

    /// From one number for each axis of the stack to one for each of the operand.
    Shape alongWindow(const Shape& ofStack, int64_t forDropped) const
    {
        Shape numbers;
        std::size_t axis = 0;
        for (const bool isDropped : m_isDropped) {
            while (!isDropped && !m_isInWindow[axis])
                ++axis;
            numbers.push_back(isDropped ? forDropped : ofStack[axis++]);
        }
        return numbers;
    }

    int stackRank() const { return int(m_isInWindow.size()); }

    /// Gives each window's start in the operand, unchecked, and its offset in the stack.
    void forEach(const Shape& stack, FunctionRef<void(const Shape&, int64_t)> visit) const
    {
        const Shape given = integersOf(m_indices);
        const Shape strides = stridesOf(stack);
        Shape batchStrides;
        for (std::size_t axis = 0; axis < stack.size(); ++axis) {
            if (!m_isInWindow[axis])
                batchStrides.push_back(strides[axis]);
        }
        const Walk batches(m_batchShape, {m_batchStrides, batchStrides});
        Shape start(m_operand.rank(), 0);
        batches.forEachRow([&](const Walk::Offsets& at, int64_t length) {
            for (int64_t i = 0; i < length; ++i) {
                for (int64_t part = 0; part < std::ssize(m_indexedAxes); ++part)
                    start[m_indexedAxes[part]] =
                        given[at[0] + i * batches.steps()[0] + part * m_vectorStride];
                visit(start, at[1] + i * batches.steps()[1]);
            }
        });
    }

private:
    const Operand& m_operand;
    const Operand& m_indices;
    Shape m_indexedAxes;
    std::vector<bool> m_isDropped;
    std::vector<bool> m_isInWindow;
    Shape m_batchShape;
    Shape m_batchStrides;
    int64_t m_vectorStride = 0;
};

/// A window that would leave the operand is moved back inside.
Eval gatherWindows(Call& call)
{
    const Operand& input = call.input(0);
    const IndexedWindows windows(call, "offset_dims", "collapsed_slice_dims", "start_index_map");
    Operand& output = call.output(
        input.type(), windows.stackShape(checkedSizes(listOption(call, "slice_sizes"), input.rank(), 0)));
    const Shape window = windows.alongWindow(output.shape(), 1);
    for (int axis = 0; axis < input.rank(); ++axis)
        checkIndex(window[axis], input.size(axis) + 1);
    return [&, windows, window, &threads = call.machine().threads] {
        const Shape strides = stridesOf(input.shape());
        const BoxCopy copy(window, {strides}, {windows.alongWindow(stridesOf(output.shape()), 0)},
                           input.width());
        windows.forEach(output.shape(), [&](const Shape& start, int64_t to) {
            int64_t from = 0;
            for (int axis = 0; axis < input.rank(); ++axis)
                from += std::clamp<int64_t>(start[axis], 0, input.size(axis) - window[axis]) * strides[axis];
            copy(input.read() + from * input.width(), output.write() + to * input.width(), threads);
        });
    };
}

/// Updates that fall outside the operand are left out.
Eval scatterWindows(Call& call)
{
    const Operand& input = call.input(0);
    const Operand& updates = call.input(2, input.type());
    const IndexedWindows windows(call, "update_window_dims", "inserted_window_dims",
                                 "scatter_dims_to_operand_dims");
    expectRank(updates, windows.stackRank());
    const Shape window = windows.alongWindow(updates.shape(), 1);
    expectShape(updates, windows.stackShape(window));
    const Combination how = combinationOfBody(call, "update_computation_subgraph_index");
    return [&, windows, window, how, &output = call.outputLike(input)] {
        std::memcpy(output.write(), input.read(), input.bytes());
        const Shape strides = stridesOf(input.shape());
        const Shape updateStrides = windows.alongWindow(stridesOf(updates.shape()), 0);
        windows.forEach(updates.shape(), [&](const Shape& start, int64_t from) {
            Shape box;
            int64_t to = 0;
            for (int axis = 0; axis < input.rank(); ++axis) {
                if (start[axis] <= -window[axis] || start[axis] >= input.size(axis))
                    return;
                const int64_t first = std::max<int64_t>(start[axis], 0);
                box.push_back(std::min(start[axis] + window[axis], input.size(axis)) - first);
                to += first * strides[axis];
                from += (first - start[axis]) * updateStrides[axis];
            }
            combineAlong(Walk(box, {strides, updateStrides}), input.type(), how,
                         output.write() + to * input.width(), updates.read() + from * input.width());
        });
    };
}

} // namespace

KernelList stableHloKernels()
{
    using enum Combination;
    static constexpr Kernel kernels[] = {
        {"STABLEHLO_ADD", combineOperands<Add>, 2, combinable},
        {"STABLEHLO_MULTIPLY", combineOperands<Multiply>, 2, combinable},
        {"STABLEHLO_MINIMUM", combineOperands<Minimum>, 2, combinable},
        {"STABLEHLO_MAXIMUM", combineOperands<Maximum>, 2, combinable},
        {"STABLEHLO_PAD", padInside, 2, types::any},
        {"DILATE", dilate, 3, types::any},
        {"REDUCE_WINDOW", reduceWindow, 5, combinable},
        {"STABLEHLO_REDUCE_WINDOW", reducePaddedWindow, 2, combinable},
        {"STABLEHLO_GATHER", gatherWindows, 2, types::any},
        {"STABLEHLO_SCATTER", scatterWindows, 3, combinable},
    };
    return kernels;
}

} // namespace netloupe::interpreter
