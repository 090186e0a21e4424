#include "io/formats/tflite/saving/Sparsity.h"

#include "model/core/Error.h"
#include "model/tensor/Ggml.h"

#include <numeric>

namespace netloupe {
namespace {

/// One level of the traversal: an axis of blocks, or an axis inside a block.
struct CompressedLevel {
    std::int64_t size = 0;
    /// In elements of the dense tensor.
    std::int64_t stride = 0;
    bool isSparse = false;
    Shape segments{0};
    Shape indices;
};

void compressLastAxis(FlatNode& sparsity, const Shape& shape)
{
    Shape order(shape.size());
    std::iota(order.begin(), order.end(), 0);
    FlatNode::Nodes levels(shape.size(), sparsity.blank("dim_metadata"));
    for (std::size_t axis = 0; axis + 1 < shape.size(); ++axis)
        levels[axis].set("dense_size", shape[axis]);
    levels.back().set("format", std::int64_t(1));
    sparsity.erase("block_map");
    sparsity.set("traversal_order", order);
    sparsity.set("dim_metadata", std::move(levels));
}

/// The reader has checked the parameters against this shape.
std::vector<CompressedLevel> compressedLevels(FlatNode& sparsity, const Shape& shape)
{
    const Shape& order = *sparsity.find<Shape>("traversal_order");
    const Shape blockedAxes =
        sparsity.find<Shape>("block_map") ? *sparsity.find<Shape>("block_map") : Shape();
    FlatNode::Nodes& stored = sparsity.list("dim_metadata");
    const auto levelOf = [&](std::size_t axis) { return std::ranges::find(order, axis) - order.begin(); };
    const Shape strides = stridesOf(shape);
    std::vector<CompressedLevel> levels(order.size());
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        levels[levelOf(axis)] = {shape[axis], strides[axis]};
    for (std::size_t block = 0; block < blockedAxes.size(); ++block) {
        const std::int64_t inner = levelOf(shape.size() + block);
        CompressedLevel& outer = levels[levelOf(blockedAxes[block])];
        levels[inner] = {stored[inner].integer("dense_size"), outer.stride};
        outer = {outer.size / levels[inner].size, outer.stride * levels[inner].size};
    }
    for (std::size_t i = 0; i < levels.size(); ++i)
        levels[i].isSparse = stored[i].integer("format") != 0;
    return levels;
}

class SparseCompressor {
public:
    SparseCompressor(Array dense, std::vector<CompressedLevel>& levels)
        : m_dense(std::move(dense)), m_width(elementSize(m_dense.type)), m_levels(levels)
    {
    }

    Array run()
    {
        visit(0, 0);
        return {m_dense.type, {std::ssize(m_stored) / m_width}, std::move(m_stored)};
    }

private:
    std::span<const std::byte> elementAt(std::int64_t offset) const
    {
        return std::span(m_dense.bytes).subspan(offset * m_width, m_width);
    }

    bool isAllZero(std::size_t depth, std::int64_t offset) const
    {
        if (depth == m_levels.size())
            return std::ranges::count(elementAt(offset), std::byte()) == m_width;
        for (std::int64_t i = 0; i < m_levels[depth].size; ++i) {
            if (!isAllZero(depth + 1, offset + i * m_levels[depth].stride))
                return false;
        }
        return true;
    }

    void visit(std::size_t depth, std::int64_t offset)
    {
        if (depth == m_levels.size()) {
            std::ranges::copy(elementAt(offset), std::back_inserter(m_stored));
            return;
        }
        CompressedLevel& level = m_levels[depth];
        for (std::int64_t i = 0; i < level.size; ++i) {
            if (level.isSparse && isAllZero(depth + 1, offset + i * level.stride))
                continue;
            if (level.isSparse)
                level.indices.push_back(i);
            visit(depth + 1, offset + i * level.stride);
        }
        if (level.isSparse)
            level.segments.push_back(std::ssize(level.indices));
    }

    Array m_dense;
    std::int64_t m_width;
    std::vector<CompressedLevel>& m_levels;
    std::vector<std::byte> m_stored;
};

/// As wide as it was, which some runtimes depend on, unless the numbers have outgrown that.
void setIndexVector(FlatNode& level, const char* id, const Shape& numbers)
{
    const auto* old = level.find<FlatNode::Nodes>(id);
    const std::int64_t largest = numbers.empty() ? 0 : std::ranges::max(numbers);
    const int oldWidth = old ? old->front().type->find("values")->size : 4;
    const int width = std::max(oldWidth, largest > UINT16_MAX ? 4 : largest > UINT8_MAX ? 2 : 1);
    const auto& kinds = level.type->find(id)->choices->members;
    FlatNode vector{std::ranges::find_if(kinds, [&](const auto& kind) {
                        return kind.second.table && kind.second.table->find("values")->size == width;
                    })->second.table};
    vector.set("values", numbers);
    level.set(id, FlatNode::Nodes{vector});
}

} // namespace

Tensor compressSparse(const Tensor& dense, FlatNode& sparsity, bool keepsShape)
{
    if (dense.shape.empty() || !isNumeric(dense.type) || isGgml(dense.type))
        fail(Tr::tr("%1 cannot be stored sparse."), typeAndShapeText(dense));
    if (!keepsShape)
        compressLastAxis(sparsity, dense.shape);
    std::vector<CompressedLevel> levels = compressedLevels(sparsity, dense.shape);
    Tensor stored = Tensor::fromArray(SparseCompressor(dense.read(), levels).run());
    stored.type = dense.type;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        if (levels[i].isSparse) {
            setIndexVector(sparsity.list("dim_metadata")[i], "array_segments", levels[i].segments);
            setIndexVector(sparsity.list("dim_metadata")[i], "array_indices", levels[i].indices);
        }
    }
    return stored;
}

} // namespace netloupe
