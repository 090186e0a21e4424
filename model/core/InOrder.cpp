#include "model/core/InOrder.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace netloupe {
namespace {

class OrderedLoop {
public:
    using Work = std::function<Sequel(std::int64_t, int)>;

    OrderedLoop(std::int64_t count, int threads, const Work& work)
        : m_count(count), m_work(work), m_sequels(std::size_t(2) * threads)
    {
    }

    void help(const std::stop_token& stop, int thread)
    {
        std::unique_lock lock(m_mutex);
        while (m_hasRoom.wait(lock, stop, [this] { return canBegin(); }) && !stop.stop_requested()) {
            doNext(lock, thread);
            m_hasSequel.notify_one();
        }
    }

    void lead()
    {
        std::unique_lock lock(m_mutex);
        while (m_finished < m_count) {
            if (Sequel sequel = std::exchange(slotOf(m_finished), nullptr)) {
                ++m_finished;
                lock.unlock();
                m_hasRoom.notify_one();
                if (!std::exchange(sequel, nullptr)())
                    return;
                lock.lock();
            } else if (canBegin()) {
                doNext(lock, 0);
            } else {
                m_hasSequel.wait(lock);
            }
        }
    }

private:
    bool canBegin() const { return m_begun < std::min(m_count, m_finished + std::ssize(m_sequels)); }
    Sequel& slotOf(std::int64_t index) { return m_sequels[index % std::ssize(m_sequels)]; }

    void doNext(std::unique_lock<std::mutex>& lock, int thread)
    {
        const std::int64_t index = m_begun++;
        lock.unlock();
        Sequel sequel;
        try {
            sequel = m_work(index, thread);
        } catch (...) {
            sequel = [failure = std::current_exception()]() -> bool { std::rethrow_exception(failure); };
        }
        lock.lock();
        slotOf(index) = std::move(sequel);
    }

    std::int64_t m_count;
    const Work& m_work;
    std::vector<Sequel> m_sequels;
    std::int64_t m_begun = 0;
    std::int64_t m_finished = 0;
    std::mutex m_mutex;
    std::condition_variable_any m_hasRoom;
    std::condition_variable m_hasSequel;
};

} // namespace

void forEachInOrder(std::int64_t count, int threads, const std::function<Sequel(std::int64_t, int)>& work)
{
    OrderedLoop loop(count, threads, work);
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < std::min<std::int64_t>(threads, count); ++thread)
        helpers.emplace_back([&loop, thread](const std::stop_token& stop) { loop.help(stop, thread); });
    loop.lead();
}

} // namespace netloupe
