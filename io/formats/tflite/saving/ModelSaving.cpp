#include "io/formats/tflite/saving/ModelSaving.h"

#include "io/formats/tflite/saving/ModelWriter.h"
#include "model/document/SourceFiles.h"
#include "model/edit/Draft.h"

#include <QDir>

namespace netloupe {
namespace {

RewrittenModel modelFileFor(const Revision& revision, const QString& path)
{
    const Model& model = revision.document->models[0];
    const Flavour own = flavourOf(model);
    const QFileInfo target(path);
    const QFileInfo source(revision.original->path);
    const QString suffix = target.suffix().toLower();
    // Some files named .circle are TFLite inside, and a plain save leaves them so.
    const Flavour format = suffix == source.suffix().toLower()      ? own
                           : suffix == "circle"                     ? Flavour::Circle
                           : suffix == "tflite" || suffix == "lite" ? Flavour::TfLite
                                                                    : own;
    const ModelOrigin origin = originOf(revision, 0);
    const auto& files = revision.original->sourceFiles;
    const bool inlines = dropsExternalWeights(model, origin) ||
                         (usesExternalFiles(model) && (QFileInfo(fileToReplace(path)).dir() !=
                                                           QFileInfo(source.canonicalFilePath()).dir() ||
                                                       format != own || (files && !files->areUntouched())));
    const BytesPtr oldFile = revision.original->stored.bytes;
    if (!revision.isEdited() && format == own && !inlines)
        return {oldFile};
    return rewriteModel(model, origin, oldFile, format, inlines);
}

} // namespace

QStringList tfliteLosses(const Revision& revision, const QString& path)
{
    return modelFileFor(revision, path).losses;
}

BytesPtr tfliteBytes(const Revision& revision, const QString& path)
{
    return modelFileFor(revision, path).bytes;
}

QStringList saveTfLite(const Revision& revision, const SaveTarget& target, const Progress& progress)
{
    saveBytes(target, *tfliteBytes(revision, target.path), progress);
    return {};
}

} // namespace netloupe
