#include "model/workspace/Tasks.h"

namespace netloupe {

void Tasks::start(const QString& label, Work work, OnCancel onCancel)
{
    std::list<Job>& jobs = onCancel == OnCancel::GoesOn ? m_goingOn : m_dropped;
    Job* job = &jobs.emplace_back();
    const auto finish = [this, &jobs, job] {
        jobs.remove_if([&](const Job& each) { return &each == job; });
        if (m_dropped.empty() && m_goingOn.empty())
            Q_EMIT progressed({}, 0);
    };
    connect(job, &Job::progressed, this, [this, label](double share) { Q_EMIT progressed(label, share); });
    job->start(
        std::move(work),
        [finish](const std::function<void()>& afterwards) {
            finish();
            afterwards();
        },
        [this, finish](const QString& message) {
            finish();
            Q_EMIT failed(message);
        });
    Q_EMIT progressed(label, 0);
}

void Tasks::cancel()
{
    m_dropped.clear();
    Q_EMIT cancelled();
    if (m_goingOn.empty())
        Q_EMIT progressed({}, 0);
}

} // namespace netloupe
