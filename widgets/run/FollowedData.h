#pragma once

#include "model/workspace/OpenFile.h"

namespace netloupe {

/// A tensor of a file or of its last run, which stays the one that the window shows through edits, reloads
/// and further runs.
class FollowedData : public QObject {
    Q_OBJECT

public:
    explicit FollowedData(Workspace& workspace);

    /// `entry` is one of the document's, or of its last run.
    void set(const DocumentPtr& document, const EntryPtr& entry);
    /// Looks for the tensor if the choice does not hold it as it is now, also in a file that is not open.
    void setChoice(const DataChoice& chosen);
    /// While there is a problem, its document and entry are the last there were, and may be null.
    const DataChoice& choice() const { return m_choice; }
    QString fileName() const;
    /// Why the entry must not be used now; empty if it may.
    const QString& problem() const { return m_problem; }

Q_SIGNALS:
    /// Not for set().
    void changed();

private:
    void findAgain();
    void take(const DocumentPtr& document, const EntryPtr& entry, const QString& otherwise);

    Workspace& m_workspace;
    /// Null for data from a file that is not open.
    OpenFilePtr m_file;
    DataChoice m_choice;
    QString m_problem;
    Job m_job;
};

} // namespace netloupe
