#pragma once

#include "runtime/engine/Kernel.h"

#include <array>

// Loops over tensors of any rank: broadcasting, reductions and all copying are walks with different strides.
namespace netloupe::interpreter {

/// Visits the positions of a shape in row-major order, following up to three tensors by their strides.
/// Axes that all of them cross evenly are joined, so rows are as long as they can be.
class Walk {
public:
    using Offsets = std::array<std::int64_t, 3>;

    Walk(const Shape& shape, std::initializer_list<Shape> strides);

    std::int64_t count() const { return m_count; }
    /// How far each tensor moves from one element of a row to the next.
    const Offsets& steps() const { return m_axes.back().steps; }
    /// And from one row of a sheet to the next.
    const Offsets& rowSteps() const { return m_axes[m_axes.size() - 2].steps; }

    void forEachRow(FunctionRef<void(const Offsets&, std::int64_t length)> visit) const
    {
        forEachRow(0, m_count, visit);
    }
    /// Only the positions from `first` up to `end`.
    void forEachRow(std::int64_t first, std::int64_t end,
                    FunctionRef<void(const Offsets&, std::int64_t length)> visit) const;
    /// The same, taking rows together while they lie evenly apart.
    void forEachSheet(std::int64_t first, std::int64_t end,
                      FunctionRef<void(const Offsets&, std::int64_t length, std::int64_t rows)> visit) const;

private:
    struct Axis {
        std::int64_t size;
        Offsets steps;
    };

    /// At least two.
    std::vector<Axis> m_axes;
    std::int64_t m_count;
};

/// Throws Error if the shapes do not broadcast.
Shape broadcastShape(const Shape& a, const Shape& b);
/// The strides that repeat a dense tensor of the shape `from` over `to`. Throws Error if it does not fit.
Shape broadcastStrides(const Shape& from, const Shape& to);

/// The product of the sizes from axis `first` up to `end`.
std::int64_t countOf(const Shape& shape, int first, int end);
/// The sizes from axis `first` up to `end`.
Shape partOf(const Shape& shape, int first, int end);
Shape joined(std::initializer_list<Shape> parts);

/// Where a box of elements lies in a tensor.
struct Layout {
    Shape strides;
    std::int64_t offset = 0;
};

/// Copies a box of elements of any type.
class BoxCopy {
public:
    BoxCopy(const Shape& box, const Layout& from, const Layout& to, std::int64_t width);
    /// To a dense tensor of the box's shape.
    BoxCopy(const Shape& box, const Layout& from, std::int64_t width)
        : BoxCopy(box, from, {stridesOf(box)}, width)
    {
    }

    void operator()(const std::byte* from, std::byte* to, Threads& threads) const;

private:
    Walk m_walk;
    std::int64_t m_fromOffset;
    std::int64_t m_toOffset;
    std::int64_t m_width;
};

/// An Eval that fills `output` with a box of `input`.
Eval copyBox(const Call& call, const Operand& input, Operand& output, const Shape& box, const Layout& from);

void fillElements(std::byte* to, std::int64_t count, const std::byte* element, std::int64_t width);

/// Calls `visit` with a value of the type, among Ts, that `type` names. The caller has checked that one does.
template <class T, class... Ts, class Visitor>
auto withType(ElementType type, const Visitor& visit)
{
    if constexpr (sizeof...(Ts) > 0) {
        if (type != elementTypeOf<T>())
            return withType<Ts...>(type, visit);
    }
    return visit(T());
}

} // namespace netloupe::interpreter
