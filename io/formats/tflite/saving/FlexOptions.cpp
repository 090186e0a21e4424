#include "io/formats/tflite/saving/FlexOptions.h"

#include "io/codec/flatbuffer/FlatAttributes.h"
#include "model/core/Error.h"

#include <flatbuffers/flexbuffers.h>

namespace netloupe {
namespace {

class FlexCopier {
public:
    QByteArray changedMap(const flexbuffers::Map& map, const Attributes& changed)
    {
        const std::size_t start = m_builder.StartMap();
        for (std::size_t i = 0; i < map.size(); ++i) {
            const char* key = map.Keys()[i].AsKey();
            m_builder.Key(key);
            const auto option = std::ranges::find(changed, QString::fromUtf8(key), &Attribute::name);
            if (option == changed.end())
                copy(map.Values()[i]);
            else
                std::visit([&](const auto& value) { addLike(map.Values()[i], value); }, option->value);
        }
        m_builder.EndMap(start);
        m_builder.Finish();
        return {reinterpret_cast<const char*>(m_builder.GetBuffer().data()), qsizetype(m_builder.GetSize())};
    }

private:
    template <class List>
    void copyList(const List& list, bool isTyped, bool isFixed)
    {
        const std::size_t start = m_builder.StartVector();
        for (std::size_t i = 0; i < list.size(); ++i)
            copy(list[i]);
        m_builder.EndVector(start, isTyped, isFixed);
    }

    void copy(const flexbuffers::Reference& value)
    {
        if (value.IsMap()) {
            const flexbuffers::Map map = value.AsMap();
            const std::size_t start = m_builder.StartMap();
            for (std::size_t i = 0; i < map.size(); ++i) {
                m_builder.Key(map.Keys()[i].AsKey());
                copy(map.Values()[i]);
            }
            m_builder.EndMap(start);
        } else if (value.IsUntypedVector()) {
            copyList(value.AsVector(), false, false);
        } else if (value.IsTypedVector() && value.AsTypedVector().size() == 0) {
            addEmptyList(value.GetType());
        } else if (value.IsTypedVector()) {
            copyList(value.AsTypedVector(), true, false);
        } else if (value.IsFixedTypedVector()) {
            copyList(value.AsFixedTypedVector(), true, true);
        } else {
            copyScalar(value);
        }
    }

    void copyScalar(const flexbuffers::Reference& value)
    {
        if (value.IsBool())
            m_builder.Bool(value.AsBool());
        else if (value.IsInt())
            m_builder.Int(value.AsInt64());
        else if (value.IsUInt())
            m_builder.UInt(value.AsUInt64());
        else if (value.IsFloat())
            m_builder.Double(value.AsDouble());
        else if (value.IsKey())
            m_builder.Key(value.AsKey());
        else if (value.IsString())
            m_builder.String(value.AsString());
        else if (value.IsBlob())
            m_builder.Blob(value.AsBlob().data(), value.AsBlob().size());
        else
            m_builder.Null();
    }

    /// A list without members has nothing to take its type from.
    void addEmptyList(flexbuffers::Type type)
    {
        const auto add = [this](auto member) { m_builder.Vector(&member, 0); };
        if (type == flexbuffers::FBT_VECTOR_INT)
            add(std::int32_t());
        else if (type == flexbuffers::FBT_VECTOR_UINT)
            add(std::uint32_t());
        else if (type == flexbuffers::FBT_VECTOR_FLOAT)
            add(float());
        else
            m_builder.TypedVector([] {});
    }

    template <class T>
    void addLike(const flexbuffers::Reference& old, const T& value)
    {
        if constexpr (std::is_same_v<T, QString>)
            m_builder.String(value.toStdString());
        else if constexpr (std::is_same_v<T, std::int64_t>)
            old.IsUInt() && value >= 0 ? m_builder.UInt(value) : m_builder.Int(value);
        else if constexpr (std::is_arithmetic_v<T>)
            m_builder.Add(value);
        else if constexpr (std::is_same_v<T, std::vector<std::int64_t>> ||
                           std::is_same_v<T, std::vector<double>>)
            addListLike(old, value);
        else
            copy(old);
    }

    template <class Number>
    void addListLike(const flexbuffers::Reference& old, const std::vector<Number>& numbers)
    {
        if (numbers.empty() && !old.IsUntypedVector())
            return addEmptyList(old.GetType());
        const flexbuffers::Reference first = old.IsUntypedVector() ? old.AsVector()[0]
                                             : old.IsTypedVector() ? old.AsTypedVector()[0]
                                                                   : old.AsFixedTypedVector()[0];
        const bool hasNegative = std::ranges::any_of(numbers, [](Number number) { return number < 0; });
        const std::size_t start = m_builder.StartVector();
        for (const Number number : numbers) {
            if (first.IsBool())
                m_builder.Bool(number != 0);
            else
                addLike(hasNegative ? flexbuffers::Reference() : first, number);
        }
        const bool isFixed = old.IsFixedTypedVector() && numbers.size() >= 2 && numbers.size() <= 4;
        m_builder.EndVector(start, !old.IsUntypedVector(), isFixed);
    }

    /// Shared strings keep the copy as small as a buffer that names one text many times.
    flexbuffers::Builder m_builder{256, flexbuffers::BUILDER_FLAG_SHARE_KEYS_AND_STRINGS};
};

} // namespace

QByteArray withFlexOptions(const QByteArray& old, const Attributes& changed)
{
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(old.constData());
    // Reading them bounds their depth and size.
    if (!flexBufferAttributes(*memoryBytes(old)))
        fail(Tr::tr("The options of a custom operator are no FlexBuffer map, so they cannot be changed."));
    return FlexCopier().changedMap(flexbuffers::GetRoot(bytes, old.size()).AsMap(), changed);
}

} // namespace netloupe
