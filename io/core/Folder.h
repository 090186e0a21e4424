#pragma once

#include "model/core/Bytes.h"

#include <QStringList>
#include <map>

namespace netloupe {

/// What a folder holds besides the content of files.
struct FolderStructure {
    QStringList emptyFolders;
    /// By path: where each symbolic link leads in the end, from the root, or as an absolute path if that is
    /// outside.
    std::map<QString, QString> links;
};

/// Files that a file may refer to: a folder on disk or in an archive. Nothing outside it can be reached.
class Folder {
public:
    virtual ~Folder() = default;

    /// Null if there is no such file. Throws Error if `path` leads out of the folder.
    BytesPtr find(const QString& path) const;
    /// As find, but a missing file is an Error too.
    BytesPtr open(const QString& path) const;
    /// The paths of all files at any depth, sorted.
    virtual QStringList files() const = 0;
    virtual FolderStructure structure() const { return {}; }

protected:
    /// `path` is relative, clean, and free of `..`.
    virtual BytesPtr findInside(const QString& path) const = 0;
};

using FolderPtr = std::shared_ptr<const Folder>;

class OpenedFiles;

FolderPtr diskFolder(const QString& path, std::shared_ptr<OpenedFiles> opened = {});

/// The folder of the file at `path`. If that is a link, the folder of the file behind it counts too: links
/// may lead there, as in Hugging Face's cache, and what is not beside the link is looked for there.
FolderPtr folderAround(const QString& path, std::shared_ptr<OpenedFiles> opened);

/// The part of `parent` below the relative `path`, which may be empty or `.` for all of it.
FolderPtr subfolder(const FolderPtr& parent, const QString& path);

} // namespace netloupe
