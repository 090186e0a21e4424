#pragma once

#include "io/core/Folder.h"
#include "io/core/OutputFile.h"

#include <QDir>

#include <list>

namespace netloupe {

/// Changes to several files of a folder, which take effect together. Until then nothing shows in it, not
/// even the folder itself. Failures throw Error.
class FolderUpdate {
public:
    /// New files get the access rights of the one named `leader`, which is put in place last.
    FolderUpdate(SaveTarget root, QString leader);

    /// `name` is a path inside the folder. `original` is the file that it is a copy of, if any.
    OutputFile& write(const QString& name, const ByteSource& bytes, const Progress& progress,
                      const QString& original = {});
    /// These are made first, and only where nothing is in their place.
    void addStructure(FolderStructure structure) { m_structure = std::move(structure); }
    void remove(const QString& name) { m_removed << name; }

    /// Whenever the process ends, the folder is all old or all new, provided that its file system can link
    /// files and exchange folders.
    void commitAtOnce(const Progress& progress);
    /// One file after another. `afterwards` runs while other saves still wait.
    void commitInTurn(const std::function<void()>& afterwards = {});

private:
    void checkIsInside(const QString& name, const QString& folder) const;
    void complete();
    void checkAndMakeFolders();
    void makeStructure() const;
    void replaceInTurn();
    bool replaceOutOfSight(const Progress& progress);

    SaveTarget m_target;
    QDir m_root;
    QString m_leader;
    std::shared_ptr<ScratchFolder> m_scratch;
    std::list<OutputFile> m_written;
    QStringList m_removed;
    FolderStructure m_structure;
};

} // namespace netloupe
