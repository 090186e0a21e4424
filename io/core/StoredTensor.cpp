#include "io/core/StoredTensor.h"

#include "io/core/LittleEndian.h"
#include "model/core/Error.h"
#include "model/tensor/Ggml.h"
#include "model/tensor/Packing.h"

#include <list>
#include <mutex>

namespace netloupe {
namespace {

class WholeByteSource final : public TensorSource {
public:
    WholeByteSource(ElementType type, BytesPtr bytes, ByteOrder order)
        : m_type(type), m_bytes(std::move(bytes)), m_order(order)
    {
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        const std::int64_t size = elementSize(m_type);
        const std::span<std::byte> elements(out, count * size);
        m_bytes->read(first * size, elements);
        if (m_order == ByteOrder::Big)
            swapByteOrder(m_type, elements);
        if (m_type == ElementType::Bool) {
            for (std::byte& flag : elements)
                flag = std::byte(flag != std::byte());
        }
    }

private:
    ElementType m_type;
    BytesPtr m_bytes;
    ByteOrder m_order;
};

class SubByteSource final : public TensorSource {
public:
    SubByteSource(ElementType type, BytesPtr bytes) : m_type(type), m_bytes(std::move(bytes)) {}

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        const std::int64_t bits = storedSize(m_type, 8);
        const std::int64_t start = first * bits / 8;
        const QByteArray packed = m_bytes->read(start, storedSize(m_type, first + count) - start);
        unpackElements(m_type, packed, first - start * 8 / bits, count, out);
    }

private:
    ElementType m_type;
    BytesPtr m_bytes;
};

class StoredBytes final : public ByteSource {
public:
    explicit StoredBytes(Tensor tensor) : m_tensor(std::move(tensor)) {}
    std::int64_t size() const override { return storedSize(m_tensor.type, m_tensor.count()); }

private:
    void readChecked(std::int64_t offset, std::span<std::byte> out) const override
    {
        // Eight elements of any type end on a byte.
        const std::int64_t group = storedSize(m_tensor.type, 8);
        const std::int64_t first = offset / group * 8;
        const std::int64_t end =
            std::min((offset + std::ssize(out) + group - 1) / group * 8, m_tensor.count());
        const Array values = m_tensor.readRange(first, end - first);
        std::memcpy(out.data(), packedElements(m_tensor.type, values.bytes).constData() + offset % group,
                    out.size());
    }

    Tensor m_tensor;
};

/// Keeps the arrays that were decoded last alive.
class RecentArrays {
public:
    using Slot = std::shared_ptr<const Array>;

    static RecentArrays& instance()
    {
        static RecentArrays arrays;
        return arrays;
    }

    void keep(const Slot& array)
    {
        constexpr std::size_t budgetBytes = 256 << 20;
        constexpr std::size_t budgetCount = 256;
        const std::scoped_lock lock(m_mutex);
        m_arrays.push_front(array);
        m_bytes += array->bytes.size();
        // Two stay in any case, so that comparing two large tensors does not decode them in turns.
        while (m_arrays.size() > 2 && (m_bytes > budgetBytes || m_arrays.size() > budgetCount)) {
            m_bytes -= m_arrays.back()->bytes.size();
            m_arrays.pop_back();
        }
    }

    void drop(const Slot& array)
    {
        const std::scoped_lock lock(m_mutex);
        m_bytes -= m_arrays.remove(array) * array->bytes.size();
    }

private:
    std::mutex m_mutex;
    std::list<Slot> m_arrays;
    std::size_t m_bytes = 0;
};

class DecodedSource final : public TensorSource {
public:
    explicit DecodedSource(std::function<Array()> decode) : m_decode(std::move(decode)) {}
    ~DecodedSource() override
    {
        if (const auto array = m_array.lock())
            RecentArrays::instance().drop(array);
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        const auto array = decoded();
        const std::int64_t size = elementSize(array->type);
        std::memcpy(out, array->bytes.data() + first * size, count * size);
    }

    void readStrings(std::int64_t first, std::span<QByteArray> out) const override
    {
        std::copy_n(decoded()->strings.begin() + first, out.size(), out.begin());
    }

private:
    std::shared_ptr<const Array> decoded() const
    {
        const std::scoped_lock lock(m_mutex);
        std::shared_ptr<const Array> array = m_array.lock();
        if (!array) {
            m_array = array = std::make_shared<const Array>(m_decode());
            RecentArrays::instance().keep(array);
        }
        return array;
    }

    std::function<Array()> m_decode;
    mutable std::mutex m_mutex;
    mutable std::weak_ptr<const Array> m_array;
};

} // namespace

void StringSource::read(std::int64_t, std::int64_t, std::byte*) const
{
    fail(Tr::tr("Strings are not numbers."));
}

Tensor storedTensor(ElementType type, Shape shape, BytesPtr bytes, ByteOrder order)
{
    Tensor tensor{type, std::move(shape)};
    const std::int64_t count = tensor.count();
    if (bytes->size() < storedSize(type, count))
        fail(Tr::tr("%1 needs %2 bytes, but there are only %3. The file may be cut short."),
             typeAndShapeText(tensor), storedSize(type, count), bytes->size());
    if (unpackedType(type) == type)
        tensor.source = std::make_shared<WholeByteSource>(type, std::move(bytes), order);
    else if (storedSize(type, 1) == 1)
        tensor.source = std::make_shared<SubByteSource>(type, std::move(bytes));
    else
        tensor.source = ggmlSource(type, std::move(bytes));
    return tensor;
}

BytesPtr storedBytes(Tensor tensor)
{
    return std::make_shared<StoredBytes>(std::move(tensor));
}

SourcePtr decodedSource(std::function<Array()> decode)
{
    return std::make_shared<DecodedSource>(std::move(decode));
}

SourcePtr unreadableSource(QString reason)
{
    return decodedSource([reason = std::move(reason)]() -> Array { throw Error(reason); });
}

void swapByteOrder(ElementType type, std::span<std::byte> elements)
{
    const std::size_t size = elementSize(type) / (kindOf(type) == TypeKind::Complex ? 2 : 1);
    for (std::size_t i = 0; size > 1 && i < elements.size(); i += size)
        std::ranges::reverse(elements.subspan(i, size));
}

} // namespace netloupe
