#pragma once

#include "io/formats/hdf5/Hdf5Calls.h"

// The answers to the calls that write.
namespace netloupe {

using Hdf5Steps = std::span<const EntryChanges::Step>;

QStringList findHdf5Losses(const FindHdf5Losses& call, const Progress& progress);
SaveHdf5Edits::Reply saveHdf5Edits(const SaveHdf5Edits& call, const Progress& progress);
QStringList writeHdf5Entries(const WriteHdf5Entries& call, const Progress& progress);

/// True where the file has objects that the library cannot copy, and the edits leave no old data behind in
/// it.
bool isSavedInACopyOfItself(const LentFile& old, Hdf5Steps steps);

} // namespace netloupe
