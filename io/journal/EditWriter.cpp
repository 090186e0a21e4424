#include "io/Saving.h"
#include "io/core/FileBytes.h"
#include "io/core/FileFormat.h"
#include "io/core/LittleEndian.h"
#include "io/formats/popef/AnchorGraph.h"
#include "io/journal/EditFields.h"
#include "io/journal/EditFile.h"
#include "model/document/Ports.h"
#include "model/edit/EditText.h"

#include <QCborArray>
#include <QFileInfo>

namespace netloupe {
namespace {

/// Turns values into CBOR, and appends their payloads to the file meanwhile.
class EditEncoder {
public:
    EditEncoder(OutputFile& file, const Progress& progress, const Revision& source)
        : m_file(file), m_progress(progress), m_source(source)
    {
    }

    template <class... Values>
    QCborArray all(const Values&... values)
    {
        return {of(values)...};
    }

    template <class T>
    QCborValue of(const T& value)
    {
        if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, QString> ||
                      std::is_same_v<T, QByteArray>) {
            return value;
        } else if constexpr (std::is_integral_v<T>) {
            return qint64(value);
        } else if constexpr (std::is_floating_point_v<T>) {
            return double(value);
        } else if constexpr (std::ranges::range<T>) {
            QCborArray members;
            for (const auto& member : value)
                members << of(member);
            return members;
        } else if constexpr (requires { value.get(); }) {
            return value ? of(*value) : QCborValue(nullptr);
        } else {
            return std::apply([this](const auto&... fields) { return this->all(fields...); },
                              stored::fieldsOf(const_cast<T&>(value)));
        }
    }

    QCborValue of(ElementType type) { return toText(type); }
    QCborValue of(const AttributeValue& value) { return named(value, stored::attributeKindNames); }

    QCborValue of(const Edit& edit)
    {
        const EditKind kind = editKindOf(edit);
        if (const auto* entries = std::get_if<edit::AddEntries>(&edit))
            return all(kind.name, *entries);
        if (const auto* model = std::get_if<edit::AddModel>(&edit))
            return all(kind.name, *model);
        QCborArray fields;
        for (Edit copy = edit; const EditField& field : kind.fieldsOf(copy))
            fields << std::visit([this](const auto* value) { return this->of(*value); }, field);
        return QCborArray{kind.name, fields};
    }

    QCborValue of(const ByteSource& bytes)
    {
        const std::int64_t start = m_file.position();
        m_file.write(bytes, m_progress);
        return all(start, bytes.size());
    }

    /// Elements are stored as they are read: unpacked, and in row-major order.
    QCborValue of(const Tensor& tensor)
    {
        QCborArray fields = all(tensor.type, tensor.shape, tensor.quantization);
        if (!tensor.hasValues() || kindOf(tensor.type) == TypeKind::Opaque)
            return fields;
        if (tensor.type == ElementType::String)
            return fields << of(tensor.read().strings);
        fields << qint64(m_file.position());
        forEachChunk(tensor, m_progress, [this](QByteArrayView chunk) { m_file.write(chunk); });
        return fields;
    }

    QCborValue of(const Feed& feed)
    {
        QCborArray items;
        for (std::int64_t item = 0; item < feed.count(); ++item)
            items << of(feed.item(item));
        return items;
    }

    QCborValue of(const Entry& entry)
    {
        Tensor tensor = entry.tensor;
        if (entry.feed && entry.feed->count() > 0)
            tensor.source.reset();
        return all(entry.name, entry.key, entry.kind, entry.attributes, tensor, entry.feed, entry.bytes,
                   entry.model, entry.unreadable, entry.position, entry.isRawBytes)
               << (entry.children ? of(entry.children()) : QCborValue(nullptr));
    }

    /// Of where the entries come from, only the format and the anchors of PopEF metadata count.
    QCborValue of(const edit::AddEntries& edit)
    {
        std::vector<std::vector<Value>> anchors;
        if (edit.from && edit.from->format->is(Format::JoinsByName))
            std::ranges::transform(edit.from->models, std::back_inserter(anchors), anchorsOf);
        return all(edit.entries, edit.group, edit.from ? edit.from->format->name : QString(), anchors);
    }

    /// Saving takes in the model's edits, and the weights that lie beside it.
    QCborValue of(const edit::AddModel& edit)
    {
        const QString path = m_file.scratchFolder() + '/' + QFileInfo(edit.from->name).fileName();
        saveRevision(m_source.document ? m_source : Revision{edit.from, edit.from}, path, {}, m_progress);
        const BytesPtr bytes = openFile(path);
        return edit.position < 0 ? all(edit.from->name, bytes, edit.replaces)
                                 : all(edit.from->name, bytes, edit.replaces, edit.position);
    }

private:
    template <class Variant, class Names>
    QCborValue named(const Variant& variant, const Names& names)
    {
        return QCborArray{names[variant.index()],
                          std::visit([this](const auto& held) { return this->of(held); }, variant)};
    }

    OutputFile& m_file;
    const Progress& m_progress;
    const Revision& m_source;
};

bool bringsPayloads(Edit edit)
{
    // What is no model is refused when the edit is made.
    if (const auto* model = std::get_if<edit::AddModel>(&edit))
        return holdsNetwork(*model->from) && !model->from->package && canBePackaged(*model->from);
    const auto isPayload = [](const EditField& field) {
        return std::holds_alternative<Tensor*>(field) ||
               std::holds_alternative<std::vector<Tensor>*>(field) ||
               std::holds_alternative<FeedPtr*>(field) || std::holds_alternative<BytesPtr*>(field);
    };
    return std::holds_alternative<edit::AddEntries>(edit) ||
           std::ranges::any_of(editKindOf(edit).fieldsOf(edit), isPayload);
}

} // namespace

void writeEditFile(const Edit& edit, OutputFile& file, const Progress& progress, const Revision& source)
{
    const QCborArray fields{stored::editFileVersion, EditEncoder(file, progress, source).of(edit)};
    const std::int64_t start = file.position();
    file.write(fields.toCborValue().toCbor() + littleBytes(start));
}

Edit selfContained(const Edit& edit, const Revision& source, const Progress& progress)
{
    if (!bringsPayloads(edit))
        return edit;
    // The file lives on without a name for as long as the edit reads it.
    const ScratchFolder folder;
    OutputFile file(folder.filePath("edit"));
    writeEditFile(edit, file, progress, source);
    file.flush();
    return readEditFile(openFile(file.temporaryPath()));
}

} // namespace netloupe
