#pragma once

#include "io/worker/WorkerCalls.h"

namespace netloupe {

/// Those of SoundCalls.h. Only the worker links this folder, and with it libsndfile.
void addSoundCalls(WorkerCalls& calls);

} // namespace netloupe
