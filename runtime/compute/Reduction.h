#pragma once

#include "runtime/compute/Quantized.h"
#include "runtime/compute/Walk.h"

namespace netloupe::interpreter {

/// The first input of a node, and the axes that its second names.
class Reduction {
public:
    explicit Reduction(Call& call) : Reduction(call, keptShape(call)) {}

    /// Folds each of `values` into the element of `sums` that it belongs to, in row-major order.
    template <class T, class Sum, class Fold>
    void fold(const T* values, Sum* sums, Fold combine) const
    {
        m_walk.forEachRow([&](const Walk::Offsets& at, std::int64_t length) {
            const T* from = values + at[0];
            Sum* to = sums + at[1];
            if (m_walk.steps()[1] == 0) {
                Sum sum = *to;
                for (std::int64_t i = 0; i < length; ++i)
                    sum = combine(sum, from[i]);
                *to = sum;
            } else {
                for (std::int64_t i = 0; i < length; ++i)
                    to[i] = combine(to[i], from[i]);
            }
        });
    }

    template <class T, class Fold>
    Eval apply(T start, Fold combine) const
    {
        return [self = *this, start, combine] {
            std::fill_n(self.output.write<T>(), self.output.count(), start);
            self.fold(self.input.read<T>(), self.output.write<T>(), combine);
        };
    }

    /// Of quantised values: `finish` gets each sum of stored values with its position, and gives the result.
    template <class Finish>
    Eval applyToSums(Finish finish) const
    {
        return [self = *this, finish] {
            std::vector<std::int32_t> sums(self.output.count());
            self.fold(widened(self.input).data(), sums.data(), std::plus<std::int32_t>());
            for (std::int64_t i = 0; i < std::ssize(sums); ++i)
                sums[i] = finish(sums[i], i);
            storeNarrowed(std::move(sums), self.output);
        };
    }

    /// How many inputs go into each output.
    std::int64_t size() const { return output.count() > 0 ? input.count() / output.count() : 0; }

    const Operand& input;
    Operand& output;

private:
    /// -1 for each axis that is reduced.
    static Shape keptShape(Call& call)
    {
        Shape shape = call.input(0).shape();
        for (const std::int64_t axis : call.integers(1)) {
            if (!shape.empty())
                shape[axisIn(axis, int(shape.size()))] = -1;
        }
        return shape;
    }

    static Shape withOnes(Shape shape)
    {
        std::ranges::replace(shape, -1, 1);
        return shape;
    }

    static Shape withoutReduced(Shape shape)
    {
        std::erase(shape, -1);
        return shape;
    }

    Reduction(const Call& call, const Shape& kept)
        : input(call.input(0)),
          output(call.output(input.type(), call.flag("keep_dims") ? withOnes(kept) : withoutReduced(kept))),
          m_walk(input.shape(), {stridesOf(input.shape()), broadcastStrides(withOnes(kept), input.shape())})
    {
    }

    Walk m_walk;
};

} // namespace netloupe::interpreter
