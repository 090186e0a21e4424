#include "io/worker/WireTypes.h"

#include "io/worker/Borrower.h"
#include "io/worker/Loans.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

enum class WirePayload : std::uint8_t { None, InFull, Lent };

WirePayload payloadFor(const WireWriter& wire, bool isPresent)
{
    return !isPresent ? WirePayload::None : wire.loans ? WirePayload::Lent : WirePayload::InFull;
}

WirePayload nextPayload(WireReader& wire)
{
    const auto payload = wire.next<WirePayload>();
    expectWellFormed(payload <= (wire.borrower ? WirePayload::Lent : WirePayload::InFull));
    return payload;
}

template <class Self>
auto plainFieldsOfEntry(Self& entry)
{
    return std::tie(entry.name, entry.key, entry.kind, entry.attributes, entry.tensor, entry.feed,
                    entry.bytes, entry.model, entry.unreadable, entry.position, entry.isRawBytes);
}

} // namespace

void expectWellFormed(bool isWellFormed)
{
    if (!isWellFormed)
        fail(Tr::tr("What the worker process sent is damaged. Try again."));
}

void MemoryReader::readBytes(std::span<std::byte> out)
{
    expectWellFormed(std::ssize(out) <= m_bytes.size() - m_position);
    std::copy_n(reinterpret_cast<const std::byte*>(m_bytes.constData()) + m_position, out.size(), out.data());
    m_position += std::ssize(out);
}

void readWire(WireReader& wire, ElementType& type)
{
    type = ElementType(wire.next<std::underlying_type_t<ElementType>>());
    expectWellFormed(type <= ElementType::Variant);
}

void writeWire(WireWriter& wire, const Array& array)
{
    wire(array.type, array.shape, array.bytes, array.strings);
}

void readWire(WireReader& wire, Array& array)
{
    wire(array.type, array.shape, array.bytes, array.strings);
    expectWellFormed(std::ssize(array.bytes) == array.count() * elementSize(array.type) &&
                     std::ssize(array.strings) == (array.type == ElementType::String ? array.count() : 0));
}

void writeWire(WireWriter& wire, const Tensor& tensor)
{
    const WirePayload payload =
        payloadFor(wire, tensor.hasValues() && kindOf(tensor.type) != TypeKind::Opaque);
    wire(tensor.type, tensor.shape, tensor.quantization, payload);
    if (payload == WirePayload::Lent)
        wire(wire.loans->lend(tensor));
    else if (payload == WirePayload::InFull)
        wire(tensor.read());
}

void readWire(WireReader& wire, Tensor& tensor)
{
    wire(tensor.type, tensor.shape, tensor.quantization);
    tensor.source.reset();
    if (const WirePayload payload = nextPayload(wire); payload == WirePayload::Lent) {
        tensor.source = wire.borrower->values(wire.next<LoanId>(), tensor.type);
    } else if (payload == WirePayload::InFull) {
        auto values = wire.next<Array>();
        expectWellFormed(values.type == tensor.type && values.shape == tensor.shape);
        tensor.source = Tensor::fromArray(std::move(values)).source;
    }
}

void writeWire(WireWriter& wire, const BytesPtr& bytes)
{
    const WirePayload payload = payloadFor(wire, bytes != nullptr);
    wire(payload);
    if (payload == WirePayload::Lent)
        wire(wire.loans->lend(bytes), bytes->size());
    else if (payload == WirePayload::InFull)
        wire(bytes->read(0, bytes->size()));
}

void readWire(WireReader& wire, BytesPtr& bytes)
{
    if (const WirePayload payload = nextPayload(wire); payload == WirePayload::Lent) {
        const auto id = wire.next<LoanId>();
        bytes = wire.borrower->bytes(id, wire.next<std::int64_t>());
    } else {
        bytes = payload == WirePayload::InFull ? memoryBytes(wire.next<QByteArray>()) : nullptr;
    }
}

void writeWire(WireWriter& wire, const FeedPtr& feed)
{
    wire(payloadFor(wire, feed != nullptr));
    if (feed && wire.loans)
        wire(wire.loans->lend(feed), feed->count());
}

void readWire(WireReader& wire, FeedPtr& feed)
{
    const WirePayload payload = nextPayload(wire);
    expectWellFormed(payload != WirePayload::InFull);
    feed.reset();
    if (payload == WirePayload::Lent) {
        const auto id = wire.next<LoanId>();
        feed = wire.borrower->feed(id, wire.next<std::int64_t>());
    }
}

void writeWire(WireWriter& wire, const Attribute& attribute)
{
    wire(attribute.name, attribute.value, attribute.isDefault);
}

void readWire(WireReader& wire, Attribute& attribute)
{
    wire(attribute.name, attribute.value, attribute.isDefault);
    const auto* tensor = std::get_if<std::shared_ptr<const Tensor>>(&attribute.value);
    const auto* bytes = std::get_if<BytesPtr>(&attribute.value);
    expectWellFormed((!tensor || *tensor) && (!bytes || *bytes));
}

void writeWire(WireWriter& wire, const Entry& entry)
{
    wire(plainFieldsOfEntry(entry), bool(entry.children));
}

void readWire(WireReader& wire, Entry& entry)
{
    auto fields = plainFieldsOfEntry(entry);
    wire(fields);
    entry.children = wire.next<bool>() ? std::function([] { return Entries(); }) : nullptr;
}

} // namespace netloupe
