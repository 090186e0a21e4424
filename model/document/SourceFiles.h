#pragma once

#include "model/core/Progress.h"

#include <QStringList>

namespace netloupe {

/// How what a path holds now compares with what was opened there. Later ones outweigh earlier ones.
enum class DiskState : std::uint8_t { Same, Gone, Changed };

/// The files on disk that a document reads: its own, its external weights, the members of its folder.
/// Safe on any thread.
class SourceFiles {
public:
    virtual ~SourceFiles() = default;

    virtual QStringList paths() const = 0;
    virtual std::int64_t size() const = 0;

    /// Whether each path still names the same file, with the same size and time. It reads nothing.
    virtual bool areUntouched() const = 0;
    /// A file that was touched is the same if its bytes are, as far as the old ones are still at hand.
    virtual DiskState state(const Progress& progress) = 0;

    /// Throws Error if a file has been changed in place, and so can no longer be read.
    virtual void checkReadable() const = 0;
    /// Reads from private copies from now on, which no other program can change. False if there is no room
    /// for them. Throws Error if it is too late.
    virtual bool takeCopies(const Progress& progress) = 0;
};

} // namespace netloupe
