#pragma once

#include "io/hdf5/Hdf5Output.h"

// HDF5 never wipes the space of what was removed, so a save copies what is left into a new file.
namespace netloupe {

/// Writes all of the Hdf5Inventory of `from` to the empty `to`: chunks as they are stored, links, attributes,
/// named types, references and the order of creation. `userBlock` gives the bytes that precede the HDF5 data.
void copyHdf5File(const Hdf5Output& from, const BytesPtr& userBlock, const QByteArrayList& fatal,
                  OutputFile& to, const Progress& progress);

} // namespace netloupe
