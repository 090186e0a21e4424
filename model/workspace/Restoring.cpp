#include "model/workspace/Restoring.h"

#include "model/core/Error.h"
#include "model/table/TableOptions.h"
#include "model/workspace/Workspace.h"

#include <QFileInfo>
#include <QSet>

namespace netloupe {
namespace {

/// The files that the state uses, whether or not they are open.
QStringList pathsUsedBy(const WorkspaceState& state)
{
    QStringList paths{state.comparison.trueClassesPath, state.comparison.labelPath, state.samples.path,
                      state.samples.answersPath, state.samples.labelsPath};
    const auto addData = [&](const std::vector<InputChoice>& inputs) {
        for (const InputChoice& input : inputs)
            paths << input.data.path;
    };
    addData(state.comparison.inputs);
    for (const FileState& file : state.files) {
        paths << file.path << file.run.labelPath << file.run.expected.path;
        addData(file.run.inputs);
        addData(file.run.overrides);
    }
    paths.removeAll(QString());
    paths.removeDuplicates();
    return paths;
}

/// Also true of `FILE:KEY`, if the file is there.
bool isOnDisk(const QString& source)
{
    for (qsizetype end = source.size(); end > 0; end = source.lastIndexOf(':', end - 1)) {
        if (QFileInfo::exists(source.left(end)))
            return true;
    }
    return false;
}

Location locationOf(const Selection& selection, const QString& path)
{
    if (selection.entry)
        return {path, selection.entry->key, true};
    if (selection.place.value >= 0)
        return {path, selection.document->valueAt(selection.place).key};
    return {.path = path, .place = selection.place};
}

bool holdsPlace(const Document& document, const Place& place)
{
    if (place.model < 0 || place.model >= std::ssize(document.models))
        return place == Place();
    if (place.graph < 0 || place.graph >= std::ssize(document.models[place.model].graphs))
        return place == Place{place.model};
    return place.node < std::ssize(document.graphAt(place).nodes);
}

std::optional<Selection> selectionAt(const DocumentPtr& document, const Location& location)
{
    if (location.key.isEmpty())
        return holdsPlace(*document, location.place) ? std::optional(Selection{document, location.place})
                                                     : std::nullopt;
    if (const EntryPtr entry = location.isEntry ? findEntry(*document, location.key) : nullptr)
        return Selection{document, {.model = entry->model}, entry};
    const std::optional<Place> value = findValue(*document, location.key);
    return value ? std::optional(Selection{document, *value}) : std::nullopt;
}

struct OpenedWorkspace {
    RestoredWorkspace restored;
    /// Null for a file that could not be opened.
    std::vector<DocumentPtr> documents;
    std::optional<Selection> selection;
};

void openFilesOf(OpenedWorkspace& opened, const Services& services, const Progress& progress)
{
    auto& [state, problems, lacksSelection] = opened.restored;
    QSet<QString> listed;
    std::erase_if(state.files, [&](const FileState& file) {
        const bool isRepeated = listed.contains(file.path);
        listed << file.path;
        return isRepeated;
    });
    for (const TableState& table : state.tables)
        chooseTableOptions(table.path, table.options);
    for (const QString& path : pathsUsedBy(state)) {
        if (!isOnDisk(path))
            problems << formatted(Tr::tr("%1 is missing."), path);
    }
    for (const FileState& file : state.files) {
        const Progress part = progress.part(std::ssize(opened.documents), 1, std::ssize(state.files));
        part.report(0, 1);
        DocumentPtr& document = opened.documents.emplace_back();
        try {
            document = isOnDisk(file.path) ? services.open(file.path, part).document : nullptr;
            if (document && file.path == state.selection.path) {
                opened.selection = selectionAt(document, state.selection);
                lacksSelection = !opened.selection;
            }
        } catch (const Error& error) {
            problems << error.message();
        }
    }
}

void takeFilesOf(const OpenedWorkspace& opened, Workspace& workspace)
{
    const WorkspaceState& state = opened.restored.state;
    std::vector<OpenFile*> files;
    files.reserve(opened.documents.size());
    for (const DocumentPtr& document : opened.documents)
        files.push_back(document ? workspace.fileOf(workspace.adopt({document}).document) : nullptr);
    // Only now, since a picture that is opened offers itself as an input.
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (!files[i])
            continue;
        files[i]->replaceRunChoices(state.files[i].run);
        files[i]->setResultChoices(state.files[i].results);
    }
    workspace.setCurrentItem(state.currentItem);
    std::erase(files, nullptr);
    const OpenFile* selected = workspace.fileAt(state.selection.path);
    if (selected && opened.selection) {
        // A file that was open already has kept its own document.
        if (opened.selection->document == selected->document())
            return workspace.select(*opened.selection);
        if (!opened.selection->entry)
            return workspace.select(counterpart(*opened.selection, selected->document()));
        workspace.selectKey(state.selection.key, selected->document());
    }
    if (selected || !files.empty())
        workspace.select({(selected ? selected : files.front())->document()});
}

} // namespace

WorkspaceState stateOf(const Workspace& workspace)
{
    WorkspaceState state{.currentItem = workspace.currentItem()};
    for (const OpenFile* file : workspace.files()) {
        if (!file->path().isEmpty())
            state.files.push_back({file->path(), file->runChoices(), file->resultChoices()});
    }
    if (const OpenFile* selected = workspace.selectedFile(); selected && !selected->path().isEmpty())
        state.selection = locationOf(workspace.selection(), selected->path());
    return state;
}

WorkspaceState withTableOptions(WorkspaceState state)
{
    for (const QString& path : pathsUsedBy(state)) {
        const TableOptions options = tableOptionsOf(path);
        if (std::ranges::any_of(TableOptions::names(),
                                [&](const QString& name) { return !options.text(name).isEmpty(); }))
            state.tables.push_back({path, options});
    }
    return state;
}

void restoreWorkspace(Workspace& workspace, const QString& path,
                      const std::function<void(const RestoredWorkspace&)>& restored)
{
    workspace.tasks().start(
        Tr::tr("Opening the workspace"),
        [path, restored, &workspace, services = workspace.services()](const Progress& progress) {
            OpenedWorkspace opened;
            try {
                opened.restored.state = services->readWorkspace(path);
            } catch (const Error& error) {
                opened.restored.problems << error.message();
            }
            openFilesOf(opened, *services, progress);
            return [opened, restored, &workspace] {
                if (!opened.documents.empty())
                    takeFilesOf(opened, workspace);
                restored(opened.restored);
            };
        });
}

} // namespace netloupe
