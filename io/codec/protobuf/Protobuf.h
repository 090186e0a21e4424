#pragma once

#include "io/codec/protobuf/Message.h"

#include <QStringList>
#include <functional>
#include <map>
#include <optional>
#include <vector>

// Protocol Buffers field by field, so that weights are never copied and unknown fields pass through.
namespace netloupe::protobuf {

/// The accessors throw Error if the field has another wire type.
struct Field {
    enum class Wire : std::uint8_t { Varint, Fixed64, Bytes, Fixed32 = 5 };

    std::uint32_t number = 0;
    Wire wire = Wire::Varint;
    std::int64_t varint = 0;
    /// The value, for all but varints.
    Message payload;
    /// With its tag.
    Message whole;

    std::int64_t integer() const;
    float real() const;
    Message bytes() const;
    QString text() const;
    /// A repeated field comes packed, or number by number.
    void forEachInteger(const std::function<void(std::int64_t)>& visit) const;
    void appendReals(std::vector<double>& numbers) const;
};

/// Throws Error if the message is malformed.
void forEachField(Message message, const std::function<void(const Field&)>& visit);
/// Of a message that is not empty.
Field firstField(Message message);
/// The payloads of a repeated field.
std::vector<Message> messagesIn(Message message, std::uint32_t number);
/// The last value of a field, as Protocol Buffers has it; empty if there is none.
Message messageIn(Message message, std::uint32_t number);
QString textIn(Message message, std::uint32_t number);
std::int64_t integerIn(Message message, std::uint32_t number);
QStringList textsIn(Message message, std::uint32_t number);
std::vector<std::int64_t> integersIn(Message message, std::uint32_t number);
/// The pairs of a map with texts for keys and messages or texts for values, sorted by key.
std::map<QString, Message> mapIn(Message message, std::uint32_t number);
bool hasField(Message message, std::uint32_t number);

/// A message that is laid out but not yet read. Fields come out in the order of their numbers.
class MessageWriter {
public:
    MessageWriter() = default;
    /// Starts with the fields of `old`, but for those of the given numbers.
    MessageWriter(Message old, const std::vector<std::uint32_t>& leftOut);

    void addInteger(std::uint32_t number, std::int64_t value);
    void addReal(std::uint32_t number, float value);
    void addBytes(std::uint32_t number, QByteArrayView bytes);
    void addText(std::uint32_t number, const QString& text) { addBytes(number, text.toUtf8()); }
    void addBytes(std::uint32_t number, BytesPtr bytes);
    void addMessage(std::uint32_t number, const MessageWriter& message);

    std::int64_t size() const { return m_size; }
    BytesPtr bytes() const;

private:
    /// Bytes in memory, then perhaps a large payload.
    struct Piece {
        QByteArray head;
        BytesPtr tail;
    };

    void append(std::uint32_t number, QByteArrayView head, BytesPtr tail = {});
    void startField(std::uint32_t number, Field::Wire wire, std::optional<std::int64_t> varint);

    std::map<std::uint32_t, std::vector<Piece>> m_fields;
    std::int64_t m_size = 0;
};

} // namespace netloupe::protobuf
