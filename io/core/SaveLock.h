#pragma once

#include <QString>

#include <mutex>

namespace netloupe {

/// Held from a save's last look at its target until that is replaced, so that two saves in one folder take
/// turns. Signals wait meanwhile.
class SaveLock {
public:
    explicit SaveLock(const QString& folder);
    ~SaveLock();
    Q_DISABLE_COPY_MOVE(SaveLock)

private:
    int m_descriptor;
    std::unique_lock<std::recursive_mutex> m_signals;
};

/// Whether a program holds a lock for writing on the file, as HDF5 and SQLite do. Readers do not count.
bool isLockedByWriter(const QString& path);

} // namespace netloupe
