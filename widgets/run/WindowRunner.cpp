#include "widgets/run/WindowRunner.h"

#include "model/workspace/Workspace.h"

namespace netloupe {

WindowRunner::WindowRunner(Workspace& workspace, OpenFile& file, RunPlan plan)
    : QObject(&file), m_workspace(workspace), m_file(&file), m_plan(std::move(plan)), m_run(file.run())
{
    connect(&workspace, &Workspace::selectionChanged, this, &WindowRunner::follow);
    connect(&workspace, &Workspace::currentItemChanged, this, &WindowRunner::follow);
    connect(&workspace, &Workspace::runChanged, this, &WindowRunner::endWithRun);
    connect(&workspace, &Workspace::fileChanged, this, &WindowRunner::endWithRun);
    follow();
}

void WindowRunner::endWithRun()
{
    if (m_file->run() == m_run)
        return;
    m_job.cancel();
    deleteLater();
}

void WindowRunner::follow()
{
    const std::int64_t item = std::min(m_workspace.currentItem(), m_run->finishedItems - 1);
    if (item != m_runningItem)
        m_job.cancel();
    if (m_job.isRunning() || m_file->run() != m_run || !m_run->lacksWindow(item) ||
        m_workspace.selection().document != m_file->document())
        return;
    if (const std::optional<Place> value = markableValue(m_workspace.selection());
        !value || m_run->values.contains(*value))
        return;
    m_runningItem = item;
    m_job.start(
        [revision = m_file->history().revision, plan = planForItem(m_plan, *m_file->document(), *m_run, item),
         services = m_workspace.services()](const Progress& progress) {
            return services->run(revision, plan, progress);
        },
        [this, item](const RunResult& result) { deliver({item, result.values}, result.error); },
        [this, item](const QString& message) { deliver({item}, message); });
}

void WindowRunner::deliver(RunResult::Window window, const QString& error)
{
    RunResult extended = *m_run;
    extended.window = std::move(window);
    m_run = std::make_shared<const RunResult>(std::move(extended));
    m_file->setRun(m_run, m_file->stretchedPicture());
    if (!error.isEmpty())
        Q_EMIT m_workspace.failed(error);
}

} // namespace netloupe
