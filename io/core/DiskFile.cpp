#include "io/core/DiskFile.h"

#include "io/core/FileAccess.h"
#include "model/core/Error.h"
#include "model/core/Scratch.h"
#include "model/system/FileSystem.h"
#include "model/system/ThisProcess.h"

#include <QDir>
#include <QScopeGuard>

#include <cerrno>
#include <fcntl.h>
#include <set>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>
#include <vector>

namespace netloupe {
namespace {

constexpr std::int64_t diskPieceBytes = 1 << 20;

FileStamp stampOfStatus(const struct stat& status)
{
    return {status.st_dev, status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

struct FilesRead {
    std::mutex mutex;
    bool isKept = false;
    std::set<std::pair<std::uint64_t, std::uint64_t>> identities;
};

FilesRead& filesRead()
{
    static FilesRead files;
    return files;
}

/// A copy must leave room for the save that is to follow.
bool hasRoomForCopy(int descriptor, std::int64_t size)
{
    struct statvfs disk{};
    return ::fstatvfs(descriptor, &disk) == 0 &&
           double(disk.f_bavail) * double(disk.f_frsize) > 2.1 * double(size);
}

} // namespace

std::optional<FileStamp> FileStamp::of(const QString& path)
{
    struct stat status{};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return stampOfStatus(status);
}

std::optional<FileStamp> FileStamp::ofOpenFile(int descriptor)
{
    struct stat status{};
    if (::fstat(descriptor, &status) != 0)
        return std::nullopt;
    return stampOfStatus(status);
}

DiskFile::DiskFile(QString path)
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    : m_path(std::move(path)),
      m_descriptor(::open(QFile::encodeName(m_path).constData(), O_RDONLY | O_CLOEXEC | O_NONBLOCK))
{
    if (m_descriptor < 0)
        failWithErrno();
    struct stat status{};
    if (::fstat(m_descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
        ::close(m_descriptor);
        fail(Tr::tr("%1: This is not a regular file."), m_path);
    }
    m_opened = stampOfStatus(status);
    FilesRead& files = filesRead();
    if (const std::lock_guard lock(files.mutex); files.isKept) {
        files.identities.emplace(m_opened.device, m_opened.inode);
        noteAsSource(m_path);
    }
}

DiskFile::~DiskFile()
{
    ::close(m_descriptor);
    if (m_copy >= 0)
        ::close(m_copy);
}

void DiskFile::read(std::int64_t offset, std::span<std::byte> out) const
{
    const int copy = m_copy;
    for (std::int64_t done = 0; done < std::ssize(out);) {
        const ssize_t count =
            ::pread(copy < 0 ? m_descriptor : copy, out.data() + done, out.size() - done, offset + done);
        if (count == 0)
            failAsChanged();
        if (count < 0 && errno != EINTR)
            failWithErrno();
        done += std::max<ssize_t>(count, 0);
    }
    if (copy < 0 && m_copy >= 0)
        return read(offset, out);
    checkReadable(); // Afterwards, so that a change during the read is caught too.
}

ByteSource::View DiskFile::map(std::int64_t offset, std::int64_t size) const
{
    checkReadable();
    if (size == 0)
        return {};
    const std::int64_t lead = offset % ::sysconf(_SC_PAGESIZE);
    const std::size_t length = lead + size;
    void* start = ::mmap(nullptr, length, PROT_READ, MAP_PRIVATE, m_copy < 0 ? m_descriptor : int(m_copy),
                         offset - lead);
    if (start == MAP_FAILED)
        failWithErrno();
    return {{static_cast<const std::byte*>(start) + lead, std::size_t(size)},
            std::shared_ptr<void>(start, [length](void* mapping) { ::munmap(mapping, length); })};
}

void DiskFile::checkReadable() const
{
    if (m_copy >= 0)
        return;
    struct stat status{};
    if (::fstat(m_descriptor, &status) != 0)
        failWithErrno();
    if (const FileStamp now = stampOfStatus(status); now.size != m_opened.size ||
                                                     now.seconds != m_opened.seconds ||
                                                     now.nanoseconds != m_opened.nanoseconds)
        failAsChanged();
}

DiskState DiskFile::state(const Progress& progress)
{
    const std::optional<FileStamp> now = FileStamp::of(m_path);
    if (!now)
        return DiskState::Gone;
    if (now == m_opened)
        return DiskState::Same;
    const std::lock_guard lock(m_mutex);
    if (!m_compared || m_compared->first != now)
        m_compared = {*now, now->size == size() && hasSameBytesOnDisk(progress) ? DiskState::Same
                                                                                : DiskState::Changed};
    return m_compared->second;
}

bool DiskFile::hasSameBytesOnDisk(const Progress& progress) const
try {
    const DiskFile other(m_path);
    std::vector<std::byte> ours;
    std::vector<std::byte> theirs;
    for (std::int64_t done = 0; done < size() && ours == theirs; done += diskPieceBytes) {
        progress.report(done, size());
        ours.resize(std::min(diskPieceBytes, size() - done));
        theirs.resize(ours.size());
        read(done, ours);
        other.read(done, theirs);
    }
    return ours == theirs;
} catch (const Error&) {
    return false;
}

bool DiskFile::takeCopy(const Progress& progress)
{
    // Beside the file first, where some file systems share the blocks instead of copying them.
    for (const QString& folder : {QFileInfo(m_path).absolutePath(), QDir::tempPath()}) {
        const int copy = m_copy < 0 ? openUnnamedFile(folder) : -1;
        if (copy < 0)
            continue;
        auto closeCopy = qScopeGuard([copy] { ::close(copy); });
        if (int none = -1; copyInto(copy, progress) && m_copy.compare_exchange_strong(none, copy))
            closeCopy.dismiss();
    }
    return m_copy >= 0;
}

bool DiskFile::copyInto(int copy, const Progress& progress) const
{
    if (cloneBlocks(m_descriptor, copy)) {
        checkReadable();
        return true;
    }
    if (!hasRoomForCopy(copy, size()))
        return false;
    std::vector<std::byte> piece;
    for (std::int64_t done = 0; done < size(); done += diskPieceBytes) {
        progress.report(done, size());
        piece.resize(std::min(diskPieceBytes, size() - done));
        read(done, piece);
        if (::pwrite(copy, piece.data(), piece.size(), done) != std::ssize(piece))
            return false;
    }
    return true;
}

void DiskFile::failAsChanged() const
{
    fail(Tr::tr("%1: The file has changed since it was opened. Reload it."), m_path);
}

void DiskFile::failWithErrno() const
{
    if (errno == EMFILE)
        fail(Tr::tr("%1: No more than %2 files can be open at once. Take fewer at a time, or raise the limit "
                    "with \"ulimit -n\"."),
             m_path, openFileLimit());
    fail("%1: %2.", m_path, qt_error_string(errno));
}

int openUnnamedFile(const QString& folder)
{
    QByteArray path = QFile::encodeName(folder + "/.netloupe-XXXXXX");
    const auto deferred = deferSignals();
    const int descriptor = ::mkostemp(path.data(), O_CLOEXEC);
    if (descriptor >= 0)
        ::unlink(path.constData());
    return descriptor;
}

void rememberFilesRead(bool remembers)
{
    const std::lock_guard lock(filesRead().mutex);
    filesRead().isKept = remembers;
}

bool wasOpenedForReading(const QString& path)
{
    const std::optional<FileStamp> stamp = FileStamp::of(path);
    const std::lock_guard lock(filesRead().mutex);
    return stamp && filesRead().identities.contains({stamp->device, stamp->inode});
}

void allowManyOpenFiles()
{
    raiseOpenFileLimit();
}

} // namespace netloupe
