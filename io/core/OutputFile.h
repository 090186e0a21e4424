#pragma once

#include "io/core/DiskFile.h"
#include "model/core/Scratch.h"

#include <QTemporaryFile>

namespace netloupe {

/// Where a save goes, and what it must look out for.
struct SaveTarget {
    QString path;
    /// A new file is no more readable than these, which its content comes from, nor than privateSources().
    QStringList sources;
    /// Runs just before anything is replaced, while other saves wait, and throws Error to prevent that.
    std::function<void()> checkUnchanged;
    /// The file that it is a plain copy of, if any. A new one can be run if that can.
    QString original;
};

/// A temporary file that takes the place of its target on commit(), and otherwise vanishes. It keeps the
/// target's access rights, and gives up if another program changes or locks the target meanwhile. Unlike
/// QSaveFile, it can be handed by name to a library that writes it itself. Failures throw Error.
class OutputFile {
public:
    explicit OutputFile(const QString& path) : OutputFile(SaveTarget{path}) {}
    /// Files that are saved together share a `scratch` folder, and their own need not exist yet.
    explicit OutputFile(SaveTarget target, std::shared_ptr<ScratchFolder> scratch = {});

    void write(QByteArrayView bytes);
    void write(const ByteSource& bytes, const Progress& progress = {});
    /// Overwrites earlier bytes, and leaves the position at the end.
    void patch(std::int64_t offset, QByteArrayView bytes);
    std::int64_t position() const { return m_file.pos(); }

    /// Makes all that is written visible through descriptor(), and gives its size.
    std::int64_t flush();
    int descriptor() const { return m_file.handle(); }
    QString temporaryPath() const { return m_file.fileName(); }
    /// Where to put scratch files: the system's temporary folder may be small, or in memory.
    const QString& scratchFolder() const { return m_scratch->path(); }

    /// As fileToReplace() gives it.
    const QString& target() const { return m_target.path; }

    void commit();

    // The steps of commit(), for files that are saved together. The last two need a SaveLock.

    /// Puts the bytes on the disk. A new file gets the access rights of `sibling`, if that exists.
    void complete(const QString& sibling = {});
    void checkTarget() const;
    void replaceTarget();

private:
    SaveTarget m_target;
    std::optional<FileStamp> m_targetAtStart;
    std::shared_ptr<ScratchFolder> m_scratch;
    QTemporaryFile m_file;
};

void saveBytes(const SaveTarget& target, const ByteSource& bytes, const Progress& progress);

/// The absolute path of the file that saving to `path` replaces. A symbolic link stays, and the file behind
/// it changes; but in a cache that names files by their content, and shares them, the link gives way.
QString fileToReplace(const QString& path);

/// Throws Error unless a file can be put at `path`. After rememberFilesRead(), none of those can.
void checkReplaceable(const QString& path);

/// Visits the bytes in order, a megabyte at a time.
void forEachPiece(const ByteSource& bytes, const Progress& progress,
                  const std::function<void(QByteArrayView)>& visit);

[[noreturn]] void failToWrite(const QString& reason);
/// Throws an Error with the file's own reason unless `succeeded`.
void checkWritten(bool succeeded, const QFileDevice& file);

} // namespace netloupe
