#pragma once

#include "io/formats/hdf5/worker/Hdf5Output.h"

namespace netloupe {

/// Gives a field of the compound dataset at `path` these numbers, which have the type and shape that it is
/// read in. Only the elements that differ are stored anew, so a type that reading rounds keeps its other
/// values.
void writeHdf5Field(const Hdf5Output& output, const QString& path, std::span<const unsigned> members,
                    const Tensor& values, const Progress& progress);

} // namespace netloupe
