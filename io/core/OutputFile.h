#pragma once

#include "model/core/Bytes.h"
#include "model/core/Progress.h"

#include <QTemporaryFile>

namespace netloupe {

/// A temporary file that takes the place of its target on commit(), and otherwise vanishes. Unlike
/// QSaveFile, it can be handed by name to a library that writes it itself. Failures throw Error.
class OutputFile {
public:
    explicit OutputFile(const QString& target);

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
    QString folder() const;

    const QString& target() const { return m_target; }

    /// Makes the temporary file ready to be renamed: on the disk, and with the target's permissions.
    void complete();
    /// Completes and renames it.
    void commit();

private:
    QString m_target;
    QTemporaryFile m_file;
};

/// Visits the bytes in order, a megabyte at a time.
void forEachPiece(const ByteSource& bytes, const Progress& progress,
                  const std::function<void(QByteArrayView)>& visit);

[[noreturn]] void failToWrite(const QString& reason);
/// Throws an Error with the file's own reason unless `succeeded`.
void checkWritten(bool succeeded, const QFileDevice& file);

} // namespace netloupe
