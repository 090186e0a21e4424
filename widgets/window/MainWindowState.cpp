#include "widgets/window/MainWindow.h"

#include "model/core/Text.h"
#include "model/workspace/Restoring.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/compare/ComparePanel.h"
#include "widgets/graph/GraphPanel.h"
#include "widgets/run/RunPanel.h"
#include "widgets/tensor/DataPanel.h"
#include "widgets/window/WelcomePage.h"

#include "widgets/evaluate/EvaluatePage.h"
#include "widgets/evaluate/SampleSetting.h"
#include "widgets/fit/FitPanel.h"
#include "widgets/quantize/QuantizePage.h"
#include "widgets/window/CentreSplitter.h"
#include <QAction>
#include <QFileInfo>

// How the window gathers its state from its panels, and gives it back to them.
namespace netloupe {

WorkspaceState MainWindow::state() const
{
    WorkspaceState gathered = stateOf(m_workspace);
    if (gathered.files.empty())
        return {};
    if (const OpenFile* model = m_run->file())
        gathered.modelToRun = model->path();
    m_graph->storeIn(gathered);
    m_data->storeIn(gathered);
    m_compare->storeIn(gathered);
    m_fit->storeIn(gathered);
    m_quantize->storeIn(gathered);
    gathered.samples = m_samples->state();
    const auto shown = std::ranges::find_if(m_bottomActions, &QAction::isChecked);
    if (shown != m_bottomActions.end())
        gathered.panel = WorkspaceState::Panel(shown - m_bottomActions.begin() + 1);
    if (m_pages->currentWidget() != m_splitter)
        gathered.panel = m_pages->currentWidget() == m_evaluate ? WorkspaceState::Panel::Evaluate
                                                                : WorkspaceState::Panel::Quantize;
    return gathered;
}

void MainWindow::openWorkspace(const QString& path,
                               const std::function<void(const RestoredWorkspace&)>& opened)
{
    restoreWorkspace(m_workspace, path, [this, opened](const RestoredWorkspace& restored) {
        const WorkspaceState& stored = restored.state;
        if (!stored.files.empty() && m_workspace.selectedFile()) {
            m_run->showFile(m_workspace.fileAt(stored.modelToRun));
            m_graph->restore(stored);
            m_data->restore(stored);
            m_compare->restore(stored);
            m_fit->restore(stored);
            m_quantize->restore(stored);
            m_samples->set(stored.samples);
            if (stored.panel == WorkspaceState::Panel::Evaluate)
                m_evaluate->hold();
            if (stored.panel >= WorkspaceState::Panel::Evaluate)
                (stored.panel == WorkspaceState::Panel::Evaluate ? m_evaluating : m_quantizing)->trigger();
            if (QAction* panel = m_bottomActions.value(int(stored.panel) - 1); panel && !panel->isChecked())
                panel->trigger();
        }
        // Queued, so that it comes after what is said of a file that has just been opened, and stays in view.
        if (!restored.problems.isEmpty())
            QMetaObject::invokeMethod(
                this, [this, text = restored.problems.join('\n')] { Q_EMIT m_workspace.failed(text); },
                Qt::QueuedConnection);
        opened(restored);
    });
}

void MainWindow::openWorkspaceFile(const QString& path)
{
    openWorkspace(path, [this, path](const RestoredWorkspace& restored) {
        if (restored.state.files.empty())
            return;
        m_workspacePath = path;
        rememberRecentFile(path);
    });
}

void MainWindow::saveWorkspace()
{
    Q_EMIT m_workspace.typingShouldEnd();
    if (m_workspace.files().empty())
        return;
    const QString name =
        QFileInfo(m_workspacePath.isEmpty() ? m_workspace.files().front()->name() : m_workspacePath)
            .completeBaseName();
    const QString path = askSavePath(this, Tr::tr("Save the workspace"), name + workspaceSuffix,
                                     {Tr::tr("Netloupe workspace (*.netloupe)")});
    if (path.isEmpty())
        return;
    // Its name is all that tells a workspace, and the dialog has not asked about another one.
    if (!path.endsWith(workspaceSuffix, Qt::CaseInsensitive))
        return Q_EMIT m_workspace.failed(
            formatted(Tr::tr("%1 was not written: the name of a workspace must end in .netloupe."), path));
    QStringList unsaved;
    for (const OpenFile* file : m_workspace.files()) {
        if (file->hasUnsavedEdits() || file->path().isEmpty())
            unsaved << file->name();
    }
    m_workspace.tasks().start(
        formatted(Tr::tr("Saving %1"), QFileInfo(path).fileName()),
        [this, path, unsaved, gathered = state(), services = m_workspace.services()](const Progress&) {
            services->writeWorkspace(path, withTableOptions(gathered));
            return [this, path, unsaved] {
                m_workspacePath = path;
                rememberRecentFile(path);
                Q_EMIT m_workspace.informed(formatted(Tr::tr("Saved %1"), path));
                if (!unsaved.isEmpty())
                    Q_EMIT m_workspace.failed(
                        formatted(Tr::tr("A workspace holds no edits, so save these files too: %1."),
                                  unsaved.join(", ")));
            };
        });
}

} // namespace netloupe
