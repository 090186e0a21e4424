#include "io/formats/image/Images.h"

#include "io/core/FileBytes.h"
#include "io/formats/image/PictureFile.h"
#include "model/core/Error.h"
#include "model/tensor/NamedFeed.h"

#include <QDir>

namespace netloupe {
namespace {

QStringList naturallySortedNames(const QDir& folder, QDir::Filters kinds)
{
    std::vector<std::pair<QString, QString>> found;
    for (const QString& name : folder.entryList(kinds | QDir::NoDotAndDotDot, QDir::NoSort))
        found.emplace_back(naturalSortKey(name), name);
    std::ranges::sort(found);
    QStringList names;
    for (const auto& [key, name] : found)
        names << name;
    return names;
}

/// Paths from the folder that was opened. Hidden files are no part of it.
struct FolderContent {
    QStringList pictures;
    QStringList others;
    QStringList folders;

    void add(const QDir& root, const QString& prefix)
    {
        static const QStringList extensions = imageFormat().format.extensions;
        const QDir folder(root.filePath(prefix));
        // System takes in broken links, which are worth a word too.
        for (const QString& name : naturallySortedNames(folder, QDir::Files | QDir::System)) {
            if (name == "Thumbs.db" || name == "desktop.ini")
                continue;
            const bool isPicture = extensions.contains(QFileInfo(name).suffix().toLower()) ||
                                   startsAsPicture(folder.filePath(name));
            (isPicture ? pictures : others) << prefix + name;
        }
        for (const QString& name : naturallySortedNames(folder, QDir::Dirs))
            folders << prefix + name + '/';
    }

    static bool startsAsPicture(const QString& path)
    {
        try {
            return isPictureFile(*openFile(path));
        } catch (const Error&) {
            return false;
        }
    }
};

PictureFile pictureAt(const QString& path)
{
    return within(path, [&] { return readPictureFile(openFile(path), path); });
}

/// A file that cannot be read says so when its turn comes.
bool hasSeveralPages(const QString& path)
{
    static const QStringList paged{"tif", "tiff", "gif"};
    try {
        return paged.contains(QFileInfo(path).suffix().toLower()) && pictureAt(path).pages.size() > 1;
    } catch (const Error&) {
        return false;
    }
}

void readImageFolder(const ReadRequest& request, Document& document)
{
    const QString& path = request.folderPath;
    const QDir root(QFileInfo(path).absoluteFilePath());
    FolderContent top;
    top.add(root, {});
    FolderContent classes;
    for (const QString& folder : top.folders)
        classes.add(root, folder);
    // A preview beside the classes is the lesser part; a folder of thumbnails is not the greater.
    const bool takesClasses = top.pictures.isEmpty() ||
                              (top.folders.size() > 1 && classes.pictures.size() > 2 * top.pictures.size());
    const QStringList& files = takesClasses ? classes.pictures : top.pictures;
    if (files.empty())
        fail(Tr::tr("The folder holds neither images nor the metadata/MANIFEST of an nnpackage."));

    const auto warn = [&](const QString& pattern, const QStringList& names) {
        if (!names.isEmpty())
            document.problems.push_back(
                {Problem::Severity::Warning,
                 formatted(pattern, names.mid(0, 4).join(", ") + (names.size() > 4 ? ", …" : ""),
                           names.size())});
    };
    warn(Tr::tr("Files that are not images are skipped (%2): %1"),
         takesClasses ? top.others + classes.others : top.others);
    warn(Tr::tr("Folders inside it are skipped (%2): %1"), takesClasses ? classes.folders : top.folders);
    warn(Tr::tr("Pictures beside the folders of the classes are skipped (%2): %1"),
         takesClasses ? top.pictures : QStringList());
    QStringList paged = files;
    paged.removeIf([&](const QString& name) { return !hasSeveralPages(root.filePath(name)); });
    warn(Tr::tr("Of files with several pages, only the first is read (%2): %1"), paged);
    PictureFile first = pictureAt(root.filePath(files.front()));
    if (first.indices.hasValues())
        first.warnings << Tr::tr(
            "It has a palette. In a folder, such pictures give their colours and not their indices.");
    for (const QString& warning : first.warnings)
        document.problems.push_back({Problem::Severity::Warning, files.front() + ": " + warning});

    const auto read = [folder = root.path()](const QString& name) {
        return pictureAt(folder + '/' + name).pages[0];
    };
    Entry entry = *feedEntry(document.name, std::make_shared<NamedFeed>(files, read));
    entry.kind = "image";
    entry.attributes = {{"first", files.front()}, {"last", files.back()}};
    document.bundle = document.entries = {sharedEntry(std::move(entry))};
}

} // namespace

const FileFormat& imageFolderFormat()
{
    static const FileFormat registered{
        .format = {.name = "images",
                   .description = QT_TRANSLATE_NOOP("Tr", "Folder of images"),
                   .extensions = {},
                   .traits = Format::Pictures},
        .probeFolder =
            [](const QString& path) {
                return FolderMatch{QFileInfo(path).isDir() ? Match::Wrapping : Match::None, path};
            },
        .read = readImageFolder,
    };
    return registered;
}

} // namespace netloupe
