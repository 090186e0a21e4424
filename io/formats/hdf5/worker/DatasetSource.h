#pragma once

#include "io/formats/hdf5/worker/Hdf5Reader.h"

namespace netloupe {

/// The library's reading of the values. For use inside withHdf5(), while the dataset is open.
SourcePtr datasetSource(const Hdf5Reader::OpenDataset& open);

} // namespace netloupe
