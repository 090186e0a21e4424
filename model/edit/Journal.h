#pragma once

#include "model/edit/EditHistory.h"

#include <QDateTime>

namespace netloupe {

/// One file's unsaved edits, kept on disk so that they outlast the process. Safe on any thread; failures
/// throw Error. One that is neither erased nor empty is found again after its process has ended.
class Journal {
public:
    virtual ~Journal() = default;

    /// Returns once the present state is on the disk: the edits in force, and the version that they start
    /// from if a save has replaced that. While the file holds that state itself, nothing stays there.
    virtual void record(const EditHistory& history, const Progress& progress) = 0;
    /// For good: later records are ignored.
    virtual void erase() = 0;
};

/// What a process that ended left of one file's edits. No other process is offered it meanwhile.
struct AbandonedJournal {
    /// Empty for a file that was never saved.
    QString path;
    QString name;
    const Format* format = &noFormat();
    QDateTime time;
    qsizetype editCount = 0;
    bool hasFileChanged = false;
    /// Set if the edits do not start from the file, but from a version before its last save. Throws Error.
    std::function<FileVersion(const Progress&)> openEarlierVersion;
    /// Throws Error if they are damaged.
    std::function<std::vector<EditHistory::Step>()> read;
    std::function<void()> erase;
};

} // namespace netloupe
