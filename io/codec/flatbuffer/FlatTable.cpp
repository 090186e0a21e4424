#include "io/codec/flatbuffer/FlatTable.h"

#include "io/core/LittleEndian.h"

namespace netloupe {

FlatTable FlatTable::root(const FlatSchema& schema, std::span<const std::byte> bytes)
{
    schema.verify(bytes);
    return {bytes.data(), loadLittle<std::uint32_t>(bytes.data()), &schema.root()};
}

std::int64_t FlatTable::slotPosition(int vtableOffset) const
{
    if (m_position == 0)
        return 0;
    const std::int64_t vtable = m_position - loadLittle<std::int32_t>(m_buffer, m_position);
    if (vtableOffset + 2 > loadLittle<std::uint16_t>(m_buffer, vtable))
        return 0;
    const std::int64_t offset = loadLittle<std::uint16_t>(m_buffer, vtable + vtableOffset);
    return offset == 0 ? 0 : m_position + offset;
}

bool FlatTable::hasNewerFields() const
{
    int slot = 4;
    for (const FlatField& field : m_type->fields)
        slot = std::max(slot, field.vtableOffset + 2);
    const int size = m_position == 0
                         ? 0
                         : loadLittle<std::uint16_t>(
                               m_buffer, m_position - loadLittle<std::int32_t>(m_buffer, m_position));
    while (slot < size && slotPosition(slot) == 0)
        slot += 2;
    return slot < size;
}

std::int64_t FlatTable::end() const
{
    if (m_position == 0)
        return 0;
    const std::int64_t vtable = m_position - loadLittle<std::int32_t>(m_buffer, m_position);
    const int size = loadLittle<std::uint16_t>(m_buffer, vtable);
    return std::max(vtable + size,
                    m_position + (size < 4 ? 0 : loadLittle<std::uint16_t>(m_buffer, vtable + 2)));
}

std::int64_t FlatTable::follow(std::int64_t position) const
{
    return position == 0 ? 0 : position + loadLittle<std::uint32_t>(m_buffer, position);
}

std::int64_t FlatTable::integerAt(std::int64_t position, const FlatField& field) const
{
    std::int64_t number = 0;
    std::memcpy(&number, m_buffer + position, field.size);
    const int unusedBits = 64 - 8 * field.size;
    return field.kind == FlatField::Kind::Signed ? number << unusedBits >> unusedBits : number;
}

double FlatTable::realAt(std::int64_t position, const FlatField& field) const
{
    return field.size == 4 ? loadLittle<float>(m_buffer, position) : loadLittle<double>(m_buffer, position);
}

QString FlatTable::textAt(std::int64_t position) const
{
    const std::int64_t start = follow(position);
    return QString::fromUtf8(
        QByteArrayView(m_buffer + start + 4, loadLittle<std::uint32_t>(m_buffer, start)));
}

std::int64_t FlatTable::integer(Field field) const
{
    const FlatField* found = field.in(m_type);
    const std::int64_t position = positionOf(found);
    return position != 0 ? integerAt(position, *found) : found ? found->defaultInteger : 0;
}

double FlatTable::real(Field field) const
{
    const FlatField* found = field.in(m_type);
    const std::int64_t position = positionOf(found);
    return position != 0 ? realAt(position, *found) : found ? found->defaultReal : 0;
}

QString FlatTable::text(Field field) const
{
    const std::int64_t position = positionOf(field.in(m_type));
    return position == 0 ? QString() : textAt(position);
}

int FlatTable::unionTag(Field field) const
{
    const FlatField* found = field.in(m_type);
    const std::int64_t position = found ? slotPosition(found->vtableOffset - 2) : 0;
    return position == 0 ? 0 : loadLittle<std::uint8_t>(m_buffer, position);
}

FlatTable FlatTable::table(Field field) const
{
    const FlatField* found = field.in(m_type);
    const FlatType* type = found ? found->table : nullptr;
    if (found && found->kind == FlatField::Kind::Union) {
        const FlatEnum::Member* member = found->choices->find(unionTag(*found));
        type = member ? member->table : nullptr;
    }
    return type ? FlatTable(m_buffer, follow(positionOf(found)), type) : FlatTable();
}

FlatTable::Extent FlatTable::extent(Field field) const
{
    const std::int64_t start = follow(positionOf(field.in(m_type)));
    return start == 0 ? Extent() : Extent{start + 4, loadLittle<std::uint32_t>(m_buffer, start)};
}

template <class Read>
auto FlatTable::elements(Field field, const Read& read) const
{
    const FlatField* found = field.in(m_type);
    const Extent where = found ? extent(*found) : Extent();
    std::vector<decltype(read(0, *found))> all;
    all.reserve(where.count);
    for (std::int64_t i = 0; i < where.count; ++i)
        all.push_back(read(where.offset + i * found->size, *found));
    return all;
}

std::vector<std::int64_t> FlatTable::integers(Field field) const
{
    return elements(
        field, [&](std::int64_t position, const FlatField& found) { return integerAt(position, found); });
}

std::vector<double> FlatTable::reals(Field field) const
{
    return elements(field,
                    [&](std::int64_t position, const FlatField& found) { return realAt(position, found); });
}

std::vector<QString> FlatTable::texts(Field field) const
{
    return elements(field, [&](std::int64_t position, const FlatField&) { return textAt(position); });
}

std::vector<FlatTable> FlatTable::tables(Field field) const
{
    return elements(field, [&](std::int64_t position, const FlatField& found) {
        return FlatTable(m_buffer, follow(position), found.table);
    });
}

} // namespace netloupe
