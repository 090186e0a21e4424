#pragma once

#include "io/Formats.h"
#include "io/core/Folder.h"
#include "model/document/Keys.h"

// What a format gives the registry, and what it gets from it.
namespace netloupe {

class OutputFile;
struct Revision;
struct SaveTarget;

struct ReadRequest {
    /// Null for a folder.
    BytesPtr bytes;
    /// The file's own name, without folders.
    QString fileName;
    /// The files beside it, or those of a folder; null for a blob.
    FolderPtr folder;
    Progress progress;
    /// Set for a folder.
    QString folderPath;

    /// What all probes of one file share, so that each is read once.
    mutable QByteArray knownHead;
    mutable FolderPtr knownMembers;

    /// Up to `count` bytes from the start.
    QByteArray head(std::int64_t count) const;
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
    /// Those that it holds although it describes nothing in general, as `KEY/NAME`.
    QStringList keptAttributes;

    /// Visits the entries with their share of the progress, and names the entry in any Error.
    void forEachEntry(const std::function<void(const Entry&, const Progress&)>& visit) const;
};

/// How well a file or folder fits a format. The best match reads it.
enum class Match : std::uint8_t {
    None,
    /// Only its wrapping fits, which other formats use too: any zip archive, any HDF5 file, any folder.
    Wrapping,
    Sure,
};

template <bool (*test)(const ReadRequest&), Match match = Match::Sure>
Match matchIf(const ReadRequest& request)
{
    return test(request) ? match : Match::None;
}

struct FolderMatch {
    Match match = Match::None;
    QString root;
};

/// A line of the registry. Only `format` and `read` are needed; all failures throw Error.
struct FileFormat {
    Format format;

    /// Null when the content has no mark of its own.
    Match (*probe)(const ReadRequest&) = nullptr;
    /// Gives the folder that a path on disk stands for. Null for formats that are always files.
    FolderMatch (*probeFolder)(const QString& path) = nullptr;
    /// Sets the document's content. Its format is this one, unless the reader finds a closer one.
    void (*read)(const ReadRequest&, Document&) = nullptr;

    /// Writes a new file of tensors.
    void (*write)(WriteRequest&) = nullptr;
    /// What such a file can say besides values. Each includes the one before.
    enum class Describes : std::uint8_t { Nothing, TheFile, Everything };
    Describes describes = Describes::Nothing;

    /// What the old file holds that one at `path` would not. Each completes "Saving would lose...".
    QStringList (*losses)(const Revision&, const QString& path) = nullptr;
    /// Gives what the user should know afterwards. Without it, a file can be copied but not edited.
    QStringList (*save)(const Revision&, const SaveTarget&, const Progress&) = nullptr;
    /// Extensions of other formats that a save can turn it into.
    QStringList convertsTo;

    bool holdsOneTensor() const { return !format.is(Format::Container); }
};

/// Says that this many bytes follow the last values.
QString unreadEndText(std::int64_t bytes);

EntryPtr blobEntry(const QString& key, const QString& kind, BytesPtr bytes);

/// Adds the tensor that `read` gives. If that throws Error, the entry and a problem say why.
void addTensorEntry(Document& document, Entry entry, const std::function<Tensor()>& read);

/// Visits a tensor's elements in order, about a megabyte at a time, as they lie in memory. Not for strings.
void forEachChunk(const Tensor& tensor, const Progress& progress,
                  const std::function<void(QByteArrayView)>& visit);

/// The same for a string tensor, one element at a time.
void forEachString(const Tensor& tensor, const Progress& progress,
                   const std::function<void(const QByteArray&)>& visit);

} // namespace netloupe
