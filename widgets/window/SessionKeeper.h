#pragma once

#include "model/workspace/Job.h"
#include "model/workspace/SessionStore.h"
#include "model/workspace/WorkspaceState.h"

#include <QTimer>

class QMenu;

namespace netloupe {

class MainWindow;
class Workspace;
struct RestoredWorkspace;

/// Keeps a window's state on disk while the user works, and brings it back at the next start. Either way of
/// starting ends with the offer of unsaved edits. The window must outlive this.
class SessionKeeper : public QObject {
    Q_OBJECT

public:
    SessionKeeper(MainWindow& window, Workspace& workspace, std::shared_ptr<SessionStore> store);

    /// Restores the last session, unless its window is still open.
    void resume();
    /// For a window that was started with so many files. A mere look at them does not take the place of the
    /// last session.
    void startWith(qsizetype fileCount);
    /// Whether all that the user has done so far is on the disk, if it is to be.
    bool isIdle() const { return !m_delay.isActive() && !m_settling.isActive() && !m_storing.isRunning(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Phase : std::uint8_t { Starting, Looking, Keeping };

    void start(bool resumes);
    void restore(const QString& path);
    void finishRestoring(const RestoredWorkspace& restored);
    void endStart(Phase next);
    void clearRestoringMark();
    void selectOnceEdited();
    void listEarlierSessions(QMenu* menu);
    bool isWorthKeeping(const WorkspaceState& state) const;
    void storeSoon();
    void store();
    void storeAtClose();

    MainWindow& m_window;
    Workspace& m_workspace;
    std::shared_ptr<SessionStore> m_store;
    Phase m_phase = Phase::Starting;
    /// So many files are still a mere look.
    qsizetype m_filesToLookAt = 0;
    bool m_hasOfferedEdits = false;
    bool m_hasWarned = false;
    std::vector<SessionStore::Session> m_earlier;
    /// The session that is marked as being restored, until all that it shows has been drawn.
    QString m_restoring;
    Location m_lackingSelection;
    QTimer m_settling;
    QTimer m_delay;
    Job m_starting;
    Job m_storing;
};

} // namespace netloupe
