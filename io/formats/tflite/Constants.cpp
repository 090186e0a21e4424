#include "io/formats/tflite/Constants.h"

#include "io/core/LittleEndian.h"
#include "io/core/StoredTensor.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

constexpr std::int64_t maxDensifiedBytes = std::int64_t(1) << 31;

class StringConstant final : public StringSource {
public:
    StringConstant(BytesPtr bytes, std::int64_t count) : m_bytes(std::move(bytes)), m_count(count) {}

    void readStrings(std::int64_t first, std::span<QByteArray> out) const override
    {
        const std::int64_t stored = loadLittle<std::int32_t>(m_bytes->read(0, 4).data());
        if (stored != m_count)
            fail(Tr::tr("The buffer holds %1 strings, but the shape needs %2."), stored, m_count);
        const QByteArray offsets = m_bytes->read(4 + 4 * first, 4 + 4 * std::ssize(out));
        for (std::int64_t i = 0; i < std::ssize(out); ++i) {
            const std::int64_t start = loadLittle<std::int32_t>(offsets.data(), 4 * i);
            out[i] = m_bytes->read(start, loadLittle<std::int32_t>(offsets.data(), 4 * i + 4) - start);
        }
    }

private:
    BytesPtr m_bytes;
    std::int64_t m_count;
};

[[noreturn]] void failAsBadSparsity()
{
    fail(Tr::tr("The sparsity parameters do not fit the shape or the stored values."));
}

/// One level of the traversal: an axis of blocks, or an axis inside a block.
struct SparseLevel {
    std::int64_t size = 0;
    /// In elements of the dense tensor.
    std::int64_t stride = 0;
    /// Without values at a dense level.
    Tensor segments;
    Tensor indices;
};

Tensor sparseIndexVector(const FlatTable& vector, const BytesPtr& file)
{
    if (!vector)
        failAsBadSparsity();
    const ElementType type = vector.is("Int32Vector")    ? ElementType::Int32
                             : vector.is("Uint16Vector") ? ElementType::UInt16
                                                         : ElementType::UInt8;
    const FlatTable::Extent extent = vector.extent("values");
    return storedTensor(type, {extent.count}, byteRange(file, extent.offset, storedSize(type, extent.count)));
}

std::vector<SparseLevel> sparseLevels(const Shape& shape, const FlatTable& sparsity, const BytesPtr& file)
{
    const std::vector<std::int64_t> order = sparsity.integers("traversal_order");
    const std::vector<std::int64_t> blockedAxes = sparsity.integers("block_map");
    const std::vector<FlatTable> dimensions = sparsity.tables("dim_metadata");
    const std::int64_t rank = std::ssize(shape);
    if (order.size() != shape.size() + blockedAxes.size() || dimensions.size() != order.size() ||
        order.size() > 2 * shape.size())
        failAsBadSparsity();
    const auto levelOf = [&](std::int64_t axis) {
        if (std::ranges::count(order, axis) != 1)
            failAsBadSparsity();
        return std::ranges::find(order, axis) - order.begin();
    };

    std::vector<SparseLevel> levels(order.size());
    const Shape strides = stridesOf(shape);
    for (std::int64_t axis = 0; axis < rank; ++axis)
        levels[levelOf(axis)] = {shape[axis], strides[axis]};
    for (std::int64_t block = 0; block < std::ssize(blockedAxes); ++block) {
        const std::int64_t axis = blockedAxes[block];
        const std::int64_t size = dimensions[levelOf(rank + block)].integer("dense_size");
        if (axis < 0 || axis >= rank || size < 1 || levels[levelOf(axis)].size % size != 0)
            failAsBadSparsity();
        SparseLevel& outer = levels[levelOf(axis)];
        levels[levelOf(rank + block)] = {size, outer.stride};
        outer = {outer.size / size, outer.stride * size};
    }
    for (std::size_t i = 0; i < levels.size(); ++i) {
        if (dimensions[i].integer("format") != 0) {
            levels[i].segments = sparseIndexVector(dimensions[i].table("array_segments"), file);
            levels[i].indices = sparseIndexVector(dimensions[i].table("array_indices"), file);
        }
    }
    return levels;
}

class Densifier {
public:
    Densifier(const std::vector<SparseLevel>& levels, Array stored, const Shape& shape)
        : m_levels(levels), m_stored(std::move(stored)), m_dense(Array::zeros(m_stored.type, shape))
    {
        for (const SparseLevel& level : levels) {
            m_segments.push_back(level.segments.hasValues() ? level.segments.read().toDoubles()
                                                            : std::vector<double>());
            m_indices.push_back(level.indices.hasValues() ? level.indices.read().toDoubles()
                                                          : std::vector<double>());
            if (!std::ranges::is_sorted(m_segments.back()))
                failAsBadSparsity();
        }
    }

    Array run() &&
    {
        visit(0, 0, 0);
        return std::move(m_dense);
    }

private:
    /// `position` counts the nodes of the level above in stored order; `offset` is in the dense tensor.
    void visit(std::size_t depth, std::int64_t position, std::int64_t offset)
    {
        if (depth == m_levels.size()) {
            const std::int64_t size = elementSize(m_stored.type);
            if (position >= m_stored.shape[0])
                failAsBadSparsity();
            std::memcpy(&m_dense.bytes[offset * size], &m_stored.bytes[position * size], size);
            return;
        }
        const SparseLevel& level = m_levels[depth];
        if (!level.segments.hasValues()) {
            for (std::int64_t i = 0; i < level.size; ++i)
                visit(depth + 1, position * level.size + i, offset + i * level.stride);
            return;
        }
        const std::int64_t end = checkedAt(m_segments[depth], position + 1);
        for (std::int64_t i = checkedAt(m_segments[depth], position); i < end; ++i) {
            const std::int64_t index = checkedAt(m_indices[depth], i);
            if (index < 0 || index >= level.size)
                failAsBadSparsity();
            visit(depth + 1, i, offset + index * level.stride);
        }
    }

    static std::int64_t checkedAt(const std::vector<double>& numbers, std::int64_t index)
    {
        if (index < 0 || index >= std::ssize(numbers))
            failAsBadSparsity();
        return std::int64_t(numbers[index]);
    }

    const std::vector<SparseLevel>& m_levels;
    std::vector<std::vector<double>> m_segments;
    std::vector<std::vector<double>> m_indices;
    Array m_stored;
    Array m_dense;
};

} // namespace

SourcePtr stringConstant(BytesPtr bytes, std::int64_t count)
{
    return std::make_shared<StringConstant>(std::move(bytes), count);
}

SourcePtr sparseConstant(const Tensor& dense, const FlatTable& sparsity, const BytesPtr& bytes,
                         const BytesPtr& file)
{
    if (!isNumeric(dense.type))
        failAsBadSparsity();
    if (dense.count() * elementSize(dense.type) > maxDensifiedBytes)
        fail(Tr::tr("A sparse tensor is read up to a dense size of %1. Export it in smaller parts."),
             bytesText(maxDensifiedBytes));
    const Tensor stored = storedTensor(dense.type, {bytes->size() * 32 / storedSize(dense.type, 32)}, bytes);
    return decodedSource([levels = sparseLevels(dense.shape, sparsity, file), stored, shape = dense.shape] {
        return Densifier(levels, stored.read(), shape).run();
    });
}

} // namespace netloupe
