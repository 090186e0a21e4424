#include "model/tensor/Feed.h"

#include "model/core/Error.h"
#include "model/tensor/Views.h"

namespace netloupe {
namespace {

class FunctionFeed final : public Feed {
public:
    FunctionFeed(std::int64_t count, std::function<Tensor(std::int64_t)> item)
        : m_count(count), m_item(std::move(item))
    {
    }

    std::int64_t count() const override { return m_count; }

    Tensor item(std::int64_t index) const override
    {
        if (index < 0 || index >= m_count)
            fail(Tr::tr("There is no item %1 in a feed of %2."), index, m_count);
        return m_item(index);
    }

private:
    std::int64_t m_count;
    std::function<Tensor(std::int64_t)> m_item;
};

class StackedSource final : public TensorSource {
public:
    StackedSource(FeedPtr feed, Tensor first) : m_feed(std::move(feed)), m_first(std::move(first)) {}

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        forEachItem(first, count, [&](const Tensor& item, std::int64_t start, std::int64_t size) {
            item.readRange(start, size, out);
            out += size * elementSize(item.type);
        });
    }

    void readStrings(std::int64_t first, std::span<QByteArray> out) const override
    {
        forEachItem(first, std::ssize(out), [&](const Tensor& item, std::int64_t start, std::int64_t size) {
            item.source->readStrings(start, out.first(size));
            out = out.subspan(size);
        });
    }

private:
    template <class Visit>
    void forEachItem(std::int64_t first, std::int64_t count, const Visit& visit) const
    {
        const std::int64_t itemSize = m_first.count();
        while (count > 0) {
            const std::int64_t index = first / itemSize;
            const Tensor item = index == 0 ? m_first : m_feed->item(index);
            if (item.type != m_first.type || item.shape != m_first.shape)
                fail(Tr::tr("Item %1 is %2 but item 0 is %3, so the feed cannot be taken as one tensor."),
                     index, typeAndShapeText(item), typeAndShapeText(m_first));
            const std::int64_t size = std::min(count, itemSize - first % itemSize);
            visit(item, first % itemSize, size);
            first += size;
            count -= size;
        }
    }

    FeedPtr m_feed;
    Tensor m_first;
};

} // namespace

FeedPtr feedOf(std::int64_t count, std::function<Tensor(std::int64_t)> item)
{
    return std::make_shared<FunctionFeed>(count, std::move(item));
}

FeedPtr feedOf(Tensor onlyItem)
{
    return feedOf(1, [item = std::move(onlyItem)](std::int64_t) { return item; });
}

FeedPtr firstAxisFeed(const Tensor& tensor)
{
    if (tensor.shape.empty())
        fail(Tr::tr("A scalar has no axis to step along."));
    return feedOf(tensor.shape[0], [tensor](std::int64_t index) { return indexed(tensor, 0, index); });
}

Tensor stacked(const FeedPtr& feed)
{
    const Tensor first = feed->count() > 0 ? feed->item(0) : Tensor::fromArray({ElementType::Float32, {0}});
    Tensor result{first.type, feed->count() > 0 ? first.shape : Shape(), first.quantization};
    result.shape.insert(result.shape.begin(), feed->count());
    result.quantization.blocks.reset();
    if (result.quantization.isPerAxis())
        ++result.quantization.axis;
    result.source = std::make_shared<StackedSource>(feed, first);
    return result;
}

} // namespace netloupe
