#include "model/workspace/Job.h"

#include "model/core/Error.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <atomic>

namespace netloupe {
namespace {

/// Touched on the GUI thread only.
int runningJobs = 0;

QThreadPool& jobPool()
{
    static QThreadPool pool;
    // More threads than cores: a run or a long pass must not keep the table from its cells.
    pool.setMaxThreadCount(32);
    return pool;
}

} // namespace

struct Job::State {
    std::atomic<bool> cancelled = false;
    std::atomic<int> percent = 0;
};

Job::~Job()
{
    release();
}

void Job::release()
{
    if (m_state) {
        m_state->cancelled = true;
        m_state.reset();
        --runningJobs;
    }
}

void Job::cancel()
{
    if (isRunning()) {
        release();
        Q_EMIT runningChanged(false);
    }
}

void Job::launch(std::function<std::function<void()>(const Progress&)> work, Failed failed)
{
    release();
    m_state = std::make_shared<State>();
    ++runningJobs;
    Q_EMIT runningChanged(true);

    jobPool().start([this, state = m_state, work = std::move(work), failed = std::move(failed)] {
        // `this` is touched only on its own thread, and only while the state says that it lives.
        const auto post = [&](std::function<void()> action) {
            QMetaObject::invokeMethod(
                QCoreApplication::instance(),
                [state, action = std::move(action)] {
                    if (!state->cancelled)
                        action();
                },
                Qt::QueuedConnection);
        };
        const Progress progress([&](double share) {
            if (state->cancelled)
                throw Cancelled();
            if (const int percent = int(share * 100); state->percent.exchange(percent) != percent)
                post([this, share] { Q_EMIT progressed(share); });
        });
        std::function<void()> deliver;
        try {
            progress.report(0, 1);
            deliver = work(progress);
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& exception) {
            deliver = [failed, message = messageOf(exception)] { failed(message); };
        }
        post([this, deliver = std::move(deliver)] {
            cancel();
            deliver();
        });
    });
}

bool Job::allIdle()
{
    return runningJobs == 0;
}

void Job::finishAll()
{
    jobPool().waitForDone();
}

} // namespace netloupe
