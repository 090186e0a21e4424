#include "io/Saving.h"

#include "io/Registry.h"
#include "io/core/OutputFile.h"
#include "model/core/Error.h"
#include "model/document/SourceFiles.h"

#include "io/formats/carray/CArraySaving.h"
#include "model/edit/EditFaults.h"
#include <QDir>

namespace netloupe {
namespace {

constexpr qsizetype maxListedFaults = 3;

/// A save keeps the format, so a name that promises another would mislead.
void checkExtension(const Revision& revision, const QString& path)
{
    const FileFormat* named = formatOfExtension(path);
    const FileFormat* own = fileFormatOf(*revision.document);
    const QString suffix = QFileInfo(path).suffix();
    if (named && named != own && !savesAsCArray(revision, path) && !revision.document->package &&
        suffix != QFileInfo(revision.original->path).suffix() &&
        !(own && own->convertsTo.contains(suffix, Qt::CaseInsensitive)))
        fail(Tr::tr("Saving keeps the format, %1, but .%2 names another. Use \"convert\" to change it."),
             revision.document->format->name, suffix);
}

/// Only the document's own file may be saved over: its other files would be lost to the old model.
void checkIsNoSideFile(const Document& original, const QStringList& sources, const QString& path)
{
    const std::optional<FileStamp> target = FileStamp::of(path);
    if (!target || folderFormatOf(path).first || !QFileInfo::exists(original.path) ||
        target == FileStamp::of(original.path))
        return;
    if (std::ranges::any_of(sources, [&](const QString& source) { return FileStamp::of(source) == target; }))
        failToWrite(formatted(Tr::tr("it is a part of %1. Choose another name"), original.name));
}

} // namespace

QStringList lossesOfSaving(const Revision& revision, const QString& path)
{
    const FileFormat* format = fileFormatOf(*revision.document);
    return within(path, [&] {
        return (format && format->losses ? format->losses(revision, path) : QStringList()) +
               (savesAsCArray(revision, path) ? cArrayLosses(revision, path) : QStringList());
    });
}

bool wouldOverwriteChange(const Revision& revision, const QString& path, const Progress& progress)
{
    const Document& original = *revision.original;
    const auto identityOf = [](const QString& file) {
        const auto [format, root] = folderFormatOf(file);
        return QFileInfo(format ? root : file).canonicalFilePath();
    };
    const QString target = identityOf(path);
    return original.sourceFiles && !target.isEmpty() && target == identityOf(original.path) &&
           original.sourceFiles->state(progress) == DiskState::Changed;
}

QStringList saveRevision(const Revision& revision, const QString& path, const SaveOptions& options,
                         const Progress& progress)
{
    const auto checkUnchanged = [&] {
        const Revision expected = options.onDisk ? Revision{options.onDisk, options.onDisk} : revision;
        if (!options.overwritesChange && wouldOverwriteChange(expected, path))
            failToWrite(Tr::tr("another program changed it meanwhile, and that version stays"));
    };
    const auto& sources = revision.original->sourceFiles;
    const SaveTarget target{path, sources ? sources->paths() : QStringList(), checkUnchanged};
    return within(path, [&] {
        checkExtension(revision, path);
        checkIsNoSideFile(*revision.original, target.sources, path);
        checkUnchanged();
        if (const QStringList faults = options.force ? QStringList() : faultsOfEdits(*revision.document);
            !faults.isEmpty())
            fail(Tr::tr("The edits make the file invalid. %1 Use --force to save all the same."),
                 faults.mid(0, maxListedFaults).join(' '));
        if (const QStringList losses = options.force ? QStringList() : lossesOfSaving(revision, path);
            !losses.isEmpty())
            fail(Tr::tr("Saving would lose %1. Use --force to save all the same."), losses.join("; "));
        if (savesAsCArray(revision, path))
            return saveCArray(revision, target, progress);
        if (const FileFormat* format = fileFormatOf(*revision.document); format && format->save)
            return format->save(revision, target, progress);
        if (!revision.document->stored.bytes)
            fail(Tr::tr("The format \"%1\" cannot be saved."), revision.document->format->name);
        saveBytes(target, *revision.document->stored.bytes, progress);
        return QStringList();
    });
}

} // namespace netloupe
