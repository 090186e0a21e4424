#include "runtime/engine/Threads.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

namespace netloupe::interpreter {

struct Threads::Crew {
    /// Each thread begins with its own part of a loop, whose inputs it has likely just computed.
    struct alignas(64) Share {
        /// The first task that is left, and in the upper half the end of them.
        std::atomic<std::uint64_t> tasks = 0;

        /// Others take from the end. Negative if there is none.
        std::int64_t claim(bool isOwner)
        {
            constexpr std::uint64_t upperOne = std::uint64_t(1) << 32;
            for (std::uint64_t left = tasks; left % upperOne < left / upperOne;) {
                if (tasks.compare_exchange_weak(left, isOwner ? left + 1 : left - upperOne))
                    return std::int64_t(isOwner ? left % upperOne : left / upperOne - 1);
            }
            return -1;
        }
    };

    const FunctionRef<void(std::int64_t, int)>* body = nullptr;
    std::vector<Share> shares;
    alignas(64) std::atomic<std::int64_t> unfinished = 0;
    alignas(64) std::atomic<int> round = 0;
    std::atomic<bool> isClosing = false;
    std::vector<std::jthread> workers;

    explicit Crew(int count) : shares(count) {}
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
        std::int64_t done = 0;
        for (std::size_t other = 0; other < shares.size(); ++other) {
            Share& share = shares[(thread + other) % shares.size()];
            for (std::int64_t task = share.claim(other == 0); task >= 0;
                 task = share.claim(other == 0), ++done)
                (*body)(task, thread);
        }
        if (done > 0)
            unfinished -= done;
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
    if (m_count == 1 || tasks <= 1 || tasks > INT32_MAX) {
        for (std::int64_t task = 0; task < tasks; ++task)
            body(task, 0);
        return;
    }
    if (!m_crew) {
        m_crew = std::make_unique<Crew>(m_count);
        for (int thread = 1; thread < m_count; ++thread)
            m_crew->workers.emplace_back([crew = m_crew.get(), thread] { crew->work(thread); });
    }
    m_crew->body = &body;
    m_crew->unfinished = tasks;
    for (int thread = 0; thread < m_count; ++thread)
        m_crew->shares[thread].tasks = tasks * thread / m_count | tasks * (thread + 1) / m_count << 32;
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
