#include "io/core/Folder.h"

#include "io/core/FileBytes.h"
#include "model/core/Error.h"

#include <QDir>
#include <QRegularExpression>

namespace netloupe {
namespace {

[[noreturn]] void failAsOutside(const QString& path)
{
    fail(Tr::tr("\"%1\" leads outside the folder, so it is not read."), path);
}

class DiskFolder final : public Folder {
public:
    /// The first of `roots` is the folder itself.
    DiskFolder(QStringList roots, std::shared_ptr<OpenedFiles> opened)
        : m_roots(std::move(roots)), m_opened(opened ? std::move(opened) : std::make_shared<OpenedFiles>())
    {
    }

    QStringList files() const override
    {
        QStringList paths;
        walk([&](const QString& path, const QFileInfo& each) {
            if (each.isFile())
                paths << path;
        });
        paths.sort();
        return paths;
    }

    FolderStructure structure() const override
    {
        FolderStructure found;
        walk([&](const QString& path, const QFileInfo& each) {
            if (each.isSymbolicLink()) {
                const QString real = each.exists() ? each.canonicalFilePath() : each.symLinkTarget();
                const QString inside = QDir(m_roots[0]).relativeFilePath(real);
                found.links[path] = inside.section('/', 0, 0) == ".." ? real : inside;
            } else if (each.isDir() && QDir(each.filePath()).isEmpty(allKinds)) {
                found.emptyFolders << path;
            }
        });
        found.emptyFolders.sort();
        return found;
    }

private:
    static constexpr QDir::Filters allKinds =
        QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

    /// Links to folders are visited, but not entered.
    void walk(const std::function<void(const QString& path, const QFileInfo&)>& visit) const
    {
        // A repository holds every old version, and is no part of what lies in it.
        static const QRegularExpression foreign(R"(^\.(git|hg|svn|netloupe-scratch-.*)$)");
        const QDir root(m_roots[0]);
        for (QStringList pending{root.path()}; !pending.isEmpty();) {
            for (const QFileInfo& each : QDir(pending.takeLast()).entryInfoList(allKinds, QDir::NoSort)) {
                if (each.isDir() ? each.fileName().contains(foreign) : each.fileName() == ".git")
                    continue;
                visit(root.relativeFilePath(each.filePath()), each);
                if (each.isDir() && !each.isSymbolicLink())
                    pending << each.filePath();
            }
        }
    }

    BytesPtr findInside(const QString& path) const override
    {
        for (const QString& root : m_roots) {
            const QFileInfo file(root + '/' + path);
            if (BytesPtr known = m_opened->find(file.filePath()))
                return known;
            if (!file.isFile())
                continue;
            const auto holdsFile = [real = file.canonicalFilePath()](const QString& folder) {
                return real.startsWith(folder.endsWith('/') ? folder : folder + '/');
            };
            if (std::ranges::none_of(m_roots, holdsFile))
                failAsOutside(path);
            return m_opened->open(file.filePath());
        }
        return nullptr;
    }

    QStringList m_roots;
    std::shared_ptr<OpenedFiles> m_opened;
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

FolderPtr diskFolder(const QString& path, std::shared_ptr<OpenedFiles> opened)
{
    return std::make_shared<DiskFolder>(QStringList{QDir(path).canonicalPath()}, std::move(opened));
}

FolderPtr folderAround(const QString& path, std::shared_ptr<OpenedFiles> opened)
{
    const QFileInfo file(path);
    QStringList roots{file.dir().canonicalPath()};
    if (file.isSymbolicLink())
        roots << file.canonicalPath();
    return std::make_shared<DiskFolder>(std::move(roots), std::move(opened));
}

FolderPtr subfolder(const FolderPtr& parent, const QString& path)
{
    return path.isEmpty() || path == "." ? parent
                                         : std::make_shared<Subfolder>(parent, QDir::cleanPath(path));
}

} // namespace netloupe
