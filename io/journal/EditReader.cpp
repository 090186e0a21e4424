#include "io/core/FileBytes.h"
#include "io/core/FileFormat.h"
#include "io/core/LittleEndian.h"
#include "io/journal/EditFields.h"
#include "io/journal/EditFile.h"
#include "model/core/Error.h"

#include <QCborArray>

namespace netloupe {
namespace {

void expectSoundEdit(bool isSound)
{
    if (!isSound)
        fail(Tr::tr("The stored edit is damaged."));
}

class StoredElements final : public TensorSource {
public:
    StoredElements(BytesPtr bytes, std::int64_t elementBytes)
        : m_bytes(std::move(bytes)), m_elementBytes(elementBytes)
    {
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        m_bytes->read(first * m_elementBytes, {out, std::size_t(count * m_elementBytes)});
    }

private:
    BytesPtr m_bytes;
    std::int64_t m_elementBytes;
};

/// The inverse of EditEncoder. CBOR's own parser bounds the depth.
class EditDecoder {
public:
    explicit EditDecoder(BytesPtr file) : m_file(std::move(file)) {}

    /// Those that the array lacks stay as they are.
    template <class... Values>
    void all(const QCborValue& stored, Values&... values)
    {
        expectSoundEdit(stored.isArray());
        const QCborArray fields = stored.toArray();
        [[maybe_unused]] qsizetype next = 0;
        ((next < fields.size() ? into(fields.at(next++), values) : void()), ...);
    }

    template <class T>
    void into(const QCborValue& stored, T& value)
    {
        if constexpr (std::is_same_v<T, bool>) {
            value = stored.toBool();
        } else if constexpr (std::is_same_v<T, QString>) {
            value = stored.toString();
        } else if constexpr (std::is_same_v<T, QByteArray>) {
            value = stored.toByteArray();
        } else if constexpr (std::is_integral_v<T>) {
            expectSoundEdit(stored.isInteger() && std::in_range<T>(stored.toInteger()));
            value = T(stored.toInteger());
        } else if constexpr (std::is_floating_point_v<T>) {
            value = T(stored.toDouble());
        } else if constexpr (std::ranges::range<T>) {
            const QCborArray members = stored.toArray();
            value.resize(members.size());
            for (qsizetype i = 0; i < members.size(); ++i)
                into(members.at(i), value[i]);
        } else if constexpr (requires { value.get(); }) {
            const auto held = std::make_shared<std::remove_const_t<typename T::element_type>>();
            into(stored, *held);
            value = held;
        } else {
            std::apply([&](auto&... fields) { all(stored, fields...); }, stored::fieldsOf(value));
        }
    }

    void into(const QCborValue& stored, ElementType& type)
    {
        type = elementTypeNamed(stored.toString()).value_or(ElementType::Unknown);
    }

    void into(const QCborValue& stored, Edit& edit)
    {
        const std::vector<EditKind> kinds = editKinds();
        const auto kind = std::ranges::find(kinds, stored[0].toString(), &EditKind::name);
        expectSoundEdit(kind != kinds.end() && stored[1].isArray());
        edit = kind->blank;
        if (auto* entries = std::get_if<edit::AddEntries>(&edit))
            return into(stored[1], *entries);
        if (auto* model = std::get_if<edit::AddModel>(&edit))
            return into(stored[1], *model);
        const QCborArray values = stored[1].toArray();
        const std::vector<EditField> fields = kind->fieldsOf(edit);
        for (qsizetype i = 0; i < std::min<qsizetype>(values.size(), std::ssize(fields)); ++i)
            std::visit([&](auto* field) { into(values.at(i), *field); }, fields[i]);
        const auto* appended = std::get_if<edit::AppendItems>(&edit);
        expectSoundEdit(!appended || appended->items);
    }

    void into(const QCborValue& stored, AttributeValue& value)
    {
        named(stored, value, stored::attributeKindNames);
        expectSoundEdit(!std::holds_alternative<BytesPtr>(value) || std::get<BytesPtr>(value));
    }

    void into(const QCborValue& stored, std::shared_ptr<const BlockScales>& blocks)
    {
        if (!stored.isNull())
            into<std::shared_ptr<const BlockScales>>(stored, blocks);
    }

    void into(const QCborValue& stored, BytesPtr& bytes)
    {
        if (!stored.isNull())
            bytes = mappableRange(m_file, stored[0].toInteger(-1), stored[1].toInteger(-1));
    }

    void into(const QCborValue& stored, Tensor& tensor)
    {
        all(stored, tensor.type, tensor.shape, tensor.quantization);
        expectSoundEdit(tensor.quantization.scales.size() == tensor.quantization.zeroPoints.size());
        const QCborValue values = stored[3];
        if (values.isUndefined())
            return;
        if (tensor.type == ElementType::String) {
            Array strings{tensor.type, tensor.shape};
            into(values, strings.strings);
            expectSoundEdit(std::ssize(strings.strings) == tensor.count());
            tensor.source = Tensor::fromArray(std::move(strings)).source;
            return;
        }
        const std::int64_t size = elementSize(tensor.type);
        expectSoundEdit(size > 0);
        tensor.source = std::make_shared<StoredElements>(
            byteRange(m_file, values.toInteger(-1), tensor.count() * size), size);
    }

    void into(const QCborValue& stored, FeedPtr& feed)
    {
        if (stored.isNull())
            return;
        const auto items = std::make_shared<std::vector<Tensor>>();
        into(stored, *items);
        feed = feedOf(std::ssize(*items), [items](std::int64_t item) { return items->at(item); });
    }

    void into(const QCborValue& stored, Entry& entry)
    {
        all(stored, entry.name, entry.key, entry.kind, entry.attributes, entry.tensor, entry.feed,
            entry.bytes, entry.model, entry.unreadable, entry.position, entry.isRawBytes);
        if (entry.feed && entry.feed->count() > 0)
            entry.tensor.source = stacked(entry.feed).source;
        if (Entries children; stored[11].isArray()) {
            into(stored[11], children);
            entry.children = [children] { return children; };
        }
    }

    void into(const QCborValue& stored, edit::AddEntries& edit)
    {
        Document from;
        std::vector<std::vector<Value>> anchors;
        QString format;
        all(stored, edit.entries, edit.group, format, anchors);
        from.format = &formatNamed(format);
        for (const std::vector<Value>& some : anchors)
            from.models.push_back({.graphs = {Graph{.values = some}}});
        edit.from = std::make_shared<const Document>(std::move(from));
    }

    void into(const QCborValue& stored, edit::AddModel& edit)
    {
        Entry blob;
        if (stored.toArray().size() > 3)
            all(stored, blob.name, blob.bytes, edit.replaces, edit.position);
        else
            all(stored, blob.name, blob.bytes, edit.replaces);
        blob.key = blob.name;
        edit.from = openBlob(Document(), blob);
    }

private:
    template <std::size_t index = 0, class Variant, class Names>
    void named(const QCborValue& stored, Variant& variant, const Names& names)
    {
        if constexpr (index == std::variant_size_v<Variant>)
            expectSoundEdit(false);
        else if (stored[0].toString() == QLatin1String(names[index]))
            into(stored[1], variant.template emplace<index>());
        else
            named<index + 1>(stored, variant, names);
    }

    BytesPtr m_file;
};

} // namespace

Edit readEditFile(const BytesPtr& bytes)
{
    const std::int64_t end = bytes->size() - std::int64_t(sizeof(std::int64_t));
    expectSoundEdit(end > 0);
    const auto start = loadLittle<std::int64_t>(bytes->read(end, sizeof(std::int64_t)).constData());
    expectSoundEdit(start >= 0 && start < end);
    QCborParserError syntax{};
    const QCborValue fields = QCborValue::fromCbor(bytes->read(start, end - start), &syntax);
    expectSoundEdit(syntax.error == QCborError::NoError && fields[0].isInteger());
    if (fields[0].toInteger() > stored::editFileVersion)
        fail(Tr::tr("Its version, %1, is newer than this version of Netloupe."),
             std::int64_t(fields[0].toInteger()));
    Edit edit;
    EditDecoder(bytes).into(fields[1], edit);
    return edit;
}

} // namespace netloupe
