#pragma once

#include "model/workspace/Job.h"

#include <list>

namespace netloupe {

/// Work that belongs to no view, such as opening and saving, with progress in the status bar.
class Tasks : public QObject {
    Q_OBJECT

public:
    /// Runs in the background, and gives what to do afterwards on this thread.
    using Work = std::function<std::function<void()>(const Progress&)>;
    /// A task that goes on must stop by itself when it hears cancelled().
    enum class OnCancel : std::uint8_t { IsDropped, GoesOn };

    void start(const QString& label, Work work, OnCancel onCancel = OnCancel::IsDropped);
    void cancel();

Q_SIGNALS:
    /// The label is empty when no task is left.
    void progressed(const QString& label, double share);
    void failed(const QString& message);
    void cancelled();

private:
    std::list<Job> m_dropped;
    std::list<Job> m_goingOn;
};

} // namespace netloupe
