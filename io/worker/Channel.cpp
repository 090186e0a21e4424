#include "io/worker/Channel.h"

#include "model/core/Error.h"

#include <cerrno>
#include <sys/shm.h>
#include <sys/socket.h>
#include <unistd.h>

namespace netloupe {

Channel::Channel(int socket, int memoryId)
    : m_socket(socket), m_memory(static_cast<Memory*>(::shmat(memoryId, nullptr, 0)))
{
    if (reinterpret_cast<std::intptr_t>(m_memory) != -1)
        return;
    const QString reason = qt_error_string(errno);
    ::close(m_socket);
    fail(Tr::tr("No memory can be shared with the worker process: %1."), reason);
}

Channel::~Channel()
{
    ::shmdt(m_memory);
    ::close(m_socket);
}

void Channel::send(MessageKind kind, const std::function<void(WireWriter&)>& write)
{
    m_sent = {kind};
    write(*this);
    passTurn(m_sent);
}

MessageKind Channel::receive()
{
    forgetDepth();
    awaitTurn();
    return m_received.kind;
}

void Channel::writeBytes(std::span<const std::byte> bytes)
{
    while (!bytes.empty()) {
        if (m_sent.size == m_memory->piece.size()) {
            passTurn({m_sent.kind, std::exchange(m_sent.size, 0), 1});
            awaitTurn();
            expectWellFormed(m_received.kind == MessageKind::More);
            noteLife();
        }
        const std::size_t count = std::min(bytes.size(), m_memory->piece.size() - m_sent.size);
        std::copy_n(bytes.data(), count, &m_memory->piece[m_sent.size]);
        m_sent.size += std::uint32_t(count);
        bytes = bytes.subspan(count);
    }
}

void Channel::readBytes(std::span<std::byte> out)
{
    while (!out.empty()) {
        if (m_position == m_received.size) {
            expectWellFormed(m_received.hasMore != 0);
            passTurn({MessageKind::More});
            awaitTurn();
            noteLife();
        }
        const std::size_t count = std::min(out.size(), m_received.size - m_position);
        std::copy_n(&m_memory->piece[m_position], count, out.data());
        m_position += count;
        out = out.subspan(count);
    }
}

void Channel::passTurn(const PieceHeader& header) const
{
    while (::send(m_socket, &header, sizeof header, MSG_NOSIGNAL) < 0) {
        if (errno != EINTR)
            throw ChannelClosed();
    }
}

void Channel::awaitTurn()
{
    for (ssize_t count = 0;
         (count = ::recv(m_socket, &m_received, sizeof m_received, 0)) != sizeof m_received;) {
        if (count >= 0 || (errno != EINTR && errno != EAGAIN))
            throw ChannelClosed();
        if (onSilence)
            onSilence();
    }
    m_position = 0;
    expectWellFormed(m_received.size <= m_memory->piece.size());
}

} // namespace netloupe
