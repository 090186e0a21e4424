#include "io/formats/executorch/ProgramData.h"

#include "io/core/LittleEndian.h"
#include "io/core/StoredTensor.h"
#include "model/tensor/Views.h"

#include <map>

namespace netloupe::executorch {
namespace {

ElementType typeNumbered(std::int64_t number)
{
    using enum ElementType;
    static const std::map<std::int64_t, ElementType> types{
        {0, UInt8},   {1, Int8},    {2, Int16},     {3, Int32},       {4, Int64},   {5, Float16},
        {6, Float32}, {7, Float64}, {9, Complex64}, {10, Complex128}, {11, Bool},   {12, Int8},
        {13, UInt8},  {14, Int32},  {15, BFloat16}, {27, UInt16},     {28, UInt32}, {29, UInt64}};
    const auto found = types.find(number);
    return found == types.end() ? Unknown : found->second;
}

/// `order` lists the axes from the outermost in memory to the innermost.
Tensor inLogicalOrder(ElementType type, const Shape& shape, const std::vector<std::int64_t>& order,
                      const BytesPtr& bytes)
{
    if (std::ranges::is_sorted(order))
        return storedTensor(type, shape, bytes);
    Shape stored;
    std::vector<int> back(shape.size());
    for (const std::int64_t axis : order) {
        stored.push_back(itemAt(shape, axis));
        back[axis] = int(stored.size()) - 1;
    }
    return permuted(storedTensor(type, stored, bytes), back);
}

} // namespace

ProgramData::ProgramData(const FlatTable& program, BytesPtr file)
    : m_file(std::move(file)), m_constants(program.tables("constants")),
      m_payloads(program.tables("payloads")), m_segments(program.tables("segments"))
{
    constexpr std::int64_t headerEnd = 32;
    if (const QByteArray head = m_file->read(0, std::min(headerEnd, m_file->size()));
        head.size() == headerEnd && head.mid(8, 4) == "eh00")
        m_segmentBase = loadLittle<std::int64_t>(head.data(), 24);
    const auto partsOf = [](const FlatTable& table) {
        return SegmentParts{table.integer("segment"), table.integers("offsets")};
    };
    m_constantParts = partsOf(program.table("constant_segment"));
    std::ranges::transform(program.tables("mutable_segments"), std::back_inserter(m_mutableParts), partsOf);
}

BytesPtr ProgramData::segment(std::int64_t index) const
{
    const FlatTable& found = itemAt(m_segments, index);
    const BytesPtr all =
        byteRange(m_file, m_segmentBase, m_file->size() - std::max<std::int64_t>(m_segmentBase, 0));
    return byteRange(all, found.integer("offset"), found.integer("size"));
}

BytesPtr ProgramData::inlineBytes(const std::vector<FlatTable>& list, std::int64_t index) const
{
    const auto [offset, count] = itemAt(list, index).extent("bytes");
    return byteRange(m_file, offset, count);
}

BytesPtr ProgramData::constantBytes(const FlatTable& described) const
{
    const std::int64_t index = described.integer("constant");
    const bool isMutable = described.has("placement");
    if (!isMutable && m_constantParts.offsets.empty())
        return inlineBytes(m_constants, index);
    const SegmentParts& parts =
        isMutable ? itemAt(m_mutableParts, described.table("extra").integer("mutable_segment"))
                  : m_constantParts;
    const BytesPtr whole = segment(parts.segment);
    const std::int64_t offset = itemAt(parts.offsets, index);
    return byteRange(whole, offset, whole->size() - std::max<std::int64_t>(offset, 0));
}

Tensor ProgramData::tensorOf(const FlatTable& described) const
{
    Tensor tensor{typeNumbered(described.integer("element")), described.integers("sizes")};
    elementCount(tensor.shape); // It throws for a shape past the limits.
    if (described.table("extra").integer("is_external") != 0)
        tensor.source = unreadableSource(Tr::tr("Its values are in a .ptd file, which is not read."));
    else if (described.integer("constant") > 0)
        return inLogicalOrder(tensor.type, tensor.shape, described.integers("order"),
                              constantBytes(described));
    return tensor;
}

BytesPtr ProgramData::payloadOf(const FlatTable& backend) const
{
    const FlatTable payload = backend.table("payload");
    return payload.integer("in_segment") != 0 ? segment(payload.integer("index"))
                                              : inlineBytes(m_payloads, payload.integer("index"));
}

} // namespace netloupe::executorch
