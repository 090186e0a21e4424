#include "model/tensor/Ggml.h"

#include "model/core/Error.h"
#include "model/tensor/NarrowFloats.h"

#include <array>
#include <cmath>
#include <cstring>

namespace netloupe {
namespace {

constexpr std::int64_t ggmlBlockLength = 32;

using BlockValues = std::span<const double, ggmlBlockLength>;

/// value = scale * (code - bias) + offset
class GgmlBlocks {
public:
    explicit GgmlBlocks(ElementType type)
        : m_type(type), m_hasNibbles(type == ElementType::GgmlQ4_0 || type == ElementType::GgmlQ4_1),
          m_header(type == ElementType::GgmlQ4_0 || type == ElementType::GgmlQ8_0 ? 2 : 4),
          m_bias(type == ElementType::GgmlQ4_0 ? 8 : 0)
    {
        if (type > ElementType::GgmlQ8_1)
            fail(Tr::tr("Blocks of the type %1 are only read, from GGUF files."), type);
    }

    std::int64_t size() const { return m_header + (m_hasNibbles ? 16 : 32); }

    float valueAt(const char* block, std::int64_t index) const
    {
        // The low nibbles are the first half of the block, and the high nibbles the second.
        const int code = m_hasNibbles ? std::uint8_t(block[m_header + index % 16]) >> (index / 16 * 4) & 15
                                      : std::int8_t(block[m_header + index]);
        const float scaled = halfAt(block, 0) * float(code - m_bias);
        return m_type == ElementType::GgmlQ4_1 ? scaled + halfAt(block, 1) : scaled;
    }

    double squaredError(const char* block, BlockValues values) const
    {
        double sum = 0;
        for (std::int64_t i = 0; i < ggmlBlockLength; ++i)
            sum += (valueAt(block, i) - values[i]) * (valueAt(block, i) - values[i]);
        return sum;
    }

    /// With the scale that spans the values.
    QByteArray fitted(BlockValues values) const
    {
        const auto [lowest, highest] = std::ranges::minmax(values);
        const double extreme = -lowest > highest ? lowest : highest;
        QByteArray block(size(), 0);
        setHalf(block, 0,
                m_type == ElementType::GgmlQ4_0   ? extreme / -8
                : m_type == ElementType::GgmlQ4_1 ? (highest - lowest) / 15
                                                  : std::abs(extreme) / 127);
        if (m_type == ElementType::GgmlQ4_1)
            setHalf(block, 1, lowest);
        return withCodes(block, values);
    }

    /// With the scale that `block` has.
    QByteArray withCodes(QByteArray block, BlockValues values) const
    {
        const double scale = halfAt(block.data(), 0);
        const double offset = m_type == ElementType::GgmlQ4_1 ? halfAt(block.data(), 1) : 0;
        std::fill(block.begin() + m_header, block.end(), 0);
        int sum = 0;
        for (std::int64_t i = 0; i < ggmlBlockLength; ++i) {
            const double steps = std::round((values[i] - offset) / scale);
            const int code = int(std::clamp((std::isfinite(steps) ? steps : 0) + m_bias,
                                            m_hasNibbles ? 0.0 : -127.0, m_hasNibbles ? 15.0 : 127.0));
            char& byte = block.data()[m_header + (m_hasNibbles ? i % 16 : i)];
            byte = char(m_hasNibbles ? byte | code << (i / 16 * 4) : code);
            sum += code;
        }
        if (m_type == ElementType::GgmlQ8_1)
            setHalf(block, 1, scale * sum);
        return block;
    }

private:
    float halfAt(const char* block, std::int64_t position) const
    {
        std::uint16_t bits = 0;
        std::memcpy(&bits, block + 2 * position, 2);
        return m_halves[bits];
    }

    static void setHalf(QByteArray& block, std::int64_t position, double number)
    {
        const std::uint16_t bits = narrowFloatBits(ElementType::Float16, number);
        std::memcpy(block.data() + 2 * position, &bits, 2);
    }

    ElementType m_type;
    bool m_hasNibbles;
    std::int64_t m_header;
    int m_bias;
    std::span<const float> m_halves = narrowFloatValues(ElementType::Float16);
};

class GgmlSource final : public TensorSource {
public:
    GgmlSource(ElementType type, BytesPtr bytes) : blocks(std::move(bytes)), m_layout(type) {}

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        const std::int64_t start = first / ggmlBlockLength;
        const std::int64_t end = (first + count + ggmlBlockLength - 1) / ggmlBlockLength;
        const QByteArray bytes = blocks->read(start * m_layout.size(), (end - start) * m_layout.size());
        for (std::int64_t i = 0; i < count; ++i) {
            const char* block = bytes.data() + ((first + i) / ggmlBlockLength - start) * m_layout.size();
            const float value = m_layout.valueAt(block, (first + i) % ggmlBlockLength);
            std::memcpy(out + i * 4, &value, 4);
        }
    }

    BytesPtr blocks;

private:
    GgmlBlocks m_layout;
};

/// Holds only the blocks that differ from those of `base`, which is null if all do.
class ChangedBlocks final : public ByteSource {
public:
    ChangedBlocks(BytesPtr base, std::int64_t blockSize, std::int64_t count)
        : m_base(std::move(base)), m_blockSize(blockSize), m_count(count)
    {
    }

    std::int64_t size() const override { return m_count * m_blockSize; }

    /// In rising order.
    void put(std::int64_t index, const QByteArray& block)
    {
        m_indices.push_back(index);
        m_blocks += block;
    }

private:
    void readChecked(std::int64_t offset, std::span<std::byte> out) const override
    {
        if (m_base)
            m_base->read(offset, out);
        const std::int64_t end = offset + std::ssize(out);
        for (auto index = std::ranges::lower_bound(m_indices, offset / m_blockSize);
             index != m_indices.end() && *index * m_blockSize < end; ++index) {
            const std::int64_t start = *index * m_blockSize;
            const std::int64_t from = std::max(start, offset);
            std::memcpy(out.data() + from - offset,
                        m_blocks.data() + (index - m_indices.begin()) * m_blockSize + from - start,
                        std::min(start + m_blockSize, end) - from);
        }
    }

    BytesPtr m_base;
    std::int64_t m_blockSize;
    std::int64_t m_count;
    std::vector<std::int64_t> m_indices;
    QByteArray m_blocks;
};

/// `old` is empty if there is none.
QByteArray roundedBlock(const GgmlBlocks& layout, BlockValues values, const QByteArray& old)
{
    QByteArray block = layout.fitted(values);
    const double error = layout.squaredError(block.data(), values);
    if (!std::isfinite(error))
        fail(Tr::tr("GGML blocks hold neither NaN and infinity, nor values whose scale is past float16."));
    if (old.isEmpty())
        return block;
    const QByteArray onOldScale = layout.withCodes(old, values);
    return layout.squaredError(onOldScale.data(), values) <= error ? onOldScale : block;
}

} // namespace

bool isGgml(ElementType type)
{
    return elementsPerBlock(type) > 1;
}

SourcePtr ggmlSource(ElementType type, BytesPtr bytes)
{
    return std::make_shared<GgmlSource>(type, std::move(bytes));
}

BytesPtr ggmlBlocksOf(const Tensor& tensor)
{
    const auto* source = dynamic_cast<const GgmlSource*>(tensor.source.get());
    return source ? source->blocks : nullptr;
}

Tensor ggmlTensor(ElementType type, const Tensor& real, const Tensor& before)
{
    if (real.count() % ggmlBlockLength != 0)
        fail(Tr::tr("GGML blocks hold 32 values each, which the shape %1 does not fill."), real.shape);
    const GgmlBlocks layout(type);
    const BytesPtr base = before.type == type ? ggmlBlocksOf(before) : nullptr;
    const std::int64_t count = real.count() / ggmlBlockLength;
    const auto blocks = std::make_shared<ChangedBlocks>(base, layout.size(), count);
    constexpr std::int64_t piece = 4096;
    for (std::int64_t first = 0; first < count; first += piece) {
        const std::int64_t length = std::min(piece, count - first);
        const std::vector<double> values =
            real.readRange(first * ggmlBlockLength, length * ggmlBlockLength).toDoubles();
        const QByteArray old =
            base ? base->read(first * layout.size(), length * layout.size()) : QByteArray();
        for (std::int64_t i = 0; i < length; ++i) {
            const BlockValues wanted(values.data() + i * ggmlBlockLength, ggmlBlockLength);
            if (!base || layout.squaredError(old.data() + i * layout.size(), wanted) != 0)
                blocks->put(first + i,
                            roundedBlock(layout, wanted, old.mid(i * layout.size(), layout.size())));
        }
    }
    return {type, real.shape, {}, ggmlSource(type, blocks)};
}

} // namespace netloupe
