#include "model/workspace/EditQueue.h"

#include "model/core/Error.h"
#include "model/document/SourceFiles.h"
#include "model/edit/Journal.h"
#include "model/workspace/Workspace.h"

#include <QFileInfo>

#include <atomic>
#include <deque>

namespace netloupe {

struct EditQueue::Request {
    QString label;
    /// Runs in the background. What it does to the history counts only if it does not throw.
    std::function<void(EditHistory&, const Progress&)> change;
    Finished finished;
    bool isEdit = false;
    std::shared_ptr<std::atomic<bool>> isCancelled = std::make_shared<std::atomic<bool>>(false);
};

struct EditQueue::Result {
    QString label;
    EditHistory before;
    EditHistory after;
    QString error;
    /// The change counts, but is not in the journal.
    QString warning;
};

struct EditQueue::File {
    EditHistory history;
    /// Null where edits are not to outlast the process.
    std::shared_ptr<Journal> journal;
    std::set<std::weak_ptr<const Document>, std::owner_less<>> earlier;
    /// The first is being served.
    std::deque<Request> requests;
    /// Set from the first edit of each opened version.
    std::unique_ptr<Job> copying;
};

namespace {

/// Up to this size, an edit waits for the file's private copy. A larger one is copied while work goes on.
constexpr std::int64_t maxAwaitedCopyBytes = 256 << 20;

void prepareSourcesForEdits(const Document& original, const Progress& progress)
{
    if (!original.sourceFiles)
        return;
    original.sourceFiles->checkReadable();
    if (original.sourceFiles->size() <= maxAwaitedCopyBytes)
        original.sourceFiles->takeCopies(progress);
}

QStringList errorsOf(const Document& document)
{
    QStringList messages;
    for (const Problem& problem : document.problems) {
        if (problem.severity == Problem::Severity::Error)
            messages << problem.message;
    }
    return messages;
}

SaveOutcome saveIfAgreed(const Revision& revision, const QString& path, const SaveConsent& consent,
                         const Services& services, const Progress& progress)
{
    const auto isInTheWay = [&] {
        return !consent.overwritesChange && services.wouldOverwriteChange(revision, path, progress);
    };
    if (isInTheWay())
        return {SaveOutcome::Kind::ChangedOnDisk};
    SaveOutcome doubts{SaveOutcome::Kind::Doubtful,
                       {},
                       errorsOf(*revision.document),
                       services.lossesOfSaving(revision, path)};
    const QSet<QString> agreed(consent.doubts.begin(), consent.doubts.end());
    if (!std::ranges::all_of(doubts.problems + doubts.losses,
                             [&](const QString& each) { return agreed.contains(each); }))
        return doubts;
    try {
        return {SaveOutcome::Kind::Saved,
                services.saveRevision(revision, path, consent.overwritesChange, progress).join('\n')};
    } catch (const Error&) {
        if (isInTheWay())
            return {SaveOutcome::Kind::ChangedOnDisk};
        throw;
    }
}

QString troubleOfRecording(const std::shared_ptr<Journal>& journal, const EditHistory& history)
{
    try {
        if (journal)
            journal->record(history, {});
        return {};
    } catch (const std::exception& exception) {
        return formatted(Tr::tr("The edits of %1 would not survive a crash, so save soon. %2"),
                         history.revision.document->name, messageOf(exception));
    }
}

Selection selectionAfter(const Selection& selection, const EditHistory& before, const EditHistory& after)
{
    const Edit* edit = after.position > before.position ? &after.steps[after.position - 1].edit : nullptr;
    const auto* rename = edit ? std::get_if<edit::Rename>(edit) : nullptr;
    try {
        if (selection.document == before.revision.document)
            return counterpart(selection, after.revision.document, rename ? rename->name : QString());
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the change counts, even if its place is lost.
    }
    return {after.revision.document};
}

} // namespace

EditQueue::EditQueue(Workspace& workspace) : QObject(&workspace), m_workspace(workspace)
{
    connect(&workspace, &Workspace::documentAdded, this, [this](const DocumentPtr& document) {
        m_files.push_back(std::make_unique<File>(
            File{EditHistory::startingAt(document), m_workspace.services()->newJournal()}));
    });
    connect(&workspace, &Workspace::documentReplaced, this,
            [this](const DocumentPtr& before, const DocumentPtr& after) {
                // The workspace replaces an unedited document by itself when its file is opened again.
                if (File* file = fileOf(before); file && file->history.revision.document == before) {
                    file->earlier.insert(before);
                    file->history = EditHistory::startingAt(after);
                    file->copying.reset();
                }
            });
    connect(&workspace, &Workspace::documentRemoved, this, [this](const DocumentPtr& document) {
        const File* closed = fileOf(document);
        if (closed && !closed->requests.empty())
            *closed->requests.front().isCancelled = true;
        if (closed && closed->journal)
            closed->journal->erase();
        std::erase_if(m_files, [&](const auto& file) { return file.get() == closed; });
    });
    connect(&workspace, &Workspace::tasksCancelled, this, &EditQueue::cancel);
}

EditQueue::~EditQueue() = default;

EditQueue::File* EditQueue::fileOf(const DocumentPtr& document) const
{
    const auto found = std::ranges::find_if(m_files, [&](const auto& file) {
        return file->history.revision.document == document || file->earlier.contains(document);
    });
    return found == m_files.end() ? nullptr : found->get();
}

DocumentPtr EditQueue::current(const DocumentPtr& document) const
{
    const File* file = fileOf(document);
    return file ? file->history.revision.document : nullptr;
}

EditHistory EditQueue::historyOf(const DocumentPtr& document) const
{
    const File* file = fileOf(document);
    return file && file->history.revision.document == document ? file->history
                                                               : EditHistory::startingAt(document);
}

bool EditQueue::isModified(const DocumentPtr& document) const
{
    const File* file = fileOf(document);
    return file && file->history.position > 0;
}

bool EditQueue::isBusy(const DocumentPtr& document) const
{
    const File* file = fileOf(document);
    return file && !file->requests.empty();
}

bool EditQueue::hasUnsavedEdits(const DocumentPtr& document) const
{
    return isModified(document) ||
           (isBusy(document) && std::ranges::any_of(fileOf(document)->requests, &Request::isEdit));
}

bool EditQueue::hasPendingEdits() const
{
    return std::ranges::any_of(
        m_files, [](const auto& file) { return std::ranges::any_of(file->requests, &Request::isEdit); });
}

void EditQueue::apply(const DocumentPtr& document, const Edit& edit, const Finished& finished)
{
    const auto* model = std::get_if<edit::AddModel>(&edit);
    const DocumentPtr added = !model ? nullptr : fileOf(model->from) ? current(model->from) : model->from;
    const auto change = [edit, source = historyOf(added).revision,
                         services = m_workspace.services()](EditHistory& history, const Progress& progress) {
        prepareSourcesForEdits(*history.revision.original, progress.part(0, 1, 2));
        history.add(services->selfContained(edit, source, progress.part(1, 1, 2)), services->editSupport());
    };
    enqueue(document, {editText(edit), change, finished, true});
}

void EditQueue::goTo(const DocumentPtr& document, std::size_t position)
{
    step(document, int(position) - int(historyOf(current(document)).position));
}

void EditQueue::step(const DocumentPtr& document, int edits)
{
    const auto change = [edits, services = m_workspace.services()](EditHistory& history,
                                                                   const Progress& progress) {
        history.moveTo(std::max(int(history.position) + edits, 0), services->editSupport(), progress);
    };
    enqueue(document, {edits < 0 ? Tr::tr("Undoing") : Tr::tr("Redoing"), change});
}

void EditQueue::save(const DocumentPtr& document, const QString& path,
                     const std::function<void(const SaveOutcome&)>& finished, const SaveConsent& consent)
{
    const auto outcome = std::make_shared<SaveOutcome>();
    const auto change = [=, services = m_workspace.services()](EditHistory& history,
                                                               const Progress& progress) {
        *outcome = saveIfAgreed(history.revision, path, consent, *services, progress);
        if (outcome->kind == SaveOutcome::Kind::Saved)
            history = EditHistory::startingAt(services->open(path, {}).document);
    };
    const Finished report = [outcome, finished](const QString& error) {
        finished(error.isEmpty() ? *outcome : SaveOutcome{SaveOutcome::Kind::Failed, error});
    };
    enqueue(document, {formatted(Tr::tr("Saving %1"), QFileInfo(path).fileName()), change,
                       finished ? report : Finished()});
}

void EditQueue::reload(const DocumentPtr& document, KeptEdits kept,
                       const std::function<void(const QStringList&)>& refused)
{
    const auto misfits = std::make_shared<QStringList>();
    const auto change = [=, services = m_workspace.services()](EditHistory& history,
                                                               const Progress& progress) {
        const DocumentPtr version =
            services->open(history.revision.original->path, progress.part(0, 1, 3)).document;
        EditHistory after = EditHistory::startingAt(version);
        if (kept != KeptEdits::None && history.position > 0) {
            prepareSourcesForEdits(*version, progress.part(1, 1, 3));
            *misfits = after.replay(std::span(history.steps).first(history.position), services->editSupport(),
                                    progress.part(2, 1, 3));
        }
        if (misfits->isEmpty() || kept == KeptEdits::ThoseThatFit)
            history = std::move(after);
    };
    enqueue(document, {formatted(Tr::tr("Opening %1"), document->name), change, reporter(misfits, refused)});
}

void EditQueue::restore(const DocumentPtr& document, const AbandonedJournal& journal, KeptEdits kept,
                        const std::function<void(const QStringList&)>& refused)
{
    const auto misfits = std::make_shared<QStringList>();
    const File* file = fileOf(document);
    const auto change = [=, own = file ? file->journal : nullptr,
                         services = m_workspace.services()](EditHistory& history, const Progress& progress) {
        prepareSourcesForEdits(*history.revision.original, progress.part(0, 1, 2));
        EditHistory after = history;
        *misfits = after.replay(journal.read(), services->editSupport(), progress.part(1, 1, 2));
        if (!misfits->isEmpty() && kept != KeptEdits::ThoseThatFit)
            return;
        history = std::move(after);
        // The edits must be in one journal or the other at every moment.
        if (troubleOfRecording(own, history).isEmpty())
            journal.erase();
    };
    enqueue(document, {formatted(Tr::tr("Restoring the edits of %1"), journal.name), change,
                       reporter(misfits, refused), true});
}

EditQueue::Finished EditQueue::reporter(const std::shared_ptr<QStringList>& misfits,
                                        const std::function<void(const QStringList&)>& refused)
{
    return [=, this](const QString& error) {
        if (!error.isEmpty())
            Q_EMIT m_workspace.failed(error);
        else if (!misfits->isEmpty() && refused)
            refused(*misfits);
    };
}

void EditQueue::enqueue(const DocumentPtr& document, Request request)
{
    Q_EMIT requested();
    if (!request.finished) {
        request.finished = [this](const QString& error) {
            if (!error.isEmpty())
                Q_EMIT m_workspace.failed(error);
        };
    }
    File* file = fileOf(document);
    if (!file)
        return request.finished(formatted(Tr::tr("%1: The file has been closed."), request.label));
    file->requests.push_back(std::move(request));
    if (file->requests.size() == 1)
        serveNext(*file);
    else
        Q_EMIT m_workspace.informed(
            formatted(Tr::tr("Waiting for its turn: %1"), file->requests.back().label));
}

void EditQueue::serveNext(File& file)
{
    const Request& request = file.requests.front();
    const auto work = [this, before = file.history, journal = file.journal, label = request.label,
                       change = request.change, isCancelled = request.isCancelled,
                       selection = m_workspace.selection()](const Progress& task) -> std::function<void()> {
        const Progress progress([&](double share) {
            if (*isCancelled)
                throw Cancelled();
            task.report(std::int64_t(share * 1000), 1000);
        });
        EditHistory after = before;
        QString error;
        try {
            progress.report(0, 1);
            change(after, progress);
        } catch (const Cancelled&) {
            error = formatted(Tr::tr("%1: Cancelled."), label);
        } catch (const std::exception& exception) {
            error = messageOf(exception);
        }
        if (!error.isEmpty())
            after = before;
        const bool hasChanged = after.revision.document != before.revision.document;
        return delivery(
            {label, before, after, error, hasChanged ? troubleOfRecording(journal, after) : QString()},
            selection);
    };
    // A save that is cancelled too late has happened, and the window must hear of it.
    m_workspace.startTask(request.label, work, Workspace::OnCancel::GoesOn);
}

std::function<void()> EditQueue::delivery(const Result& result, const Selection& selection)
{
    return [=, this, moved = selectionAfter(selection, result.before, result.after)] {
        const Selection now = m_workspace.selection();
        if (now == selection || now.document != result.before.revision.document)
            return finish(result, now == selection ? moved : Selection{result.after.revision.document});
        // The user has moved on meanwhile, and finding that place again may read the file.
        m_workspace.startTask(
            result.label, [=, this](const Progress&) { return delivery(result, now); },
            Workspace::OnCancel::GoesOn);
    };
}

void EditQueue::finish(const Result& result, const Selection& selected)
{
    const auto& [label, before, after, error, warning] = result;
    const DocumentPtr& document = before.revision.document;
    File* file = fileOf(document);
    if (!file)
        return;
    const Finished finished = file->requests.front().finished;
    file->history = after;
    if (after.revision.original != before.revision.original)
        file->copying.reset();
    if (after.position > 0 && !file->copying)
        copySourcesOf(*file);
    if (after.revision.document != document) {
        std::erase_if(file->earlier, [](const auto& each) { return each.expired(); });
        file->earlier.insert(document);
        m_workspace.replace(document, selected);
    }
    file->requests.pop_front();
    if (!file->requests.empty())
        serveNext(*file);
    Q_EMIT served();
    finished(error);
    if (!warning.isEmpty())
        Q_EMIT m_workspace.failed(warning);
}

void EditQueue::copySourcesOf(File& file)
{
    const DocumentPtr& original = file.history.revision.original;
    file.copying = std::make_unique<Job>();
    if (!original->sourceFiles)
        return;
    const auto warnUnless = [this, name = original->name](bool hasCopies) {
        if (!hasCopies)
            Q_EMIT m_workspace.failed(formatted(
                Tr::tr("There is no room for a private copy of %1. If another program rewrites it before you "
                       "save, your edits can only be applied to its new version."),
                name));
    };
    // A change that comes first is reported as any other change on disk.
    file.copying->start(
        [files = original->sourceFiles](const Progress& progress) { return files->takeCopies(progress); },
        warnUnless, [](const QString&) {});
}

void EditQueue::cancel()
{
    // Edits that wait behind the slow work are not what the user meant to stop.
    for (const auto& file : m_files) {
        for (const Request& request : file->requests) {
            if (!request.isEdit || &request == &file->requests.front())
                *request.isCancelled = true;
        }
    }
}

} // namespace netloupe
