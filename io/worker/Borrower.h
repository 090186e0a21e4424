#pragma once

#include "io/worker/Loans.h"
#include "model/core/Progress.h"

#include <mutex>

namespace netloupe {

/// The worker's side of Loans. What it gives may be read on any thread, while a call lasts that lends it.
class Borrower {
public:
    explicit Borrower(Channel& channel) : m_channel(channel) {}

    BytesPtr bytes(LoanId id, std::int64_t size);
    SourcePtr values(LoanId id, ElementType type, std::int64_t item = -1);
    FeedPtr feed(LoanId id, std::int64_t count);
    /// Reports to the caller, for one call. Nothing is cancelled through it: the caller ends the process.
    Progress progress();

    /// Throws the caller's Error.
    template <class Question, class... Answer>
    void ask(MessageKind kind, const Question& question, Answer&... answer)
    {
        const std::lock_guard lock(m_mutex);
        m_channel.sendValues(kind, question);
        awaitAnswer()(answer...);
    }

private:
    WireReader& awaitAnswer();

    Channel& m_channel;
    std::mutex m_mutex;
};

} // namespace netloupe
