#include "io/codec/flatbuffer/FlatAttributes.h"

#include <flatbuffers/flexbuffers.h>

namespace netloupe {
namespace {

template <class Items, class ToValue>
Attributes numberedAttributes(const Items& items, const ToValue& toValue)
{
    Attributes list;
    for (const auto& item : items)
        list.push_back({QString::number(list.size()), toValue(item)});
    return list;
}

AttributeValue integerValue(const FlatField& field, std::int64_t number)
{
    if (field.kind == FlatField::Kind::Bool)
        return number != 0;
    if (field.holdsGraphs)
        return GraphLink{int(number)};
    if (!field.choices)
        return number;
    const FlatEnum::Member* member = field.choices->find(number);
    return Choice{member ? member->name : QString::number(number), number};
}

AttributeValue vectorValue(const FlatTable& table, const FlatField& field, const BytesPtr& buffer)
{
    using enum FlatField::Kind;
    if (field.kind == Float)
        return table.reals(field);
    if (field.kind == String)
        return numberedAttributes(table.texts(field), std::identity());
    if (field.kind == Table)
        return numberedAttributes(table.tables(field),
                                  [&](const FlatTable& each) { return attributesOf(each, buffer); });
    if (field.holdsGraphs || field.choices)
        return numberedAttributes(table.integers(field),
                                  [&](std::int64_t number) { return integerValue(field, number); });
    if (field.kind != Unsigned || field.size > 1)
        return table.integers(field);
    const FlatTable::Extent extent = table.extent(field);
    BytesPtr bytes = byteRange(buffer, extent.offset, extent.count);
    if (auto decoded = field.mayBeFlexBuffer ? flexBufferAttributes(*bytes) : std::nullopt)
        return std::move(*decoded);
    return bytes;
}

Attribute fieldAttribute(const FlatTable& table, const FlatField& field, const BytesPtr& buffer)
{
    using enum FlatField::Kind;
    if (field.isVector)
        return {field.name, vectorValue(table, field, buffer), !table.has(field)};
    if (field.kind == Float)
        return {field.name, table.real(field), table.real(field) == field.defaultReal};
    if (field.kind == String)
        return {field.name, table.text(field), !table.has(field)};
    if (field.kind == Table || field.kind == Union) {
        const FlatTable nested = table.table(field);
        Attributes attributes = nested ? attributesOf(nested, buffer) : Attributes();
        if (nested && field.kind == Union)
            attributes.insert(attributes.begin(), {"kind", nested.type()->name});
        return {field.name, std::move(attributes), !nested};
    }
    const std::int64_t number = table.integer(field);
    return {field.name, integerValue(field, number), number == field.defaultInteger && !field.holdsGraphs};
}

/// Values of a FlexBuffer may share their parts, so the work is limited, and not only the depth.
class FlexDecoder {
public:
    explicit FlexDecoder(std::int64_t budget) : m_budget(budget) {}

    bool isWithinBudget() const { return m_budget >= 0; }

    Attributes map(const flexbuffers::Map& entries, int depth)
    {
        Attributes attributes;
        const flexbuffers::TypedVector keys = entries.Keys();
        for (std::size_t i = 0; i < std::min(keys.size(), entries.size()) && isWithinBudget(); ++i)
            attributes.push_back({text(keys[i].AsKey()), value(entries.Values()[i], depth + 1)});
        return attributes;
    }

private:
    QString text(QByteArrayView utf8)
    {
        m_budget -= utf8.size();
        return QString::fromUtf8(utf8);
    }

    AttributeValue bytes(const void* data, std::size_t size)
    {
        m_budget -= std::int64_t(size);
        return memoryBytes(QByteArray(static_cast<const char*>(data), qsizetype(size)));
    }

    AttributeValue value(const flexbuffers::Reference& item, int depth)
    {
        constexpr int maxDepth = 64;
        m_budget = depth > maxDepth ? -1 : m_budget - 1;
        if (item.IsBool())
            return item.AsBool();
        if (item.IsIntOrUint())
            return std::int64_t(item.AsInt64());
        if (item.IsFloat())
            return item.AsDouble();
        if (item.IsKey())
            return text(item.AsKey());
        if (item.IsString()) {
            const QByteArrayView string(item.AsString().c_str(), qsizetype(item.AsString().size()));
            return string.isValidUtf8() && !string.contains('\0') ? text(string)
                                                                  : bytes(string.data(), string.size());
        }
        if (item.IsBlob())
            return bytes(item.AsBlob().data(), item.AsBlob().size());
        if (item.IsMap())
            return map(item.AsMap(), depth);
        if (item.IsTypedVector())
            return list(item.AsTypedVector(), depth);
        if (item.IsFixedTypedVector())
            return list(item.AsFixedTypedVector(), depth);
        return item.IsVector() ? list(item.AsVector(), depth) : QString();
    }

    template <class Vector>
    AttributeValue list(Vector items, int depth)
    {
        Attributes all;
        std::vector<std::int64_t> integers;
        std::vector<double> numbers;
        for (std::size_t i = 0; i < items.size() && isWithinBudget(); ++i) {
            all.push_back({QString::number(i), value(items[i], depth + 1)});
            if (items[i].IsIntOrUint())
                integers.push_back(items[i].AsInt64());
            if (items[i].IsNumeric())
                numbers.push_back(items[i].AsDouble());
        }
        if (integers.size() == all.size())
            return integers;
        return numbers.size() == all.size() ? AttributeValue(numbers) : AttributeValue(all);
    }

    std::int64_t m_budget;
};

} // namespace

Attributes attributesOf(const FlatTable& table, const BytesPtr& buffer)
{
    Attributes attributes;
    if (!table.type())
        return attributes;
    attributes.reserve(table.type()->fields.size());
    for (const FlatField& field : table.type()->fields) {
        if (!field.isDeprecated)
            attributes.push_back(fieldAttribute(table, field, buffer));
    }
    return attributes;
}

Attributes withoutDefaults(Attributes attributes)
{
    std::erase_if(attributes, [](const Attribute& each) { return each.isDefault; });
    for (Attribute& attribute : attributes) {
        if (auto* nested = std::get_if<Attributes>(&attribute.value))
            *nested = withoutDefaults(std::move(*nested));
    }
    return attributes;
}

std::optional<Attributes> flexBufferAttributes(const ByteSource& bytes)
{
    // Past this, options are a compiled model for an accelerator, which is a payload and no descriptor.
    constexpr std::int64_t maxBytes = 64 << 20;
    if (bytes.size() < 3 || bytes.size() > maxBytes ||
        std::uint8_t(bytes.read(bytes.size() - 2, 1).at(0)) >> 2 != flexbuffers::FBT_MAP)
        return std::nullopt;
    // The copy ends in a zero, which the verifier does not demand of the last key.
    const QByteArray copy = bytes.read(0, bytes.size());
    const auto* data = reinterpret_cast<const std::uint8_t*>(copy.data());
    std::vector<std::uint8_t> visited;
    if (!flexbuffers::VerifyBuffer(data, copy.size(), &visited))
        return std::nullopt;
    FlexDecoder decoder(16 * copy.size());
    Attributes attributes = decoder.map(flexbuffers::GetRoot(data, copy.size()).AsMap(), 0);
    return decoder.isWithinBudget() ? std::optional(std::move(attributes)) : std::nullopt;
}

} // namespace netloupe
