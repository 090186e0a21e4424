#pragma once

#include "model/core/Bytes.h"

#include <QList>

#include <functional>
#include <unistd.h>

namespace netloupe::test {

/// The living netloupe-worker processes that `parent` has started.
QList<pid_t> workersOf(pid_t parent = ::getpid());

/// Sends a signal to this process's own workers, and gives their number.
int signalWorkers(int signal);

bool isAlive(pid_t process);

/// Runs `action` before each read. A worker that asked for those bytes is in the middle of its call then.
BytesPtr watchedBytes(BytesPtr bytes, std::function<void(std::int64_t offset, std::int64_t count)> action);

} // namespace netloupe::test
