#pragma once

#include "io/worker/Channel.h"
#include "model/system/ChildProcess.h"
#include "model/system/ThisProcess.h"

#include <QDir>

namespace netloupe {

/// A running netloupe-worker, and the caller's end of the channel to it.
class WorkerProcess : public ChildProcess {
public:
    /// How long Channel::onSilence waits between its runs.
    static constexpr std::chrono::milliseconds tick{20};

    /// Throws Error.
    WorkerProcess() : ChildProcess(programPath(), sizeof(Channel::Memory), tick), m_channel(link()) {}

    Channel& channel() { return m_channel; }

    static QString programPath()
    {
        static const QString path = QDir::cleanPath(executablePath() + "/../../libexec/netloupe-worker");
        return path;
    }

private:
    Channel m_channel;
};

} // namespace netloupe
