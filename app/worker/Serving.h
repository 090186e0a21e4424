#pragma once

#include "io/worker/WorkerCalls.h"

namespace netloupe {

/// Answers the calls of the process that started this one, until that goes or has had no work for a minute.
[[noreturn]] void serveCalls(const WorkerCalls& calls, int memoryId);

} // namespace netloupe
