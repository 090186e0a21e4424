#pragma once

#include "model/run/RunPlan.h"
#include "model/workspace/OpenFile.h"

namespace netloupe {

/// For a stream that was too long to keep all values. When one of the others is selected, it runs the current
/// window again and gives the file's run those as RunResult::window.
class WindowRunner : public QObject {
    Q_OBJECT

public:
    /// `plan` is that of the file's present run, and it deletes itself when that run is gone.
    WindowRunner(Workspace& workspace, OpenFile& file, RunPlan plan);

    const Job& job() const { return m_job; }

private:
    void endWithRun();
    void follow();
    void deliver(RunResult::Window window, const QString& error);

    Workspace& m_workspace;
    OpenFile* m_file;
    RunPlan m_plan;
    RunResultPtr m_run;
    std::int64_t m_runningItem = -1;
    Job m_job;
};

} // namespace netloupe
