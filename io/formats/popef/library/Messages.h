#pragma once

#include "io/formats/popef/library/Input.h"
#include "io/formats/popef/library/Types.h"

// Records to and from Cap'n Proto messages. Private to the library and to the saving of edits.
namespace popef {

struct BlobHeader {
    std::string version;
    BlobType type = BlobType::OPAQUE;
    /// Counts this header too.
    std::uint64_t size = 0;
};

/// Reads messages one after another, packed or not. It takes a few hundred bytes more than it needs.
class MessageCursor {
public:
    MessageCursor(const Input& input, std::int64_t position)
        : m_input(input), m_position(position), m_end(input.size())
    {
    }

    std::int64_t position() const { return m_position; }
    /// No message may reach past `end`.
    void limitTo(std::int64_t end) { m_end = end; }

    /// Throws if the message is damaged or cut short.
    template <class Record>
    Record read();
    /// Reads a message, and tells whether it holds more than a Record keeps of it.
    template <class Record>
    bool skipsNewerFields();

private:
    class Stream;

    template <class Visit>
    auto readMessage(const Visit& visit);

    const Input& m_input;
    std::int64_t m_position;
    std::int64_t m_end;
    std::string m_ahead;
    std::int64_t m_aheadOffset = 0;
};

/// One unpacked message.
template <class Record>
std::string encodeMessage(const Record& record);

} // namespace popef
