#include "io/worker/Borrower.h"

#include "io/worker/WireTypes.h"
#include "model/core/Error.h"

#include <map>

namespace netloupe {
namespace {

/// Libraries read a few bytes at a time, so those come from blocks that are kept.
class BorrowedBytes final : public ByteSource {
public:
    BorrowedBytes(Borrower& borrower, LoanId id, std::int64_t size)
        : m_borrower(borrower), m_id(id), m_size(size)
    {
    }

    std::int64_t size() const override { return m_size; }

private:
    static constexpr std::int64_t blockBytes = 1 << 15;
    static constexpr std::int64_t keptBlocks = 256;

    struct Block {
        std::int64_t start = -1;
        std::vector<std::byte> bytes;
    };

    void readChecked(std::int64_t offset, std::span<std::byte> out) const override
    {
        noteRead(offset, std::ssize(out), m_size);
        const std::lock_guard lock(m_mutex);
        while (!out.empty()) {
            std::int64_t count = std::min(std::ssize(out), maxBytesAsked);
            if (count >= blockBytes) {
                fetch(offset, out.first(count));
            } else {
                const Block& block = blockAround(offset);
                count = std::min(count, block.start + std::ssize(block.bytes) - offset);
                std::copy_n(&block.bytes[offset - block.start], count, out.data());
            }
            offset += count;
            out = out.subspan(count);
        }
    }

    const Block& blockAround(std::int64_t offset) const
    {
        Block& block = m_blocks[offset / blockBytes % keptBlocks];
        if (const std::int64_t start = offset - offset % blockBytes; block.start != start) {
            block.start = -1;
            block.bytes.resize(std::min(blockBytes, m_size - start));
            fetch(start, block.bytes);
            block.start = start;
        }
        return block;
    }

    void fetch(std::int64_t offset, std::span<std::byte> out) const
    {
        m_borrower.ask(MessageKind::Bytes, BytesQuestion{m_id, offset, std::ssize(out)}, out);
    }

    Borrower& m_borrower;
    LoanId m_id;
    std::int64_t m_size;
    mutable std::mutex m_mutex;
    mutable std::map<std::int64_t, Block> m_blocks;
};

class BorrowedValues final : public TensorSource {
public:
    BorrowedValues(Borrower& borrower, LoanId id, std::int64_t item, ElementType type)
        : m_borrower(borrower), m_id(id), m_item(item), m_elementBytes(elementSize(type))
    {
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        const std::int64_t piece = maxBytesAsked / m_elementBytes;
        for (std::int64_t done = 0; done < count; done += piece) {
            const std::int64_t size = std::min(piece, count - done);
            std::span part(out + done * m_elementBytes, size * m_elementBytes);
            m_borrower.ask(MessageKind::Values, ValuesQuestion{m_id, m_item, first + done, size}, part);
            noteLife();
        }
    }

    void readStrings(std::int64_t first, std::span<QByteArray> out) const override
    {
        std::vector<QByteArray> part;
        for (std::int64_t done = 0; done < std::ssize(out); done += maxBytesAsked) {
            const std::int64_t size = std::min(maxBytesAsked, std::ssize(out) - done);
            m_borrower.ask(MessageKind::Values, ValuesQuestion{m_id, m_item, first + done, size}, part);
            std::ranges::move(part, out.begin() + done);
            noteLife();
        }
    }

private:
    Borrower& m_borrower;
    LoanId m_id;
    std::int64_t m_item;
    std::int64_t m_elementBytes;
};

class BorrowedFeed final : public Feed {
public:
    BorrowedFeed(Borrower& borrower, LoanId id, std::int64_t count)
        : m_borrower(borrower), m_id(id), m_count(count)
    {
    }

    std::int64_t count() const override { return m_count; }

    Tensor item(std::int64_t index) const override
    {
        if (index < 0 || index >= m_count)
            fail(Tr::tr("There is no item %1 in a feed of %2."), index, m_count);
        const std::lock_guard lock(m_mutex);
        if (!m_items.contains(index))
            fetchFrom(index);
        return m_items.at(index);
    }

private:
    void fetchFrom(std::int64_t index) const
    {
        QByteArray items;
        m_borrower.ask(MessageKind::Items, ItemsQuestion{m_id, index}, items);
        // Other threads may be a few items behind.
        constexpr std::int64_t keptAround = 64;
        std::erase_if(m_items, [&](const auto& kept) { return std::abs(kept.first - index) > keptAround; });
        for (MemoryReader wire(items); !wire.atEnd(); ++index) {
            Tensor& item = m_items[index] = wire.next<Tensor>();
            if (wire.next<bool>())
                item.source = m_borrower.values(m_id, item.type, index);
        }
    }

    Borrower& m_borrower;
    LoanId m_id;
    std::int64_t m_count;
    mutable std::mutex m_mutex;
    mutable std::map<std::int64_t, Tensor> m_items;
};

} // namespace

BytesPtr Borrower::bytes(LoanId id, std::int64_t size)
{
    return std::make_shared<BorrowedBytes>(*this, id, size);
}

SourcePtr Borrower::values(LoanId id, ElementType type, std::int64_t item)
{
    return std::make_shared<BorrowedValues>(*this, id, item, type);
}

FeedPtr Borrower::feed(LoanId id, std::int64_t count)
{
    return std::make_shared<BorrowedFeed>(*this, id, count);
}

Progress Borrower::progress()
{
    constexpr int steps = 200;
    return Progress([this, reported = std::make_shared<std::atomic<int>>(0)](double share) {
        noteLife();
        if (const int step = int(share * steps); reported->exchange(step) != step)
            ask(MessageKind::Progress, share);
    });
}

WireReader& Borrower::awaitAnswer()
{
    if (m_channel.receive() != MessageKind::Done)
        throw Error(m_channel.reader().next<QString>());
    return m_channel.reader();
}

} // namespace netloupe
