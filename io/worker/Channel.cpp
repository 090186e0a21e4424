#include "io/worker/Channel.h"

#include <algorithm>
#include <utility>

namespace netloupe {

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
    if (!m_link.send(std::as_bytes(std::span(&header, 1))))
        throw ChannelClosed();
}

void Channel::awaitTurn()
{
    using enum ProcessLink::Receipt;
    const std::span header = std::as_writable_bytes(std::span(&m_received, 1));
    for (auto receipt = m_link.receive(header); receipt != Message; receipt = m_link.receive(header)) {
        if (receipt == Closed)
            throw ChannelClosed();
        if (onSilence)
            onSilence();
    }
    m_position = 0;
    expectWellFormed(m_received.size <= m_memory->piece.size());
}

} // namespace netloupe
