#pragma once

#include "io/core/OutputFile.h"
#include "model/document/Document.h"
#include "model/edit/EntryChanges.h"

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

void savePopef(const SaveRequest& request, OutputFile& file);
void saveHdf5(const SaveRequest& request, OutputFile& file);
void saveSafetensors(const SaveRequest& request, OutputFile& file);

QStringList popefLosses(const SaveRequest& request);
QStringList hdf5Losses(const SaveRequest& request);

/// True where an HDF5 file has objects that the library cannot copy, and the edits leave no old data behind
/// in it.
bool isSavedInACopyOfItself(const SaveRequest& request);

} // namespace netloupe
