#include "io/core/Folder.h"

#include "io/core/FileBytes.h"
#include "model/core/Error.h"

#include <QDirIterator>

namespace netloupe {
namespace {

[[noreturn]] void failAsOutside(const QString& path)
{
    fail(Tr::tr("\"%1\" leads outside the folder, so it is not read."), path);
}

class DiskFolder final : public Folder {
public:
    explicit DiskFolder(const QString& path) : m_root(QDir(path).canonicalPath()) {}

    QStringList files() const override
    {
        QStringList paths;
        const QDir root(m_root);
        for (QDirIterator each(m_root, QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
            paths << root.relativeFilePath(each.next());
        paths.sort();
        return paths;
    }

private:
    BytesPtr findInside(const QString& path) const override
    {
        const QFileInfo file(m_root + '/' + path);
        if (!file.isFile())
            return nullptr;
        if (!file.canonicalFilePath().startsWith(m_root.endsWith('/') ? m_root : m_root + '/'))
            failAsOutside(path);
        return openFile(file.filePath());
    }

    QString m_root;
};

class Subfolder final : public Folder {
public:
    Subfolder(FolderPtr parent, const QString& path) : m_parent(std::move(parent)), m_prefix(path + '/') {}

    QStringList files() const override
    {
        QStringList paths;
        for (const QString& path : m_parent->files()) {
            if (path.startsWith(m_prefix))
                paths << path.mid(m_prefix.size());
        }
        return paths;
    }

private:
    BytesPtr findInside(const QString& path) const override { return m_parent->find(m_prefix + path); }

    FolderPtr m_parent;
    QString m_prefix;
};

} // namespace

BytesPtr Folder::find(const QString& path) const
{
    if (path.startsWith('/') || path.split('/').contains(".."))
        failAsOutside(path);
    return findInside(QDir::cleanPath(path));
}

BytesPtr Folder::open(const QString& path) const
{
    BytesPtr bytes = find(path);
    if (!bytes)
        fail(Tr::tr("The file \"%1\" is missing."), path);
    return bytes;
}

FolderPtr diskFolder(const QString& path)
{
    return std::make_shared<DiskFolder>(path);
}

FolderPtr subfolder(const FolderPtr& parent, const QString& path)
{
    return path.isEmpty() || path == "." ? parent
                                         : std::make_shared<Subfolder>(parent, QDir::cleanPath(path));
}

} // namespace netloupe
