#include "runtime/engine/Memory.h"

#include "model/core/Error.h"
#include "model/system/ThisProcess.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <mutex>

namespace netloupe::interpreter {
namespace {

constexpr std::align_val_t alignment{64};
#ifdef __SANITIZE_ADDRESS__
// A reused, larger block would hide an overrun.
constexpr std::int64_t idleLimit = 0;
#else
constexpr std::int64_t idleLimit = std::int64_t(256) << 20;
#endif

} // namespace

struct Memory::Pool {
    std::int64_t limit = 0;
    std::int64_t usedBytes = 0;
    std::int64_t idleBytes = 0;
    std::multimap<std::int64_t, std::byte*> idle;
    std::mutex mutex;

    ~Pool() { trimTo(0); }

    void trimTo(std::int64_t bytes)
    {
        while (!idle.empty() && idleBytes > bytes) {
            idleBytes -= idle.begin()->first;
            operator delete(idle.begin()->second, alignment);
            idle.erase(idle.begin());
        }
    }
};

Memory::Memory(std::int64_t limit) : m_pool(std::make_shared<Pool>())
{
    m_pool->limit = limit > 0 ? limit : physicalMemoryBytes() / 4 * 3;
}

void Memory::checkFits(std::int64_t bytes) const
{
    if (bytes > m_pool->limit)
        fail(Tr::tr("The run needs at least %1 of memory, but the limit is %2. Use smaller inputs, or raise "
                    "it with --memory-limit or in the Run panel's options."),
             bytesText(bytes), bytesText(m_pool->limit));
}

Buffer Memory::allocate(std::int64_t bytes)
{
    Pool& pool = *m_pool;
    std::int64_t capacity = bytes + slack;
    std::byte* block = nullptr;
    {
        const std::lock_guard lock(pool.mutex);
        checkFits(pool.usedBytes + bytes);
        const auto found = pool.idle.lower_bound(capacity);
        if (found != pool.idle.end() && found->first <= 4 * capacity) {
            std::tie(capacity, block) = *found;
            pool.idleBytes -= capacity;
            pool.idle.erase(found);
        } else {
            pool.trimTo(pool.limit - pool.usedBytes - capacity);
            block = static_cast<std::byte*>(operator new(capacity, alignment));
        }
        pool.usedBytes += bytes;
    }
    return {block, [owner = m_pool, capacity, bytes](std::byte* dropped) {
                const std::lock_guard lock(owner->mutex);
                owner->usedBytes -= bytes;
                // Equal sizes leave in reverse order, while they are still in the cache.
                owner->idle.emplace_hint(owner->idle.lower_bound(capacity), capacity, dropped);
                owner->idleBytes += capacity;
                owner->trimTo(idleLimit);
            }};
}

Buffer Memory::zeros(std::int64_t bytes)
{
    Buffer buffer = allocate(bytes);
    std::memset(buffer.get(), 0, bytes);
    return buffer;
}

} // namespace netloupe::interpreter
