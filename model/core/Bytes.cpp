#include "model/core/Bytes.h"

#include "model/core/Error.h"

#include <cstring>

namespace netloupe {
namespace {

void checkRange(std::int64_t offset, std::int64_t count, std::int64_t size)
{
    if (offset < 0 || count < 0 || offset > size || count > size - offset)
        fail(Tr::tr("%1 bytes are needed at offset %2, but the data ends at %3. The file may be cut short."),
             count, offset, size);
}

class MemoryBytes final : public ByteSource {
public:
    explicit MemoryBytes(QByteArray bytes) : m_bytes(std::make_shared<const QByteArray>(std::move(bytes))) {}

    std::int64_t size() const override { return m_bytes->size(); }
    View view() const override { return {std::as_bytes(std::span(m_bytes->data(), size())), m_bytes}; }

private:
    void readChecked(std::int64_t offset, std::span<std::byte> out) const override
    {
        std::memcpy(out.data(), m_bytes->data() + offset, out.size());
    }

    std::shared_ptr<const QByteArray> m_bytes;
};

class ByteRange final : public ByteSource {
public:
    ByteRange(BytesPtr whole, std::int64_t offset, std::int64_t size)
        : m_whole(std::move(whole)), m_offset(offset), m_size(size)
    {
    }

    std::int64_t size() const override { return m_size; }

private:
    void readChecked(std::int64_t offset, std::span<std::byte> out) const override
    {
        m_whole->read(m_offset + offset, out);
    }

    BytesPtr m_whole;
    std::int64_t m_offset;
    std::int64_t m_size;
};

} // namespace

void ByteSource::read(std::int64_t offset, std::span<std::byte> out) const
{
    checkRange(offset, std::ssize(out), size());
    if (!out.empty())
        readChecked(offset, out);
}

QByteArray ByteSource::read(std::int64_t offset, std::int64_t count) const
{
    checkRange(offset, count, size());
    QByteArray bytes(count, Qt::Uninitialized);
    read(offset, std::as_writable_bytes(std::span(bytes.data(), count)));
    return bytes;
}

ByteSource::View ByteSource::view() const
{
    // A few megabytes of a zip archive can claim gigabytes.
    constexpr std::int64_t maxCopiedBytes = std::int64_t(1) << 31;
    if (size() > maxCopiedBytes)
        fail(Tr::tr("A compressed model may unpack to at most %1, and this has %2. Unpack it first."),
             bytesText(maxCopiedBytes), bytesText(size()));
    return MemoryBytes(read(0, size())).view();
}

BytesPtr memoryBytes(QByteArray bytes)
{
    return std::make_shared<MemoryBytes>(std::move(bytes));
}

BytesPtr byteRange(BytesPtr whole, std::int64_t offset, std::int64_t size)
{
    checkRange(offset, size, whole->size());
    return std::make_shared<ByteRange>(std::move(whole), offset, size);
}

} // namespace netloupe
