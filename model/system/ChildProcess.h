#pragma once

#include "model/system/ProcessLink.h"

#include <QString>

#include <optional>

namespace netloupe {

/// A running program, which is killed when this goes. It has no standard input or output, and a terminal's
/// Ctrl+C does not reach it. For one thread at a time.
class ChildProcess {
public:
    /// Throws Error.
    ChildProcess(const QString& program, std::size_t sharedBytes, std::chrono::milliseconds patience);
    ~ChildProcess();
    Q_DISABLE_COPY_MOVE(ChildProcess)

    const ProcessLink& link() const { return *m_link; }

    /// A process that waits for a disk is busy.
    enum class State : std::uint8_t { Busy, Asleep, Stopped };
    struct Activity {
        State state = State::Busy;
        double processorSeconds = 0;
    };
    Activity activity() const;

    enum class End : std::uint8_t { Succeeded, Failed, Crashed, Killed };
    /// Kills it unless it has ended.
    End end();

private:
    std::optional<ProcessLink> m_link;
    int m_id = -1;
    End m_end = End::Succeeded;
};

} // namespace netloupe
