#pragma once

#include "io/worker/WorkerCalls.h"

namespace netloupe {

/// Those of Hdf5Calls.h. Only the worker links this folder, and with it the HDF5 library.
void addHdf5Calls(WorkerCalls& calls);

} // namespace netloupe
