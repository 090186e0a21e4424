#pragma once

#include "model/document/Entry.h"

#include <QStringList>

namespace netloupe {

class ContainerEditor;
struct Document;
struct EntryChanges;

/// What the layers above io/ may know of a document's format. They ask for a trait, never for the name. Each
/// lives as long as the program, so two are the same format if they are the same object.
struct Format {
    enum Trait : std::uint16_t {
        /// Its documents can be edited and saved.
        Editable = 1 << 0,
        /// Entries can be added, removed and renamed, and a new file starts without any.
        Container = 1 << 1,
        /// It wires models together, and a new file starts without any.
        Package = 1 << 2,
        /// Entries pair up by name with anchors, also across files, and listing them all reads no file.
        JoinsByName = 1 << 3,
        /// Any entry can be given attributes.
        FreeAttributes = 1 << 4,
        /// Any file can be imported as a blob.
        OpaqueBlobs = 1 << 5,
        /// Text in rows and columns, whose numbers have no type of their own.
        Table = 1 << 6,
        Pictures = 1 << 7,
        /// The file says what its one tensor is called.
        NamesItsTensor = 1 << 8,
        /// Its entries of the kind `metadata` are texts under a key, and not attached files.
        TextProperties = 1 << 9,
        /// Weights can move between the model and a file beside it.
        ExternalData = 1 << 10,
        /// Its tensors are usually a model's weights, so a comparison may pair them by their values.
        Weights = 1 << 11,
    };

    /// Untranslated and lower case, as `info` prints it.
    QString name;
    /// Marked for translation; see title().
    const char* description = "";
    /// In lower case. They choose the writer, and the reader of a file that no format recognises.
    QStringList extensions;
    unsigned traits = 0;

    /// Whether tensors of this type can be written. Set for every format that tensors can be written in.
    bool (*holds)(ElementType) = nullptr;
    /// Set where entries can be edited.
    std::unique_ptr<ContainerEditor> (*editor)(Document&, EntryChanges&) = nullptr;
    /// Whether edit::SetCompression would change the entry.
    bool (*canSwitchCompression)(const Entry&, bool toCompressed) = nullptr;
    /// Name filters for Save as, where a save can choose between forms.
    QStringList (*saveFilters)() = nullptr;
    /// Set where a file of entries may also describe a network. That model is only a picture of the entries:
    /// its constants have their keys, and this makes it anew after each edit.
    void (*deriveModels)(Document&) = nullptr;

    bool is(Trait trait) const { return (traits & trait) != 0; }
    bool canBeCreated() const { return is(Container) || is(Package); }
    QString title() const;
};

/// Of a document that stands for no file, such as a run's results.
const Format& noFormat();

} // namespace netloupe
