#pragma once

#include "io/core/OutputFile.h"

#include <QDir>

#include <list>

namespace netloupe {

/// Changes to several files of a folder, which take effect together. Failures throw Error.
class FolderUpdate {
public:
    explicit FolderUpdate(const QString& root) : m_root(root) {}

    /// `name` is a path inside the folder.
    void write(const QString& name, const ByteSource& bytes, const Progress& progress);
    void remove(const QString& name) { m_removed << name; }

    /// Whenever the process ends, the folder is all old or all new, provided that its file system can link
    /// files and exchange folders.
    void commitAtOnce(const Progress& progress);
    /// In the order of writing.
    void commitInTurn();

private:
    QDir m_root;
    std::list<OutputFile> m_written;
    QStringList m_removed;
};

} // namespace netloupe
