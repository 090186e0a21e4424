#include "io/core/FolderUpdate.h"

#include "io/core/SaveLock.h"
#include "model/core/Error.h"
#include "model/system/FileSystem.h"

#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace netloupe {
namespace {

bool renameFile(const QString& from, const QString& to)
{
    return std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0;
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

QString nearestExistingFolder(QString path)
{
    while (!QFileInfo::exists(path))
        path = QFileInfo(path).path();
    return path;
}

} // namespace

FolderUpdate::FolderUpdate(SaveTarget root, QString leader)
    : m_target(std::move(root)), m_root(resolvedPath(m_target.path)), m_leader(std::move(leader)),
      m_scratch(std::make_shared<ScratchFolder>(nearestExistingFolder(m_root.path())))
{
}

OutputFile& FolderUpdate::write(const QString& name, const ByteSource& bytes, const Progress& progress,
                                const QString& original)
{
    const QString path = fileToReplace(m_root.filePath(name));
    checkIsInside(name, QFileInfo(path).path());
    OutputFile& file = *m_written.emplace(
        name == m_leader ? m_written.end() : m_written.begin(),
        SaveTarget{.path = path, .sources = m_target.sources, .original = original}, m_scratch);
    file.write(bytes, progress);
    return file;
}

void FolderUpdate::checkIsInside(const QString& name, const QString& folder) const
{
    if (m_root.relativeFilePath(resolvedPath(folder)).section('/', 0, 0) == "..")
        fail(Tr::tr("%1 leads out of the folder."), name);
}

void FolderUpdate::complete()
{
    for (OutputFile& file : m_written)
        file.complete(m_root.filePath(m_leader));
}

void FolderUpdate::checkAndMakeFolders()
{
    for (const OutputFile& file : m_written)
        file.checkTarget();
    if (m_target.checkUnchanged)
        m_target.checkUnchanged();
    for (const OutputFile& file : m_written) {
        if (!QDir().mkpath(QFileInfo(file.target()).path()))
            failToWrite(Tr::tr("its folder cannot be made"));
    }
    makeStructure();
}

void FolderUpdate::makeStructure() const
{
    const auto makeFolder = [&](const QString& name, const QString& path) {
        checkIsInside(name, path);
        if (!QDir().mkpath(path))
            failToWrite(Tr::tr("its folder cannot be made"));
    };
    for (const QString& name : m_structure.emptyFolders)
        makeFolder(name, m_root.filePath(name));
    for (const auto& [name, real] : m_structure.links) {
        const QFileInfo link(m_root.filePath(name));
        if (link.exists() || link.isSymbolicLink())
            continue;
        makeFolder(name, link.path());
        QFile target(QDir::isAbsolutePath(real)
                         ? real
                         : QDir::cleanPath(link.dir().relativeFilePath(m_root.filePath(real))));
        checkWritten(target.link(link.filePath()), target);
    }
}

void FolderUpdate::replaceInTurn()
{
    for (OutputFile& file : m_written)
        file.replaceTarget();
    for (const QString& name : m_removed)
        QFile::remove(m_root.filePath(name));
}

void FolderUpdate::commitInTurn(const std::function<void()>& afterwards)
{
    complete();
    const SaveLock lock(nearestExistingFolder(m_root.path()));
    checkAndMakeFolders();
    replaceInTurn();
    if (afterwards)
        afterwards();
}

void FolderUpdate::commitAtOnce(const Progress& progress)
{
    complete();
    // The folder above, since this one is out of its place for a moment.
    const SaveLock lock(QFileInfo(m_root.path()).path());
    checkAndMakeFolders();
    if (!replaceOutOfSight(progress))
        replaceInTurn();
}

// A twin of hard links stands in for the folder while that is changed out of sight. So the folder itself
// comes back, and a shell or a watcher that is in it stays there.
bool FolderUpdate::replaceOutOfSight(const Progress& progress)
{
    const QString root = m_root.path();
    std::optional<ScratchFolder> beside;
    try {
        beside.emplace(QFileInfo(root).path());
    } catch (const Error&) {
        return false;
    }
    const QString aside = beside->filePath("folder");
    if (!linkTree(root, aside) || !exchangePaths(root, aside))
        return false;
    const auto pathAside = [&](const QString& path) { return aside + path.mid(root.size()); };
    std::int64_t done = 0;
    for (const OutputFile& file : m_written) {
        if (!renameFile(pathAside(file.temporaryPath()), pathAside(file.target())))
            failToWrite(qt_error_string(errno));
        progress.report(++done, std::ssize(m_written));
    }
    for (const QString& name : m_removed)
        QFile::remove(aside + '/' + name);
    if (!exchangePaths(root, aside))
        failToWrite(qt_error_string(errno));
    return true;
}

} // namespace netloupe
