#include "io/worker/Worker.h"

#include "io/worker/Loans.h"
#include "io/worker/WorkerProcess.h"

#include <cstdlib>
#include <mutex>

namespace netloupe {
namespace {

using WorkerPtr = std::unique_ptr<WorkerProcess>;

/// The one that was used last is taken first, since it has the last file open and its chunks inflated.
class IdleWorkers {
public:
    /// Never destroyed, since a thread may still be calling while the program ends.
    static IdleWorkers& instance()
    {
        static auto* const idle = (std::atexit(endIdleWorkers), new IdleWorkers);
        return *idle;
    }

    WorkerPtr take()
    {
        const std::lock_guard lock(m_mutex);
        if (m_workers.empty())
            return nullptr;
        WorkerPtr worker = std::move(m_workers.back());
        m_workers.pop_back();
        return worker;
    }

    void keep(WorkerPtr worker)
    {
        constexpr std::size_t mostKept = 8;
        const std::lock_guard lock(m_mutex);
        if (m_workers.size() < mostKept)
            m_workers.push_back(std::move(worker));
    }

private:
    std::mutex m_mutex;
    std::vector<WorkerPtr> m_workers;
};

enum class WorkerEnd : std::uint8_t { Interrupted, Crashed, Stalled };

/// One attempt at a call, in one process.
class CallAttempt {
public:
    CallAttempt(const Worker& options, WorkerProcess& process) : m_options(options), m_process(process)
    {
        process.channel().loans = &m_loans;
        process.channel().onSilence = [this] { watch(); };
    }

    /// Answers the worker's questions until its own answer is there. Throws ChannelClosed if none comes.
    MessageKind awaitAnswer()
    {
        Channel& channel = m_process.channel();
        for (;;) {
            const MessageKind kind = channel.receive();
            if (kind == MessageKind::Done || kind == MessageKind::Failed)
                return kind;
            if (kind == MessageKind::Progress) {
                const auto share = channel.reader().next<double>();
                m_share = share > 0 ? std::min(share, 1.0) : 0;
                reportProgress();
                channel.sendValues(MessageKind::Done);
            } else {
                answerQuestion(kind);
            }
            m_idleLooks = 0;
            watch();
        }
    }

    WorkerEnd howItEnded()
    {
        using End = ChildProcess::End;
        const End end = m_process.end();
        if (m_isStalled)
            return WorkerEnd::Stalled;
        if ((end == End::Succeeded || end == End::Failed) && !m_process.channel().vitals().isServing)
            fail(Tr::tr("%1 ends as soon as it is started. Install Netloupe again."),
                 WorkerProcess::programPath());
        return end == End::Succeeded || end == End::Killed ? WorkerEnd::Interrupted : WorkerEnd::Crashed;
    }

private:
    using Clock = std::chrono::steady_clock;

    void reportProgress() const
    {
        constexpr std::int64_t whole = 1'000'000;
        m_options.progress.report(std::int64_t(m_share * whole), whole);
    }

    void answerQuestion(MessageKind kind)
    {
        Channel& channel = m_process.channel();
        std::function<void(WireWriter&)> answer;
        try {
            answer = m_loans.answerTo(kind, channel.reader());
        } catch (const Error& error) {
            return channel.sendValues(MessageKind::Failed, error.message());
        }
        channel.send(MessageKind::Done, answer);
    }

    /// A stall is measured in processor time, and a standstill by looking, so that neither a busy machine nor
    /// a slow disk nor a pause of this process passes for one.
    void watch()
    {
        constexpr double stallSeconds = 2;
        constexpr double slowestBytesPerSecond = 10e6;
        constexpr int mostIdleLooks = 100;
        if (Clock::now() - m_lastLook < WorkerProcess::tick)
            return;
        m_lastLook = Clock::now();
        reportProgress();

        const Vitals& vitals = m_process.channel().vitals();
        const auto [state, seconds] = m_process.activity();
        if (const std::uint64_t beats = vitals.beats; std::exchange(m_beats, beats) != beats) {
            m_secondsAtBeat = seconds;
            m_idleLooks = 0;
        }
        const bool isLimited = !m_options.isUnlimited && vitals.isServing;
        m_isStalled = isLimited &&
                      seconds - m_secondsAtBeat > stallSeconds + vitals.expectedWork / slowestBytesPerSecond;
        const bool isAsleep =
            std::exchange(m_seconds, seconds) == seconds && state == ChildProcess::State::Asleep;
        m_idleLooks = state == ChildProcess::State::Stopped || (isAsleep && isLimited) ? m_idleLooks + 1 : 0;
        if (m_isStalled || m_idleLooks > mostIdleLooks)
            throw ChannelClosed();
    }

    const Worker& m_options;
    WorkerProcess& m_process;
    Loans m_loans;
    double m_share = 0;
    Clock::time_point m_lastLook = Clock::now();
    std::optional<std::uint64_t> m_beats;
    double m_secondsAtBeat = 0;
    double m_seconds = 0;
    int m_idleLooks = 0;
    bool m_isStalled = false;
};

[[noreturn]] void failAsCrashed(const QString& message, WorkerEnd end, const Vitals& vitals)
{
    WorkerCrash crash(message);
    crash.isStall = end == WorkerEnd::Stalled;
    crash.object = {vitals.object.data(), qsizetype(qstrnlen(vitals.object.data(), vitals.object.size()))};
    crash.lastRead = vitals.lastRead;
    throw WorkerCrash(crash);
}

} // namespace

void Worker::exchange(const char* name, const std::function<void(WireWriter&)>& writeRequest,
                      const std::function<void(WireReader&)>& readReply) const
{
    const CallHeader header{name, Tr::tr("en"), scratchFolder}; // Each catalogue has its own code for that.
    const int mostInterruptions = isUnlimited ? 2 : 4;
    int interruptions = 0;
    bool hasCrashed = false;
    progress.report(0, 1);
    for (WorkerPtr process = isUnlimited ? nullptr : IdleWorkers::instance().take();; process.reset()) {
        const bool isNew = !process;
        process = isNew ? std::make_unique<WorkerProcess>() : std::move(process);
        Channel& channel = process->channel();
        CallAttempt attempt(*this, *process);
        try {
            channel.send(MessageKind::Call, [&](WireWriter& wire) {
                wire(header);
                writeRequest(wire);
            });
            std::optional<QString> failure;
            if (attempt.awaitAnswer() == MessageKind::Done)
                readReply(channel.reader());
            else
                failure = channel.reader().next<QString>();
            if (!isUnlimited)
                IdleWorkers::instance().keep(std::move(process));
            if (failure)
                throw Error(*failure);
            return;
        } catch (const ChannelClosed&) {
            const WorkerEnd end = attempt.howItEnded();
            if (end == WorkerEnd::Interrupted) {
                if (isNew && ++interruptions == mostInterruptions)
                    fail(
                        Tr::tr("The worker process was killed or stopped %1 times in a row, perhaps for lack "
                               "of memory."),
                        interruptions);
            } else if (std::exchange(hasCrashed, true) || isUnlimited ||
                       (isNew && end == WorkerEnd::Stalled)) {
                failAsCrashed(crashMessage(), end, channel.vitals());
            }
        }
    }
}

void endIdleWorkers()
{
    while (IdleWorkers::instance().take()) {
    }
}

} // namespace netloupe
