#include "model/tensor/Tensor.h"

#include "model/core/Error.h"
#include "model/tensor/Gather.h"

#include <cstring>

namespace netloupe {
namespace {

class ArraySource final : public TensorSource {
public:
    explicit ArraySource(Array array) : m_array(std::move(array)) {}

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        const std::int64_t size = elementSize(m_array.type);
        std::memcpy(out, m_array.bytes.data() + first * size, count * size);
    }

    void readStrings(std::int64_t first, std::span<QByteArray> out) const override
    {
        std::copy_n(m_array.strings.begin() + first, out.size(), out.begin());
    }

private:
    Array m_array;
};

void checkReadable(const Tensor& tensor)
{
    if (!tensor.hasValues() || kindOf(tensor.type) == TypeKind::Opaque)
        fail(Tr::tr("This %1 tensor has no values to read."), typeAndShapeText(tensor));
}

void checkRun(const Tensor& tensor, std::int64_t first, std::int64_t count)
{
    checkReadable(tensor);
    if (first < 0 || count < 0 || count > tensor.count() - first)
        fail(Tr::tr("%1 elements from position %2 are not inside the shape %3."), count, first, tensor.shape);
}

} // namespace

void TensorSource::readStrings(std::int64_t, std::span<QByteArray>) const
{
    fail(Tr::tr("This tensor does not hold strings."));
}

void TensorSource::readSlice(const Shape& shape, std::int64_t elementBytes, const Slice& slice,
                             std::byte* out) const
{
    gatherSlice(*this, elementBytes, stridesOf(shape), slice, out);
}

Tensor Tensor::fromArray(Array array, Quantization quantization)
{
    Tensor tensor{array.type, array.shape, std::move(quantization)};
    tensor.source = std::make_shared<ArraySource>(std::move(array));
    return tensor;
}

Array Tensor::read() const
{
    Array array = readRange(0, count());
    array.shape = shape;
    return array;
}

Array Tensor::read(const Slice& slice) const
{
    checkReadable(*this);
    checkInside(slice, shape);
    Array array = Array::zeros(type, shapeOf(slice));
    if (type == ElementType::String) {
        const Shape strides = stridesOf(shape);
        for (std::int64_t i = 0; i < std::ssize(array.strings); ++i)
            source->readStrings(flatIndexOf(strides, slice, i), {&array.strings[i], 1});
    } else if (!array.bytes.empty()) {
        source->readSlice(shape, elementSize(type), slice, array.bytes.data());
    }
    return array;
}

Array Tensor::readRange(std::int64_t first, std::int64_t count) const
{
    checkRun(*this, first, count);
    Array array = Array::zeros(type, {count});
    if (count > 0 && type == ElementType::String)
        source->readStrings(first, array.strings);
    else if (count > 0)
        source->read(first, count, array.bytes.data());
    return array;
}

void Tensor::readRange(std::int64_t first, std::int64_t count, std::byte* out) const
{
    checkRun(*this, first, count);
    if (count > 0)
        source->read(first, count, out);
}

QString typeAndShapeText(const Tensor& tensor)
{
    return toText(tensor.type) + toText(tensor.shape);
}

} // namespace netloupe
