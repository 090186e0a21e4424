#include "io/core/SaveLock.h"

#include "model/core/Scratch.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QThread>

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace netloupe {
namespace {

/// An HDF5 writer drops its lock to let readers in, and is often told to take none. The kernel grants a lease
/// for reading only while nobody has the file open for writing.
bool isHdf5OpenForWriting(int descriptor)
{
    // The lease ends with the descriptor. Until then its signal, which would end the process, is a harmless
    // one.
    std::array<char, 4> head{};
    return ::pread(descriptor, head.data(), head.size(), 0) == 4 &&
           QByteArrayView(head.data(), 4) == "\x89HDF" && ::fcntl(descriptor, F_SETSIG, SIGURG) == 0 &&
           ::fcntl(descriptor, F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
}

} // namespace

SaveLock::SaveLock(const QString& folder)
    : m_descriptor(::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC))
{
    // A save holds it for a few renames. Whoever holds it longer is no save, such as a script's "flock DIR".
    // A scratch folder is locked all its life, and nobody else saves there.
    const QDeadlineTimer patience(isOwnScratchFolder(folder) ? 0 : 3000);
    while (::flock(m_descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK && !patience.hasExpired())
        QThread::msleep(2);
    m_signals = deferSignals();
}

SaveLock::~SaveLock()
{
    if (m_descriptor < 0)
        return;
    ::flock(m_descriptor, LOCK_UN);
    // The new names must be on the disk before the save is reported.
    ::fsync(m_descriptor);
    ::close(m_descriptor);
}

bool isLockedByWriter(const QString& path)
{
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    struct flock range{.l_type = F_RDLCK, .l_whence = SEEK_SET};
    const bool isLocked = (::fcntl(descriptor, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK) ||
                          (::flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK) ||
                          isHdf5OpenForWriting(descriptor);
    ::close(descriptor);
    return isLocked;
}

} // namespace netloupe
