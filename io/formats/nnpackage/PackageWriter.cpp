#include "io/formats/nnpackage/PackageWriter.h"

#include "io/codec/zip/ZipRecords.h"
#include "io/codec/zip/ZipWriter.h"
#include "io/core/FileBytes.h"
#include "io/core/FolderUpdate.h"
#include "io/formats/nnpackage/Manifest.h"
#include "io/formats/nnpackage/NnPackage.h"
#include "io/formats/tflite/saving/ModelWriter.h"
#include "model/core/Error.h"

#include "io/formats/nnpackage/TestCaseFollowing.h"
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
    /// A link is among the files too if it leads to one.
    FolderStructure structure;
    QStringList losses;
    QStringList notes;

    /// The path of the file behind a model's name, if that is inside the package.
    QString realPathOf(const QString& name) const
    {
        QString path = QDir::cleanPath(name);
        // The link may be a folder on the way.
        for (const auto& [link, real] : structure.links) {
            if (QString(path + '/').startsWith(link + '/') && !QDir::isAbsolutePath(real))
                return QDir::cleanPath(real + path.mid(link.size()));
        }
        return path;
    }

    bool leadsOutside(const QString& path) const
    {
        return structure.links.contains(path) && QDir::isAbsolutePath(structure.links.at(path));
    }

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

FolderStructure structureOfZip(const ZipArchive& archive)
{
    FolderStructure structure;
    const QString wrapper = packageWrapperIn(archive);
    for (const QString& name : archive.folderNames()) {
        if (name.startsWith(wrapper) && name != wrapper && !name.startsWith('/') &&
            !name.split('/').contains(".."))
            structure.emptyFolders << QDir::cleanPath(name.mid(wrapper.size()));
    }
    return structure;
}

/// Takes out the files of models that are gone or have moved, and the links to those files.
void dropUnusedModels(PackageContents& contents, const Document& original, const QStringList& names)
{
    QSet<QString> unused;
    for (const Model& old : original.models)
        unused << QDir::cleanPath(old.name) << contents.realPathOf(old.name);
    for (const QString& name : names)
        unused -= {QDir::cleanPath(name), contents.realPathOf(name)};
    for (const auto& [link, real] : contents.structure.links) {
        if (unused.contains(real))
            unused << link;
    }
    for (const QString& path : unused) {
        contents.files.erase(path);
        contents.structure.links.erase(path);
    }
}

void followStoredTestCase(PackageContents& contents, const Revision& revision)
{
    const Package& package = *revision.document->package;
    for (const bool areInputs : {true, false}) {
        const QString path = areInputs ? testInputFile : testExpectationFile;
        if (!contents.files.contains(path))
            continue;
        const FollowedTestCase followed =
            within(path, [&] { return followTestCase(revision, contents.bytesOf(path), areInputs); });
        if (followed.isLost) {
            contents.files.erase(testInputFile);
            contents.files.erase(testExpectationFile);
            contents.losses << Tr::tr("the package's test case, which no longer fits its inputs and outputs");
            return;
        }
        if (!followed.tensors.empty())
            contents.files[path] =
                testCaseFile(followed.tensors, areInputs ? package.inputs : package.outputs,
                             *revision.document, areInputs);
    }
    contents.notes << Tr::tr(
        "The package's test case is from before these edits. Run it to see whether it still "
        "holds, or store a new one.");
}

/// Gives the name of its file if the MANIFEST has none yet.
QString storeConfig(PackageContents& contents, const Revision& revision, const BytesPtr& oldManifest)
{
    const auto settings = fieldOf<Attributes>(revision.document->attributes, "config");
    if (settings == fieldOf<Attributes>(revision.original->attributes, "config"))
        return {};
    const QString listed = oldManifest ? Manifest::parse(*oldManifest).configs.value(0) : QString();
    if (const QString path = QDir::cleanPath("metadata/" + listed);
        contents.files.contains(path) && !contents.structure.links.contains(path) && !contents.files[path] &&
        path != manifestFile) {
        contents.files[path] = rewrittenConfig(contents.bytesOf(path), settings);
        return {};
    }
    QString name = "config.cfg";
    for (int number = 2; contents.files.contains("metadata/" + name); ++number)
        name = formatted("config_%1.cfg", number);
    contents.files["metadata/" + name] = rewrittenConfig(nullptr, settings);
    return name;
}

PackageContents contentsOf(const Revision& revision)
{
    const Document& document = *revision.document;
    PackageContents contents;
    if (const StoredForm& files = revision.original->stored; revision.original->package) {
        contents.oldZip = files.bytes ? std::make_shared<const ZipArchive>(files.bytes) : nullptr;
        contents.oldRoot = files.bytes ? packageFolderIn(contents.oldZip) : files.folder;
        if (contents.oldRoot)
            contents.structure =
                contents.oldZip ? structureOfZip(*contents.oldZip) : contents.oldRoot->structure();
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

    QStringList names;
    for (std::size_t i = 0; i < document.models.size(); ++i) {
        const Model& model = document.models[i];
        const ModelOrigin& origin = revision.models[i];
        const bool isOwn = origin.document == revision.original && contents.oldRoot;
        QString name = model.name;
        // A MANIFEST may list one file twice, or links to it, and the two can be edited apart.
        const auto realPath = [&](const Model& each) { return contents.realPathOf(each.name); };
        if (std::ranges::count(document.models, realPath(model), realPath) > 1 &&
            (origin.isChanged || !isOwn))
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
        const QString real = contents.realPathOf(name);
        contents.files[real] = contents.files[QDir::cleanPath(name)] = file.bytes;
        // What lies outside is not the package's to change.
        contents.structure.links.erase(real);
        for (const auto& [link, target] : contents.structure.links) {
            if (target == real)
                contents.files[link] = file.bytes;
        }
        contents.losses << file.losses;
    }
    if (contents.oldRoot)
        dropUnusedModels(contents, *revision.original, names);
    const BytesPtr oldManifest = contents.oldRoot ? contents.oldRoot->find(manifestFile) : nullptr;
    const RewrittenManifest manifest = rewrittenManifest(oldManifest, *revision.original, document, names,
                                                         storeConfig(contents, revision, oldManifest));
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
        followStoredTestCase(contents, revision);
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
    for (const QString& folder : contents.structure.emptyFolders)
        archive.add(wrapper + folder + '/', [](const ZipWriter::Sink&) {});
    for (const auto& [name, changed] : contents.files) {
        if (contents.leadsOutside(name))
            continue;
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
                parts << QDir::cleanPath(model)
                      << QDir(root.canonicalPath())
                             .relativeFilePath(QFileInfo(root.filePath(model)).canonicalFilePath());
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
        const bool isNewLink = !root.exists(name) &&
                               (contents.structure.links.contains(name) || contents.realPathOf(name) != name);
        if ((!changed && isOwnFolder) || isNewLink || (isOwnFolder && contents.realPathOf(name) != name))
            continue;
        const BytesPtr bytes = contents.bytesOf(name);
        const Progress part = progress.part(done++, 1, count);
        if (!replacesPackage && root.exists(name) && !holdsSameBytes(root.filePath(name), *bytes, part))
            fail(Tr::tr("The folder is no package, and has another %1 already. Choose an empty one."), name);
        const DiskFile* copied = changed ? nullptr : diskFileOf(bytes);
        update.write(name, *bytes, part, copied ? copied->path() : QString());
    }
    update.addStructure(contents.structure);
    for (const QString& name : replacesPackage ? partsOfPackageIn(root) : QStringList()) {
        if (!contents.files.contains(name))
            update.remove(name);
    }
    if (replacesPackage)
        update.commitAtOnce(progress.part(count - 1, 1, count));
    else
        update.commitInTurn();
}

QString rootToSaveAt(const QString& path)
{
    return packageRootOf(path).isEmpty() ? path : packageRootOf(path);
}

bool isSavedAsZip(const QString& root)
{
    return QFileInfo(root).isFile() ||
           QStringList{"zip", "nnpkg"}.contains(QFileInfo(root).suffix(), Qt::CaseInsensitive);
}

} // namespace

QStringList packageLosses(const Revision& revision, const QString& path)
{
    PackageContents contents = contentsOf(revision);
    // In a zip, a link to one of the package's files becomes a copy of it.
    for (const auto& [link, real] : contents.structure.links) {
        if (isSavedAsZip(rootToSaveAt(path)) && !contents.files.contains(real))
            contents.losses << formatted(Tr::tr("the link %1"), link);
    }
    return contents.losses;
}

QStringList savePackage(const Revision& revision, const SaveTarget& target, const Progress& progress)
{
    const QString root = rootToSaveAt(target.path);
    const bool isZip = isSavedAsZip(root);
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
