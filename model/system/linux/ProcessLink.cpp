#include "model/system/ProcessLink.h"

#include "model/core/Error.h"

#include <cerrno>
#include <poll.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <unistd.h>

namespace netloupe {

ProcessLink::ProcessLink(int line, int memoryId) : m_line(line), m_memory(::shmat(memoryId, nullptr, 0))
{
    if (reinterpret_cast<std::intptr_t>(m_memory) != -1)
        return;
    const QString reason = qt_error_string(errno);
    ::close(m_line);
    fail(Tr::tr("No memory can be shared with the worker process: %1."), reason);
}

ProcessLink::~ProcessLink()
{
    ::shmdt(m_memory);
    ::close(m_line);
}

bool ProcessLink::send(std::span<const std::byte> message) const
{
    while (::send(m_line, message.data(), message.size(), MSG_NOSIGNAL) < 0) {
        if (errno != EINTR)
            return false;
    }
    return true;
}

ProcessLink::Receipt ProcessLink::receive(std::span<std::byte> out) const
{
    const ssize_t count = ::recv(m_line, out.data(), out.size(), 0);
    if (count == std::ssize(out))
        return Receipt::Message;
    return count < 0 && (errno == EINTR || errno == EAGAIN) ? Receipt::Silence : Receipt::Closed;
}

bool ProcessLink::awaitNews(std::chrono::milliseconds longest) const
{
    pollfd other{m_line, POLLIN, 0};
    return ::poll(&other, 1, int(longest.count())) != 0;
}

void ProcessLink::awaitClosing() const
{
    for (pollfd other{m_line, POLLRDHUP, 0}; ::poll(&other, 1, -1) <= 0;) {
    }
}

} // namespace netloupe
