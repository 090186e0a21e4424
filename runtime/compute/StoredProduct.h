#pragma once

#include "runtime/compute/Convolution.h"

#include <span>

namespace netloupe::interpreter {

/// Rows times the transpose of a matrix of int8, which is read as the file stores it. A large matrix then
/// takes no more memory than in the file, and one row costs no more than reading the matrix once.
class StoredProduct {
public:
    /// Whether the sums cannot overflow, and are long enough to pay for adding up each one's lanes.
    static bool suits(std::int64_t rows, std::int64_t depth)
    {
        return depth < 65536 && depth >= (rows < 4 ? 64 : 256);
    }

    StoredProduct(std::int64_t rows, std::int64_t depth, std::int64_t units, Machine& machine,
                  const SimdLoops& loops = simdLoops());

    /// Each row is first rounded to its RowGrid. There is a scale for each unit; `bias` may be null.
    void ofFloats(const float* input, bool isAsymmetric, const std::int8_t* weights,
                  std::span<const float> scales, const float* bias, Range<float> range, float* output) const;
    /// The rows are taken as they are. Each unit has a scale for every `length` weights.
    void ofFloatsByBlocks(const float* input, const std::int8_t* weights, std::int64_t length,
                          const float* scales, const float* bias, Range<float> range, float* output) const;
    /// From bytes to bytes.
    void ofBytes(const std::byte* input, const std::int8_t* weights, const Requantization& finish,
                 std::byte* output) const;

private:
    /// Gets the sums of one row, for the units from `first` on.
    using Take = FunctionRef<void(std::int64_t row, std::int64_t first, std::span<const std::int32_t> sums)>;

    Buffer blankRows() const { return m_machine->memory.zeros(m_rows * m_rowStride * 2); }
    void multiply(const Buffer& rows, const std::int8_t* weights, Take take) const;

    std::int64_t m_rows;
    std::int64_t m_depth;
    std::int64_t m_units;
    std::int64_t m_rowStride;
    Machine* m_machine;
    const SimdLoops* m_loops;
};

} // namespace netloupe::interpreter
