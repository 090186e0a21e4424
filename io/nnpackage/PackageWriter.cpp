#include "io/nnpackage/PackageWriter.h"

#include "io/core/DocumentFiles.h"
#include "io/core/FileBytes.h"
#include "io/core/FolderUpdate.h"
#include "io/nnpackage/Manifest.h"
#include "io/nnpackage/NnPackage.h"
#include "io/tflitesave/ModelWriter.h"
#include "io/zip/ZipWriter.h"
#include "model/core/Error.h"

#include <QDir>
#include <QTemporaryDir>

namespace netloupe {
namespace {

constexpr const char* manifestFile = "metadata/MANIFEST";

/// The package's files by path. Null stands for one that is kept as it is.
struct PackageContents {
    FolderPtr oldRoot;
    std::unique_ptr<ZipArchive> oldZip;
    std::map<QString, BytesPtr> files;
    QStringList removed;
    QStringList losses;

    BytesPtr bytesOf(const QString& path) const
    {
        return files.at(path) ? files.at(path) : oldRoot->open(path);
    }

    /// Of a file that is kept from a zip, in which the package may lie in a folder.
    std::uint32_t dateOf(const QString& path) const
    {
        for (qsizetype i = 0; oldZip && !files.at(path) && i < oldZip->names().size(); ++i) {
            if (QString('/' + oldZip->names()[i]).endsWith('/' + path))
                return oldZip->description(i).date;
        }
        return ZipArchive::fixedDate;
    }
};

BytesPtr oldFileOf(const ModelOrigin& origin)
{
    if (!origin.document->package)
        return filesOf(origin.document).bytes;
    const QString name = origin.document->models[origin.model].name;
    const EntryPtr file = findEntry(*origin.document, QDir::cleanPath(name));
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
    const QTemporaryDir folder;
    writeTensors(folder.filePath("case.h5"), entries, {.byPosition = true});
    return openFile(folder.filePath("case.h5"));
}

PackageContents contentsOf(const Revision& revision)
{
    const Document& document = *revision.document;
    PackageContents contents;
    if (const DocumentFiles files = filesOf(revision.original); revision.original->package) {
        contents.oldRoot = files.bytes ? packageFolderInZip(files.bytes) : files.folder;
        contents.oldZip = files.bytes ? std::make_unique<ZipArchive>(files.bytes) : nullptr;
    }
    for (const QString& path : contents.oldRoot ? contents.oldRoot->files() : QStringList())
        contents.files[path] = nullptr;
    if (document.models.empty())
        fail(Tr::tr("A package needs at least one model."));
    if (!revision.isEdited())
        return contents;

    for (const Model& old :
         contents.oldRoot ? std::span(revision.original->models) : std::span<const Model>()) {
        if (std::ranges::count(document.models, old.name, &Model::name) == 0 &&
            contents.files.erase(QDir::cleanPath(old.name)) > 0)
            contents.removed << QDir::cleanPath(old.name);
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
            file = within(name,
                          [&] { return rewriteModel(model, origin, file.bytes, model.operatorSet, !isOwn); });
        contents.files[QDir::cleanPath(name)] = file.bytes;
        contents.losses << file.losses;
    }
    const BytesPtr oldManifest = contents.oldRoot ? contents.oldRoot->find(manifestFile) : nullptr;
    const RewrittenManifest manifest = rewrittenManifest(oldManifest, document, names);
    contents.files[manifestFile] = manifest.bytes;
    if (manifest.losesComments)
        contents.losses << Tr::tr("the comments in the MANIFEST");
    if (contents.oldZip && contents.oldZip->hasComments())
        contents.losses << Tr::tr("the zip archive's comments");
    if (revision.testCase) {
        contents.files["metadata/tc/input.h5"] =
            testCaseFile(revision.testCase->inputs, document.package->inputs, document, true);
        contents.files["metadata/tc/expected.h5"] =
            testCaseFile(revision.testCase->outputs, document.package->outputs, document, false);
    }
    return contents;
}

void writePackageZip(const PackageContents& contents, const QString& path, const Progress& progress)
{
    OutputFile file(path);
    ZipWriter zip(file);
    std::int64_t done = 0;
    for (const auto& member : contents.files) {
        const BytesPtr bytes = contents.bytesOf(member.first);
        const Progress part = progress.part(done++, 1, std::ssize(contents.files));
        const auto produce = [&](const ZipWriter::Sink& sink) {
            constexpr std::int64_t piece = 1 << 20;
            for (std::int64_t at = 0; at < bytes->size(); at += piece) {
                part.report(at, bytes->size());
                sink(bytes->read(at, std::min(piece, bytes->size() - at)));
            }
        };
        zip.add(member.first, produce, false, contents.dateOf(member.first));
    }
    zip.finish();
    file.commit();
}

void writePackageFolder(const PackageContents& contents, const QDir& root, bool isOwnFolder,
                        const Progress& progress)
{
    const bool replacesPackage = root.exists(manifestFile);
    const std::int64_t count = std::ssize(contents.files) + 1;
    FolderUpdate update(root.path());
    std::int64_t done = 0;
    // A new folder is no package until it has its MANIFEST, so that comes last.
    for (const bool isLast : {false, true}) {
        for (const auto& [name, changed] : contents.files) {
            if ((name == manifestFile) == isLast && (changed || !isOwnFolder))
                update.write(name, *contents.bytesOf(name), progress.part(done++, 1, count));
        }
    }
    for (const QString& name : isOwnFolder ? contents.removed : QStringList())
        update.remove(name);
    replacesPackage&& done > 0 ? update.commitAtOnce(progress.part(count - 1, 1, count))
                               : update.commitInTurn();
}

} // namespace

QStringList packageLosses(const Revision& revision)
{
    return contentsOf(revision).losses;
}

void savePackage(const Revision& revision, const QString& path, const Progress& progress)
{
    const QString root = packageRootOf(path).isEmpty() ? path : packageRootOf(path);
    const bool isZip = QFileInfo(root).isFile() ||
                       QStringList{"zip", "nnpkg"}.contains(QFileInfo(root).suffix(), Qt::CaseInsensitive);
    const DocumentFiles files = filesOf(revision.original);
    if (isZip && files.bytes && !revision.isEdited())
        return writeBytes(path, *files.bytes, progress);
    if (isZip)
        return writePackageZip(contentsOf(revision), path, progress);
    const bool isOwnFolder =
        !files.bytes && files.folder && QDir(packageRootOf(revision.original->path)) == QDir(root);
    writePackageFolder(contentsOf(revision), QDir(root), isOwnFolder, progress);
}

} // namespace netloupe
