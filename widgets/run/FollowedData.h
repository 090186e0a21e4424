#pragma once

#include "model/workspace/Job.h"
#include "model/workspace/Selection.h"

namespace netloupe {

class Workspace;

/// A tensor of an open file or of its last run, which stays the one that the window shows through edits,
/// reloads and further runs.
class FollowedData : public QObject {
    Q_OBJECT

public:
    explicit FollowedData(Workspace& workspace);

    /// `entry` is one of the document's, or of its last run.
    void set(const DocumentPtr& document, const EntryPtr& entry);
    void copyFrom(const FollowedData& other);

    const DocumentPtr& document() const { return m_document; }
    /// While there is a problem, this is the last one there was.
    const EntryPtr& entry() const { return m_entry; }
    /// Why the entry must not be used now; empty if it may.
    const QString& problem() const { return m_problem; }

Q_SIGNALS:
    /// Not for set() and copyFrom().
    void changed();

private:
    void findAgain(const DocumentPtr& document);
    void take(const EntryPtr& entry, const QString& otherwise);

    Workspace& m_workspace;
    DocumentPtr m_document;
    EntryPtr m_entry;
    bool m_isFromRun = false;
    QString m_problem;
    Job m_job;
};

} // namespace netloupe
