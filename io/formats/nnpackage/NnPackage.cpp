#include "io/formats/nnpackage/NnPackage.h"

#include "io/codec/zip/ZipArchive.h"
#include "io/formats/nnpackage/Manifest.h"
#include "io/formats/nnpackage/PackageWriter.h"
#include "io/formats/nnpackage/TestCaseCheck.h"
#include "io/formats/tflite/TfLite.h"
#include "model/core/Error.h"

#include <QDir>

#include <set>

namespace netloupe {
namespace {

constexpr const char* manifestPath = "metadata/MANIFEST";
constexpr qsizetype maxPackageModels = 512;

Entries otherFilesOf(const Folder& root, const QSet<QString>& listed)
{
    // Each is held open, and a process may open only so many.
    constexpr std::size_t mostFiles = 200;
    Entries entries;
    for (const QString& path : root.files()) {
        if (listed.contains(path))
            continue;
        if (entries.size() == mostFiles) {
            entries.push_back(sharedEntry(
                {.name = Tr::tr("(more files are not listed)"),
                 .key = path,
                 .unreadable = formatted(
                     Tr::tr("Only %1 other files of a package are listed. A save keeps all of them."),
                     mostFiles)}));
            break;
        }
        try {
            entries.push_back(blobEntry(path, "file", root.open(path)));
        } catch (const Error& error) {
            entries.push_back(
                sharedEntry({.name = path, .key = path, .kind = "file", .unreadable = error.message()}));
        }
    }
    return entries;
}

Entries withKeyPrefix(const Entries& entries, const QString& prefix)
{
    Entries prefixed;
    for (const EntryPtr& given : entries) {
        Entry entry = *given;
        entry.key.prepend(entry.key.isEmpty() ? QString() : prefix);
        if (entry.children)
            entry.children = [all = withKeyPrefix(given->children(), prefix)] { return all; };
        prefixed.push_back(sharedEntry(std::move(entry)));
    }
    return prefixed;
}

class PackageReader {
public:
    PackageReader(FolderPtr root, Document& document) : m_root(std::move(root)), m_document(document) {}

    void read(const Progress& progress)
    {
        const BytesPtr manifest = m_root->open(manifestPath);
        m_manifest = within(manifestPath, [&] { return Manifest::parse(*manifest); });
        const qsizetype count = m_manifest.models.size();
        if (count > maxPackageModels)
            fail(Tr::tr("The package has %1 models; the limit is %2. Divide it into several."), count,
                 maxPackageModels);
        m_document.attributes = m_manifest.attributes;
        for (const QString& warning : m_manifest.warnings)
            report(Problem::Severity::Warning, warning);
        listFile(manifestPath, "manifest", manifest);
        for (int index = 0; index < count; ++index)
            readModel(index, progress.part(index, 1, count));
        m_document.package = count == 1 ? wiringOfOneModel() : wiring();
        for (int index = 0; index < count; ++index) {
            if (Model& model = m_document.models[index]; !model.isNetwork())
                assignKeys(model, count > 1 ? formatted("model%1/", index) : QString());
        }
        readConfigAndTestCase();
        m_document.entries.push_back(sharedEntry(
            {.name = Tr::tr("Files"), .children = [root = m_root, files = m_files, listed = m_listed] {
                 Entries all = files;
                 std::ranges::move(otherFilesOf(*root, listed), std::back_inserter(all));
                 return all;
             }}));
    }

private:
    void report(Problem::Severity severity, const QString& message, const Place& place = {})
    {
        const bool concernsManifest = place.model < 0;
        m_document.problems.push_back({severity, concernsManifest ? "MANIFEST: " + message : message, place,
                                       concernsManifest ? manifestPath : QString()});
    }

    void listFile(const QString& path, const char* kind, const BytesPtr& bytes)
    {
        if (!m_listed.contains(path))
            m_files.push_back(blobEntry(path, kind, bytes));
        m_listed << path;
    }

    void readModel(int index, const Progress& progress)
    {
        const QString& path = m_manifest.models[index];
        const QFileInfo info(path);
        const QString declared = m_manifest.modelTypes.value(index, info.suffix().toLower());
        Document file;
        BytesPtr bytes;
        try {
            bytes = m_root->open(path);
            listFile(QDir::cleanPath(path), "model", bytes);
            tfliteFormat().read({bytes, info.fileName(), subfolder(m_root, info.path()), progress}, file);
        } catch (const Error& error) {
            const bool isCompiled =
                bytes && !declared.isEmpty() && declared != "tflite" && declared != "circle";
            const Problem compiled{
                Problem::Severity::Warning,
                formatted(Tr::tr("A model of the type \"%1\" is compiled for its device, so it "
                                 "is kept but neither checked nor run."),
                          declared)};
            file = {.models = {Model{.graphs = {Graph()}}},
                    .problems = {isCompiled ? compiled : Problem{.message = error.message()}}};
        }
        Model& model = m_document.models.emplace_back(std::move(file.models[0]));
        model.name = path;
        for (Problem& problem : file.problems) {
            problem.place.model = index;
            report(problem.severity, path + ": " + problem.message, problem.place);
        }
        if (model.isNetwork() && declared != file.format->name)
            report(Problem::Severity::Warning,
                   formatted(Tr::tr("%1: The model is %2, but onert would load it as \"%3\"."), path,
                             file.format->name, declared),
                   {index});
        if (m_manifest.models.size() > 1) {
            const QString prefix = formatted("model%1/", index);
            assignKeys(model, prefix);
            if (!file.entries.empty())
                file.entries = {
                    groupEntry(formatted(Tr::tr("Inside %1"), path), withKeyPrefix(file.entries, prefix))};
        }
        std::ranges::move(file.entries, std::back_inserter(m_document.entries));
    }

    /// As in onert, the lists of a package of one model do not count.
    Package wiringOfOneModel()
    {
        const Package written = wiring();
        const Graph& graph = m_document.models[0].graphs[0];
        Package package;
        for (int position = 0; position < std::ssize(graph.inputs); ++position)
            package.inputs.push_back({0, 0, position});
        for (int position = 0; position < std::ssize(graph.outputs); ++position)
            package.outputs.push_back({0, 0, position});
        if (!written.edges.empty())
            report(Problem::Severity::Error, Tr::tr("An edge leads from the only model to itself."));
        return package;
    }

    Package wiring()
    {
        Package package;
        for (const QString& text : m_manifest.inputs) {
            if (const std::optional<PackagePort> port = portOf(text, "pkg-inputs", &Graph::inputs))
                package.inputs.push_back(*port);
        }
        for (const QString& text : m_manifest.outputs) {
            if (const std::optional<PackagePort> port = portOf(text, "pkg-outputs", &Graph::outputs))
                package.outputs.push_back(*port);
        }
        std::set<Package::Edge> seen;
        for (const auto& [fromText, toText] : m_manifest.edges) {
            const std::optional<PackagePort> from = portOf(fromText, "from", &Graph::outputs);
            const std::optional<PackagePort> to = portOf(toText, "to", &Graph::inputs);
            if (from && to && seen.insert({*from, *to}).second)
                package.edges.push_back({*from, *to});
        }
        return package;
    }

    std::optional<PackagePort> portOf(const QString& text, const QString& key, std::vector<int> Graph::* side)
    {
        const auto refuse = [&](const QString& reason, const Place& place = {}) {
            report(Problem::Severity::Error, formatted(Tr::tr("\"%1\" in \"%2\": %3"), text, key, reason),
                   place);
            return std::nullopt;
        };
        std::vector<int> numbers;
        for (const QString& field : text.split(':')) {
            bool isNumber = false;
            const int number = field.toInt(&isNumber);
            numbers.push_back(isNumber ? number : -1);
        }
        if (numbers.size() != 3 || std::ranges::min(numbers) < 0)
            return refuse(Tr::tr("It is not three numbers, as in model:subgraph:position."));
        const PackagePort port{numbers[0], numbers[1], numbers[2]};
        if (port.model >= std::ssize(m_document.models))
            return refuse(formatted(Tr::tr("There is no model %1; they count from 0."), port.model));
        Model& model = m_document.models[port.model];
        if (!model.isNetwork())
            addUnknownPort(model, port, side);
        if (port.graph >= std::ssize(model.graphs))
            return refuse(formatted(Tr::tr("%1 has no subgraph %2."), model.name, port.graph), {port.model});
        if (port.position >= std::ssize(model.graphs[port.graph].*side))
            return refuse(formatted(side == &Graph::inputs ? Tr::tr("%1 has no input %2.")
                                                           : Tr::tr("%1 has no output %2."),
                                    model.name, port.position),
                          {port.model, port.graph});
        return port;
    }

    /// Keeps the wiring of a model that is missing, damaged or compiled.
    static void addUnknownPort(Model& model, const PackagePort& port, std::vector<int> Graph::* side)
    {
        constexpr int mostGraphs = 4;
        constexpr int mostPorts = 256;
        if (port.graph >= mostGraphs || port.position >= mostPorts)
            return;
        model.graphs.resize(std::max<std::size_t>(model.graphs.size(), port.graph + 1));
        Graph& graph = model.graphs[port.graph];
        while (std::ssize(graph.*side) <= port.position) {
            const QString name = (side == &Graph::inputs ? "input" : "output") + toText((graph.*side).size());
            (graph.*side).push_back(int(graph.values.size()));
            graph.values.push_back({.name = name, .hasShape = false});
        }
    }

    void readConfigAndTestCase()
    {
        const auto warnOnError = [&](const std::function<void()>& action) {
            try {
                action();
            } catch (const Error& error) {
                m_document.problems.push_back({Problem::Severity::Warning, error.message()});
            }
        };
        if (const QString config = m_manifest.configs.value(0); !config.isEmpty())
            warnOnError([&] {
                m_document.attributes.push_back(
                    {"config", parseRuntimeConfig(*m_root->open("metadata/" + config))});
            });
        const auto addTestFile = [&](const QString& path, const char* kind, bool areInputs) {
            const BytesPtr bytes = m_root->find(path);
            if (!bytes)
                return;
            m_document.entries.push_back(blobEntry(path, kind, bytes));
            m_listed << path;
            for (const QString& misfit :
                 within(path, [&] { return testCaseMisfits(m_document, bytes, areInputs); }))
                m_document.problems.push_back({Problem::Severity::Warning, path + ": " + misfit, {}, path});
        };
        warnOnError([&] { addTestFile("metadata/tc/input.h5", "test input", true); });
        warnOnError([&] { addTestFile("metadata/tc/expected.h5", "test expectation", false); });
    }

    FolderPtr m_root;
    Document& m_document;
    Manifest m_manifest;
    Entries m_files;
    QSet<QString> m_listed;
};

Match probePackageZip(const ReadRequest& request)
{
    return isZip(request) && packageFolderIn(archiveOf(request)) ? Match::Sure : Match::None;
}

FolderMatch probePackageFolder(const QString& path)
{
    const QString root = packageRootOf(path);
    return {root.isEmpty() ? Match::None : Match::Sure, root};
}

void readPackage(const ReadRequest& request, Document& document)
{
    FolderPtr root = request.folder;
    if (request.bytes) {
        if (!isZip(request))
            fail(Tr::tr("This is not a zip archive: it does not start as one."));
        const FolderPtr inside = packageFolderIn(archiveOf(request));
        root = inside ? inside : archiveOf(request);
    }
    PackageReader(root, document).read(request.progress);
}

QStringList packageFilters()
{
    return {Tr::tr("Package as a folder (*)"), Tr::tr("Package as a zip (*.zip)")};
}

} // namespace

QString packageWrapperIn(const ZipArchive& archive)
{
    const QStringList files = archive.files();
    if (files.contains(manifestPath))
        return {};
    QStringList wrappers;
    for (const QString& path : files) {
        if (path.section('/', 1) == QLatin1String(manifestPath))
            wrappers << path.section('/', 0, 0);
    }
    if (wrappers.size() > 1)
        fail(Tr::tr("The archive holds several packages: %1. Unpack it and open one."), wrappers.join(", "));
    return wrappers.isEmpty() ? QString() : wrappers[0] + '/';
}

FolderPtr packageFolderIn(const std::shared_ptr<const ZipArchive>& archive)
{
    const QString wrapper = packageWrapperIn(*archive);
    return archive->files().contains(wrapper + manifestPath) ? subfolder(archive, wrapper) : nullptr;
}

const FileFormat& nnpackageFormat()
{
    static const FileFormat registered{
        .format = {.name = "nnpackage",
                   .description = QT_TRANSLATE_NOOP("Tr", "Package of models"),
                   .extensions = {"zip", "nnpkg"},
                   .traits = Format::Editable | Format::Package,
                   .saveFilters = packageFilters},
        .probe = probePackageZip,
        .probeFolder = probePackageFolder,
        .read = readPackage,
        .losses = packageLosses,
        .save = savePackage,
    };
    return registered;
}

QString packageRootOf(const QString& path)
{
    const QString given = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    for (const QString& manifest : {given + '/' + manifestPath, given + "/MANIFEST", given}) {
        if (manifest.endsWith('/' + QString(manifestPath)) && QFileInfo(manifest).isFile())
            return manifest.chopped(qsizetype(qstrlen(manifestPath)));
    }
    return {};
}

} // namespace netloupe
