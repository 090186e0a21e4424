#include "runtime/compute/Walk.h"

#include <cstring>

namespace netloupe::interpreter {
namespace {

template <std::int64_t Width>
void copySpaced(const std::byte* from, std::int64_t fromStep, std::byte* to, std::int64_t toStep,
                std::int64_t count)
{
    for (std::int64_t i = 0; i < count; ++i)
        std::memcpy(to + i * toStep * Width, from + i * fromStep * Width, Width);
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
}

void Walk::forEachRow(std::int64_t first, std::int64_t end,
                      FunctionRef<void(const Offsets&, std::int64_t)> visit) const
{
    const int last = int(m_axes.size()) - 1;
    std::array<std::int64_t, maxRank> index;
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
        visit(offsets, length);
        first += length;
        move(last, -index[last]);
        int axis = last - 1;
        for (; axis >= 0 && index[axis] + 1 == m_axes[axis].size; --axis)
            move(axis, -index[axis]);
        if (axis >= 0)
            move(axis, 1);
    }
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

    const bool isDense = m_walk.steps()[0] == 1 && m_walk.steps()[1] == 1;
    const auto copy = m_width == 1   ? copySpaced<1>
                      : m_width == 2 ? copySpaced<2>
                      : m_width == 4 ? copySpaced<4>
                      : m_width == 8 ? copySpaced<8>
                                     : copySpaced<16>;
    threads.forEachRange(m_walk.count(), 1, [&](std::int64_t first, std::int64_t end) {
        m_walk.forEachRow(first, end, [&](const Walk::Offsets& at, std::int64_t length) {
            const std::byte* source = from + (m_fromOffset + at[0]) * m_width;
            std::byte* target = to + (m_toOffset + at[1]) * m_width;
            if (isDense)
                std::memcpy(target, source, length * m_width);
            else if (m_walk.steps()[0] == 0 && m_walk.steps()[1] == 1 && length >= 16)
                fillElements(target, length, source, m_width);
            else
                copy(source, m_walk.steps()[0], target, m_walk.steps()[1], length);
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
    if (std::all_of(element, element + width, [&](std::byte each) { return each == *element; })) {
        std::memset(to, int(*element), count* width);
    } else if (count > 0) {
        std::memcpy(to, element, width);
        for (std::int64_t done = 1; done < count; done *= 2)
            std::memcpy(to + done * width, to, std::min(done, count - done) * width);
    }
}

} // namespace netloupe::interpreter
