#pragma once

#include "runtime/compute/Quantized.h"
#include "runtime/compute/WideVectors.h"

// The geometry of a resizing, which all arithmetics share.
namespace netloupe::interpreter {

/// The two input positions around an output position, and how far it lies from the first.
struct Neighbours {
    std::int64_t low;
    std::int64_t high;
    /// In 1024ths where the arithmetic is in integers.
    float fraction;
};

struct ResizedAxis {
    std::int64_t input;
    std::int64_t output;
    bool alignsCorners;
    bool hasHalfPixels;

    std::int64_t inputSpan() const { return alignsCorners && output > 1 ? input - 1 : input; }
    std::int64_t outputSpan() const { return alignsCorners && output > 1 ? output - 1 : output; }
    float scale() const { return float(inputSpan()) / float(outputSpan()); }
    std::int64_t inside(std::int64_t position) const
    {
        return std::clamp<std::int64_t>(position, 0, input - 1);
    }

    std::int64_t nearest(std::int64_t position) const
    {
        const float at = (float(position) + (hasHalfPixels ? 0.5F : 0)) * scale();
        return inside(std::int64_t(alignsCorners ? std::round(at) : std::floor(at)));
    }

    std::vector<Neighbours> neighbours(bool isInteger) const
    {
        std::vector<Neighbours> all;
        const std::int64_t step = (1024 * inputSpan() + outputSpan() / 2) / outputSpan();
        for (std::int64_t position = 0; position < output; ++position) {
            if (isInteger) {
                const std::int64_t at = position * step + (hasHalfPixels ? step / 2 - 512 : 0);
                all.push_back(
                    {inside(at / 1024), inside((at + 1023) / 1024), float(at - 1024 * inside(at / 1024))});
            } else {
                const float at =
                    hasHalfPixels ? fused(float(position) + 0.5F, scale(), -0.5F) : float(position) * scale();
                const std::int64_t low = inside(std::int64_t(std::floor(at)));
                all.push_back({low, inside(std::int64_t(std::ceil(at))), at - float(low)});
            }
        }
        return all;
    }
};

struct Resize {
    const Operand& input;
    Operand& output;
    ResizedAxis rows;
    ResizedAxis columns;
};

inline Resize resizeOf(Call& call)
{
    const Operand& input = call.input(0);
    expectRank(input, 4);
    expectCount(call.input(1), 2);
    const Shape size = call.integers(1);
    if (std::min({size[0], size[1], input.size(1), input.size(2)}) < 1)
        fail(Tr::tr("The shape %1 cannot be resized to %2."), input.shape(), size);
    const auto axis = [&](int index) {
        return ResizedAxis{input.size(index), size[index - 1], call.flag("align_corners"),
                           call.flag("half_pixel_centers")};
    };
    Operand& output = call.output(input.type(), {input.size(0), size[0], size[1], input.size(3)});
    return {input, output, axis(1), axis(2)};
}

/// An input row as wide as the output: the left neighbour of each element, and then the right one of each.
template <class T>
struct SpreadRow {
    const T* source = nullptr;
    std::vector<T> values;

    void take(const T* row, std::span<const Neighbours> columns, std::int64_t channels)
    {
        if (std::exchange(source, row) == row)
            return;
        values.resize(2 * columns.size() * channels);
        T* to = values.data();
        for (const auto side : {&Neighbours::low, &Neighbours::high}) {
            for (const Neighbours& x : columns)
                to = std::copy_n(row + x.*side * channels, channels, to);
        }
    }
};

/// `blend` gets the top left, bottom left, top right and bottom right values, and how far down and across.
template <class T, class Blend>
Eval blendNeighbours(const Resize& resize, Threads& threads,
                     std::vector<Neighbours> (*neighboursOf)(const ResizedAxis&), Blend blend)
{
    return [resize, &threads, neighboursOf, blend] {
        const std::vector<Neighbours> rows = neighboursOf(resize.rows);
        const std::vector<Neighbours> columns = neighboursOf(resize.columns);
        const std::int64_t channels = resize.input.size(3);
        const std::int64_t inputRow = resize.columns.input * channels;
        const std::int64_t outputRow = resize.columns.output * channels;
        std::vector<float> across;
        across.reserve(outputRow);
        for (const Neighbours& x : columns)
            across.insert(across.end(), channels, x.fraction);
        const T* from = resize.input.read<T>();
        T* results = resize.output.write<T>();
        threads.forEachRange(
            resize.output.count() / outputRow, 4 * outputRow, [&](std::int64_t first, std::int64_t end) {
                SpreadRow<T> top;
                SpreadRow<T> bottom;
                for (std::int64_t line = first; line < end; ++line) {
                    const Neighbours y = rows[line % resize.rows.output];
                    const T* image = from + line / resize.rows.output * resize.rows.input * inputRow;
                    if (top.source != image + y.low * inputRow)
                        std::swap(top, bottom);
                    top.take(image + y.low * inputRow, columns, channels);
                    bottom.take(image + y.high * inputRow, columns, channels);
                    withWideVectors([blend, outputRow, to = results + line * outputRow,
                                     above = top.values.data(), below = bottom.values.data(),
                                     down = y.fraction, fractions = across.data()] {
#pragma omp simd
                        for (std::int64_t i = 0; i < outputRow; ++i)
                            to[i] = blend(above[i], below[i], above[outputRow + i], below[outputRow + i],
                                          down, fractions[i]);
                    });
                }
            });
    };
}

} // namespace netloupe::interpreter
