#pragma once

#include "io/worker/Channel.h"

#include <chrono>
#include <memory>
#include <sys/types.h>

namespace netloupe {

/// A running netloupe-worker, which is killed when this goes. For one thread at a time.
class WorkerProcess {
public:
    /// How long Channel::onSilence waits between its runs.
    static constexpr std::chrono::milliseconds tick{20};

    /// Throws Error.
    WorkerProcess();
    ~WorkerProcess();
    Q_DISABLE_COPY_MOVE(WorkerProcess)

    Channel& channel() const { return *m_channel; }

    struct Activity {
        /// As `ps` shows it.
        char state = 'R';
        double processorSeconds = 0;
    };
    Activity activity() const;

    /// Kills it unless it has ended, and gives its status as waitpid() does.
    int end();

    static QString programPath();

private:
    pid_t m_id = -1;
    int m_status = 0;
    std::unique_ptr<Channel> m_channel;
};

} // namespace netloupe
