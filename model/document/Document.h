#pragma once

#include "model/document/Entry.h"
#include "model/document/Package.h"
#include "model/document/Place.h"
#include "model/graph/Model.h"

namespace netloupe {

/// Something wrong with a file that did not stop it from opening.
struct Problem {
    enum class Severity : std::uint8_t { Warning, Error };

    Severity severity = Severity::Error;
    QString message;
    /// Where to look: a part of a model, or else the entry of this key.
    Place place;
    QString entryKey;
};

class SourceFiles;
struct ModelOrigin;

/// A model in its own format, for a library that runs it.
struct EncodedModel {
    BytesPtr bytes;
    /// Where the files are that it refers to. All of them lie inside.
    QString folder;
};

/// What was read from one file: descriptors only, with payloads behind sources. It never changes once shared,
/// so any thread may read it.
struct Document {
    /// What opens it again: a path, or `FILE:KEY` for a document stored in a blob.
    QString path;
    /// Its label in the window.
    QString name;
    /// Untranslated and lower case: `tflite`, `circle`, `npz`.
    QString format;
    Attributes attributes;
    /// Its entries pair up by name with those of other such files, and listing them all reads no file.
    bool joinsByName = false;
    /// Any of its entries can be given attributes.
    bool hasFreeAttributes = false;

    std::vector<Model> models;
    std::optional<Package> package;
    Entries entries;
    /// How the entries read as the inputs or outputs of a model, where their keys alone do not say: the turns
    /// of an npz bundle, ONE's HDF5 layouts, a folder of images. Each is a tensor or a feed.
    Entries bundle;
    std::vector<Problem> problems;
    /// Set where models run on another library: encodes a changed copy of one. Throws Error.
    EncodedModel (*encode)(const Model&, const ModelOrigin&) = nullptr;
    /// The path of a bundle beside the file that holds inputs and the outputs to expect; may be empty.
    QString testCasePath;
    /// Shared by the documents that edits make of it, and by those in its blobs. Null for a new file.
    std::shared_ptr<SourceFiles> sourceFiles;

    const Graph& graphAt(const Place& place) const { return models[place.model].graphs[place.graph]; }
    const Value& valueAt(const Place& place) const { return graphAt(place).values[place.value]; }
};

using DocumentPtr = std::shared_ptr<const Document>;

/// Every tensor and feed that has values, and every unreadable one: model constants first, then entries.
Entries tensorsOf(const Document& document);

/// The entry, bundle entry or model constant of this key; null if there is none. It may read the file.
EntryPtr findEntry(const Document& document, const QString& key);

/// The model value of this key.
std::optional<Place> findValue(const Document& document, const QString& key);

} // namespace netloupe
