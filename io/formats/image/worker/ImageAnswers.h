#pragma once

#include "io/worker/WorkerCalls.h"

namespace netloupe {

/// Those of ImageCalls.h. Only the worker links this folder, and with it libtiff and libexif.
void addImageCalls(WorkerCalls& calls);

} // namespace netloupe
