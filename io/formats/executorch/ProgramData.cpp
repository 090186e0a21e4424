#include "io/formats/executorch/ProgramData.h"

#include "io/core/LittleEndian.h"
#include "io/core/StoredTensor.h"
#include "model/tensor/Views.h"

#include "io/formats/executorch/ExecuTorch.h"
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

Tensor tensorIn(const FlatTable& layout, const BytesPtr& bytes)
{
    const ElementType type = typeNumbered(layout.integer("element"));
    if (type == ElementType::Unknown)
        fail(Tr::tr("The type \"%1\" is not supported."), layout.integer("element"));
    return inLogicalOrder(type, layout.integers("sizes"), layout.integers("order"), bytes);
}

BytesPtr bytesFrom(const BytesPtr& whole, std::int64_t offset)
{
    return byteRange(whole, offset, whole->size() - std::max<std::int64_t>(offset, 0));
}

BytesPtr segmentIn(const BytesPtr& file, std::int64_t base, const FlatTable& segment)
{
    return byteRange(bytesFrom(file, base), segment.integer("offset"), segment.integer("size"));
}

ProgramData::ProgramData(const FlatTable& program, const ReadRequest& request)
    : m_request(request), m_file(request.bytes), m_constants(program.tables("constants")),
      m_payloads(program.tables("payloads")), m_segments(program.tables("segments"))
{
    constexpr std::int64_t headerEnd = 32;
    if (const QByteArray head = m_file->read(0, std::min(headerEnd, m_file->size()));
        head.size() == headerEnd && head.mid(8, 4) == "eh00")
        m_segmentBase = loadLittle<std::int64_t>(head.data(), 24);
    const auto partsOf = [](const FlatTable& table) {
        return SegmentParts{table.integer("segment"), table.integers("offsets")};
    };
    for (const FlatTable& keyed : program.tables("keyed"))
        m_keyedSegments.insert(keyed.text("name").left(1000), keyed.integer("segment"));
    m_constantParts = partsOf(program.table("constant_segment"));
    std::ranges::transform(program.tables("mutable_segments"), std::back_inserter(m_mutableParts), partsOf);
}

BytesPtr ProgramData::segment(std::int64_t index) const
{
    return segmentIn(m_file, m_segmentBase, itemAt(m_segments, index));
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
    return bytesFrom(segment(parts.segment), itemAt(parts.offsets, index));
}

Tensor ProgramData::tensorOf(const FlatTable& described) const
{
    Tensor tensor{typeNumbered(described.integer("element")), described.integers("sizes")};
    elementCount(tensor.shape); // It throws for a shape past the limits.
    if (described.table("extra").integer("is_external") != 0) {
        const Tensor external = externalEntry(described.table("extra").text("name"))->tensor;
        if (external.type != tensor.type || external.shape != tensor.shape)
            fail(Tr::tr("Wrong shape: the data is %1, but the tensor is %2."), typeAndShapeText(external),
                 typeAndShapeText(tensor));
        return external;
    }
    return described.integer("constant") > 0 ? tensorIn(described, constantBytes(described)) : tensor;
}

/// A program does not name its .ptd file, so this goes by what the exporter calls it.
EntryPtr ProgramData::externalEntry(const QString& name) const
{
    const QStringList files{m_request.stem() + ".ptd", "_default_external_constant.ptd"};
    for (const QString& file : files) {
        const auto [entries, isNew] = m_external.try_emplace(file);
        Document tensors;
        if (const BytesPtr bytes = isNew && m_request.folder ? m_request.folder->find(file) : nullptr)
            within(file, [&] { execuTorchDataFormat().read({bytes, file}, tensors); });
        for (const EntryPtr& entry : tensors.entries)
            entries->second.insert(entry->key, entry);
        if (const EntryPtr entry = entries->second.value(name); entry && entry->unreadable.isEmpty())
            return entry;
    }
    fail(Tr::tr("Its values are in a .ptd file. Put that beside the program as \"%1\"."), files[0]);
}

BytesPtr ProgramData::keyedBytes(const QString& key) const
{
    if (m_keyedSegments.contains(key))
        return segment(m_keyedSegments[key]);
    const EntryPtr entry = externalEntry(key);
    return entry->bytes ? entry->bytes : storedBytes(entry->tensor);
}

BytesPtr ProgramData::payloadOf(const FlatTable& backend) const
{
    const FlatTable payload = backend.table("payload");
    return payload.integer("in_segment") != 0 ? segment(payload.integer("index"))
                                              : inlineBytes(m_payloads, payload.integer("index"));
}

} // namespace netloupe::executorch
