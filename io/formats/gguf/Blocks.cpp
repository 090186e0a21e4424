#include "io/formats/gguf/Blocks.h"

#include "io/formats/gguf/BlockLayouts.h"
#include "model/core/Error.h"

#include <cstring>
#include <map>
#include <set>

namespace netloupe::gguf {
namespace {

class BlockSource final : public TensorSource {
public:
    BlockSource(const BlockLayout& layout, BytesPtr bytes, ByteOrder order)
        : m_layout(layout), m_bytes(std::move(bytes)), m_order(order)
    {
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        constexpr std::int64_t mostBlocks = 4096;
        const std::int64_t length = elementsPerBlock(m_layout.type);
        while (count > 0) {
            std::int64_t done = first % length == 0 ? std::min(count / length, mostBlocks) * length : 0;
            if (done > 0) {
                decode(first / length, done / length, out);
            } else {
                std::vector<std::byte> block(length * 4);
                decode(first / length, 1, block.data());
                done = std::min(count, length - first % length);
                std::memcpy(out, block.data() + first % length * 4, done * 4);
            }
            first += done;
            count -= done;
            out += done * 4;
        }
    }

private:
    void decode(std::int64_t firstBlock, std::int64_t count, std::byte* out) const
    {
        const std::int64_t size = storedSize(m_layout.type, 1);
        m_layout.decode(m_bytes->read(firstBlock * size, count * size).constData(), count,
                        m_order == ByteOrder::Big, out);
    }

    const BlockLayout& m_layout;
    BytesPtr m_bytes;
    ByteOrder m_order;
};

} // namespace

Tensor tensorOfType(std::uint32_t code, const Shape& shape, const BytesPtr& bytes, ByteOrder order)
{
    using enum ElementType;
    static const std::map<std::uint32_t, ElementType> plain{{0, Float32},  {1, Float16},  {24, Int8},
                                                            {25, Int16},   {26, Int32},   {27, Int64},
                                                            {28, Float64}, {30, BFloat16}};
    // The byte order of other blocks is not settled.
    static const std::set<ElementType> swappable{GgmlQ4_0, GgmlQ8_0,  GgmlQ4_K,
                                                 GgmlQ6_K, GgmlMXFP4, GgmlNVFP4};
    if (const auto found = plain.find(code); found != plain.end())
        return storedTensor(found->second, shape, bytes, order);
    const BlockLayout* layout = blockLayoutOf(code);
    if (!layout || (order == ByteOrder::Big && !swappable.contains(layout->type)))
        fail(Tr::tr("The type \"%1\" is not supported."),
             layout ? toText(layout->type) + " big-endian" : toText(code));
    const Tensor described{layout->type, shape};
    if (shape.empty() || shape.back() % elementsPerBlock(layout->type) != 0)
        fail(Tr::tr("The rows of %1 do not fill whole blocks."), typeAndShapeText(described));
    const BytesPtr blocks = byteRange(bytes, 0, storedSize(layout->type, described.count()));
    return {layout->type, shape, {}, std::make_shared<BlockSource>(*layout, blocks, order)};
}

} // namespace netloupe::gguf
