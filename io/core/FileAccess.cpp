#include "io/core/FileAccess.h"

#include "model/system/FileSystem.h"

#include <QFileInfo>
#include <QSet>

#include <fcntl.h>
#include <mutex>
#include <sys/stat.h>
#include <unistd.h>

namespace netloupe {
namespace {

struct PrivateSources {
    std::mutex mutex;
    QSet<QString> paths;
};

PrivateSources& notedSources()
{
    static PrivateSources sources;
    return sources;
}

} // namespace

void copyFileAccess(const QString& model, int descriptor)
{
    struct stat old{};
    if (::stat(QFile::encodeName(model).constData(), &old) != 0)
        return;
    copyExtendedAttributes(model, descriptor);
    const bool keepsGroup =
        ::fchown(descriptor, old.st_uid, old.st_gid) == 0 || ::fchown(descriptor, uid_t(-1), old.st_gid) == 0;
    const mode_t asOthers = (old.st_mode & S_IRWXO) << 3;
    ::fchmod(descriptor, old.st_mode & (keepsGroup ? ACCESSPERMS : S_IRWXU | asOthers | S_IRWXO));
}

void narrowFileAccess(const QStringList& sources, int descriptor)
{
    struct stat own{};
    if (::fstat(descriptor, &own) != 0)
        return;
    mode_t allowed = ACCESSPERMS;
    for (const QString& path : sources) {
        struct stat source{};
        if (::stat(QFile::encodeName(path).constData(), &source) != 0 || (source.st_mode & S_IROTH) != 0)
            continue;
        const bool isForSameGroup = (source.st_mode & S_IRGRP) != 0 && source.st_gid == own.st_gid;
        allowed &= isForSameGroup ? S_IRWXU | S_IRWXG : S_IRWXU;
    }
    if ((own.st_mode & ACCESSPERMS & ~allowed) != 0)
        ::fchmod(descriptor, own.st_mode & allowed);
}

void noteAsSource(const QString& path)
{
    // Our own temporary files are private whatever they hold.
    const QFileInfo file(path);
    if (file.permission(QFile::ReadOther) || path.contains("/.netloupe-scratch-"))
        return;
    const std::lock_guard lock(notedSources().mutex);
    notedSources().paths << file.absoluteFilePath();
}

QStringList privateSources()
{
    const std::lock_guard lock(notedSources().mutex);
    return notedSources().paths.values();
}

void allowRunning(int descriptor)
{
    if (struct stat own{}; ::fstat(descriptor, &own) == 0)
        ::fchmod(descriptor,
                 (own.st_mode & ACCESSPERMS) | (own.st_mode & (S_IRUSR | S_IRGRP | S_IROTH)) >> 2);
}

void giveNewFileAccess(const QString& unusedPath, int descriptor)
{
    // Asking umask() would change it for other threads meanwhile.
    const int probe = ::open(QFile::encodeName(unusedPath).constData(), O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (probe < 0)
        return;
    if (struct stat status{}; ::fstat(probe, &status) == 0)
        ::fchmod(descriptor, status.st_mode & ACCESSPERMS);
    ::close(probe);
    QFile::remove(unusedPath);
}

} // namespace netloupe
