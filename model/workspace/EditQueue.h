#pragma once

#include "model/edit/EditHistory.h"
#include "model/workspace/Job.h"
#include "model/workspace/Selection.h"

#include <QPointer>

#include <atomic>
#include <deque>

namespace netloupe {

class Journal;
class Workspace;

/// One file's history, and the requests that change it. They are served one after another in the background,
/// each on the result of the one before, and each ends in a result or in a message. A result is in the
/// journal before it counts.
class EditQueue : public QObject {
    Q_OBJECT

public:
    /// Gets the error, or nothing if all went well. Without one, errors are reported by the workspace.
    using Finished = std::function<void(const QString& error)>;

    struct Request {
        QString label;
        /// Runs in the background. What it does to the history counts only if it does not throw.
        std::function<void(EditHistory&, const Progress&)> change;
        Finished finished;
        bool isEdit = false;
        /// Runs in the background once a change is safe in the journal.
        std::function<void()> recorded;
        std::shared_ptr<std::atomic<bool>> isCancelled = std::make_shared<std::atomic<bool>>(false);
    };

    EditQueue(Workspace& workspace, const DocumentPtr& document);
    /// The journal stays, as after a crash, unless it was erased.
    ~EditQueue() override;

    const EditHistory& history() const { return m_history; }
    bool isBusy() const { return !m_requests.empty(); }
    bool hasPendingEdits() const;

    void add(Request request);
    /// Begins a new history. The queue must be idle.
    void restartAt(const DocumentPtr& document);
    /// The user gives up the unsaved edits, so they are not offered at the next start.
    void eraseJournal();

Q_SIGNALS:
    /// `selected` is what has become of the workspace's selection, if that was in this file.
    void changed(const netloupe::DocumentPtr& before, const netloupe::Selection& selected);
    void served();

private:
    struct Result;

    void serveNext();
    /// Called in the background. Gives what finishes the request on the queue's thread.
    static std::function<void()> delivery(const QPointer<EditQueue>& queue, const Result& result,
                                          const Selection& selection);
    void finish(const Result& result, const Selection& selected);
    void copySources();
    void cancel();

    Workspace& m_workspace;
    EditHistory m_history;
    /// Null where edits are not to outlast the process.
    std::shared_ptr<Journal> m_journal;
    /// The first is being served.
    std::deque<Request> m_requests;
    /// The last version that was edited, and what takes its private copy.
    std::weak_ptr<const Document> m_copied;
    Job m_copying;
};

} // namespace netloupe
