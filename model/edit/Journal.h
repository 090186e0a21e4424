#pragma once

#include "model/edit/EditHistory.h"

#include <QDateTime>

namespace netloupe {

/// One file's unsaved edits, kept on disk so that they outlast the process. Safe on any thread; failures
/// throw Error. One that is neither erased nor empty is found again after its process has ended.
class Journal {
public:
    virtual ~Journal() = default;

    /// Returns once the edits in force are on the disk. With none, nothing stays there.
    virtual void record(const EditHistory& history, const Progress& progress) = 0;
    /// For good: later records are ignored.
    virtual void erase() = 0;
};

/// What a process that ended left of one file's edits. No other process is offered it meanwhile.
struct AbandonedJournal {
    /// Empty for a file that was never saved.
    QString path;
    QString name;
    QString format;
    QDateTime time;
    qsizetype editCount = 0;
    bool hasFileChanged = false;
    /// Throws Error if they are damaged.
    std::function<std::vector<EditHistory::Step>()> read;
    std::function<void()> erase;
};

} // namespace netloupe
