#include "runtime/compute/StoredProduct.h"

#include "runtime/compute/WideVectors.h"

namespace netloupe::interpreter {

StoredProduct::StoredProduct(std::int64_t rows, std::int64_t depth, std::int64_t units, Machine& machine,
                             const SimdLoops& loops)
    : m_rows(rows), m_depth(depth), m_units(units),
      m_rowStride((depth + loops.panelChannels - 1) / loops.panelChannels * loops.panelChannels),
      m_machine(&machine), m_loops(&loops)
{
}

void StoredProduct::multiply(const Buffer& rows, const std::int8_t* weights, Take take) const
{
    // The rows of a block stay in the second-level cache while its units pass.
    constexpr std::int64_t blockRows = 16;
    constexpr std::int64_t blockUnits = 128;
    const std::int64_t unitBlocks = (m_units + blockUnits - 1) / blockUnits;
    const std::int64_t rowBlocks = (m_rows + blockRows - 1) / blockRows;
    const std::int64_t cost = std::min(m_rows, blockRows) * blockUnits * m_depth / 16;
    m_machine->threads.forEachRange(unitBlocks * rowBlocks, cost, [&](std::int64_t first, std::int64_t end) {
        std::array<std::int32_t, blockRows * blockUnits> sums;
        for (std::int64_t block = first; block < end; ++block) {
            const std::int64_t row = block % rowBlocks * blockRows;
            const std::int64_t unit = block / rowBlocks * blockUnits;
            const DotJob job{.rows = elementsOf<std::int16_t>(rows) + row * m_rowStride,
                             .rowCount = std::min(blockRows, m_rows - row),
                             .rowStride = m_rowStride,
                             .weights = weights + unit * m_depth,
                             .units = std::min(blockUnits, m_units - unit),
                             .depth = m_depth,
                             .sums = sums.data(),
                             .sumStride = blockUnits};
            m_loops->dotBytes(job);
            for (std::int64_t i = 0; i < job.rowCount; ++i)
                take(row + i, unit, std::span(sums).subspan(i * blockUnits, job.units));
        }
    });
}

void StoredProduct::ofFloats(const float* input, bool isAsymmetric, const std::int8_t* weights,
                             std::span<const float> scales, const float* bias, Range<float> range,
                             float* output) const
{
    const Buffer rows = blankRows();
    std::vector<float> steps(m_rows);
    for (std::int64_t row = 0; row < m_rows; ++row) {
        const float* from = input + row * m_depth;
        const RowGrid grid(from, m_depth, isAsymmetric);
        steps[row] = grid.step();
        withWideVectors(
            [from, grid, depth = m_depth, to = elementsOf<std::int16_t>(rows) + row * m_rowStride] {
#pragma omp simd
                for (std::int64_t i = 0; i < depth; ++i)
                    to[i] = std::int16_t(grid.stepsTo(from[i]));
            });
    }
    multiply(rows, weights, [&](std::int64_t row, std::int64_t unit, std::span<const std::int32_t> sums) {
        for (const std::int32_t sum : sums) {
            output[row * m_units + unit] =
                range(float(sum) * (steps[row] * scales[unit]) + (bias ? bias[unit] : 0));
            ++unit;
        }
    });
}

void StoredProduct::ofFloatsByBlocks(const float* input, const std::int8_t* weights, std::int64_t length,
                                     const float* scales, const float* bias, Range<float> range,
                                     float* output) const
{
    const std::int64_t blocks = m_depth / length;
    m_machine->threads.forEachRange(m_units, m_rows * m_depth / 8, [&](std::int64_t first, std::int64_t end) {
        for (std::int64_t unit = first; unit < end; ++unit) {
            for (std::int64_t row = 0; row < m_rows; ++row)
                output[row * m_units + unit] =
                    range(m_loops->dotBlocks(input + row * m_depth, weights + unit * m_depth, blocks, length,
                                             scales + unit * blocks) +
                          (bias ? bias[unit] : 0));
        }
    });
}

void StoredProduct::ofBytes(const std::byte* input, const std::int8_t* weights, const Requantization& finish,
                            std::byte* output) const
{
    const Buffer rows = blankRows();
    const std::uint8_t flip = finish.inputType == ElementType::Int8 ? 0x80 : 0;
    for (std::int64_t row = 0; row < m_rows; ++row)
        m_loops->stageBytes(input + row * m_depth, m_depth, flip, finish.inputZero + flip, 2,
                            rows.get() + row * m_rowStride * 2);
    multiply(rows, weights, [&](std::int64_t row, std::int64_t unit, std::span<const std::int32_t> sums) {
        for (const std::int32_t sum : sums) {
            output[row * m_units + unit] = std::byte(finish.stored(sum + finish.bias[unit], unit));
            ++unit;
        }
    });
}

} // namespace netloupe::interpreter
