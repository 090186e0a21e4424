#pragma once

#include "io/formats/hdf5/worker/CreationOrder.h"
#include "io/formats/hdf5/worker/Hdf5Output.h"

// HDF5 never wipes the space of what was removed, so a save copies what is left into a new file.
namespace netloupe {

/// Writes all of the Hdf5Inventory of `from` to the empty `to`: chunks as they are stored, links, attributes,
/// named types, references and the order of creation. `userBlock` gives the bytes that precede the HDF5 data.
void copyHdf5File(const Hdf5Output& from, const BytesPtr& userBlock, const QByteArrayList& fatal,
                  const CreationOrder& order, QFile& to, const Progress& progress);

/// Gives an object of `to` those of the `wanted` attributes that it has in `from`, in their stored types.
/// Gives the names of those that are done; references and damaged ones are not. For use inside withHdf5().
QStringList copyStoredAttributes(const H5::H5File& from, const H5::H5File& to, const QByteArray& path,
                                 const QStringList& wanted);

} // namespace netloupe
