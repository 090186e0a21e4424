#include "model/workspace/EditQueue.h"

#include "model/core/Error.h"
#include "model/document/SourceFiles.h"
#include "model/edit/Journal.h"
#include "model/workspace/Workspace.h"

namespace netloupe {

struct EditQueue::Result {
    QString label;
    EditHistory before;
    EditHistory after;
    QString error;
    /// The change counts, but is not in the journal.
    QString warning;
};

namespace {

QString troubleOfRecording(Journal& journal, const EditHistory& history, const Progress& progress)
{
    try {
        journal.record(history, progress);
        return {};
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& exception) {
        return formatted(Tr::tr("The edits of %1 would not survive a crash, so save soon. %2"),
                         history.onDisk->name, messageOf(exception));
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

EditQueue::EditQueue(Workspace& workspace, const DocumentPtr& document)
    : m_workspace(workspace), m_history(EditHistory::startingAt(document)),
      m_journal(workspace.services()->newJournal())
{
    connect(&workspace.tasks(), &Tasks::cancelled, this, &EditQueue::cancel);
}

EditQueue::~EditQueue()
{
    if (isBusy())
        *m_requests.front().isCancelled = true;
}

bool EditQueue::hasPendingEdits() const
{
    return std::ranges::any_of(m_requests, &Request::isEdit);
}

void EditQueue::add(Request request)
{
    Q_EMIT m_workspace.changeRequested();
    if (!request.finished) {
        request.finished = [&workspace = m_workspace](const QString& error) {
            if (!error.isEmpty())
                Q_EMIT workspace.failed(error);
        };
    }
    m_requests.push_back(std::move(request));
    if (m_requests.size() == 1)
        serveNext();
    else
        Q_EMIT m_workspace.informed(formatted(Tr::tr("Waiting for its turn: %1"), m_requests.back().label));
}

void EditQueue::restartAt(const DocumentPtr& document)
{
    const EditHistory before = std::exchange(m_history, EditHistory::startingAt(document));
    m_copying.cancel();
    Q_EMIT changed(before.revision.document, {document});
}

void EditQueue::eraseJournal()
{
    if (m_journal)
        m_journal->erase();
}

void EditQueue::serveNext()
{
    const Request& request = m_requests.front();
    const auto work = [queue = QPointer(this), before = m_history, journal = m_journal, label = request.label,
                       change = request.change, recorded = request.recorded,
                       isCancelled = request.isCancelled,
                       selection = m_workspace.selection()](const Progress& task) -> std::function<void()> {
        const Progress progress([&](double share) {
            if (*isCancelled)
                throw Cancelled();
            task.report(std::int64_t(share * 1000), 1000);
        });
        Result result{label, before, before};
        try {
            progress.report(0, 1);
            change(result.after, progress);
            if (result.after.revision.document != before.revision.document) {
                // Only copying an earlier version is slow enough to cancel, and a save never needs that.
                if (journal)
                    result.warning = troubleOfRecording(*journal, result.after,
                                                        result.after.precedesSave() ? progress : Progress());
                if (recorded && result.warning.isEmpty())
                    recorded();
            }
        } catch (const Cancelled&) {
            result.error = formatted(Tr::tr("%1: Cancelled."), label);
        } catch (const std::exception& exception) {
            result.error = messageOf(exception);
        }
        if (!result.error.isEmpty())
            result.after = before;
        return delivery(queue, result, selection);
    };
    // A save that is cancelled too late has happened, and the window must hear of it.
    m_workspace.tasks().start(request.label, work, Tasks::OnCancel::GoesOn);
}

std::function<void()> EditQueue::delivery(const QPointer<EditQueue>& queue, const Result& result,
                                          const Selection& selection)
{
    return [=, moved = selectionAfter(selection, result.before, result.after)] {
        if (!queue)
            return;
        const Selection now = queue->m_workspace.selection();
        if (now == selection || now.document != result.before.revision.document)
            return queue->finish(result,
                                 now == selection ? moved : Selection{result.after.revision.document});
        // The user has moved on meanwhile, and finding that place again may read the file.
        queue->m_workspace.tasks().start(
            result.label, [=](const Progress&) { return delivery(queue, result, now); },
            Tasks::OnCancel::GoesOn);
    };
}

void EditQueue::finish(const Result& result, const Selection& selected)
{
    m_history = result.after;
    if (m_history.isModified() && m_copied.lock() != m_history.revision.original)
        copySources();
    if (const DocumentPtr& before = result.before.revision.document; m_history.revision.document != before)
        Q_EMIT changed(before, selected);
    const Finished finished = m_requests.front().finished;
    m_requests.pop_front();
    if (isBusy())
        serveNext();
    Q_EMIT served();
    // What follows a save may be to close the file, which ends this queue.
    Workspace& workspace = m_workspace;
    finished(result.error);
    if (!result.warning.isEmpty())
        Q_EMIT workspace.failed(result.warning);
}

void EditQueue::copySources()
{
    const DocumentPtr& original = m_history.revision.original;
    m_copied = original;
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
    m_copying.start(
        [files = original->sourceFiles](const Progress& progress) { return files->takeCopies(progress); },
        warnUnless, [](const QString&) {});
}

void EditQueue::cancel()
{
    // Edits that wait behind the slow work are not what the user meant to stop.
    for (const Request& request : m_requests) {
        if (!request.isEdit || &request == &m_requests.front())
            *request.isCancelled = true;
    }
}

} // namespace netloupe
