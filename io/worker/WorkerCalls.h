#pragma once

#include "io/worker/WireTypes.h"
#include "model/core/Progress.h"

#include <map>

namespace netloupe {

/// What a worker can answer, by the names of the calls.
class WorkerCalls {
public:
    /// Reads a request and does it. Gives what writes the reply.
    using Handler = std::function<std::function<void(WireWriter&)>(WireReader&, const Progress&)>;

    template <class Call>
    void add(typename Call::Reply (*answer)(const Call&, const Progress&))
    {
        m_handlers[Call::name] = [answer](WireReader& request, const Progress& progress) {
            return [reply = answer(request.next<Call>(), progress)](WireWriter& wire) { wire(reply); };
        };
    }

    const Handler& handlerOf(const QByteArray& name) const { return m_handlers.at(name); }

private:
    std::map<QByteArray, Handler> m_handlers;
};

} // namespace netloupe
