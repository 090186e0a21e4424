#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

const FileFormat& hdf5Format();

void writeHdf5(WriteRequest& request);

} // namespace netloupe
