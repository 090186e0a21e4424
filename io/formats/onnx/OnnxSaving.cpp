#include "io/formats/onnx/OnnxSaving.h"

#include "io/core/FileBytes.h"
#include "io/core/FolderUpdate.h"
#include "io/formats/onnx/DataFiles.h"
#include "io/formats/onnx/Fields.h"
#include "io/formats/onnx/ModelWriter.h"
#include "model/core/Error.h"
#include "model/edit/Draft.h"

namespace netloupe {
namespace {

using onnx::WeightStore;

/// Mapping a file that another program has cut short would end the process, and reading tells.
BytesPtr unchangedBytesOf(const DocumentPtr& document)
{
    BytesPtr bytes = document->stored.bytes;
    if (!bytes)
        fail(Tr::tr("An edited model must be saved before it can be run."));
    bytes->read(0, 1);
    return bytes;
}

struct OnnxFiles {
    BytesPtr model;
    /// The files beside it, by relative path.
    std::map<QString, BytesPtr> data;
};

/// Null for a file that is missing or outside the folder: its references stay, and are problems of the model.
BytesPtr reachableFile(const FolderPtr& folder, const QString& location)
{
    try {
        return folder ? folder->find(location) : nullptr;
    } catch (const Error&) {
        return nullptr;
    }
}

/// ONNX Runtime follows no link that leads out of the model's own folder.
bool liesIn(const QDir& folder, const QString& path)
{
    return folder.relativeFilePath(QFileInfo(path).canonicalFilePath()).section('/', 0, 0) != "..";
}

bool isFileOf(const BytesPtr& bytes, const QFileInfo& file)
{
    const DiskFile* source = diskFileOf(bytes);
    return source && source->isUntouched() && FileStamp::of(source->path()) == FileStamp::of(file.filePath());
}

OnnxFiles filesFor(const Revision& revision, const QFileInfo& target, const Progress& progress)
{
    const ModelOrigin origin =
        revision.isEdited() ? revision.models[0] : unchangedOrigin(revision.original, 0);
    const FolderPtr folder = revision.original->stored.folder;
    const BytesPtr oldBytes = unchangedBytesOf(revision.original);
    const protobuf::MessageFile old(oldBytes);
    WeightStore::Plan plan{.placement = !origin.storage              ? WeightStore::Placement::AsBefore
                                        : origin.storage->isExternal ? WeightStore::Placement::Outside
                                                                     : WeightStore::Placement::Inside,
                           .newFile = onnx::dataFileName(target.fileName(), 1)};
    // Each round that finds a name taken by other bytes changes the plan, and lays the files out again.
    for (int number = 2;;) {
        WeightStore weights(folder, plan);
        OnnxFiles files{onnx::rewriteModel(old.all(), revision.document->models[0], origin, weights)};
        const auto place = [&](const QString& name, const BytesPtr& bytes) {
            const QFileInfo file(target.dir(), name);
            if (name == target.fileName() || files.data.contains(name))
                return false;
            if (file.exists() || file.isSymLink())
                return liesIn(target.dir(), file.filePath()) &&
                       (isFileOf(bytes, file) || holdsSameBytes(file.filePath(), *bytes, progress));
            files.data[name] = bytes;
            return true;
        };
        const qsizetype abandonedBefore = plan.abandonedFiles.size();
        for (const QString& location : weights.keptFiles()) {
            const BytesPtr bytes = reachableFile(folder, location);
            if (bytes &&
                ((revision.isEdited() && weights.holdsUnusedData(location)) || !place(location, bytes)))
                plan.abandonedFiles << location;
        }
        if (plan.abandonedFiles.size() > abandonedBefore)
            continue;
        if (!weights.newFile() || place(plan.newFile, weights.newFile()))
            return {revision.isEdited() || weights.newFile() ? files.model : oldBytes, files.data};
        plan.newFile = onnx::dataFileName(target.fileName(), number++);
    }
}

} // namespace

EncodedModel encodeOnnx(const Model& model, const ModelOrigin& origin)
{
    const protobuf::MessageFile old(unchangedBytesOf(origin.document));
    const FolderPtr folder = origin.document->stored.folder;
    const QFileInfo file(origin.document->path);
    WeightStore::Plan plan{.checksReferences = true};
    WeightStore weights(folder, plan);
    const BytesPtr bytes = onnx::rewriteModel(old.all(), model, origin, weights);
    if (!file.isSymbolicLink())
        return {bytes, file.absolutePath()};

    // The library gets bytes, and so cannot tell that the model's real folder may be reached too.
    const QDir realFolder(file.canonicalPath());
    for (const QString& location : weights.keptFiles()) {
        const QString real = QFileInfo(diskFileOf(folder->open(location))->path()).canonicalFilePath();
        if (!liesIn(realFolder, real))
            return {bytes, file.absolutePath()};
        plan.newLocations[location] = realFolder.relativeFilePath(real);
    }
    WeightStore relocated(folder, plan);
    return {onnx::rewriteModel(old.all(), model, origin, relocated), realFolder.path()};
}

QStringList onnxLosses(const Revision& revision, const QString&)
{
    if (!revision.isEdited())
        return {};
    QStringList losses;
    const protobuf::MessageFile old(unchangedBytesOf(revision.original));
    if (!protobuf::messagesIn(old.all(), onnx::ModelField::TrainingInfo).empty())
        losses << Tr::tr("the link to training_info, which is kept as it is and may no longer fit the graph");
    const auto isGarbled = [](const Value& value) {
        return value.name.contains(QChar::ReplacementCharacter);
    };
    if (std::ranges::any_of(revision.document->models[0].graphs,
                            [&](const Graph& graph) { return std::ranges::any_of(graph.values, isGarbled); }))
        losses << Tr::tr("the bytes of tensor names that are not UTF-8");
    return losses;
}

QStringList saveOnnx(const Revision& revision, const SaveTarget& target, const Progress& progress)
{
    const QFileInfo file(fileToReplace(target.path));
    if (!file.dir().exists())
        failToWrite(Tr::tr("its folder does not exist"));
    const OnnxFiles files = filesFor(revision, file, progress);
    std::int64_t total = files.model->size();
    for (const auto& [name, bytes] : files.data)
        total += bytes->size();
    QSet<QString> formerlyUsed;
    try {
        formerlyUsed = onnx::dataFilesUsedBy(file.filePath());
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a damaged file may be replaced like any other.
    }

    FolderUpdate update({file.path(), target.sources, target.checkUnchanged}, file.fileName());
    update.write(file.fileName(), *files.model, progress.part(0, files.model->size(), total));
    std::int64_t done = files.model->size();
    for (const auto& [name, bytes] : files.data) {
        OutputFile& data = update.write(name, *bytes, progress.part(done, bytes->size(), total));
        data.flush();
        onnx::markAsDataOf(file.fileName(), name, data.descriptor());
        done += bytes->size();
    }
    QStringList unused;
    update.commitInTurn(
        [&] { unused = onnx::clearUnusedDataFiles(file.dir(), file.fileName(), formerlyUsed); });
    if (unused.isEmpty())
        return {};
    return {formatted(Tr::tr("%1 no longer uses %2, where its old weights still are. Delete that, unless a "
                             "model in another folder needs it."),
                      file.fileName(), unused.mid(0, 5).join(", ") + (unused.size() > 5 ? ", …" : ""))};
}

} // namespace netloupe
