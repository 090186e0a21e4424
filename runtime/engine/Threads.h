#pragma once

#include "runtime/engine/Callables.h"

#include <cstdint>

namespace netloupe::interpreter {

/// Shares a loop between the calling thread and workers, which start when they are first needed.
/// The bodies must not throw, and no result may depend on how the work was divided.
class Threads {
public:
    /// 0 for one thread on each core.
    explicit Threads(int count);
    ~Threads();

    int count() const { return m_count; }

    /// `thread` is below count(), and no two calls have the same one at once.
    void forEachTask(std::int64_t tasks, FunctionRef<void(std::int64_t task, int thread)> body);
    /// Divides `items` of about `cost` operations each into ranges, if that is worth it.
    void forEachRange(std::int64_t items, std::int64_t cost,
                      FunctionRef<void(std::int64_t first, std::int64_t end)> body);

private:
    struct Crew;
    int m_count;
    std::unique_ptr<Crew> m_crew;
};

} // namespace netloupe::interpreter
