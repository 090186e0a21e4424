#include "io/core/SaveLock.h"

#include "model/core/Scratch.h"
#include "model/system/FileSystem.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QThread>

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace netloupe {
namespace {

/// An HDF5 writer drops its lock to let readers in, and is often told to take none.
bool isHdf5OpenForWriting(int descriptor)
{
    std::array<char, 4> head{};
    return ::pread(descriptor, head.data(), head.size(), 0) == 4 &&
           QByteArrayView(head.data(), 4) == "\x89HDF" && isOpenForWriting(descriptor);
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
    flushToDisk(m_descriptor);
    ::close(m_descriptor);
}

bool isLockedByWriter(const QString& path)
{
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    const bool isLocked = hasLockedRange(descriptor) ||
                          (::flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK) ||
                          isHdf5OpenForWriting(descriptor);
    ::close(descriptor);
    return isLocked;
}

} // namespace netloupe
