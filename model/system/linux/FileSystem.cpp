#include "model/system/FileSystem.h"

#include <QFile>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <linux/fs.h>
#include <linux/limits.h>
#include <sys/ioctl.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace netloupe {
namespace {

constexpr const char* accessListAttribute = "system.posix_acl_access";
constexpr const char* noteAttributePrefix = "user.netloupe.";

QByteArray attributeOfNote(const char* name)
{
    return QByteArray(noteAttributePrefix) + name;
}

} // namespace

bool exchangePaths(const QString& first, const QString& second)
{
    return ::renameat2(AT_FDCWD, QFile::encodeName(first).constData(), AT_FDCWD,
                       QFile::encodeName(second).constData(), RENAME_EXCHANGE) == 0;
}

bool cloneBlocks(int from, int to)
{
    return ::ioctl(to, FICLONE, from) == 0;
}

bool flushToDisk(int descriptor)
{
    return ::fsync(descriptor) == 0;
}

bool hasLockedRange(int descriptor)
{
    struct flock range{.l_type = F_RDLCK, .l_whence = SEEK_SET};
    return ::fcntl(descriptor, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

bool isOpenForWriting(int descriptor)
{
    // The kernel grants a lease for reading only while nobody has the file open for writing. The lease ends
    // with the descriptor. Until then its signal, which would end the process, is a harmless one.
    return ::fcntl(descriptor, F_SETSIG, SIGURG) == 0 && ::fcntl(descriptor, F_SETLEASE, F_RDLCK) != 0 &&
           errno == EAGAIN;
}

void copyExtendedAttributes(const QString& from, int descriptor)
{
    const QByteArray path = QFile::encodeName(from);
    // The folder may have handed down a list that the old file did not have.
    ::fremovexattr(descriptor, accessListAttribute);
    QByteArray names(XATTR_LIST_MAX, Qt::Uninitialized);
    names.resize(std::max<ssize_t>(::listxattr(path.constData(), names.data(), names.size()), 0));
    QByteArray value(XATTR_SIZE_MAX, Qt::Uninitialized);
    for (const QByteArray& name : names.split('\0')) {
        if (name == "security.capability" || name == "security.ima" || name == "security.evm" ||
            name.startsWith(noteAttributePrefix))
            continue;
        if (const ssize_t size = ::getxattr(path.constData(), name.constData(), value.data(), value.size());
            size >= 0)
            ::fsetxattr(descriptor, name.constData(), value.constData(), size, 0);
    }
}

void setFileNote(int descriptor, const char* name, const QByteArray& text)
{
    ::fsetxattr(descriptor, attributeOfNote(name).constData(), text.constData(), text.size(), 0);
}

QByteArray fileNote(const QString& path, const char* name)
{
    QByteArray text(4096, Qt::Uninitialized);
    const ssize_t size = ::lgetxattr(QFile::encodeName(path).constData(), attributeOfNote(name).constData(),
                                     text.data(), text.size());
    return text.first(std::max<ssize_t>(size, 0));
}

} // namespace netloupe
