#include "runtime/compute/Walk.h"

#include <cstring>

namespace netloupe::interpreter {
namespace {

/// Rows of elements; the steps are in bytes.
struct Sheet {
    std::int64_t length;
    std::int64_t fromStep;
    std::int64_t toStep;
    std::int64_t rows;
    std::int64_t fromRowStep;
    std::int64_t toRowStep;
};

template <std::int64_t Width>
void copySpaced(const std::byte* from, std::byte* to, const Sheet sheet)
{
    // A transposition goes block by block, so that what it has fetched is used before it leaves the cache.
    constexpr std::int64_t block = 32;
    for (std::int64_t first = 0; first < sheet.length; first += block) {
        const std::int64_t count = std::min(block, sheet.length - first);
        for (std::int64_t row = 0; row < sheet.rows; ++row) {
            const std::byte* source = from + row * sheet.fromRowStep + first * sheet.fromStep;
            std::byte* target = to + row * sheet.toRowStep + first * sheet.toStep;
#pragma GCC unroll 4
            for (std::int64_t i = 0; i < count; ++i)
                std::memcpy(target + i * sheet.toStep, source + i * sheet.fromStep, Width);
        }
    }
}

} // namespace

Walk::Walk(const Shape& shape, std::initializer_list<Shape> strides) : m_count(elementCount(shape))
{
    for (std::size_t axis = 0; axis < shape.size() && m_count > 0; ++axis) {
        if (shape[axis] == 1)
            continue;
        Axis next{shape[axis], {}};
        bool joins = !m_axes.empty();
        for (std::size_t tensor = 0; tensor < strides.size(); ++tensor) {
            next.steps[tensor] = strides.begin()[tensor][axis];
            joins = joins && m_axes.back().steps[tensor] == next.steps[tensor] * next.size;
        }
        if (joins)
            m_axes.back() = {m_axes.back().size * next.size, next.steps};
        else
            m_axes.push_back(next);
    }
    if (m_axes.empty())
        m_axes.push_back({1, {1, 1, 1}});
    if (m_axes.size() == 1)
        m_axes.insert(m_axes.begin(), {1, {}});
}

void Walk::forEachSheet(std::int64_t first, std::int64_t end,
                        FunctionRef<void(const Offsets&, std::int64_t, std::int64_t)> visit) const
{
    const int last = int(m_axes.size()) - 1;
    std::array<std::int64_t, maxRank + 2> index;
    Offsets offsets{};
    const auto move = [&](int axis, std::int64_t by) {
        index[axis] += by;
        for (std::size_t tensor = 0; tensor < offsets.size(); ++tensor)
            offsets[tensor] += by * m_axes[axis].steps[tensor];
    };
    std::int64_t rest = first;
    for (int axis = last; axis >= 0; --axis) {
        index[axis] = 0;
        move(axis, rest % m_axes[axis].size);
        rest /= m_axes[axis].size;
    }
    while (first < end) {
        const std::int64_t length = std::min(m_axes[last].size - index[last], end - first);
        const std::int64_t rows =
            length < m_axes[last].size
                ? 1
                : std::min(m_axes[last - 1].size - index[last - 1], (end - first) / length);
        visit(offsets, length, rows);
        first += length * rows;
        move(last, -index[last]);
        move(last - 1, rows - 1);
        int axis = last - 1;
        for (; axis >= 0 && index[axis] + 1 == m_axes[axis].size; --axis)
            move(axis, -index[axis]);
        if (axis >= 0)
            move(axis, 1);
    }
}

void Walk::forEachRow(std::int64_t first, std::int64_t end,
                      FunctionRef<void(const Offsets&, std::int64_t)> visit) const
{
    forEachSheet(first, end, [&](Offsets at, std::int64_t length, std::int64_t rows) {
        const Offsets by = rowSteps();
        for (std::int64_t row = 0; row < rows; ++row) {
            visit(at, length);
            at = {at[0] + by[0], at[1] + by[1], at[2] + by[2]};
        }
    });
}

Shape broadcastShape(const Shape& a, const Shape& b)
{
    Shape result = a.size() > b.size() ? a : b;
    const Shape& shorter = a.size() > b.size() ? b : a;
    for (std::size_t axis = 0; axis < shorter.size(); ++axis) {
        std::int64_t& size = result[result.size() - shorter.size() + axis];
        if (size == 1)
            size = shorter[axis];
        else if (shorter[axis] != 1 && shorter[axis] != size)
            fail(Tr::tr("The shapes %1 and %2 cannot be broadcast together."), a, b);
    }
    return result;
}

Shape broadcastStrides(const Shape& from, const Shape& to)
{
    if (broadcastShape(from, to) != to)
        fail(Tr::tr("The shape %1 cannot be broadcast to %2."), from, to);
    Shape strides = stridesOf(from);
    for (std::size_t axis = 0; axis < from.size(); ++axis)
        strides[axis] = from[axis] == 1 ? 0 : strides[axis];
    return joined({Shape(to.size() - from.size()), strides});
}

std::int64_t countOf(const Shape& shape, int first, int end)
{
    return elementCount(partOf(shape, first, end));
}

Shape partOf(const Shape& shape, int first, int end)
{
    return {shape.begin() + first, shape.begin() + end};
}

Shape joined(std::initializer_list<Shape> parts)
{
    Shape all;
    for (const Shape& part : parts)
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

BoxCopy::BoxCopy(const Shape& box, const Layout& from, const Layout& to, std::int64_t width)
    : m_walk(box, {from.strides, to.strides}), m_fromOffset(from.offset), m_toOffset(to.offset),
      m_width(width)
{
}

void BoxCopy::operator()(const std::byte* from, std::byte* to, Threads& threads) const
{
    const auto copy = m_width == 1   ? copySpaced<1>
                      : m_width == 2 ? copySpaced<2>
                      : m_width == 4 ? copySpaced<4>
                      : m_width == 8 ? copySpaced<8>
                                     : copySpaced<16>;
    const Walk::Offsets steps = m_walk.steps();
    const Walk::Offsets rowSteps = m_walk.rowSteps();
    threads.forEachRange(m_walk.count(), 1, [&](std::int64_t first, std::int64_t end) {
        m_walk.forEachSheet(first, end, [&](const Walk::Offsets& at, std::int64_t length, std::int64_t rows) {
            const std::byte* source = from + (m_fromOffset + at[0]) * m_width;
            std::byte* target = to + (m_toOffset + at[1]) * m_width;
            const Sheet sheet{length, steps[0] * m_width,    steps[1] * m_width,
                              rows,   rowSteps[0] * m_width, rowSteps[1] * m_width};
            if (steps[1] != 1 || (steps[0] != 1 && steps[0] != 0) || length < 8)
                return copy(source, target, sheet);
            for (std::int64_t row = 0; row < rows; ++row) {
                if (steps[0] == 1)
                    std::memcpy(target + row * sheet.toRowStep, source + row * sheet.fromRowStep,
                                length * m_width);
                else
                    fillElements(target + row * sheet.toRowStep, length, source + row * sheet.fromRowStep,
                                 m_width);
            }
        });
    });
}

Eval copyBox(const Call& call, const Operand& input, Operand& output, const Shape& box, const Layout& from)
{
    return [&input, &output, &threads = call.machine().threads, copy = BoxCopy(box, from, input.width())] {
        copy(input.read(), output.write(), threads);
    };
}

void fillElements(std::byte* to, std::int64_t count, const std::byte* element, std::int64_t width)
{
    if (width == 4) {
        std::int32_t word = 0;
        std::memcpy(&word, element, 4);
#pragma omp simd
        for (std::int64_t i = 0; i < count; ++i)
            reinterpret_cast<std::int32_t*>(to)[i] = word;
    } else if (std::all_of(element, element + width, [&](std::byte each) { return each == *element; })) {
        std::memset(to, int(*element), count* width);
    } else if (count > 0) {
        std::memcpy(to, element, width);
        for (std::int64_t done = 1; done < count; done *= 2)
            std::memcpy(to + done * width, to, std::min(done, count - done) * width);
    }
}

} // namespace netloupe::interpreter
