#include "io/codec/protobuf/Protobuf.h"

#include "io/core/JoinedBytes.h"
#include "io/core/LittleEndian.h"
#include "model/core/Error.h"

#include <protozero/buffer_string.hpp>
#include <protozero/pbf_reader.hpp>
#include <utility>

namespace netloupe::protobuf {
namespace {

/// Smaller payloads are copied, since a read for each would cost more.
constexpr std::int64_t maxCopiedField = 1024;

[[noreturn]] void failAsMalformed()
{
    fail(Tr::tr("The file is damaged or cut short, or not of the format that its name says."));
}

void expectWire(const Field& field, Field::Wire wire)
{
    if (field.wire != wire)
        failAsMalformed();
}

/// The first field of `rest`, of which only the tag and the length are read.
Field fieldAtStart(Message& rest)
{
    const QByteArrayView head = rest.load(2L * protozero::max_varint_length);
    protozero::pbf_reader reader(head.data(), head.size());
    reader.next();
    Field field{reader.tag(), Field::Wire(reader.wire_type())};
    const char* at = reader.data().data();
    std::uint64_t size = 0;
    if (field.wire == Field::Wire::Varint)
        field.varint = std::int64_t(protozero::decode_varint(&at, head.end()));
    else if (field.wire == Field::Wire::Bytes)
        size = protozero::decode_varint(&at, head.end());
    else
        size = field.wire == Field::Wire::Fixed32 ? 4 : 8;
    const std::int64_t start = at - head.data();
    if (std::cmp_greater(size, rest.size() - start))
        failAsMalformed();
    field.payload = rest.part(start, std::int64_t(size));
    field.whole = rest.part(0, start + field.payload.size());
    return field;
}

template <class Action>
void parsing(const Action& action)
{
    try {
        action();
    } catch (const protozero::exception&) {
        failAsMalformed();
    }
}

Field lastField(Message message, std::uint32_t number, Field::Wire wire)
{
    Field last{number, wire};
    forEachField(message, [&](const Field& field) {
        if (field.number == number)
            last = field;
    });
    return last;
}

} // namespace

std::int64_t Field::integer() const
{
    expectWire(*this, Wire::Varint);
    return varint;
}

float Field::real() const
{
    expectWire(*this, Wire::Fixed32);
    return loadLittle<float>(payload.view().data(), 0);
}

Message Field::bytes() const
{
    expectWire(*this, Wire::Bytes);
    return payload;
}

QString Field::text() const
{
    return bytes().text();
}

void Field::forEachInteger(const std::function<void(std::int64_t)>& visit) const
{
    if (wire == Wire::Varint)
        return visit(varint);
    const QByteArrayView packed = bytes().view();
    parsing([&] {
        for (const char *at = packed.data(), *end = at + packed.size(); at != end;)
            visit(std::int64_t(protozero::decode_varint(&at, end)));
    });
}

void Field::appendReals(std::vector<double>& numbers) const
{
    const QByteArrayView packed = (wire == Wire::Fixed32 ? payload : bytes()).view();
    for (std::int64_t at = 0; at + 4 <= std::ssize(packed); at += 4)
        numbers.push_back(loadLittle<float>(packed.data(), at));
}

Field firstField(Message message)
{
    Field field;
    parsing([&] { field = fieldAtStart(message); });
    return field;
}

void forEachField(Message message, const std::function<void(const Field&)>& visit)
{
    parsing([&] {
        while (!message.empty()) {
            const Field field = fieldAtStart(message);
            visit(field);
            message = message.part(field.whole.size(), message.size() - field.whole.size());
        }
    });
}

std::vector<Message> messagesIn(Message message, std::uint32_t number)
{
    std::vector<Message> found;
    forEachField(message, [&](const Field& field) {
        if (field.number == number)
            found.push_back(field.bytes());
    });
    return found;
}

QStringList textsIn(Message message, std::uint32_t number)
{
    QStringList texts;
    for (const Message text : messagesIn(message, number))
        texts << text.text();
    return texts;
}

std::vector<std::int64_t> integersIn(Message message, std::uint32_t number)
{
    std::vector<std::int64_t> numbers;
    forEachField(message, [&](const Field& field) {
        if (field.number == number)
            field.forEachInteger([&](std::int64_t each) { numbers.push_back(each); });
    });
    return numbers;
}

std::map<QString, Message> mapIn(Message message, std::uint32_t number)
{
    std::map<QString, Message> pairs;
    for (const Message pair : messagesIn(message, number))
        pairs[textIn(pair, 1)] = messageIn(pair, 2);
    return pairs;
}

bool hasField(Message message, std::uint32_t number)
{
    return !lastField(message, number, Field::Wire::Bytes).whole.empty();
}

Message messageIn(Message message, std::uint32_t number)
{
    return lastField(message, number, Field::Wire::Bytes).bytes();
}

QString textIn(Message message, std::uint32_t number)
{
    return lastField(message, number, Field::Wire::Bytes).text();
}

std::int64_t integerIn(Message message, std::uint32_t number)
{
    return lastField(message, number, Field::Wire::Varint).integer();
}

MessageWriter::MessageWriter(Message old, const std::vector<std::uint32_t>& leftOut)
{
    forEachField(old, [&](const Field& field) {
        if (std::ranges::count(leftOut, field.number) > 0)
            return;
        if (field.whole.size() <= maxCopiedField)
            append(field.number, field.whole.view());
        else
            append(field.number, {}, field.whole.range());
    });
}

void MessageWriter::append(std::uint32_t number, QByteArrayView head, BytesPtr tail)
{
    m_size += head.size() + (tail ? tail->size() : 0);
    std::vector<Piece>& pieces = m_fields[number];
    if (pieces.empty() || pieces.back().tail)
        pieces.emplace_back();
    pieces.back().head += head;
    pieces.back().tail = std::move(tail);
}

void MessageWriter::startField(std::uint32_t number, Field::Wire wire, std::optional<std::int64_t> varint)
{
    std::string head;
    protozero::add_varint_to_buffer(&head, number << 3 | std::uint32_t(wire));
    if (varint)
        protozero::add_varint_to_buffer(&head, std::uint64_t(*varint));
    append(number, head);
}

void MessageWriter::addInteger(std::uint32_t number, std::int64_t value)
{
    startField(number, Field::Wire::Varint, value);
}

void MessageWriter::addReal(std::uint32_t number, float value)
{
    startField(number, Field::Wire::Fixed32, std::nullopt);
    append(number, littleBytes(value));
}

void MessageWriter::addBytes(std::uint32_t number, QByteArrayView bytes)
{
    startField(number, Field::Wire::Bytes, bytes.size());
    append(number, bytes);
}

void MessageWriter::addBytes(std::uint32_t number, BytesPtr bytes)
{
    startField(number, Field::Wire::Bytes, bytes->size());
    append(number, {}, std::move(bytes));
}

void MessageWriter::addMessage(std::uint32_t number, const MessageWriter& message)
{
    startField(number, Field::Wire::Bytes, message.size());
    for (const auto& [inner, pieces] : message.m_fields) {
        for (const Piece& piece : pieces)
            append(number, piece.head, piece.tail);
    }
}

BytesPtr MessageWriter::bytes() const
{
    const auto joined = std::make_shared<JoinedBytes>();
    for (const auto& [number, pieces] : m_fields) {
        for (const Piece& piece : pieces) {
            joined->append(memoryBytes(piece.head));
            if (piece.tail)
                joined->append(piece.tail);
        }
    }
    return joined;
}

} // namespace netloupe::protobuf
