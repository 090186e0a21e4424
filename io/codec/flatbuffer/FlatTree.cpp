#include "io/codec/flatbuffer/FlatTree.h"

#include "io/core/LittleEndian.h"
#include "model/core/Error.h"

#include <flatbuffers/flatbuffers.h>

#include <map>
#include <numeric>

namespace netloupe {
namespace {

using FieldKind = FlatField::Kind;

constexpr std::int64_t widestAlignment = 1 << 16;

class TreeReader {
public:
    TreeReader(std::span<const std::byte> view, const BytesPtr& file, FlatTree& tree)
        : m_view(view), m_file(file), m_tree(tree)
    {
    }

    FlatNode read(const FlatTable& table)
    {
        FlatNode node{table.type()};
        m_tree.end = std::max(m_tree.end, table.end());
        if (table.hasNewerFields())
            m_tree.unknown.insert(table.type()->name);
        for (const FlatField& field : table.type()->fields) {
            if (field.kind == FieldKind::Union && table.unionTag(field) != 0 && !table.table(field).type())
                m_tree.unknown.insert(table.type()->name + '.' + field.name);
            else if (field.kind == FieldKind::Union ? table.unionTag(field) != 0 : table.has(field))
                node.fields.emplace_back(field.id, valueOf(table, field));
        }
        return node;
    }

private:
    FlatNode::Value valueOf(const FlatTable& table, const FlatField& field)
    {
        if (field.kind == FieldKind::Table || field.kind == FieldKind::Union) {
            FlatNode::Nodes nodes;
            for (const FlatTable& each :
                 field.isVector ? table.tables(field) : std::vector{table.table(field)})
                nodes.push_back(read(each));
            return nodes;
        }
        if (field.isScalar() && !field.isVector)
            return field.kind == FieldKind::Float ? FlatNode::Value(table.real(field)) : table.integer(field);
        const FlatTable::Extent extent = table.extent(field);
        m_tree.end = std::max(m_tree.end, extent.offset + extent.count * (field.isScalar() ? field.size : 1));
        if (!field.isVector)
            return QByteArray(reinterpret_cast<const char*>(m_view.data()) + extent.offset, extent.count);
        if (field.kind == FieldKind::String) {
            QByteArrayList texts;
            for (const QString& text : table.texts(field))
                texts << text.toUtf8();
            return texts;
        }
        if (field.kind == FieldKind::Unsigned && field.size == 1)
            return FlatPayload{byteRange(m_file, extent.offset, extent.count), extent.offset};
        return field.kind == FieldKind::Float ? FlatNode::Value(table.reals(field)) : table.integers(field);
    }

    std::span<const std::byte> m_view;
    const BytesPtr& m_file;
    FlatTree& m_tree;
};

class TreeWriter {
public:
    WrittenFlatTree write(const FlatNode& root, const FlatType& type, const char* identifier)
    {
        m_builder.ForceDefaults(true);
        m_builder.Finish(flatbuffers::Offset<void>(addTable(root, type)), identifier);
        QByteArray tables(reinterpret_cast<const char*>(m_builder.GetBufferPointer()), m_builder.GetSize());
        WrittenFlatTree written{std::make_shared<JoinedBytes>()};
        written.bytes->append(memoryBytes(tables));
        // The builder never sees a payload: its field is pointed past the tables afterwards.
        std::ranges::stable_partition(m_pending, [](const Pending& each) { return !each.payload.isOutside; });
        // By old offset, size and placement: fields that shared their bytes go on sharing them.
        std::map<std::tuple<std::int64_t, std::int64_t, bool>, std::int64_t> starts;
        for (const auto& [payload, fromEnd, kind] : m_pending) {
            const std::int64_t size = payload.bytes->size();
            const auto [known, isFirst] = starts.try_emplace({payload.oldOffset, size, payload.isOutside});
            if (isFirst || payload.oldOffset < 0) {
                written.bytes->pad(alignmentOf(payload, kind), payload.isOutside ? 0 : 4);
                known->second = written.bytes->size();
                if (!payload.isOutside)
                    written.bytes->append(memoryBytes(littleBytes(std::uint32_t(size))));
                written.payloads.emplace_back(payload, written.bytes->size());
                written.bytes->append(payload.bytes);
            }
            const std::int64_t start = known->second;
            const std::int64_t field = tables.size() - fromEnd;
            if (payload.isOutside)
                tables.replace(field, 8, littleBytes(start));
            else if (start + size >= std::int64_t(FLATBUFFERS_MAX_BUFFER_SIZE))
                fail(Tr::tr("The model's tables and options would pass 2 GiB."));
            else
                tables.replace(field, 4, littleBytes(std::uint32_t(start - field)));
        }
        written.bytes->replace(0, memoryBytes(tables));
        return written;
    }

private:
    struct Pending {
        FlatPayload payload;
        std::int64_t fromEnd;
        const FlatField* kind;
    };

    /// What all old payloads of its kind had in common, such as a page; else its own, up to 16.
    std::int64_t alignmentOf(const FlatPayload& payload, const FlatField* kind)
    {
        const std::int64_t own =
            payload.oldOffset > 0 && !payload.isOutside ? std::gcd(payload.oldOffset, 16) : 16;
        // Few offsets are often multiples of more by chance, and a later edit may add many payloads.
        const auto [common, count] = m_oldAlignments[kind];
        return std::max(own, payload.isOutside || count > 3 ? common : std::min<std::int64_t>(common, 16));
    }

    static std::int64_t translated(std::int64_t number, const FlatField& from, const FlatField& to)
    {
        const FlatEnum::Member* member =
            from.choices && from.choices != to.choices ? from.choices->find(number) : nullptr;
        return member ? tagNamed(member->name, to) : number;
    }

    static std::int64_t tagNamed(const QString& name, const FlatField& field)
    {
        for (const auto& [number, member] : field.choices->members) {
            if (member.name == name)
                return number;
        }
        fail(Tr::tr("That format has no %1."), name);
    }

    /// Null if the field is gone from the other schema and says nothing.
    static const FlatField* counterpartOf(const FlatField& field, const FlatNode::Value& value,
                                          const FlatType& type)
    {
        const FlatField* found = type.find(field.id);
        // The options of BATCH_MATMUL differ in name only.
        for (const FlatField& other : type.fields) {
            if (!found && other.vtableOffset == field.vtableOffset && other.kind == FieldKind::Bool &&
                field.kind == FieldKind::Bool)
                found = &other;
        }
        const auto* number = std::get_if<std::int64_t>(&value);
        const auto* nodes = std::get_if<FlatNode::Nodes>(&value);
        if (!found && (number ? *number != field.defaultInteger : !nodes || !nodes->empty()))
            fail(Tr::tr("That format has no %1."), type.name + '.' + field.name);
        return found;
    }

    void addInteger(std::int64_t number, int size, flatbuffers::voffset_t slot)
    {
        size == 1   ? m_builder.AddElement(slot, std::uint8_t(number))
        : size == 2 ? m_builder.AddElement(slot, std::uint16_t(number))
        : size == 4 ? m_builder.AddElement(slot, std::uint32_t(number))
                    : m_builder.AddElement(slot, number);
    }

    template <class Element>
    flatbuffers::uoffset_t addVectorOf(const std::vector<std::int64_t>& numbers)
    {
        return m_builder.CreateVector(std::vector<Element>(numbers.begin(), numbers.end())).o;
    }

    static std::int64_t bitsOf(double number, int size)
    {
        return size == 4 ? std::bit_cast<std::uint32_t>(float(number)) : std::bit_cast<std::int64_t>(number);
    }

    /// 0 for what is not written before its table.
    flatbuffers::uoffset_t addReferred(const FlatNode::Value& value, const FlatField& from,
                                       const FlatField& to)
    {
        std::vector<flatbuffers::Offset<void>> offsets;
        std::vector<std::int64_t> numbers;
        if (const auto* text = std::get_if<QByteArray>(&value))
            return m_builder.CreateString(text->data(), text->size()).o;
        if (const auto* nodes = std::get_if<FlatNode::Nodes>(&value)) {
            for (const FlatNode& node : *nodes)
                offsets.emplace_back(
                    addTable(node, to.kind == FieldKind::Union
                                       ? *to.choices->find(tagNamed(node.type->name, to))->table
                                       : *to.table));
            return to.isVector ? m_builder.CreateVector(offsets).o : offsets.at(0).o;
        }
        if (const auto* texts = std::get_if<QByteArrayList>(&value)) {
            for (const QByteArray& text : *texts)
                offsets.emplace_back(m_builder.CreateString(text.data(), text.size()).o);
            return m_builder.CreateVector(offsets).o;
        }
        if (const auto* reals = std::get_if<std::vector<double>>(&value))
            std::ranges::transform(*reals, std::back_inserter(numbers),
                                   [&](double each) { return bitsOf(each, to.size); });
        else if (const auto* integers = std::get_if<std::vector<std::int64_t>>(&value))
            std::ranges::transform(*integers, std::back_inserter(numbers),
                                   [&](std::int64_t each) { return translated(each, from, to); });
        else
            return 0;
        return to.size == 1   ? addVectorOf<std::uint8_t>(numbers)
               : to.size == 2 ? addVectorOf<std::uint16_t>(numbers)
               : to.size == 4 ? addVectorOf<std::uint32_t>(numbers)
                              : addVectorOf<std::int64_t>(numbers);
    }

    flatbuffers::uoffset_t addTable(const FlatNode& node, const FlatType& type)
    {
        struct Slot {
            const FlatField* from;
            const FlatField* to;
            const FlatNode::Value* value;
            flatbuffers::uoffset_t referred;
        };
        std::vector<Slot> present;
        for (const auto& [id, value] : node.fields) {
            const FlatField& from = *node.type->find(id);
            if (const FlatField* to = counterpartOf(from, value, type))
                present.push_back({&from, to, &value, addReferred(value, from, *to)});
        }
        // Wide fields first need no padding, and one order lets tables share their vtable.
        std::ranges::sort(present, {}, [](const Slot& slot) {
            return std::pair(slot.to->isScalar() && !slot.to->isVector ? -slot.to->size : -4,
                             slot.to->vtableOffset);
        });
        const flatbuffers::uoffset_t start = m_builder.StartTable();
        for (const Slot& slot : present) {
            const auto& [from, to, value, referred] =
                std::tie(*slot.from, *slot.to, *slot.value, slot.referred);
            if (referred != 0) {
                m_builder.AddOffset(to.vtableOffset, flatbuffers::Offset<void>(referred));
            } else if (const auto* payload = std::get_if<FlatPayload>(&value)) {
                addInteger(0, payload->isOutside ? 8 : 4, to.vtableOffset);
                m_pending.push_back({*payload, m_builder.GetSize(), &to});
                if (payload->oldOffset > 0 && payload->bytes->size() > 0) {
                    auto& [common, count] = m_oldAlignments[&to];
                    common = std::gcd(count++ == 0 ? widestAlignment : common, payload->oldOffset);
                }
            } else {
                const auto* real = std::get_if<double>(&value);
                addInteger(real ? bitsOf(*real, to.size)
                                : translated(std::get<std::int64_t>(value), from, to),
                           to.size, to.vtableOffset);
            }
        }
        for (const Slot& slot : present) {
            if (slot.to->kind == FieldKind::Union)
                addInteger(tagNamed(std::get<FlatNode::Nodes>(*slot.value)[0].type->name, *slot.to), 1,
                           slot.to->vtableOffset - 2);
        }
        return m_builder.EndTable(start);
    }

    flatbuffers::FlatBufferBuilder m_builder;
    std::vector<Pending> m_pending;
    /// The greatest common divisor of the old offsets, and their number.
    std::map<const FlatField*, std::pair<std::int64_t, std::int64_t>> m_oldAlignments;
};

} // namespace

std::int64_t FlatNode::integer(std::string_view id)
{
    const auto* number = find<std::int64_t>(id);
    return number ? *number : type->find(id) ? type->find(id)->defaultInteger : 0;
}

void FlatNode::set(std::string_view id, Value value)
{
    erase(id);
    fields.emplace_back(type->find(id)->id, std::move(value));
}

void FlatNode::erase(std::string_view id)
{
    std::erase_if(fields, [&](const auto& field) { return field.first == id; });
}

FlatNode::Nodes& FlatNode::list(std::string_view id)
{
    if (!find<Nodes>(id))
        set(id, Nodes());
    return *find<Nodes>(id);
}

FlatNode& FlatNode::child(std::string_view id)
{
    if (!find<Nodes>(id))
        set(id, Nodes{blank(id)});
    return find<Nodes>(id)->front();
}

FlatTree readFlatTree(const FlatSchema& schema, std::span<const std::byte> view, const BytesPtr& file)
{
    FlatTree tree;
    tree.root = TreeReader(view, file, tree).read(FlatTable::root(schema, view));
    return tree;
}

WrittenFlatTree writeFlatTree(const FlatNode& root, const FlatSchema& schema, const char* identifier)
{
    return TreeWriter().write(root, schema.root(), identifier);
}

} // namespace netloupe
