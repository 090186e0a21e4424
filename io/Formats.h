#pragma once

#include "model/core/Progress.h"
#include "model/document/Document.h"

// The way into io/: files to documents and tensors to files. Failures throw an Error that names the file.
namespace netloupe {

/// Opens a file or folder by what it holds, reading descriptors only.
DocumentPtr openDocument(const QString& path, const Progress& progress = {});

/// Whether openBlob() knows the blob's format by its content. It reads a few bytes.
bool holdsDocument(const Entry& blob);

/// Opens the bytes of a blob of `container` as a document of their own, whose path is `FILE:KEY`.
DocumentPtr openBlob(const Document& container, const Entry& blob, const Progress& progress = {});

/// What `FILE` or `FILE:KEY` names.
struct Source {
    DocumentPtr document;
    /// Null when no key is given.
    EntryPtr entry;
};

/// The longest prefix of `text` that names an existing file is the file. A key that names a blob holding a
/// format that we read gives that blob's document, and may itself be followed by `:KEY`.
Source openSource(const QString& text, const Progress& progress = {});

/// As openSource, but a blob that the last key names stays closed.
Source locateSource(const QString& text, const Progress& progress = {});

/// A file without a header, or the blob that `FILE:KEY` names, as the tensor that `spec` describes:
/// `_,3,f32`.
Source openRawSource(const QString& text, const QString& spec);

struct WriteOptions {
    /// The entries are a model's inputs or outputs in order; HDF5 then takes one of ONE's layouts.
    bool byPosition = false;
    /// In npz, a feed becomes one array with its items along the first axis, instead of turns.
    bool stackFeeds = false;
    /// Of the file as a whole, and groups for the sake of theirs. What the format cannot hold is named.
    Attributes attributes;
    Entries groups;
    /// The HDF5 files that these and the entries come from, whose attributes go into HDF5 in their stored
    /// types.
    std::vector<BytesPtr> typedSources;
    /// Also name the scales, and the attributes of the entries, that it cannot hold.
    bool namesLostScales = false;
    bool namesLostAttributes = false;
};

/// Streams tensors and feeds into the format that the path's extension names. The target is replaced only
/// when the new file is complete. Returns a warning for each entry that the format cannot hold.
QStringList writeTensors(const QString& path, const Entries& entries, const WriteOptions& options = {},
                         const Progress& progress = {});

/// Copies bytes to a file, as safely as writeTensors.
void writeBytes(const QString& path, const ByteSource& bytes, const Progress& progress = {});

/// For menus, file dialogs and help texts.
std::vector<const Format*> knownFormats();
/// noFormat() if there is none.
const Format& formatNamed(const QString& name);
/// The one that is offered first for saving tensors.
const Format& usualTensorFormat();

} // namespace netloupe
