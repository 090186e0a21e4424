#include "io/core/FolderUpdate.h"

#include "model/core/Error.h"

#include <QTemporaryDir>

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <filesystem>

namespace netloupe {
namespace {

bool renameFile(const QString& from, const QString& to, unsigned flags)
{
    return ::renameat2(AT_FDCWD, QFile::encodeName(from).constData(), AT_FDCWD,
                       QFile::encodeName(to).constData(), flags) == 0;
}

/// Without links and `..`, also where the path's end does not exist yet.
QString resolvedPath(const QString& path)
{
    const QByteArray absolute = QFile::encodeName(QDir::current().absoluteFilePath(path));
    return QDir::cleanPath(
        QFile::decodeName(std::filesystem::weakly_canonical(absolute.constData()).c_str()));
}

bool linkTree(const QString& from, const QString& to)
{
    using enum std::filesystem::copy_options;
    std::error_code error;
    std::filesystem::copy(QFile::encodeName(from).constData(), QFile::encodeName(to).constData(),
                          recursive | create_hard_links | copy_symlinks, error);
    return !error;
}

} // namespace

void FolderUpdate::write(const QString& name, const ByteSource& bytes, const Progress& progress)
{
    const QFileInfo target(m_root.filePath(name));
    if (!resolvedPath(target.filePath()).startsWith(resolvedPath(m_root.path()) + '/'))
        fail(Tr::tr("%1 leads out of the package's folder."), name);
    if (!QDir().mkpath(target.path()))
        failToWrite(Tr::tr("its folder cannot be made"));
    m_written.emplace_back(target.filePath()).write(bytes, progress);
}

void FolderUpdate::commitInTurn()
{
    for (OutputFile& file : m_written)
        file.commit();
    for (const QString& name : m_removed)
        QFile::remove(m_root.filePath(name));
}

// A twin of hard links stands in for the folder while that is changed out of sight. So the folder itself
// comes back, and a shell or a watcher that is in it stays there.
void FolderUpdate::commitAtOnce(const Progress& progress)
{
    const QString root = m_root.canonicalPath();
    const QTemporaryDir scratch(QFileInfo(root).path() + "/.netloupe-XXXXXX");
    const QString aside = scratch.filePath("folder");
    if (!scratch.isValid() || !linkTree(root, aside))
        return commitInTurn();
    const auto pathAside = [&](const QString& path) {
        return aside + QFileInfo(path).canonicalPath().mid(root.size()) + '/';
    };
    std::vector<std::pair<QString, QString>> moves;
    for (OutputFile& file : m_written) {
        file.complete();
        const QString folder = pathAside(file.temporaryPath());
        moves.emplace_back(folder + QFileInfo(file.temporaryPath()).fileName(),
                           folder + QFileInfo(file.target()).fileName());
        QFile::remove(moves.back().first);
    }
    if (!renameFile(root, aside, RENAME_EXCHANGE))
        return commitInTurn();
    std::int64_t done = 0;
    for (const auto& [from, to] : moves) {
        if (!renameFile(from, to, 0))
            failToWrite(qt_error_string(errno));
        progress.report(++done, std::ssize(moves));
    }
    for (const QString& name : m_removed)
        QFile::remove(aside + '/' + name);
    if (!renameFile(root, aside, RENAME_EXCHANGE))
        failToWrite(qt_error_string(errno));
}

} // namespace netloupe
