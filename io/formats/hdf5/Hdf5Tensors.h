#pragma once

#include "io/formats/hdf5/Hdf5File.h"

namespace netloupe {

/// The values of a dataset, or of the field that `fields` chooses. Those that lie in the file as they would
/// in memory are read from it directly, and all others by the worker.
Tensor hdf5Tensor(const std::shared_ptr<Hdf5File>& file, const QByteArray& path,
                  const std::vector<unsigned>& fields, const Hdf5Object& object);

} // namespace netloupe
