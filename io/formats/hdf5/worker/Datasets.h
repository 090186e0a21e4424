#pragma once

#include "io/formats/hdf5/Hdf5Calls.h"
#include "io/formats/hdf5/worker/Library.h"

// For use inside withHdf5().
namespace netloupe {

/// The file and the path of each dataset that a virtual one is made of; the file `.` is its own. Empty for
/// any other dataset.
std::vector<std::pair<QByteArray, QByteArray>> virtualSourcesOf(const H5::DataSet& dataset);

/// Fills in its attributes, and its values or the fields that stand for them.
void describeDataset(const H5::DataSet& dataset, std::int64_t fileSize, Hdf5Object& object);

} // namespace netloupe
