#pragma once

#include "model/core/Bytes.h"
#include "model/document/SourceFiles.h"

#include <atomic>
#include <mutex>
#include <optional>

namespace netloupe {

/// What tells one version of a file from the next without reading it.
struct FileStamp {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    std::int64_t seconds = 0;
    std::int64_t nanoseconds = 0;

    bool operator==(const FileStamp&) const = default;

    /// Of what the path leads to; nothing if that is missing.
    static std::optional<FileStamp> of(const QString& path);
    static std::optional<FileStamp> ofOpenFile(int descriptor);
};

/// One version of a regular file. Reading throws Error once another program has changed the file in place,
/// unless a copy was taken; a file that was replaced or deleted stays readable as it was.
class DiskFile {
public:
    explicit DiskFile(QString path);
    ~DiskFile();
    Q_DISABLE_COPY_MOVE(DiskFile)

    const QString& path() const { return m_path; }
    std::int64_t size() const { return m_opened.size; }
    void read(std::int64_t offset, std::span<std::byte> out) const;
    ByteSource::View map(std::int64_t offset, std::int64_t size) const;

    // As in SourceFiles.
    bool isUntouched() const { return FileStamp::of(m_path) == m_opened; }
    DiskState state(const Progress& progress);
    void checkReadable() const;
    bool takeCopy(const Progress& progress);

private:
    bool copyInto(int copy, const Progress& progress) const;
    bool hasSameBytesOnDisk(const Progress& progress) const;
    [[noreturn]] void failAsChanged() const;
    [[noreturn]] void failWithErrno() const;

    QString m_path;
    int m_descriptor;
    FileStamp m_opened;
    std::atomic<int> m_copy = -1;
    std::mutex m_mutex;
    /// The last other version on disk whose bytes were compared, and what came of it.
    std::optional<std::pair<FileStamp, DiskState>> m_compared;
};

/// A file in `folder` that has no name, and so is gone when its descriptor is closed. Negative on failure.
int openUnnamedFile(const QString& folder);

/// From now on, wasOpenedForReading() knows each file that this process opens, and each is noted as a source.
void rememberFilesRead(bool remembers = true);
bool wasOpenedForReading(const QString& path);

/// Open files stay open, and the usual soft limit of 1,024 is fewer than users bring.
void allowManyOpenFiles();

} // namespace netloupe
