#pragma once

#include "io/core/OutputFile.h"
#include "model/edit/EntryChanges.h"
#include "model/edit/Revision.h"

// Saving for formats that hold entries and no network. Without edits, the file is copied.
namespace netloupe {

struct SaveRequest {
    const Document& original;
    const Document& document;
    const EntryChanges& changes;
    /// What the original was read from; null for a new file.
    BytesPtr oldBytes;
    Progress progress;

    /// Visits the top entries with the index of the original's that each comes from, or -1, and names the
    /// entry in any Error.
    void forEachMember(const std::function<void(const EntryPtr&, std::int64_t)>& visit) const;
};

using EntryLosses = QStringList (*)(const SaveRequest&);
using EntryWriter = void (*)(const SaveRequest&, OutputFile&);

/// Adds the names and scales that the format has no place for to `ownLosses`, which may be null.
QStringList lossesOfEntries(const Revision& revision, EntryLosses ownLosses);
void saveEntries(const Revision& revision, const SaveTarget& target, const Progress& progress,
                 EntryWriter write);

/// Writes the file anew, as `convert` would.
void writeOnlyTensor(const SaveRequest& request, OutputFile& file);

/// FileFormat::losses for such a format.
template <EntryLosses ownLosses = nullptr>
QStringList losingEntries(const Revision& revision, const QString&)
{
    return lossesOfEntries(revision, ownLosses);
}

/// FileFormat::save for such a format.
template <EntryWriter write = writeOnlyTensor>
QStringList savingEntries(const Revision& revision, const SaveTarget& target, const Progress& progress)
{
    saveEntries(revision, target, progress, write);
    return {};
}

} // namespace netloupe
