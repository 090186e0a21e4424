#include "io/formats/popef/AnchorGraph.h"
#include "io/formats/popef/Popef.h"
#include "model/core/Error.h"
#include "model/edit/ContainerEditor.h"

#include <utility>

namespace netloupe {
namespace {

void checkFitsField(const AttributeValue& value)
{
    const auto* one = std::get_if<std::int64_t>(&value);
    const auto* many = std::get_if<Shape>(&value);
    for (const std::int64_t number : one ? Shape{*one} : many ? *many : Shape()) {
        if (!std::in_range<std::uint32_t>(number))
            fail(Tr::tr("%1 is not between 0 and 4294967295."), number);
    }
}

Choice anchorDirection(bool isInput)
{
    return isInput ? Choice{"INPUT", inputAnchor} : Choice{"OUTPUT", outputAnchor};
}

void setPopefField(Attributes& fields, const QString& name, const QString& text)
{
    const auto field = std::ranges::find(fields, name.section('.', 0, 0), &Attribute::name);
    auto* nested = field == fields.end() ? nullptr : std::get_if<Attributes>(&field->value);
    const QString inner = name.section('.', 1);
    if (field == fields.end() || (nested == nullptr) != inner.isEmpty()) {
        QStringList names;
        for (const Attribute& each : fields)
            names << each.name + (std::holds_alternative<Attributes>(each.value) ? ".NAME" : "");
        fail(Tr::tr("There is no such field. Use one of %1."), names.join(", "));
    }
    field->isDefault = false;
    if (field->name == "program_flow")
        return setPopefField(*nested, inner, text);
    if (field->name == "programs" && nested && toText(inner.toUInt()) != inner)
        fail(Tr::tr("A program goes by its number."));
    if (nested)
        return putAttribute(*nested, {inner, text});
    if (field->name == "anchor") {
        const QString direction = text.trimmed().toUpper();
        if (direction != "INPUT" && direction != "OUTPUT")
            fail(Tr::tr("An anchor is an INPUT or an OUTPUT."));
        field->value = anchorDirection(direction == "INPUT");
        return;
    }
    field->value = parsedLike(field->value, text);
    checkFitsField(field->value);
}

/// Takes the document apart into blobs, and puts it together again as the reader would.
class PopefEditor final : public ContainerEditor {
public:
    PopefEditor(Document& document, EntryChanges& changes) : ContainerEditor(document, changes)
    {
        forEachEntry(document.entries, [&](const EntryPtr& entry) {
            if (!entry->children)
                m_blobs.push_back({*entry, entry->model < 0 ? std::vector<Value>()
                                                            : anchorsOf(document.models[entry->model])});
        });
    }

    void replace(const EntryPtr& entry, Entry changed) override
    {
        checkItemCount(changed);
        blobAt(entry->key).entry = std::move(changed);
    }

    void add(const edit::AddEntries& edit) override
    {
        QSet<QString> taken;
        for (const Blob& blob : m_blobs)
            taken << blob.entry.key;
        const bool isFromPopef = edit.from && edit.from->format == m_document.format;
        forEachEntry(edit.entries, [&](const EntryPtr& given) {
            if (given->children)
                return;
            Blob blob{imported(*given, isFromPopef && !given->name.isEmpty() ? given->name : given->key)};
            describe(blob, *given, isFromPopef ? edit.from.get() : nullptr);
            if (taken.contains(blob.entry.key) && blob.entry.kind != "unknown")
                failAsTaken(blob.entry.key);
            // A PopEF file may give one name to blobs of several kinds.
            if (!isFromPopef)
                taken << given->key;
            m_blobs.push_back(std::move(blob));
        });
    }

    void rename(const QString& key, const QString& name) override
    {
        if (const Value* anchor = anchorAt(key))
            return renameData(QString(anchor->name), name, nullptr);
        Entry& entry = blobAt(key).entry;
        if (entry.kind == "metadata" || entry.kind == "unknown")
            fail(Tr::tr("\"%1\" has no name of its own. Metadata is named after its executable."), key);
        if (entry.kind == "tensor" || entry.kind == "feed")
            return renameData(QString(entry.name), name, &entry);
        const QString old = entry.name;
        renameBlob(entry, name);
        for (Blob& blob : m_blobs) {
            const Attribute* link = findAttribute(blob.entry.attributes, QLatin1String("executable"));
            if (entry.kind == "executable" && link && std::get<QString>(link->value) == old)
                putAttribute(blob.entry.attributes, {"executable", name});
        }
    }

    void remove(const QString& key) override
    {
        if (!anchorAt(key)) {
            m_blobs.erase(m_blobs.begin() + (&blobAt(key) - m_blobs.data()));
            return;
        }
        for (Blob& blob : m_blobs)
            std::erase_if(blob.anchors, [&](const Value& anchor) { return anchor.key == key; });
    }

    void setAttribute(const edit::SetAttribute& edit) override
    {
        if (Value* anchor = anchorAt(edit.key))
            return setPopefField(anchor->attributes, edit.name, edit.text);
        Entry& entry = blobAt(edit.key).entry;
        const bool isField = entry.kind == "metadata" ? !edit.name.startsWith(QLatin1String(storageAttribute))
                                                      : entry.kind == "opaque" && edit.name == "executable";
        if (!isField)
            fail(Tr::tr("The format has no place for this attribute."));
        setPopefField(entry.attributes, edit.name, edit.text);
    }

    void setAnchor(const edit::SetAnchor& edit) override
    {
        Blob& blob = blobAt(edit.key);
        if (blob.entry.kind != "metadata")
            return ContainerEditor::setAnchor(edit);
        if (edit.name.isEmpty())
            fail(Tr::tr("An anchor needs a name."));
        checkHeld(edit.type);
        elementCount(edit.shape); // Throws past the limits.
        const Choice direction = anchorDirection(edit.isInput);
        auto anchor = std::ranges::find_if(blob.anchors, [&](const Value& each) {
            return each.name == edit.name &&
                   fieldOf<Choice>(each.attributes, "anchor").number == direction.number;
        });
        if (anchor == blob.anchors.end()) {
            const auto main =
                fieldOf<Shape>(fieldOf<Attributes>(blob.entry.attributes, "program_flow"), "main");
            anchor = blob.anchors.insert(anchor, {.name = edit.name,
                                                  .attributes = {{"anchor", direction},
                                                                 {"handle", QString(), true},
                                                                 {"programs", main},
                                                                 {"is_per_replica", false, true},
                                                                 {"use_remote_buffers", false, true},
                                                                 {"repeats", std::int64_t(0), true}}});
        }
        anchor->tensor = {edit.type, edit.shape};
        std::erase_if(anchor->attributes, [](const Attribute& each) {
            return each.name == "data_type" || each.name == "invalid_shape";
        });
    }

    void setCompression(const edit::SetCompression& edit) override
    {
        Entry& entry = blobAt(edit.key).entry;
        if (entry.kind != "executable")
            return ContainerEditor::setCompression(edit);
        if (findAttribute(entry.attributes, QLatin1String("uncompressed_bytes")))
            fail(Tr::tr("\"%1\" is compressed by an unknown codec, which cannot be undone."), edit.key);
        putAttribute(entry.attributes, {"compression", edit.isCompressed ? "zlib" : Tr::tr("none")});
    }

    void finish() override
    {
        m_document.models.clear();
        UniqueKeys keys;
        std::map<QString, Entries> entriesOfKind;
        for (const QString kind : {"tensor", "feed", "opaque", "executable", "metadata", "unknown"}) {
            for (Blob& blob : m_blobs) {
                if (blob.entry.kind == kind)
                    entriesOfKind[kind].push_back(finished(blob, keys));
            }
        }
        m_document.entries.clear();
        for (const auto& [kind, name] : {std::pair("executable", Tr::tr("Executables")),
                                         {"metadata", Tr::tr("Metadata")},
                                         {"tensor", Tr::tr("Tensors")},
                                         {"feed", Tr::tr("Feeds")},
                                         {"opaque", Tr::tr("Opaque blobs")},
                                         {"unknown", Tr::tr("Unknown blobs")}}) {
            if (entriesOfKind.contains(kind))
                m_document.entries.push_back(groupEntry(name, entriesOfKind[kind]));
        }
    }

private:
    struct Blob {
        Entry entry;
        std::vector<Value> anchors;
    };

    static void checkItemCount(const Entry& entry)
    {
        if (entry.feed && !std::in_range<std::uint32_t>(entry.feed->count()))
            fail(Tr::tr("A PopEF feed cannot have %1 items."), entry.feed->count());
    }

    /// `from` is set when it is a PopEF file.
    static void describe(Blob& blob, const Entry& given, const Document* from)
    {
        Entry& entry = blob.entry;
        checkItemCount(entry);
        if (from) {
            entry.kind = given.kind;
            entry.attributes = given.attributes;
            // Of how it was stored, only the version holds in this file too.
            const auto version =
                fieldOf<QString>(fieldOf<Attributes>(given.attributes, storageAttribute), "version");
            if (!version.isEmpty())
                putAttribute(entry.attributes, {storageAttribute, Attributes{{"version", version}}});
            if (given.model >= 0)
                blob.anchors = anchorsOf(from->models.at(given.model));
            if (!entry.kind.isEmpty())
                return;
        }
        if (entry.tensor.hasValues()) {
            entry.kind = entry.feed ? "feed" : "tensor";
        } else if (!entry.bytes) {
            fail(Tr::tr("\"%1\" is no tensor, feed or blob."), given.key);
        } else if (given.kind == "executable") {
            entry.kind = given.kind;
            entry.attributes = {{"compression", Tr::tr("none")}};
        } else {
            entry.kind = "opaque";
            entry.attributes = {{"executable", fieldOf<QString>(given.attributes, "executable")}};
        }
    }

    EntryPtr finished(Blob& blob, UniqueKeys& keys)
    {
        Entry& entry = blob.entry;
        if (entry.kind != "metadata") {
            entry.key = keys.take(entry.name);
            return sharedEntry(entry);
        }
        Attributes fields = entry.attributes;
        std::erase_if(fields,
                      [](const Attribute& each) { return each.name == QLatin1String(storageAttribute); });
        entry.model = int(m_document.models.size());
        Model& model = m_document.models.emplace_back(anchorModel(fields, blob.anchors));
        entry.name = model.name.isEmpty() ? "metadata" : model.name + "/metadata";
        entry.key = keys.take(entry.name);
        assignKeys(model, entry.key + '/');
        return sharedEntry(entry);
    }

    Blob& blobAt(const QString& key)
    {
        return *std::ranges::find(m_blobs, required(key)->key,
                                  [](const Blob& blob) { return blob.entry.key; });
    }

    Value* anchorAt(const QString& key)
    {
        for (Blob& blob : m_blobs) {
            if (const auto found = std::ranges::find(blob.anchors, key, &Value::key);
                found != blob.anchors.end())
                return &*found;
        }
        return nullptr;
    }

    void renameBlob(Entry& entry, const QString& name) const
    {
        if (entry.name != name && findEntry(m_document, name))
            failAsTaken(name);
        entry.name = name;
    }

    /// Anchors and data are linked by their names, so all that share one get the new one.
    void renameData(const QString& old, const QString& name, Entry* chosen)
    {
        bool isAnchored = false;
        for (Blob& blob : m_blobs) {
            const bool isTaken = old != name && std::ranges::count(blob.anchors, name, &Value::name) > 0;
            for (Value& anchor : blob.anchors) {
                if (anchor.name != old)
                    continue;
                if (isTaken)
                    failAsTaken(name);
                anchor.name = name;
                isAnchored = true;
            }
        }
        for (auto& [entry, anchors] : m_blobs) {
            if (&entry == chosen ||
                (isAnchored && entry.name == old && (entry.kind == "tensor" || entry.kind == "feed")))
                renameBlob(entry, name);
        }
    }

    std::vector<Blob> m_blobs;
};

} // namespace

std::unique_ptr<ContainerEditor> popefEditor(Document& document, EntryChanges& changes)
{
    return std::make_unique<PopefEditor>(document, changes);
}

} // namespace netloupe
