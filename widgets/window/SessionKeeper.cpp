#include "widgets/window/SessionKeeper.h"

#include "model/core/Error.h"
#include "model/workspace/Restoring.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/edit/Recovery.h"
#include "widgets/window/MainWindow.h"
#include "widgets/window/NoticeBar.h"

#include <QCoreApplication>
#include <QLocale>
#include <QMenu>

namespace netloupe {
namespace {

bool hasChosenRun(const FileState& file)
{
    const RunChoices& run = file.run;
    return !std::ranges::all_of(run.inputs, &InputChoice::isUntouched) || !run.overrides.empty() ||
           !run.kept.isEmpty() || !run.labelPath.isEmpty() || !run.expected.path.isEmpty();
}

} // namespace

SessionKeeper::SessionKeeper(MainWindow& window, Workspace& workspace, std::shared_ptr<SessionStore> store)
    : m_window(window), m_workspace(workspace), m_store(std::move(store))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, &SessionKeeper::store);
    m_settling.setInterval(100);
    connect(&m_settling, &QTimer::timeout, this, [this] {
        if (Job::allIdle())
            clearRestoringMark();
    });
    // The state changes only through the user's hands or at the end of some work, so no view needs to tell.
    QCoreApplication::instance()->installEventFilter(this);
    connect(&workspace.tasks(), &Tasks::progressed, this, &SessionKeeper::storeSoon);
    connect(&workspace, &Workspace::selectionChanged, this, &SessionKeeper::storeSoon);
    connect(&workspace, &Workspace::fileChanged, this, &SessionKeeper::selectOnceEdited,
            Qt::QueuedConnection);
    connect(&workspace.tasks(), &Tasks::cancelled, this, [this] {
        if (m_phase != Phase::Starting || m_restoring.isEmpty())
            return;
        clearRestoringMark();
        m_store->release();
        endStart(Phase::Looking);
    });
    connect(&window, &MainWindow::aboutToClose, this, &SessionKeeper::storeAtClose);
    connect(&window, &MainWindow::recentMenuFilled, this, &SessionKeeper::listEarlierSessions);
}

void SessionKeeper::resume()
{
    start(true);
}

void SessionKeeper::startWith(qsizetype fileCount)
{
    m_filesToLookAt = fileCount;
    start(false);
}

void SessionKeeper::start(bool resumes)
{
    m_starting.start(
        [resumes, sessions = m_store](const Progress&) {
            const auto last = resumes ? sessions->takeLast() : std::nullopt;
            return std::tuple(last, sessions->ended(), sessions->hasFilesInLast());
        },
        [this](const auto& found) {
            const auto& [last, ended, hasFilesInLast] = found;
            m_earlier = ended;
            if (!hasFilesInLast)
                m_filesToLookAt = 0;
            if (!last)
                return endStart(Phase::Looking);
            if (!last->wasInterrupted)
                return restore(last->path);
            m_store->release();
            m_earlier.insert(m_earlier.begin(), *last);
            m_window.notices().showNotice(
                formatted(
                    Tr::tr(
                        "Netloupe ended while it restored the last session, so it has not opened %1 again."),
                    last->fileNames.mid(0, 5).join(", ")),
                Tr::tr("Restore the session"), [this, path = last->path] {
                    m_window.notices().withdrawNotice();
                    restore(path);
                });
            endStart(Phase::Looking);
        },
        [this](const QString& message) {
            Q_EMIT m_workspace.failed(message);
            endStart(Phase::Looking);
        });
}

void SessionKeeper::restore(const QString& path)
{
    clearRestoringMark();
    m_restoring = path;
    m_store->setRestoring(path, true);
    m_window.openWorkspace(path, [self = QPointer(this)](const RestoredWorkspace& restored) {
        if (self)
            self->finishRestoring(restored);
    });
}

void SessionKeeper::finishRestoring(const RestoredWorkspace& restored)
{
    // A missing file may be on a drive that comes back, so the session that has it stays among the earlier
    // ones.
    if (!restored.problems.isEmpty())
        m_store->release();
    if (restored.lacksSelection)
        m_lackingSelection = restored.state.selection;
    m_settling.start();
    endStart(Phase::Keeping);
}

void SessionKeeper::endStart(Phase next)
{
    m_phase = next;
    if (!std::exchange(m_hasOfferedEdits, true))
        offerUnsavedEditsBack(&m_window, m_workspace);
    storeSoon();
}

void SessionKeeper::clearRestoringMark()
{
    m_settling.stop();
    if (!m_restoring.isEmpty())
        m_store->setRestoring(std::exchange(m_restoring, {}), false);
}

/// What was selected may exist only with the edits, which come back after the session.
void SessionKeeper::selectOnceEdited()
{
    const OpenFile* file = m_workspace.fileAt(m_lackingSelection.path);
    if (!file || !file->isModified())
        return;
    const QString key = std::exchange(m_lackingSelection, {}).key;
    if (key.isEmpty() || m_workspace.selection() != Selection{file->document()})
        return;
    m_starting.start(
        [document = file->document(), key](const Progress&) { return selectionForKey(document, key); },
        [this](const std::optional<Selection>& found) {
            if (found)
                m_workspace.select(*found);
        },
        [](const QString&) {});
}

void SessionKeeper::listEarlierSessions(QMenu* menu)
{
    menu->addSeparator();
    for (const SessionStore::Session& session : m_earlier) {
        if (session.fileNames.isEmpty())
            continue;
        const QString names =
            menu->fontMetrics().elidedText(session.fileNames.join(", "), Qt::ElideRight, 320);
        menu->addAction(
            withoutMnemonics(formatted(Tr::tr("Session of %1: %2"),
                                       QLocale().toString(session.time, QLocale::ShortFormat), names)),
            this, [this, path = session.path] { restore(path); });
    }
}

bool SessionKeeper::eventFilter(QObject*, QEvent* event)
{
    if (const QEvent::Type type = event->type(); type == QEvent::KeyPress || type == QEvent::Wheel ||
                                                 type == QEvent::MouseButtonRelease || type == QEvent::Drop ||
                                                 type == QEvent::Shortcut)
        storeSoon();
    return false;
}

bool SessionKeeper::isWorthKeeping(const WorkspaceState& state) const
{
    if (m_phase != Phase::Looking)
        return m_phase == Phase::Keeping;
    return std::ssize(state.files) > m_filesToLookAt || !state.pins.empty() ||
           !state.comparison.sides[0].path.isEmpty() || std::ranges::any_of(state.files, hasChosenRun) ||
           (!state.files.empty() && std::ranges::any_of(m_workspace.files(), &OpenFile::isModified));
}

void SessionKeeper::storeSoon()
{
    if (!m_delay.isActive())
        m_delay.start();
}

void SessionKeeper::store()
{
    const WorkspaceState state = m_window.state();
    if (!isWorthKeeping(state))
        return;
    m_phase = Phase::Keeping;
    m_window.storeLayout();
    m_storing.start(
        [state, sessions = m_store](const Progress& progress) {
            sessions->store(withTableOptions(state), false, progress);
            return true;
        },
        [](bool) {},
        [this](const QString& message) {
            if (!std::exchange(m_hasWarned, true))
                Q_EMIT m_workspace.failed(
                    formatted(Tr::tr("This session will not come back at the next start. %1"), message));
        });
}

void SessionKeeper::storeAtClose()
{
    m_storing.cancel();
    clearRestoringMark();
    try {
        if (const WorkspaceState state = m_window.state(); isWorthKeeping(state))
            m_store->store(withTableOptions(state), true, {});
    } catch (const Error& error) {
        qWarning("%s", qUtf8Printable(error.message()));
    }
    m_phase = Phase::Starting;
}

} // namespace netloupe
