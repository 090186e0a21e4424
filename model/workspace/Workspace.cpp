#include "model/workspace/Workspace.h"

#include "model/core/Error.h"
#include "model/document/SourceFiles.h"
#include "model/workspace/WorkspaceState.h"

#include <QFileInfo>

namespace netloupe {
namespace {

/// A relative path stops naming the file when the folder changes, and would open it a second time.
QString absoluteSource(const QString& source)
{
    return QFileInfo(source).absoluteFilePath();
}

} // namespace

Workspace::Workspace(std::shared_ptr<const Services> services) : m_services(std::move(services))
{
    connect(&m_tasks, &Tasks::failed, this, &Workspace::failed);
}

Workspace::~Workspace() = default;

std::vector<OpenFile*> Workspace::files() const
{
    std::vector<OpenFile*> all;
    all.reserve(m_files.size());
    for (const auto& file : m_files)
        all.push_back(file.get());
    return all;
}

std::vector<DocumentPtr> Workspace::documents() const
{
    std::vector<DocumentPtr> all;
    all.reserve(m_files.size());
    for (const auto& file : m_files)
        all.push_back(file->document());
    return all;
}

OpenFile* Workspace::fileOf(const DocumentPtr& document) const
{
    const auto found =
        std::ranges::find_if(m_files, [&](const auto& file) { return file->hasHad(document); });
    return found == m_files.end() ? nullptr : found->get();
}

OpenFile* Workspace::fileShowing(const DocumentPtr& document) const
{
    const auto found = std::ranges::find(m_files, document, &OpenFile::document);
    return found == m_files.end() ? nullptr : found->get();
}

OpenFile* Workspace::fileAt(const QString& path) const
{
    const auto found = std::ranges::find(m_files, path, &OpenFile::path);
    return path.isEmpty() || found == m_files.end() ? nullptr : found->get();
}

RunResultPtr Workspace::runOf(const DocumentPtr& document) const
{
    const OpenFile* file = fileShowing(document);
    return file ? file->run() : nullptr;
}

DocumentPtr Workspace::withInferredShapes(const DocumentPtr& document) const
{
    const OpenFile* file = fileShowing(document);
    return file ? file->withInferredShapes() : document;
}

void Workspace::addFile(const DocumentPtr& document)
{
    OpenFile* file = m_files.emplace_back(std::make_unique<OpenFile>(*this, document)).get();
    connect(file, &OpenFile::documentChanged, this,
            [this, file](const DocumentPtr& before, const Selection& selected) {
                const bool wasSelected = m_selection.document == before;
                if (wasSelected)
                    m_selection = selected;
                Q_EMIT fileChanged(file, before);
                if (wasSelected)
                    Q_EMIT selectionChanged();
            });
    Q_EMIT fileAdded(file);
}

Selection Workspace::adopt(const Services::Opened& opened)
{
    OpenFile* same = fileAt(opened.document->path);
    if (!same)
        addFile(opened.document);
    else if (same->isModified() || same->isBusy())
        return counterpart({same->document(), {}, opened.entry}, same->document());
    else if (!QFileInfo(opened.document->path).isFile() || !same->document()->sourceFiles->areUntouched())
        same->restartAt(opened.document);
    else
        return {same->document(), {}, opened.entry};
    return {opened.document, {}, opened.entry};
}

void Workspace::open(const QStringList& paths, const std::function<void()>& selected)
{
    QStringList sources;
    for (const QString& path : paths) {
        if (path.endsWith(workspaceSuffix, Qt::CaseInsensitive))
            Q_EMIT workspaceFileRequested(absoluteSource(path));
        else
            sources << path;
    }
    if (sources.isEmpty())
        return;
    const QString label = formatted(Tr::tr("Opening %1"), QFileInfo(sources.front()).fileName());
    m_tasks.start(label, [this, sources, selected, services = m_services](const Progress& progress) {
        std::vector<Services::Opened> opened;
        QStringList errors;
        for (qsizetype i = 0; i < sources.size(); ++i) {
            try {
                opened.push_back(
                    services->open(absoluteSource(sources[i]), progress.part(i, 1, sources.size())));
            } catch (const Error& error) {
                errors << error.message();
            }
        }
        return [this, opened, errors, selected] {
            Selection chosen;
            for (const Services::Opened& each : opened) {
                const Selection adopted = adopt(each);
                if (!chosen.document ||
                    (chosen.document->models.empty() && !adopted.document->models.empty()))
                    chosen = adopted;
            }
            if (chosen.document)
                select(chosen);
            if (chosen.document && selected)
                selected();
            if (!errors.isEmpty())
                Q_EMIT failed(errors.join('\n'));
        };
    });
}

void Workspace::openThen(const QString& source, Opened opened)
{
    m_tasks.start(
        formatted(Tr::tr("Opening %1"), QFileInfo(source).fileName()),
        [this, source, opened = std::move(opened), services = m_services](const Progress& progress) {
            return [this, opened, result = services->open(absoluteSource(source), progress)] {
                opened(adopt(result));
            };
        });
}

void Workspace::openBlob(const Selection& blob)
{
    m_tasks.start(formatted(Tr::tr("Opening %1"), blob.entry->name),
                  [this, blob, services = m_services](const Progress& progress) {
                      return [this, document = services->openBlob(*blob.document, *blob.entry, progress)] {
                          select(adopt({document}));
                      };
                  });
}

void Workspace::add(const DocumentPtr& document)
{
    addFile(document);
    select({document});
}

void Workspace::apply(const DocumentPtr& document, const Edit& edit, const EditQueue::Finished& finished)
{
    if (OpenFile* file = fileOf(document))
        return file->apply(edit, finished);
    const QString error = formatted(Tr::tr("%1: The file has been closed."), editText(edit));
    finished ? finished(error) : Q_EMIT failed(error);
}

void Workspace::reload(OpenFile* file)
{
    Q_EMIT typingShouldEnd();
    if (!file)
        return;
    if (file->path().isEmpty())
        Q_EMIT failed(formatted(Tr::tr("%1 has not been saved yet."), file->name()));
    else if (m_guards.reloading && file->hasUnsavedEdits())
        m_guards.reloading(*file);
    else
        file->reload(OpenFile::KeptEdits::None);
}

void Workspace::close(OpenFile* file)
{
    Q_EMIT typingShouldEnd();
    if (file && m_guards.closing && file->hasUnsavedEdits())
        m_guards.closing(*file, [this, asked = OpenFilePtr(file)] { remove(asked); });
    else
        remove(file);
}

void Workspace::remove(OpenFile* file)
{
    const auto found = std::ranges::find_if(m_files, [&](const auto& each) { return each.get() == file; });
    if (found == m_files.end())
        return;
    std::unique_ptr<OpenFile> closed = std::move(*found);
    m_files.erase(found);
    closed->eraseJournal();
    if (m_selection.document == closed->document())
        m_selection = {m_files.empty() ? nullptr : m_files.back()->document()};
    Q_EMIT fileRemoved(file);
    closed.reset();
    Q_EMIT selectionChanged();
}

void Workspace::select(Selection selection)
{
    if (selection == m_selection || (selection.document && !fileShowing(selection.document)))
        return;
    m_selection = std::move(selection);
    Q_EMIT selectionChanged();
}

void Workspace::selectKey(const QString& key, const DocumentPtr& onlyIn)
{
    m_tasks.start(Tr::tr("Searching"),
                  [this, key, all = onlyIn ? std::vector{onlyIn} : documents()](
                      const Progress&) -> std::function<void()> {
                      for (const DocumentPtr& document : all) {
                          if (const std::optional<Selection> found = selectionForKey(document, key))
                              return [this, found] { select(*found); };
                      }
                      fail(Tr::tr("No open file has a node or tensor \"%1\"."), key);
                  });
}

void Workspace::setCurrentItem(std::int64_t item)
{
    if (std::exchange(m_currentItem, item) != item)
        Q_EMIT currentItemChanged();
}

} // namespace netloupe
