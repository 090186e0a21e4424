#pragma once

#include <QString>

#include <mutex>

// Temporary folders that outlast neither an interruption nor, for long, a kill.
namespace netloupe {

/// A private folder that goes with all in it when this does. Making one also clears those that killed
/// processes left in the same place. Failures throw Error.
class ScratchFolder {
public:
    /// In the system's temporary folder.
    ScratchFolder();
    explicit ScratchFolder(const QString& parent);
    ~ScratchFolder();
    Q_DISABLE_COPY_MOVE(ScratchFolder)

    const QString& path() const { return m_path; }
    QString filePath(const QString& name) const { return m_path + '/' + name; }

private:
    QString m_path;
    /// Locked for as long as the folder is in use, which tells it from one that was left.
    int m_descriptor = -1;
};

bool isOwnScratchFolder(const QString& path);
void clearAbandonedScratch(const QString& parent);

/// From now on SIGINT, SIGTERM and SIGHUP remove the scratch folders before they end the process.
void removeScratchOnSignals();

/// Those signals wait while this is held, so that steps which belong together are all taken.
[[nodiscard]] std::unique_lock<std::recursive_mutex> deferSignals();

} // namespace netloupe
