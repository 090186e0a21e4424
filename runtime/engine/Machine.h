#pragma once

#include "runtime/engine/Memory.h"
#include "runtime/engine/Threads.h"

#include <QByteArray>

#include <map>
#include <vector>

namespace netloupe::interpreter {

/// What all models of one runner compute with.
struct Machine {
    Machine(int threadCount, std::int64_t memoryLimit) : memory(memoryLimit), threads(threadCount) {}

    Memory memory;
    Threads threads;
    /// A string tensor holds int32 positions in this list, so kernels move and compare strings as numbers.
    std::vector<QByteArray> strings{QByteArray()};
    std::map<QByteArray, std::int32_t> stringPositions{{QByteArray(), 0}};
};

} // namespace netloupe::interpreter
