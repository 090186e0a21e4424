#pragma once

#include "io/core/SaveRequest.h"

// Editing an HDF5 file, and saving the edits.
namespace netloupe {

std::unique_ptr<ContainerEditor> hdf5Editor(Document& document, EntryChanges& changes);
bool canSwitchHdf5Compression(const Entry& entry, bool toCompressed);

QStringList hdf5Losses(const SaveRequest& request);
void saveHdf5(const SaveRequest& request, OutputFile& file);

} // namespace netloupe
