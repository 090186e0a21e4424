#include "runtime/engine/Threads.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

namespace netloupe::interpreter {

struct Threads::Crew {
    const FunctionRef<void(std::int64_t, int)>* body = nullptr;
    std::int64_t tasks = 0;
    alignas(64) std::atomic<std::int64_t> unclaimed = 0;
    alignas(64) std::atomic<std::int64_t> unfinished = 0;
    alignas(64) std::atomic<int> round = 0;
    std::atomic<bool> isClosing = false;
    std::vector<std::jthread> workers;

    ~Crew()
    {
        isClosing = true;
        wake();
    }

    void wake()
    {
        ++round;
        round.notify_all();
    }

    /// The loop is read only after a claim, so a worker that arrives late touches nothing.
    void help(int thread)
    {
        for (std::int64_t left = unclaimed; left > 0;) {
            if (unclaimed.compare_exchange_weak(left, left - 1)) {
                (*body)(tasks - left, thread);
                --unfinished;
                left = unclaimed;
            }
        }
    }

    void work(int thread)
    {
        using Clock = std::chrono::steady_clock;
        for (int seen = round; !isClosing; seen = round) {
            help(thread);
            // The next operator is microseconds away, and waking from sleep takes longer than many do.
            const auto deadline = Clock::now() + std::chrono::milliseconds(1);
            while (round == seen && Clock::now() < deadline)
                std::this_thread::yield();
            round.wait(seen);
        }
    }
};

Threads::Threads(int count) : m_count(std::clamp(count > 0 ? count : QThread::idealThreadCount(), 1, 256)) {}

Threads::~Threads() = default;

void Threads::forEachTask(std::int64_t tasks, FunctionRef<void(std::int64_t, int)> body)
{
    if (m_count == 1 || tasks <= 1) {
        for (std::int64_t task = 0; task < tasks; ++task)
            body(task, 0);
        return;
    }
    if (!m_crew) {
        m_crew = std::make_unique<Crew>();
        for (int thread = 1; thread < m_count; ++thread)
            m_crew->workers.emplace_back([crew = m_crew.get(), thread] { crew->work(thread); });
    }
    m_crew->body = &body;
    m_crew->tasks = tasks;
    m_crew->unfinished = tasks;
    m_crew->unclaimed = tasks;
    m_crew->wake();
    m_crew->help(0);
    while (m_crew->unfinished > 0)
        std::this_thread::yield();
}

void Threads::forEachRange(std::int64_t items, std::int64_t cost,
                           FunctionRef<void(std::int64_t, std::int64_t)> body)
{
    constexpr std::int64_t worthATask = 1 << 15;
    const std::int64_t fewest = std::max<std::int64_t>(1, worthATask / std::max<std::int64_t>(cost, 1));
    const std::int64_t tasks = m_count == 1 ? 1 : std::clamp<std::int64_t>(items / fewest, 1, m_count * 4L);
    forEachTask(tasks,
                [&](std::int64_t task, int) { body(items * task / tasks, items * (task + 1) / tasks); });
}

} // namespace netloupe::interpreter
