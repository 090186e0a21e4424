#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace netloupe::interpreter {

/// Aligned for any vector, and not initialised. It may outlive its Memory and be dropped on any thread.
using Buffer = std::shared_ptr<std::byte>;

template <class T>
T* elementsOf(const Buffer& buffer)
{
    return reinterpret_cast<T*>(buffer.get());
}

/// Hands out a run's buffers, reusing those that were dropped, and holds their total under a limit.
class Memory {
public:
    /// Vector loads may read this far past the end of any buffer.
    static constexpr std::int64_t slack = 64;

    /// 0 for three quarters of the machine's memory.
    explicit Memory(std::int64_t limit);

    /// Throws Error if the limit would be passed.
    Buffer allocate(std::int64_t bytes);
    Buffer zeros(std::int64_t bytes);
    /// Throws Error, with both figures, if `bytes` is over the limit.
    void checkFits(std::int64_t bytes) const;

private:
    struct Pool;
    std::shared_ptr<Pool> m_pool;
};

} // namespace netloupe::interpreter
