#pragma once

#include "model/core/Progress.h"
#include "model/edit/Revision.h"
#include "model/workspace/Selection.h"

#include <QObject>

#include <deque>

namespace netloupe {

class Workspace;

/// The edits of the open files. A file's history is its document as opened and a list of edits; undoing
/// applies the list again without its last. Requests are served one after another in the background, each on
/// the result of the one before, and reach the views as Workspace::documentReplaced.
class Editor : public QObject {
    Q_OBJECT

public:
    explicit Editor(Workspace& workspace);

    /// Gets the error, or nothing if all went well. Without one, errors are reported by the workspace.
    using Finished = std::function<void(const QString& error)>;

    void apply(const DocumentPtr& document, const Edit& edit, const Finished& finished = {});
    /// Undoes or redoes until this many edits are in force.
    void goTo(const DocumentPtr& document, std::size_t position);
    void step(const DocumentPtr& document, int edits);
    /// Writes the file and opens it again in the document's place, which ends its history.
    void save(const DocumentPtr& document, const QString& path, const Finished& finished = {});

    struct History {
        Revision revision;
        std::vector<Edit> edits;
        std::size_t position = 0;
    };

    History historyOf(const DocumentPtr& document) const;
    bool isModified(const DocumentPtr& document) const;

    /// Entries on their way from one file to another.
    const Selection& copied() const { return m_copied; }
    void copy(Selection entry) { m_copied = std::move(entry); }

private:
    /// Runs in the background, and gives the history that follows.
    using Change = std::function<History(History, const Progress&)>;

    struct Request {
        DocumentPtr original;
        QString label;
        Change change;
        Finished finished;
    };

    void enqueue(const DocumentPtr& document, const QString& label, Change change, const Finished& finished);
    void serveNext();
    void finish(const QString& error);

    Workspace& m_workspace;
    std::vector<History> m_histories;
    /// The first is being served.
    std::deque<Request> m_requests;
    Selection m_copied;
};

} // namespace netloupe
