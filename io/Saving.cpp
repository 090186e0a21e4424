#include "io/Saving.h"

#include "io/ContainerSaving.h"
#include "io/Formats.h"
#include "io/Registry.h"
#include "io/core/DocumentFiles.h"
#include "io/formats/nnpackage/NnPackage.h"
#include "io/formats/nnpackage/PackageWriter.h"
#include "io/formats/onnx/OnnxSaving.h"
#include "io/formats/tflite/saving/ModelWriter.h"
#include "model/core/Error.h"
#include "model/document/Ports.h"
#include "model/edit/Draft.h"

#include <QDir>

namespace netloupe {
namespace {

RewrittenModel modelFileFor(const Revision& revision, const QString& path)
{
    const Model& model = revision.document->models[0];
    const QFileInfo target(path);
    const QFileInfo source(revision.original->path);
    const QString suffix = target.suffix().toLower();
    // Some files named .circle are TFLite inside, and a plain save leaves them so.
    const OperatorSet format = suffix == source.suffix().toLower()      ? model.operatorSet
                               : suffix == "circle"                     ? OperatorSet::Circle
                               : suffix == "tflite" || suffix == "lite" ? OperatorSet::TfLite
                                                                        : model.operatorSet;
    const ModelOrigin origin =
        revision.isEdited() ? revision.models[0] : unchangedOrigin(revision.original, 0);
    const auto& files = revision.original->sourceFiles;
    const bool inlines =
        dropsExternalWeights(model, origin) ||
        (usesExternalFiles(model) &&
         (QFileInfo(fileToReplace(path)).dir() != QFileInfo(source.canonicalFilePath()).dir() ||
          format != model.operatorSet || (files && !files->areUntouched())));
    const BytesPtr oldFile = filesOf(revision.original).bytes;
    if (!revision.isEdited() && format == model.operatorSet && !inlines)
        return {oldFile};
    return rewriteModel(model, origin, oldFile, format, inlines);
}

/// A save keeps the format, so a name that promises another would mislead.
void checkExtension(const Revision& revision, const QString& path)
{
    const std::optional<Format> named = formatOfExtension(path);
    const QString& format = revision.document->format;
    const QString suffix = QFileInfo(path).suffix();
    if (named && !revision.document->package && suffix != QFileInfo(revision.original->path).suffix() &&
        !named->extensions.contains(format == "text" ? "txt" : format))
        fail(Tr::tr("Saving keeps the format, %1, but .%2 names another. Use \"convert\" to change it."),
             format, suffix);
}

/// Only the document's own file may be saved over: its other files would be lost to the old model.
void checkIsNoSideFile(const Document& original, const QStringList& sources, const QString& path)
{
    const std::optional<FileStamp> target = FileStamp::of(path);
    if (!target || !packageRootOf(path).isEmpty() || !QFileInfo::exists(original.path) ||
        target == FileStamp::of(original.path))
        return;
    if (std::ranges::any_of(sources, [&](const QString& source) { return FileStamp::of(source) == target; }))
        failToWrite(formatted(Tr::tr("it is a part of %1. Choose another name"), original.name));
}

bool isUnchangedFile(const Revision& revision)
{
    return !revision.isEdited() && filesOf(revision.original).bytes;
}

} // namespace

QStringList lossesOfSaving(const Revision& revision, const QString& path)
{
    return within(path, [&] {
        if (revision.document->package)
            return packageLosses(revision);
        if (revision.document->format == "onnx")
            return onnxLosses(revision);
        if (isRunnable(*revision.document))
            return modelFileFor(revision, path).losses;
        return isUnchangedFile(revision) ? QStringList() : containerLosses(revision);
    });
}

bool wouldOverwriteChange(const Revision& revision, const QString& path, const Progress& progress)
{
    const Document& original = *revision.original;
    const auto identityOf = [](const QString& file) {
        const QString package = packageRootOf(file);
        return QFileInfo(package.isEmpty() ? file : package).canonicalFilePath();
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
        if (const QStringList losses = options.force ? QStringList() : lossesOfSaving(revision, path);
            !losses.isEmpty())
            fail(Tr::tr("Saving would lose %1. Use --force to save all the same."), losses.join("; "));
        if (revision.document->package)
            return savePackage(revision, target, progress);
        if (revision.document->format == "onnx")
            return saveOnnx(revision, target, progress);
        if (isRunnable(*revision.document))
            saveBytes(target, *modelFileFor(revision, path).bytes, progress);
        else if (isUnchangedFile(revision))
            saveBytes(target, *filesOf(revision.original).bytes, progress);
        else
            saveContainer(revision, target, progress);
        return QStringList();
    });
}

} // namespace netloupe
