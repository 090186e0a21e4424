#pragma once

#include <QtGlobal>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>

namespace netloupe {

/// One end of what joins a ChildProcess and its parent: memory that both see, and a line for short messages.
class ProcessLink {
public:
    /// Where a child finds its end of the line.
    static constexpr int childsLine = 3;

    /// Owns the line. A child has `memoryId` as its only argument. Throws Error.
    ProcessLink(int line, int memoryId);
    ~ProcessLink();
    Q_DISABLE_COPY_MOVE(ProcessLink)

    /// All zeros at first.
    void* memory() const { return m_memory; }

    /// False if the other end has gone.
    bool send(std::span<const std::byte> message) const;

    enum class Receipt : std::uint8_t { Message, Silence, Closed };
    /// Waits for a message that fills `out`. The parent's end waits no longer than its patience.
    Receipt receive(std::span<std::byte> out) const;

    /// Whether a message comes in that time, or the other end goes.
    bool awaitNews(std::chrono::milliseconds longest) const;
    /// Returns when the other end has gone. Another thread may use the link meanwhile.
    void awaitClosing() const;

private:
    int m_line;
    void* m_memory;
};

} // namespace netloupe
