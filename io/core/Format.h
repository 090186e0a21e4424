#pragma once

#include "io/Formats.h"
#include "io/core/Folder.h"
#include "model/document/Keys.h"

// What a format gives the registry, and what it gets from it.
namespace netloupe {

class OutputFile;

struct ReadRequest {
    BytesPtr bytes;
    /// The file's own name, without folders.
    QString fileName;
    /// The files beside it; null for a blob.
    FolderPtr folder;
    Progress progress;

    /// Up to `count` bytes from the start.
    QByteArray head(std::int64_t count) const { return bytes->read(0, std::min(count, bytes->size())); }
    /// The name without its extension: the key of a file's only tensor.
    QString stem() const;
};

struct WriteRequest {
    OutputFile& file;
    /// Tensors and feeds with distinct keys, of types that the format holds.
    Entries entries;
    WriteOptions options;
    Progress progress;
    QStringList warnings;
    /// Those that the format describes in general, but cannot hold.
    QStringList lostAttributes;

    /// Visits the entries with their share of the progress, and names the entry in any Error.
    void forEachEntry(const std::function<void(const Entry&, const Progress&)>& visit) const;
};

struct Format {
    QString description;
    /// In lower case. They choose the writer, and the reader of a file that no format recognises.
    QStringList extensions;
    /// Whether the content is surely of this format. Null when it has no mark of its own.
    bool (*recognises)(const ReadRequest&) = nullptr;
    /// Sets the document's format and content. Throws Error.
    void (*read)(const ReadRequest&, Document&) = nullptr;

    void (*write)(WriteRequest&) = nullptr;
    bool (*holds)(ElementType) = nullptr;
    bool holdsOneTensor = false;
    /// What a written file can say besides values. Each includes the one before.
    enum class Describes : std::uint8_t { Nothing, TheFile, Everything };
    Describes describes = Describes::Nothing;
};

/// Says that this many bytes follow the last values.
QString unreadEndText(std::int64_t bytes);

EntryPtr blobEntry(const QString& key, const QString& kind, BytesPtr bytes);

/// Visits a tensor's elements in order, about a megabyte at a time, as they lie in memory. Not for strings.
void forEachChunk(const Tensor& tensor, const Progress& progress,
                  const std::function<void(QByteArrayView)>& visit);

/// The same for a string tensor, one element at a time.
void forEachString(const Tensor& tensor, const Progress& progress,
                   const std::function<void(const QByteArray&)>& visit);

} // namespace netloupe
