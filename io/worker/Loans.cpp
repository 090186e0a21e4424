#include "io/worker/Loans.h"

#include "io/worker/WireTypes.h"
#include "model/core/Error.h"

namespace netloupe {

LoanId newLoanId()
{
    static std::atomic<std::uint64_t> count = 0;
    return LoanId(++count);
}

LoanId Loans::lend(BytesPtr bytes, LoanId id)
{
    return m_lent.emplace(id, std::move(bytes)).first->first;
}

LoanId Loans::lend(Tensor tensor)
{
    return m_lent.emplace(newLoanId(), std::move(tensor)).first->first;
}

LoanId Loans::lend(FeedPtr feed)
{
    return m_lent.emplace(newLoanId(), std::move(feed)).first->first;
}

template <class T>
const T& Loans::lent(LoanId id) const
{
    const auto found = m_lent.find(id);
    expectWellFormed(found != m_lent.end() && std::holds_alternative<T>(found->second));
    return std::get<T>(found->second);
}

std::function<void(WireWriter&)> Loans::answerTo(MessageKind kind, WireReader& question)
{
    const auto writeBuffer = [this](std::int64_t size) {
        m_buffer.resize(std::max<std::size_t>(m_buffer.size(), size));
        return [part = std::span(m_buffer).first(size)](WireWriter& wire) { wire(part); };
    };
    if (kind == MessageKind::Items)
        return [items = itemsFrom(question.next<ItemsQuestion>())](WireWriter& wire) { wire(items); };
    if (kind == MessageKind::Bytes) {
        const auto asked = question.next<BytesQuestion>();
        expectWellFormed(asked.count >= 0 && asked.count <= maxBytesAsked);
        const auto answer = writeBuffer(asked.count);
        lent<BytesPtr>(asked.id)->read(asked.offset, std::span(m_buffer).first(asked.count));
        return answer;
    }
    expectWellFormed(kind == MessageKind::Values);
    const auto asked = question.next<ValuesQuestion>();
    expectWellFormed(asked.count >= 0 && asked.count <= maxBytesAsked);
    const Tensor& tensor = asked.item < 0 ? lent<Tensor>(asked.id) : itemOf(asked.id, asked.item);
    if (tensor.type == ElementType::String)
        return
            [values = tensor.readRange(asked.first, asked.count)](WireWriter& wire) { wire(values.strings); };
    const auto answer = writeBuffer(asked.count * elementSize(tensor.type));
    tensor.readRange(asked.first, asked.count, m_buffer.data());
    return answer;
}

const Tensor& Loans::itemOf(LoanId feed, std::int64_t index)
{
    const FeedPtr& items = lent<FeedPtr>(feed);
    expectWellFormed(index >= 0 && index < items->count());
    return m_items.try_emplace(feed, items).first->second.item(index);
}

/// Small items come many at a time and with their values, which spares two turns for each.
QByteArray Loans::itemsFrom(const ItemsQuestion& asked)
{
    constexpr std::int64_t smallBytes = 1 << 16;
    const std::int64_t count = lent<FeedPtr>(asked.id)->count();
    QByteArray items;
    for (std::int64_t index = asked.first; items.isEmpty() || (index < count && items.size() < smallBytes);
         ++index) {
        try {
            Tensor item = itemOf(asked.id, index);
            const bool isHeldBack =
                item.hasValues() &&
                item.count() * std::max<std::int64_t>(elementSize(item.type), 1) > smallBytes;
            if (isHeldBack)
                item.source.reset();
            items += wireBytes(item, isHeldBack);
            if (isHeldBack)
                break;
        } catch (const Error&) {
            if (items.isEmpty())
                throw;
            break; // It fails again when its own turn comes.
        }
    }
    return items;
}

} // namespace netloupe
