#pragma once

#include "model/core/Progress.h"

#include <QDateTime>

#include <optional>
#include <vector>

namespace netloupe {

struct WorkspaceState;

/// Where one window keeps its state for the next start, beside that of other windows. Each session is a
/// workspace file. Safe on any thread.
class SessionStore {
public:
    struct Session {
        QString path;
        QDateTime time;
        QStringList fileNames;
        /// A process ended while it restored this one, which may be why.
        bool wasInterrupted = false;
    };

    virtual ~SessionStore() = default;

    /// Those of windows that have ended, the newest first.
    virtual std::vector<Session> ended() const = 0;
    /// Whether the newest of all has files, whether or not its window has ended.
    virtual bool hasFilesInLast() const = 0;
    /// Takes the newest of all, so that no other window does. Nothing if there is none, or its window is
    /// open.
    virtual std::optional<Session> takeLast() = 0;
    /// Leaves the one that was taken as it is; this window's state goes into a new one.
    virtual void release() = 0;
    /// The mark outlasts the process.
    virtual void setRestoring(const QString& path, bool isRestoring) = 0;
    /// Makes this window's session the newest, unless it holds that state already and `always` is not set.
    /// Throws Error.
    virtual void store(const WorkspaceState& state, bool always, const Progress& progress) = 0;
};

} // namespace netloupe
