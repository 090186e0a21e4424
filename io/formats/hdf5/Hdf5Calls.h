#pragma once

#include "io/worker/WorkerFile.h"
#include "model/edit/EntryChanges.h"

// What the HDF5 library is asked to do in the worker. Paths start with a slash, and name the objects of
// Damage.
namespace netloupe {

/// What is said of an object that the library does not survive.
QString fatalHdf5Damage();

/// False for what only damage can have put in a group: such a name would lead to another object.
bool isHdf5LinkName(const QByteArray& name);
QByteArray hdf5PathIn(const QByteArray& group, const QByteArray& name);
/// Empty for a name that is damaged.
QByteArrayList hdf5PathsIn(const QByteArray& group, QByteArrayList names);

/// The addresses of the groups on the way to an object. Only in a damaged file do they repeat.
using Hdf5Ancestors = std::vector<std::uint64_t>;

/// An object, or a field of a compound dataset.
struct Hdf5Object {
    /// Of a field.
    QString name;
    // As in Entry.
    QString kind;
    Attributes attributes;
    QString unreadable;

    /// Set for a group that is expanded here.
    std::optional<std::uint64_t> groupAddress;
    bool isDataset = false;
    std::vector<Hdf5Object> fields;
    /// Unknown where there are no values to read.
    ElementType type = ElementType::Unknown;
    Shape shape;
    /// Where the file holds the values just as memory does: in one piece, or in what LocateHdf5Chunks gives.
    std::optional<std::int64_t> plainOffset;
    bool hasPlainChunks = false;

    auto wireFields()
    {
        return std::tie(name, kind, attributes, unreadable, groupAddress, isDataset, fields, type, shape,
                        plainOffset, hasPlainChunks);
    }
};

struct DescribeHdf5Objects {
    static constexpr const char* name = "hdf5/describe";
    using Reply = std::vector<Hdf5Object>;
    /// The most that are asked for at once, and so the most that a crash has described again.
    static constexpr qsizetype batchSize = 256;

    LentFile file;
    QByteArrayList paths;
    Hdf5Ancestors ancestors;

    auto wireFields() { return std::tie(file, paths, ancestors); }
};

struct ListHdf5Group {
    static constexpr const char* name = "hdf5/list";
    /// The names, with numbers in numeric order; and if they are wanted and few, their objects.
    using Reply = std::pair<QByteArrayList, std::vector<Hdf5Object>>;

    LentFile file;
    QByteArray path;
    /// Set if the objects are wanted.
    std::optional<Hdf5Ancestors> ancestors;

    auto wireFields() { return std::tie(file, path, ancestors); }
};

struct Hdf5Values {
    LentFile file;
    QByteArray path;
    /// The member at each level of nested records.
    std::vector<unsigned> fields;

    auto wireFields() { return std::tie(file, path, fields); }
};

// These three are as in TensorSource.

struct ReadHdf5Numbers {
    static constexpr const char* name = "hdf5/numbers";
    using Reply = std::vector<std::byte>;

    Hdf5Values values;
    std::int64_t first = 0;
    std::int64_t count = 0;

    auto wireFields() { return std::tie(values, first, count); }
};

struct ReadHdf5Strings {
    static constexpr const char* name = "hdf5/strings";
    using Reply = std::vector<QByteArray>;

    Hdf5Values values;
    std::int64_t first = 0;
    std::int64_t count = 0;

    auto wireFields() { return std::tie(values, first, count); }
};

struct ReadHdf5Slice {
    static constexpr const char* name = "hdf5/slice";
    using Reply = std::vector<std::byte>;

    Hdf5Values values;
    Shape shape;
    Slice slice;

    auto wireFields() { return std::tie(values, shape, slice); }
};

struct LocateHdf5Chunks {
    static constexpr const char* name = "hdf5/chunks";
    /// The offsets and sizes of the values' pieces in the file, in order; empty if some were never written.
    using Reply = std::vector<std::pair<std::int64_t, std::int64_t>>;

    Hdf5Values values;

    auto wireFields() { return std::tie(values); }
};

inline auto wireFields(EntryChanges::Step& v)
{
    return std::tie(v.kind, v.key, v.entry, v.replaced, v.newKey, v.attribute, v.isCompressed, v.members);
}

/// The key that an object has after the steps, or had before them.
QString keyAfterMoves(std::span<const EntryChanges::Step> steps, QString key);
QString keyBeforeMoves(std::span<const EntryChanges::Step> steps, QString key);

/// What only the old file can tell of the losses of a save.
struct FindHdf5Losses {
    static constexpr const char* name = "hdf5/losses";
    using Reply = QStringList;

    LentFile old;
    std::vector<EntryChanges::Step> steps;

    auto wireFields() { return std::tie(old, steps); }
};

struct SaveHdf5Edits {
    static constexpr const char* name = "hdf5/save";
    using Reply = std::tuple<>;

    /// Unset for a new file.
    std::optional<LentFile> old;
    std::vector<EntryChanges::Step> steps;
    /// The name and the key of each entry at the old file's top.
    std::vector<std::pair<QString, QString>> topEntries;
    /// Of a file that exists, in a scratch folder.
    QString outputPath;

    auto wireFields() { return std::tie(old, steps, topEntries, outputPath); }
};

struct WriteHdf5Entries {
    static constexpr const char* name = "hdf5/write";
    /// The attributes that are left out.
    using Reply = QStringList;

    // As in WriteRequest and its options.
    Entries entries;
    bool byPosition = false;
    Attributes attributes;
    Entries groups;
    std::vector<LentFile> sources;

    QString outputPath;

    auto wireFields() { return std::tie(entries, byPosition, attributes, groups, sources, outputPath); }
};

} // namespace netloupe
