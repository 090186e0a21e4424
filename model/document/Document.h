#pragma once

#include "model/document/Entry.h"
#include "model/document/Format.h"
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
    /// Set where the model's runtime would refuse it or compute it wrongly: one word for each kind of fault.
    QString rule;
    /// It makes the file invalid, and the file did not come with it.
    bool isFromEdit = false;
};

class Folder;
class SourceFiles;

/// What a document was read from. A save starts from this and not from the path, which may name another file
/// by then.
struct StoredForm {
    /// Null for a folder.
    BytesPtr bytes;
    /// The folder itself, or the one around the file; null for a blob.
    std::shared_ptr<const Folder> folder;
    /// The C source that `bytes` were decoded from, if any.
    BytesPtr wrapper;
};

/// What was read from one file: descriptors only, with payloads behind sources. It never changes once shared,
/// so any thread may read it.
struct Document {
    /// What opens it again: a path, or `FILE:KEY` for a document stored in a blob.
    QString path;
    /// Its label in the window.
    QString name;
    const Format* format = &noFormat();
    Attributes attributes;

    std::vector<Model> models;
    std::optional<Package> package;
    Entries entries;
    /// How the entries read as the inputs or outputs of a model, where their keys alone do not say: the turns
    /// of a feed, ONE's layouts, a folder of images. Each is a tensor or a feed.
    Entries bundle;
    std::vector<Problem> problems;
    /// The path of a bundle beside the file that holds inputs and the outputs to expect; may be empty.
    QString testCasePath;
    /// Shared by the documents that edits make of it, and by those in its blobs. Null for a new file.
    std::shared_ptr<SourceFiles> sourceFiles;
    /// Empty in a new document, and in those that are derived from another.
    StoredForm stored;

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
