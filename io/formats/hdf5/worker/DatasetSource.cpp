#include "io/formats/hdf5/worker/DatasetSource.h"

namespace netloupe {
namespace {

class DatasetSource final : public TensorSource {
public:
    explicit DatasetSource(const Hdf5Reader::OpenDataset& open)
        : m_open(open), m_shape(shapeOfSpace(open.dataset.getSpace())),
          m_innerCount(elementCount(open.element.innerShape))
    {
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        if (m_innerCount == 1) {
            return forEachBox(m_shape, first, count, [&](const Slice& box) {
                select(box, [&](const Hdf5Element& element, const auto& readInto) {
                    readInto(out);
                    out += elementCount(shapeOf(box)) * elementSize(element.type);
                });
            });
        }
        forEachPart(first, count, [&](const Array& values, std::int64_t start, std::int64_t size) {
            const std::int64_t bytes = elementSize(values.type);
            out = std::copy_n(values.bytes.data() + start * bytes, size * bytes, out);
        });
    }

    void readStrings(std::int64_t first, std::span<QByteArray> out) const override
    {
        auto next = out.begin();
        forEachPart(first, std::ssize(out), [&](const Array& values, std::int64_t start, std::int64_t size) {
            next = std::copy_n(values.strings.begin() + start, size, next);
        });
    }

    void readSlice(const Shape& shape, std::int64_t elementBytes, const Slice& slice,
                   std::byte* out) const override
    {
        if (shape != m_shape)
            return TensorSource::readSlice(shape, elementBytes, slice, out);
        // A hyperslab runs forwards only, so axes that run backwards are turned afterwards.
        Slice forwards = slice;
        Slice turned = wholeSlice(shapeOf(slice));
        for (std::size_t axis = 0; axis < slice.size(); ++axis) {
            const auto [start, count, step] = slice[axis];
            if (step < 0) {
                forwards[axis] = {start + (count - 1) * step, count, -step};
                turned[axis] = {count - 1, count, -1};
            }
        }
        Array values = readBox(forwards);
        values.shape = shapeOf(slice);
        Tensor::fromArray(std::move(values)).source->readSlice(shapeOf(slice), elementBytes, turned, out);
    }

private:
    /// The library reads whole elements, each of which may be an array.
    template <class Visit>
    void forEachPart(std::int64_t first, std::int64_t count, const Visit& visit) const
    {
        const std::int64_t firstElement = first / m_innerCount;
        std::int64_t skipped = first % m_innerCount;
        forEachBox(m_shape, firstElement, (first + count - 1) / m_innerCount + 1 - firstElement,
                   [&](const Slice& box) {
                       const Array values = readBox(box);
                       const std::int64_t size = std::min(count, values.count() - skipped);
                       visit(values, std::exchange(skipped, 0), size);
                       count -= size;
                   });
    }

    Array readBox(const Slice& box) const
    {
        Array values;
        select(box, [&](const Hdf5Element& element, const auto& readInto) {
            values = element.decode(elementCount(shapeOf(box)), readInto);
        });
        return values;
    }

    /// Gives `use` the element, and a function that fills a buffer with the box.
    void select(const Slice& box,
                const std::function<void(const Hdf5Element&, const std::function<void(void*)>&)>& use) const
    {
        std::vector<hsize_t> starts;
        std::vector<hsize_t> counts;
        std::vector<hsize_t> steps;
        for (const AxisRange& range : box) {
            starts.push_back(range.start);
            counts.push_back(range.count);
            steps.push_back(std::max<std::int64_t>(range.step, 1));
        }
        m_open.work.expect(box);
        const H5::DataSpace stored = m_open.dataset.getSpace();
        if (!box.empty())
            stored.selectHyperslab(H5S_SELECT_SET, counts.data(), starts.data(), steps.data());
        const H5::DataSpace memory(int(counts.size()), counts.data());
        use(m_open.element,
            [&](void* out) { m_open.dataset.read(out, m_open.element.memoryType, memory, stored); });
        noteLife();
    }

    const Hdf5Reader::OpenDataset& m_open;
    Shape m_shape;
    std::int64_t m_innerCount;
};

} // namespace

SourcePtr datasetSource(const Hdf5Reader::OpenDataset& open)
{
    return std::make_shared<DatasetSource>(open);
}

} // namespace netloupe
