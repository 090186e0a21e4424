#include "io/onnx/OnnxSaving.h"

#include "io/core/DocumentFiles.h"
#include "io/core/FileBytes.h"
#include "io/core/OutputFile.h"
#include "io/onnx/Fields.h"
#include "io/onnx/ModelWriter.h"
#include "model/core/Error.h"
#include "model/edit/Draft.h"

#include <QDir>

#include <list>

namespace netloupe {
namespace {

using onnx::WeightStore;

/// Mapping a file that another program has cut short would end the process, and reading tells.
BytesPtr unchangedBytesOf(const DocumentPtr& document)
{
    BytesPtr bytes = filesOf(document).bytes;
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

bool holdsSameBytes(const QString& path, const ByteSource& bytes, const Progress& progress)
{
    if (!QFileInfo(path).isFile() || QFileInfo(path).size() != bytes.size())
        return false;
    const BytesPtr file = openFile(path);
    constexpr std::int64_t piece = 1 << 20;
    for (std::int64_t at = 0; at < bytes.size(); at += piece) {
        progress.report(0, 1);
        const std::int64_t count = std::min(piece, bytes.size() - at);
        if (file->read(at, count) != bytes.read(at, count))
            return false;
    }
    return true;
}

/// Null for a file that is missing or outside the folder: its references stay, and are problems of the model.
BytesPtr reachableFile(const FolderPtr& folder, const QString& location)
{
    try {
        return folder ? folder->find(location) : nullptr;
    } catch (const Error&) {
        return nullptr;
    }
}

OnnxFiles filesFor(const Revision& revision, const QFileInfo& target, const Progress& progress)
{
    const ModelOrigin origin =
        revision.isEdited() ? revision.models[0] : unchangedOrigin(revision.original, 0);
    const FolderPtr folder = filesOf(revision.original).folder;
    const BytesPtr oldBytes = unchangedBytesOf(revision.original);
    const onnx::MessageFile old(oldBytes);
    const bool isSameFolder = target.dir() == QFileInfo(revision.original->path).dir();
    WeightStore::Plan plan{.placement = !origin.storage              ? WeightStore::Placement::AsBefore
                                        : origin.storage->isExternal ? WeightStore::Placement::Outside
                                                                     : WeightStore::Placement::Inside,
                           .newFile = target.fileName() + ".data"};
    // Each round that finds a name taken by other bytes changes the plan, and lays the files out again.
    for (int number = 2;;) {
        WeightStore weights(folder, plan);
        OnnxFiles files{onnx::rewriteModel(old.all(), revision.document->models[0], origin, weights)};
        bool fits = true;
        const auto place = [&](const QString& name, const BytesPtr& bytes) {
            const QFileInfo file(target.dir(), name);
            const bool isFree = !file.exists() && !file.isSymLink() && name != target.fileName() &&
                                !files.data.contains(name);
            if (isFree)
                files.data[name] = bytes;
            const bool isPlaced =
                isFree || (name != target.fileName() && holdsSameBytes(file.filePath(), *bytes, progress));
            fits = fits && isPlaced;
            return isPlaced;
        };
        for (const QString& location : weights.keptFiles()) {
            const BytesPtr bytes =
                isSameFolder && location != target.fileName() ? nullptr : reachableFile(folder, location);
            if (bytes && !place(location, bytes))
                plan.abandonedFiles << location;
        }
        if (fits && weights.newFile() && !place(plan.newFile, weights.newFile()))
            plan.newFile = formatted("%1.%2.data", target.fileName(), number++);
        if (fits)
            return {revision.isEdited() || weights.newFile() ? files.model : oldBytes, files.data};
    }
}

} // namespace

EncodedModel encodeOnnx(const Model& model, const ModelOrigin& origin)
{
    const onnx::MessageFile old(unchangedBytesOf(origin.document));
    WeightStore weights(filesOf(origin.document).folder, {.checksReferences = true});
    return {onnx::rewriteModel(old.all(), model, origin, weights),
            QFileInfo(origin.document->path).absolutePath()};
}

QStringList onnxLosses(const Revision& revision)
{
    if (!revision.isEdited())
        return {};
    QStringList losses;
    const onnx::MessageFile old(unchangedBytesOf(revision.original));
    if (!onnx::messagesIn(old.all(), onnx::ModelField::TrainingInfo).empty())
        losses << Tr::tr("the link to training_info, which is kept as it is and may no longer fit the graph");
    const auto isGarbled = [](const Value& value) {
        return value.name.contains(QChar::ReplacementCharacter);
    };
    if (std::ranges::any_of(revision.document->models[0].graphs,
                            [&](const Graph& graph) { return std::ranges::any_of(graph.values, isGarbled); }))
        losses << Tr::tr("the bytes of tensor names that are not UTF-8");
    return losses;
}

void saveOnnx(const Revision& revision, const QString& path, const Progress& progress)
{
    const QFileInfo target(path);
    const OnnxFiles files = filesFor(revision, target, progress);
    std::int64_t total = files.model->size();
    for (const auto& [name, bytes] : files.data)
        total += bytes->size();

    std::list<OutputFile> written;
    std::int64_t done = 0;
    const auto write = [&](const QString& file, const ByteSource& bytes) {
        written.emplace_front(file).write(bytes, progress.part(done, bytes.size(), total));
        done += bytes.size();
    };
    write(path, *files.model);
    for (const auto& [name, bytes] : files.data) {
        target.dir().mkpath(QFileInfo(name).path());
        write(target.dir().filePath(name), *bytes);
    }
    for (OutputFile& file : written)
        file.commit();
}

} // namespace netloupe
