#pragma once

#include "io/worker/WireTypes.h"
#include "model/core/Error.h"
#include "model/core/Progress.h"

namespace netloupe {

/// The worker crashed or stalled by its own doing.
class WorkerCrash : public Error {
public:
    using Error::Error;

    bool isStall = false;
    /// As in Vitals.
    QByteArray object;
    std::int64_t lastRead = -1;
};

/// Has netloupe-worker do what might crash, stall or exhaust the memory. Safe on any thread: each call has a
/// process to itself, and idle ones are used again.
///
/// A call is a struct with a `name`, a `Reply` and wireFields(); the worker's WorkerCalls answer it. It must
/// be safe to repeat, since it is made again in a new process if the old one is killed or stopped from
/// outside. A crash counts only when it happens twice, so that no file is blamed for what an earlier one did.
struct Worker {
    /// The message of a WorkerCrash.
    QString (*crashMessage)() = nullptr;
    /// Cancelling ends the process.
    Progress progress;
    /// For a model, which may compute for any time and hold any memory. The process serves this call only,
    /// and its first crash counts. Otherwise, work that shows no life (Vitals.h) has stalled.
    bool isUnlimited = false;
    /// The path of a ScratchFolder for the worker's files, which it removes if this process is killed.
    QString scratchFolder;

    /// Throws the worker's Error, or WorkerCrash.
    template <class Call>
    typename Call::Reply call(const Call& request) const
    {
        typename Call::Reply reply{};
        call(request, reply);
        return reply;
    }

    /// Reads the reply in place, which may be a span where it is a list of bytes.
    template <class Call, class Reply>
    void call(const Call& request, Reply& reply) const
    {
        exchange(
            Call::name, [&](WireWriter& wire) { wire(request); }, [&](WireReader& wire) { wire(reply); });
    }

    void exchange(const char* name, const std::function<void(WireWriter&)>& writeRequest,
                  const std::function<void(WireReader&)>& readReply) const;
};

/// What precedes a call's own fields.
struct CallHeader {
    QByteArray name;
    /// Of the messages.
    QString language;
    QString scratchFolder;

    auto wireFields() { return std::tie(name, language, scratchFolder); }
};

/// They also end with this process, and after a minute without work.
void endIdleWorkers();

} // namespace netloupe
