#include "model/workspace/Workspace.h"

#include "model/core/Error.h"
#include "model/document/Ports.h"
#include "model/edit/Declarations.h"
#include "model/workspace/DiskWatcher.h"
#include "model/workspace/EditQueue.h"

#include <QFileInfo>

namespace netloupe {
namespace {

/// A relative path stops naming the file when the folder changes, and would open it a second time.
QString absoluteSource(const QString& source)
{
    return QFileInfo(source).absoluteFilePath();
}

std::optional<Selection> selectionForKey(const DocumentPtr& document, const QString& key)
{
    if (const std::optional<Place> value = findValue(*document, key))
        return Selection{document, *value};
    if (const EntryPtr entry = findEntry(*document, key))
        return Selection{document, {.model = entry->model}, entry};
    if (const std::optional<Place> node = findNode(*document, key))
        return Selection{document, *node};
    return std::nullopt;
}

/// Containers that join by name are flat or keep their groups in memory, so this reads no file.
template <class Test>
std::vector<Selection> containerEntries(const std::vector<DocumentPtr>& documents, const QString& format,
                                        const Test& test)
{
    std::vector<Selection> found;
    for (const DocumentPtr& document : documents) {
        if (document->format != format)
            continue;
        forEachEntry(document->entries, [&](const EntryPtr& entry) {
            if (test(*entry))
                found.push_back({document, {}, entry});
        });
    }
    return found;
}

QString executableOf(const Entry& entry)
{
    const Attribute* named = findAttribute(entry.attributes, QLatin1String("executable"));
    return entry.kind == "executable" ? entry.name : named ? attributeText(named->value) : QString();
}

} // namespace

Workspace::Workspace(std::shared_ptr<const Services> services)
    : m_services(std::move(services)), m_editQueue(new EditQueue(*this)),
      m_diskWatcher(new DiskWatcher(*this))
{
}

Workspace::~Workspace() = default;

std::vector<DocumentPtr> Workspace::documents() const
{
    std::vector<DocumentPtr> all;
    all.reserve(m_files.size());
    for (const OpenFile& file : m_files)
        all.push_back(file.document);
    return all;
}

const Workspace::OpenFile* Workspace::find(const DocumentPtr& document) const
{
    const auto found = std::ranges::find(m_files, document, &OpenFile::document);
    return found == m_files.end() ? nullptr : &*found;
}

Workspace::OpenFile* Workspace::find(const DocumentPtr& document)
{
    return const_cast<OpenFile*>(std::as_const(*this).find(document));
}

void Workspace::startTask(const QString& label, std::function<std::function<void()>(const Progress&)> work,
                          OnCancel onCancel)
{
    std::list<Job>& tasks = onCancel == OnCancel::GoesOn ? m_lastingTasks : m_tasks;
    Job* job = &tasks.emplace_back();
    const auto finish = [this, &tasks, job] {
        tasks.remove_if([&](const Job& each) { return &each == job; });
        if (m_tasks.empty() && m_lastingTasks.empty())
            Q_EMIT taskProgressed({}, 0);
    };
    connect(job, &Job::progressed, this,
            [this, label](double share) { Q_EMIT taskProgressed(label, share); });
    job->start(
        std::move(work),
        [finish](const std::function<void()>& afterwards) {
            finish();
            afterwards();
        },
        [this, finish](const QString& message) {
            finish();
            Q_EMIT failed(message);
        });
    Q_EMIT taskProgressed(label, 0);
}

void Workspace::cancelTasks()
{
    m_tasks.clear();
    Q_EMIT tasksCancelled();
    if (m_lastingTasks.empty())
        Q_EMIT taskProgressed({}, 0);
}

Selection Workspace::adopt(const Services::Opened& opened)
{
    const auto same = std::ranges::find_if(
        m_files, [&](const OpenFile& file) { return file.document->path == opened.document->path; });
    if (same == m_files.end()) {
        inferShapes(m_files.emplace_back(OpenFile{opened.document}));
        Q_EMIT documentAdded(opened.document);
    } else if (m_editQueue->isModified(same->document) || m_editQueue->isBusy(same->document)) {
        return counterpart({same->document, {}, opened.entry}, same->document);
    } else if (!QFileInfo(opened.document->path).isFile() || !same->document->sourceFiles->areUntouched()) {
        replace(DocumentPtr(same->document), {opened.document});
    } else {
        return {same->document, {}, opened.entry};
    }
    return {opened.document, {}, opened.entry};
}

void Workspace::open(const QStringList& sources, const std::function<void()>& selected)
{
    if (sources.isEmpty())
        return;
    const QString label = formatted(Tr::tr("Opening %1"), QFileInfo(sources.front()).fileName());
    startTask(label, [this, sources, selected, services = m_services](const Progress& progress) {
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
    startTask(formatted(Tr::tr("Opening %1"), QFileInfo(source).fileName()),
              [this, source, opened = std::move(opened), services = m_services](const Progress& progress) {
                  return [this, opened, result = services->open(absoluteSource(source), progress)] {
                      opened(adopt(result));
                  };
              });
}

void Workspace::openBlob(const Selection& blob)
{
    startTask(formatted(Tr::tr("Opening %1"), blob.entry->name),
              [this, blob, services = m_services](const Progress& progress) {
                  return [this, document = services->openBlob(*blob.document, *blob.entry, progress)] {
                      select(adopt({document}));
                  };
              });
}

void Workspace::add(const DocumentPtr& document)
{
    m_files.push_back({document});
    Q_EMIT documentAdded(document);
    select({document});
}

QString Workspace::labelOf(const DocumentPtr& document) const
{
    return m_editQueue->isModified(document) ? document->name + " •" : document->name;
}

void Workspace::reload(const DocumentPtr& document)
{
    Q_EMIT typingShouldEnd();
    const DocumentPtr current = m_editQueue->current(document);
    if (!current)
        return;
    if (current->path.isEmpty())
        Q_EMIT failed(formatted(Tr::tr("%1 has not been saved yet."), current->name));
    else if (m_guards.reloading && m_editQueue->hasUnsavedEdits(current))
        m_guards.reloading(current);
    else
        m_editQueue->reload(current, EditQueue::KeptEdits::None);
}

void Workspace::replace(const DocumentPtr& before, const Selection& after)
{
    OpenFile* file = find(before);
    if (!file)
        return;
    OpenFile fresh{after.document};
    for (const Place& mark : file->marks) {
        if (const std::optional<Place> moved = findValue(*after.document, before->valueAt(mark).key))
            fresh.marks.insert(*moved);
    }
    *file = std::move(fresh);
    inferShapes(*file);

    const bool wasSelected = m_selection.document == before;
    if (wasSelected)
        m_selection = after;
    Q_EMIT documentReplaced(before, after.document);
    if (wasSelected)
        Q_EMIT selectionChanged();
}

void Workspace::close(const DocumentPtr& document)
{
    Q_EMIT typingShouldEnd();
    // A copy, since the argument may be the selection's own pointer.
    closeThen(DocumentPtr(document), [] {});
}

void Workspace::closeModified(const std::function<void()>& closed)
{
    const auto modified = std::ranges::find_if(
        m_files, [this](const OpenFile& file) { return m_editQueue->hasUnsavedEdits(file.document); });
    if (modified == m_files.end())
        return closed();
    closeThen(DocumentPtr(modified->document), [this, closed] { closeModified(closed); });
}

void Workspace::closeThen(const DocumentPtr& document, const std::function<void()>& closed)
{
    const auto proceed = [this, document, closed] {
        remove(m_editQueue->current(document));
        closed();
    };
    if (m_guards.closing && m_editQueue->hasUnsavedEdits(document))
        m_guards.closing(document, proceed);
    else
        proceed();
}

void Workspace::remove(const DocumentPtr& closed)
{
    if (std::erase_if(m_files, [&](const OpenFile& file) { return file.document == closed; }) == 0)
        return;
    if (m_selection.document == closed)
        m_selection = {m_files.empty() ? nullptr : m_files.back().document};
    Q_EMIT documentRemoved(closed);
    Q_EMIT selectionChanged();
}

void Workspace::select(Selection selection)
{
    if (selection == m_selection || (selection.document && !find(selection.document)))
        return;
    m_selection = std::move(selection);
    Q_EMIT selectionChanged();
}

void Workspace::selectKey(const QString& key, const DocumentPtr& onlyIn)
{
    startTask(Tr::tr("Searching"),
              [this, key,
               all = onlyIn ? std::vector{onlyIn} : documents()](const Progress&) -> std::function<void()> {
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

void Workspace::inferShapes(OpenFile& file)
{
    if (!lacksShapes(*file.document))
        return;
    file.describing = std::make_unique<Job>();
    file.describing->start(
        [revision = m_editQueue->historyOf(file.document).revision,
         services = m_services](const Progress& progress) {
            return netloupe::withInferredShapes(revision, services->editSupport(), progress);
        },
        [this, document = file.document](const DocumentPtr& described) {
            if (OpenFile* open = find(document); open && described != document) {
                open->described = described;
                Q_EMIT shapesInferred(document);
            }
        },
        [this](const QString& message) { Q_EMIT failed(message); });
}

DocumentPtr Workspace::withInferredShapes(const DocumentPtr& document) const
{
    const OpenFile* file = find(document);
    return file && file->described ? file->described : document;
}

RunResultPtr Workspace::runOf(const DocumentPtr& document) const
{
    const OpenFile* file = find(document);
    return file ? file->run : nullptr;
}

void Workspace::setRun(const DocumentPtr& document, RunResultPtr run)
{
    if (OpenFile* file = find(document)) {
        file->run = std::move(run);
        Q_EMIT runChanged(document);
    }
}

std::set<Place> Workspace::marksOf(const DocumentPtr& document) const
{
    const OpenFile* file = find(document);
    return file ? file->marks : std::set<Place>();
}

void Workspace::setMarked(const DocumentPtr& document, const Place& value, bool marked)
{
    OpenFile* file = find(document);
    if (file && (marked ? file->marks.insert(value).second : file->marks.erase(value) > 0))
        Q_EMIT marksChanged(document);
}

NodeColouringPtr Workspace::colouringOf(const DocumentPtr& document) const
{
    const OpenFile* file = find(document);
    return file ? file->colouring : nullptr;
}

void Workspace::setColouring(const DocumentPtr& document, NodeColouringPtr colouring)
{
    if (OpenFile* file = find(document); file && file->colouring != colouring) {
        file->colouring = std::move(colouring);
        Q_EMIT colouringChanged(document);
    }
}

EntryPtr Workspace::dataOf(const Selection& selection) const
{
    const DocumentPtr& document = selection.document;
    const Place& place = selection.place;
    if (!document || selection.entry)
        return selection.entry;
    if (place.value >= 0) {
        const Value& value = document->valueAt(place);
        if (const RunResultPtr run = runOf(document); run && run->values.contains(place))
            return run->values.at(place);
        if (const std::optional<Selection> linked = linkedData(selection))
            return linked->entry;
        return value.isConstant() ? tensorEntry(value.key, value.tensor) : nullptr;
    }
    if (place.node >= 0) {
        const Graph& graph = document->graphAt(place);
        const Node& node = graph.nodes[place.node];
        for (const int output : node.outputs) {
            if (EntryPtr data =
                    output == noValue ? nullptr : dataOf({document, {place.model, place.graph, -1, output}}))
                return data;
        }
        const Value* largest = nullptr;
        for (const int input : node.inputs) {
            const Value* value = input == noValue ? nullptr : &graph.values[input];
            if (value && value->isConstant() && (!largest || value->tensor.count() > largest->tensor.count()))
                largest = value;
        }
        return largest ? tensorEntry(largest->key, largest->tensor) : nullptr;
    }
    // A data file stands for the first thing in it, so that opening one shows values at once.
    if (place.model >= 0 || !document->models.empty())
        return nullptr;
    const Entries& entries = document->bundle.empty() ? document->entries : document->bundle;
    const auto first = std::ranges::find_if(entries, [](const EntryPtr& entry) { return !entry->children; });
    return first == entries.end() ? nullptr : *first;
}

std::optional<Selection> Workspace::linkedData(const Selection& anchor) const
{
    if (anchor.place.value < 0 || anchor.document->package ||
        anchor.document->models[anchor.place.model].operatorSet != OperatorSet::None)
        return std::nullopt;
    const QString name = anchor.document->valueAt(anchor.place).name;
    const std::vector<Selection> found =
        containerEntries(documents(), anchor.document->format, [&](const Entry& entry) {
            return entry.name == name && (entry.tensor.hasValues() || entry.feed);
        });
    if (found.empty())
        return std::nullopt;
    const auto own = std::ranges::find(found, anchor.document, &Selection::document);
    return own == found.end() ? found.front() : *own;
}

std::vector<Selection> Workspace::relatedEntries(const Selection& selection) const
{
    const QString executable = selection.entry ? executableOf(*selection.entry) : QString();
    if (executable.isEmpty() || selection.document->format != "popef")
        return {};
    return containerEntries(documents(), selection.document->format, [&](const Entry& entry) {
        return &entry != selection.entry.get() && executableOf(entry) == executable;
    });
}

} // namespace netloupe
