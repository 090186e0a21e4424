#include "model/tensor/Views.h"

#include "model/core/Error.h"
#include "model/tensor/Gather.h"

#include "model/tensor/Slabs.h"
#include "model/tensor/StoredOrder.h"
#include <atomic>
#include <numeric>
#include <utility>

namespace netloupe {
namespace {

/// Another shape over the same row-major values.
class ReshapedSource final : public TensorSource {
public:
    explicit ReshapedSource(Tensor base) : m_base(std::move(base)) {}

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        m_base.source->read(first, count, out);
    }

    void readStrings(std::int64_t first, std::span<QByteArray> out) const override
    {
        m_base.source->readStrings(first, out);
    }

    /// When only axes of size 1 came or went, the base still gets a slice, which it may read much faster.
    void readSlice(const Shape& shape, std::int64_t elementBytes, const Slice& slice,
                   std::byte* out) const override
    {
        Slice baseSlice = wholeSlice(m_base.shape);
        std::size_t baseAxis = 0;
        for (std::size_t axis = 0; axis < shape.size(); ++axis) {
            if (shape[axis] == 1)
                continue;
            while (m_base.shape[baseAxis] == 1)
                ++baseAxis;
            if (m_base.shape[baseAxis] != shape[axis])
                return TensorSource::readSlice(shape, elementBytes, slice, out);
            baseSlice[baseAxis++] = slice[axis];
        }
        m_base.source->readSlice(m_base.shape, elementBytes, baseSlice, out);
    }

private:
    Tensor m_base;
};

/// A source that is naturally read by slice; runs are cut into boxes.
class BoxSource : public TensorSource {
public:
    BoxSource(Tensor base, Shape shape) : m_base(std::move(base)), m_shape(std::move(shape)) {}

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        const std::int64_t size = elementSize(m_base.type);
        forEachBox(m_shape, first, count, [&](const Slice& box) {
            readSlice(m_shape, size, box, out);
            out += elementCount(shapeOf(box)) * size;
        });
    }

    void readStrings(std::int64_t first, std::span<QByteArray> out) const final
    {
        for (QByteArray& text : out)
            m_base.source->readStrings(baseIndex(first++), {&text, 1});
    }

protected:
    virtual std::int64_t baseIndex(std::int64_t index) const = 0;

    Tensor m_base;
    Shape m_shape;
};

class SlicedSource final : public BoxSource {
public:
    SlicedSource(Tensor base, Slice slice)
        : BoxSource(std::move(base), shapeOf(slice)), m_slice(std::move(slice))
    {
    }

    void readSlice(const Shape&, std::int64_t elementBytes, const Slice& slice, std::byte* out) const override
    {
        Slice composed = slice;
        for (std::size_t axis = 0; axis < slice.size(); ++axis) {
            composed[axis].start = m_slice[axis].start + slice[axis].start * m_slice[axis].step;
            composed[axis].step *= m_slice[axis].step;
        }
        m_base.source->readSlice(m_base.shape, elementBytes, composed, out);
    }

private:
    std::int64_t baseIndex(std::int64_t index) const override
    {
        return flatIndexOf(stridesOf(m_base.shape), m_slice, index);
    }

    Slice m_slice;
};

class PermutedSource final : public BoxSource {
public:
    PermutedSource(Tensor base, Shape shape, Shape strides)
        : BoxSource(std::move(base), std::move(shape)), m_strides(std::move(strides))
    {
    }
    ~PermutedSource() override
    {
        if (m_hasSlabs)
            dropSlabs(this);
    }

    /// Set unless it leaves out or repeats elements.
    const Tensor* permutedBase() const
    {
        Shape axes(m_shape.size());
        std::iota(axes.begin(), axes.end(), 0);
        std::ranges::sort(axes, {}, [this](std::int64_t axis) { return m_strides[axis]; });
        std::int64_t covered = 1;
        for (const std::int64_t axis : axes) {
            if (m_shape[axis] != 1 && m_strides[axis] != std::exchange(covered, covered * m_shape[axis]))
                return nullptr;
        }
        return covered == m_base.count() ? &m_base : nullptr;
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        constexpr std::int64_t longRun = 4096;
        constexpr std::int64_t largeTensor = 1 << 20;
        const std::int64_t total = elementCount(m_shape);
        const bool goesOn = m_lastEnd.exchange(first + count) == first && first > 0;
        if (count < longRun || total < largeTensor || count > total / 4 || m_strides.back() <= 1 ||
            (!goesOn && !m_hasSlabs))
            return BoxSource::read(first, count, out);
        m_hasSlabs = true;
        const auto readRun = [this](std::int64_t from, std::int64_t length, std::byte* to) {
            BoxSource::read(from, length, to);
        };
        readThroughSlabs({this, total, elementSize(m_base.type)}, readRun, first, count, out);
    }

    void readSlice(const Shape&, std::int64_t elementBytes, const Slice& slice, std::byte* out) const override
    {
        gatherSlice(*m_base.source, elementBytes, m_strides, slice, out);
    }

private:
    std::int64_t baseIndex(std::int64_t index) const override
    {
        return flatIndexOf(m_strides, wholeSlice(m_shape), index);
    }

    Shape m_strides;
    mutable std::atomic<std::int64_t> m_lastEnd = 0;
    mutable std::atomic<bool> m_hasSlabs = false;
};

template <class T>
std::vector<T> picked(const std::vector<T>& values, const AxisRange& range)
{
    std::vector<T> chosen;
    chosen.reserve(range.count);
    for (std::int64_t i = 0; i < range.count; ++i)
        chosen.push_back(values.at(range.start + i * range.step));
    return chosen;
}

bool isPerTensor(const Quantization& quantization)
{
    return quantization.scales.size() == 1;
}

} // namespace

Tensor reshaped(const Tensor& tensor, Shape shape)
{
    if (shape == tensor.shape)
        return tensor;
    if (elementCount(shape) != tensor.count())
        fail(Tr::tr("The shape %1 has %2 elements, but %3 has %4."), shape, elementCount(shape), tensor.shape,
             tensor.count());
    return {tensor.type, std::move(shape),
            isPerTensor(tensor.quantization) ? tensor.quantization : Quantization(),
            tensor.hasValues() ? std::make_shared<ReshapedSource>(tensor) : nullptr};
}

Tensor sliced(const Tensor& tensor, const Slice& slice)
{
    if (slice == wholeSlice(tensor.shape))
        return tensor;
    checkInside(slice, tensor.shape);
    Quantization quantization = tensor.quantization;
    quantization.blocks.reset();
    if (quantization.isPerAxis()) {
        quantization.scales = picked(quantization.scales, slice.at(quantization.axis));
        quantization.zeroPoints = picked(quantization.zeroPoints, slice.at(quantization.axis));
    }
    return {tensor.type, shapeOf(slice), std::move(quantization),
            tensor.hasValues() ? std::make_shared<SlicedSource>(tensor, slice) : nullptr};
}

Tensor indexed(const Tensor& tensor, int axis, std::int64_t index)
{
    if (axis < 0 || axis >= std::ssize(tensor.shape))
        fail(Tr::tr("The shape %1 has no axis %2."), tensor.shape, axis);
    Slice slice = wholeSlice(tensor.shape);
    slice[axis] = {index, 1, 1};
    return withoutAxes(sliced(tensor, slice), {axis});
}

Tensor withoutAxes(const Tensor& tensor, const std::vector<int>& axes)
{
    Shape shape;
    Quantization quantization = tensor.quantization;
    for (int axis = 0; axis < std::ssize(tensor.shape); ++axis) {
        if (axis == tensor.quantization.axis)
            quantization.axis = int(shape.size());
        if (std::ranges::find(axes, axis) == axes.end())
            shape.push_back(tensor.shape[axis]);
    }
    Tensor result = reshaped(tensor, std::move(shape));
    if (quantization.isPerAxis())
        result.quantization = std::move(quantization);
    return result;
}

Tensor permuted(const Tensor& tensor, const std::vector<int>& order)
{
    std::vector<int> axes(tensor.shape.size());
    std::iota(axes.begin(), axes.end(), 0);
    if (order == axes)
        return tensor;
    if (!std::ranges::is_permutation(order, axes))
        fail(Tr::tr("%1 is not an order of the axes of %2."), Shape(order.begin(), order.end()),
             tensor.shape);
    Tensor result{tensor.type, {}, tensor.quantization};
    result.quantization.blocks.reset();
    const Shape baseStrides = stridesOf(tensor.shape);
    Shape strides;
    for (const int axis : order) {
        if (axis == tensor.quantization.axis)
            result.quantization.axis = int(strides.size());
        result.shape.push_back(tensor.shape[axis]);
        strides.push_back(baseStrides[axis]);
    }
    if (tensor.hasValues())
        result.source = std::make_shared<PermutedSource>(tensor, result.shape, std::move(strides));
    return result;
}

Tensor inStoredOrder(const Tensor& tensor)
{
    const auto* view = dynamic_cast<const PermutedSource*>(tensor.source.get());
    const Tensor* base = view ? view->permutedBase() : nullptr;
    return base ? Tensor{tensor.type, base->shape, {}, base->source} : tensor;
}

Tensor strided(const Tensor& flat, const Shape& shape, const Shape& strides)
{
    constexpr std::int64_t mostRepeated = std::int64_t(1) << 32;
    const std::int64_t count = elementCount(shape);
    const Shape dense = stridesOf(shape);
    bool fits = strides.size() == shape.size() && count <= std::max(flat.count(), mostRepeated);
    bool isDense = true;
    Shape used(shape.size());
    double last = 0;
    for (std::size_t axis = 0; fits && count > 0 && axis < shape.size(); ++axis) {
        used[axis] = shape[axis] == 1 ? 0 : strides[axis];
        fits = used[axis] >= 0;
        isDense = isDense && (shape[axis] == 1 || used[axis] == dense[axis]);
        last += double(used[axis]) * double(shape[axis] - 1);
    }
    if (!fits || (count > 0 && last >= double(flat.count())))
        fail(Tr::tr("The shape %1 with the strides %2 does not fit the %3 values that are stored."), shape,
             strides, flat.count());
    return {
        flat.type, shape, {}, isDense ? flat.source : std::make_shared<PermutedSource>(flat, shape, used)};
}

} // namespace netloupe
