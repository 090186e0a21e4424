#include "model/core/Parallel.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace netloupe {

int threadCountFor(int wanted)
{
    return wanted > 0 ? wanted : std::max(1, QThread::idealThreadCount());
}

void forEachInParallel(std::int64_t count, int threads, const std::function<void(std::int64_t, int)>& body)
{
    std::atomic<std::int64_t> next = 0;
    std::mutex mutex;
    std::int64_t failedIndex = count;
    std::exception_ptr failure;
    const auto work = [&](int thread) {
        for (std::int64_t index = next++; index < count; index = next++) {
            try {
                body(index, thread);
            } catch (...) {
                next = count;
                const std::scoped_lock lock(mutex);
                if (index < failedIndex)
                    std::tie(failedIndex, failure) = std::pair(index, std::current_exception());
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (int thread = 1; thread < std::min<std::int64_t>(threads, count); ++thread)
            helpers.emplace_back(work, thread);
        work(0);
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace netloupe
