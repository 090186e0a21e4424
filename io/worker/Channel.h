#pragma once

#include "io/worker/Vitals.h"
#include "io/worker/Wire.h"
#include "model/system/ProcessLink.h"

#include <functional>

namespace netloupe {

/// The protocol. The two ends take turns: after a Call, the worker asks as often as it likes, and then
/// answers. Each question and the call itself get one Done or one Failed.
enum class MessageKind : std::uint32_t {
    Call,
    Done,
    /// With the message of an Error.
    Failed,
    // The worker's questions.
    Progress,
    Bytes,
    Values,
    Items,
    /// Asks for the next piece of a long message.
    More,
};

/// The other end has gone. It is no Error, so that it passes code that notes those and goes on.
class ChannelClosed : public std::exception {};

/// One end of the line between a worker and its caller. Messages lie in shared memory, a piece at a time, and
/// the link's line only says whose turn it is. For one thread at a time.
class Channel final : public WireWriter, public WireReader {
public:
    struct Memory {
        Vitals vitals;
        std::array<std::byte, (2 << 20)> piece;
    };

    explicit Channel(const ProcessLink& link) : m_link(link), m_memory(static_cast<Memory*>(link.memory())) {}
    ~Channel() override = default;
    Q_DISABLE_COPY_MOVE(Channel)

    Vitals& vitals() const { return m_memory->vitals; }
    WireReader& reader() { return *this; }

    void send(MessageKind kind, const std::function<void(WireWriter&)>& write);
    template <class... Values>
    void sendValues(MessageKind kind, const Values&... values)
    {
        send(kind, [&](WireWriter& wire) { wire(values...); });
    }
    /// Waits for a message, which must then be read to its end.
    MessageKind receive();

    /// Runs whenever the link's patience has run out, and may throw to give up.
    std::function<void()> onSilence;

private:
    struct PieceHeader {
        MessageKind kind{};
        std::uint32_t size = 0;
        std::uint32_t hasMore = 0;
    };

    void writeBytes(std::span<const std::byte> bytes) override;
    void readBytes(std::span<std::byte> out) override;
    void passTurn(const PieceHeader& header) const;
    void awaitTurn();

    const ProcessLink& m_link;
    Memory* m_memory;
    PieceHeader m_sent;
    PieceHeader m_received;
    std::size_t m_position = 0;
};

} // namespace netloupe
