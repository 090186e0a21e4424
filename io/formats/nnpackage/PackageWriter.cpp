#include "io/formats/nnpackage/PackageWriter.h"

#include "io/codec/zip/ZipRecords.h"
#include "io/codec/zip/ZipWriter.h"
#include "io/core/FileBytes.h"
#include "io/core/FolderUpdate.h"
#include "io/formats/nnpackage/Manifest.h"
#include "io/formats/nnpackage/NnPackage.h"
#include "io/formats/tflite/saving/ModelWriter.h"
#include "model/core/Error.h"

#include <QDir>

namespace netloupe {
namespace {

constexpr const char* manifestFile = "metadata/MANIFEST";
constexpr const char* testInputFile = "metadata/tc/input.h5";
constexpr const char* testExpectationFile = "metadata/tc/expected.h5";

/// The package's files by path. Null stands for one that is kept as it is.
struct PackageContents {
    FolderPtr oldRoot;
    std::shared_ptr<const ZipArchive> oldZip;
    std::map<QString, BytesPtr> files;
    QStringList losses;
    QStringList notes;

    BytesPtr bytesOf(const QString& path) const
    {
        return files.at(path) ? files.at(path) : oldRoot->open(path);
    }
};

BytesPtr oldFileOf(const ModelOrigin& origin)
{
    if (!origin.document->package)
        return origin.document->stored.bytes;
    const QString name = origin.document->models[origin.model].name;
    const EntryPtr file = findEntry(*origin.document, QDir::cleanPath(name));
    if (file && !file->unreadable.isEmpty())
        throw Error(file->unreadable);
    if (!file || !file->bytes)
        fail(Tr::tr("The model %1 is missing. Replace or remove it."), name);
    return file->bytes;
}

BytesPtr testCaseFile(const std::vector<Tensor>& tensors, const std::vector<PackagePort>& ports,
                      const Document& document, bool areInputs)
{
    if (tensors.size() != ports.size())
        fail(Tr::tr("The stored test case no longer fits the package's inputs and outputs. Store it again."));
    Entries entries;
    for (std::size_t i = 0; i < tensors.size(); ++i) {
        const Graph& graph = document.models[ports[i].model].graphs[ports[i].graph];
        entries.push_back(tensorEntry(
            graph.values[(areInputs ? graph.inputs : graph.outputs)[ports[i].position]].key, tensors[i]));
    }
    const ScratchFolder folder;
    writeTensors(folder.filePath("case.h5"), entries, {.byPosition = true});
    return openFile(folder.filePath("case.h5"));
}

PackageContents contentsOf(const Revision& revision)
{
    const Document& document = *revision.document;
    PackageContents contents;
    if (const StoredForm& files = revision.original->stored; revision.original->package) {
        contents.oldZip = files.bytes ? std::make_shared<const ZipArchive>(files.bytes) : nullptr;
        contents.oldRoot = files.bytes ? packageFolderIn(contents.oldZip) : files.folder;
    }
    for (const QString& path : contents.oldRoot ? contents.oldRoot->files() : QStringList())
        contents.files[path] = nullptr;
    // Another program may have deleted these since they were opened.
    for (const Model& model :
         contents.oldRoot ? std::span(revision.original->models) : std::span<const Model>()) {
        if (model.isNetwork())
            contents.files[QDir::cleanPath(model.name)] = nullptr;
    }
    contents.files[manifestFile] = nullptr;
    if (document.models.empty())
        fail(Tr::tr("A package needs at least one model."));
    if (!revision.isEdited())
        return contents;

    for (const Model& old :
         contents.oldRoot ? std::span(revision.original->models) : std::span<const Model>()) {
        if (std::ranges::count(document.models, old.name, &Model::name) == 0)
            contents.files.erase(QDir::cleanPath(old.name));
    }
    QStringList names;
    for (std::size_t i = 0; i < document.models.size(); ++i) {
        const Model& model = document.models[i];
        const ModelOrigin& origin = revision.models[i];
        const bool isOwn = origin.document == revision.original && contents.oldRoot;
        QString name = model.name;
        // A MANIFEST may list one file twice, and the two can be edited apart.
        if (std::ranges::count(document.models, name, &Model::name) > 1 && origin.isChanged)
            name.insert(name.size() - QFileInfo(name).suffix().size(), toText(i) + '.');
        names << name;
        if (isOwn && !origin.isChanged)
            continue;
        RewrittenModel file{oldFileOf(origin)};
        if (origin.isChanged || (!isOwn && usesExternalFiles(model)))
            file = within(name, [&] {
                return rewriteModel(model, origin, file.bytes, flavourOf(model),
                                    !isOwn || dropsExternalWeights(model, origin));
            });
        contents.files[QDir::cleanPath(name)] = file.bytes;
        contents.losses << file.losses;
    }
    const BytesPtr oldManifest = contents.oldRoot ? contents.oldRoot->find(manifestFile) : nullptr;
    const RewrittenManifest manifest = rewrittenManifest(oldManifest, *revision.original, document, names);
    contents.files[manifestFile] = manifest.bytes == oldManifest ? nullptr : manifest.bytes;
    contents.losses << manifest.losses;
    if (contents.oldZip && contents.oldZip->hasComments())
        contents.losses << Tr::tr("the zip archive's comments");
    if (revision.testCase) {
        contents.files[testInputFile] =
            testCaseFile(revision.testCase->inputs, document.package->inputs, document, true);
        contents.files[testExpectationFile] =
            testCaseFile(revision.testCase->outputs, document.package->outputs, document, false);
    } else if (contents.files.contains(testInputFile)) {
        contents.notes << Tr::tr(
            "The package's test case is from before these edits. Run it to see whether it still "
            "holds, or store a new one.");
    }
    return contents;
}

void writePackageZip(const PackageContents& contents, const SaveTarget& target, const Progress& progress)
{
    OutputFile file(target);
    ZipWriter archive(file);
    const ZipArchive* old = contents.oldZip.get();
    // The package may lie in a folder, with other files beside that.
    const QString wrapper = old ? packageWrapperIn(*old) : QString();
    QHash<QString, qsizetype> oldMembers;
    std::int64_t done = 0;
    const std::int64_t count = std::ssize(contents.files) + (old ? old->names().size() : 0);
    for (qsizetype index = 0; old && index < old->names().size(); ++index) {
        const QString path = QDir::cleanPath(QString(old->names()[index]).replace('\\', '/'));
        oldMembers[path] = index;
        if (!path.startsWith(wrapper))
            archive.copy(old->names()[index], *old, index, progress.part(done++, 1, count));
    }
    for (const auto& [name, changed] : contents.files) {
        const qsizetype index = oldMembers.value(wrapper + name, -1);
        const Progress part = progress.part(done++, 1, count);
        if (index >= 0 && !changed) {
            archive.copy(wrapper + name, *old, index, part);
            continue;
        }
        const BytesPtr bytes = contents.bytesOf(name);
        archive.add(
            wrapper + name, [&](const ZipWriter::Sink& sink) { forEachPiece(*bytes, part, sink); },
            index >= 0 && old->description(index).method != zip::stored);
    }
    archive.finish();
    file.commit();
}

/// The models and the test case of the package that is in the folder now.
QStringList partsOfPackageIn(const QDir& root)
{
    QStringList parts{testInputFile, testExpectationFile};
    try {
        const FolderPtr folder = diskFolder(root.path());
        for (const QString& model : Manifest::parse(*folder->open(manifestFile)).models) {
            if (folder->find(model))
                parts << QDir::cleanPath(model);
        }
    } catch (const Error&) {
        return {};
    }
    return parts;
}

void writePackageFolder(const PackageContents& contents, const SaveTarget& target, bool isOwnFolder,
                        const Progress& progress)
{
    const QDir root(target.path);
    const bool replacesPackage = root.exists(manifestFile);
    const std::int64_t count = std::ssize(contents.files) + 1;
    // A new folder is no package until it has its MANIFEST, so that comes last.
    FolderUpdate update(target, manifestFile);
    std::int64_t done = 0;
    for (const auto& [name, changed] : contents.files) {
        if (!changed && isOwnFolder)
            continue;
        const BytesPtr bytes = contents.bytesOf(name);
        const Progress part = progress.part(done++, 1, count);
        if (!replacesPackage && root.exists(name) && !holdsSameBytes(root.filePath(name), *bytes, part))
            fail(Tr::tr("The folder is no package, and has another %1 already. Choose an empty one."), name);
        const DiskFile* copied = changed ? nullptr : diskFileOf(bytes);
        update.write(name, *bytes, part, copied ? copied->path() : QString());
    }
    for (const QString& name : replacesPackage ? partsOfPackageIn(root) : QStringList()) {
        if (!contents.files.contains(name))
            update.remove(name);
    }
    if (replacesPackage)
        update.commitAtOnce(progress.part(count - 1, 1, count));
    else
        update.commitInTurn();
}

} // namespace

QStringList packageLosses(const Revision& revision, const QString&)
{
    return contentsOf(revision).losses;
}

QStringList savePackage(const Revision& revision, const SaveTarget& target, const Progress& progress)
{
    const QString root = packageRootOf(target.path).isEmpty() ? target.path : packageRootOf(target.path);
    const bool isZip = QFileInfo(root).isFile() ||
                       QStringList{"zip", "nnpkg"}.contains(QFileInfo(root).suffix(), Qt::CaseInsensitive);
    const StoredForm& files = revision.original->stored;
    if (isZip && files.bytes && !revision.isEdited()) {
        saveBytes(target, *files.bytes, progress);
        return {};
    }
    const PackageContents contents = contentsOf(revision);
    // What has not been edited stays where it is, unless another program has been at it.
    const bool isOwnFolder = !files.bytes && files.folder && revision.original->sourceFiles->areUntouched() &&
                             QDir(packageRootOf(revision.original->path)) == QDir(root);
    if (isZip)
        writePackageZip(contents, target, progress);
    else
        writePackageFolder(contents, {root, target.sources, target.checkUnchanged}, isOwnFolder, progress);
    return contents.notes;
}

} // namespace netloupe
