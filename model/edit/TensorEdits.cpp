#include "model/edit/TensorEdits.h"

#include "model/core/Error.h"
#include "model/input/TensorSpec.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Gather.h"
#include "model/tensor/Ggml.h"
#include "model/tensor/Statistics.h"
#include "model/tensor/Views.h"

#include <cmath>
#include <cstring>

namespace netloupe {
namespace {

/// A larger change stays lazy instead of being held in memory.
constexpr std::int64_t maxHeldElements = 1 << 22;

/// A tensor with `patch` in the place of a slice whose steps are positive.
class PatchedSource final : public TensorSource {
public:
    PatchedSource(Tensor base, Slice slice, Tensor patch)
        : m_base(std::move(base)), m_slice(std::move(slice)), m_patch(std::move(patch))
    {
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        m_base.source->read(first, count, out);
        const std::int64_t size = elementSize(m_base.type);
        forEachPatched(first, count, [&](std::int64_t at, const Array& values, std::int64_t i) {
            std::memcpy(out + at * size, values.bytes.data() + i * size, size);
        });
    }

    void readStrings(std::int64_t first, std::span<QByteArray> out) const override
    {
        m_base.source->readStrings(first, out);
        forEachPatched(first, std::ssize(out), [&](std::int64_t at, const Array& values, std::int64_t i) {
            out[at] = values.strings[i];
        });
    }

private:
    template <class Put>
    void forEachPatched(std::int64_t first, std::int64_t count, const Put& put) const
    {
        const Shape strides = stridesOf(m_base.shape);
        forEachBox(m_base.shape, first, count, [&](const Slice& box) {
            Slice inPatch;
            Slice inBase;
            for (std::size_t axis = 0; axis < box.size(); ++axis) {
                const auto [start, size, step] = m_slice[axis];
                const auto stepsUpTo = [=](std::int64_t position) {
                    return std::clamp<std::int64_t>((position - start + step - 1) / step, 0, size);
                };
                const std::int64_t from = stepsUpTo(box[axis].start);
                const std::int64_t to = stepsUpTo(box[axis].start + box[axis].count);
                if (from >= to)
                    return;
                inPatch.push_back({from, to - from, 1});
                inBase.push_back({start + from * step, to - from, step});
            }
            const Array values = m_patch.read(inPatch);
            for (std::int64_t i = 0, end = values.count(); i < end; ++i)
                put(flatIndexOf(strides, inBase, i) - first, values, i);
        });
    }

    Tensor m_base;
    Slice m_slice;
    Tensor m_patch;
};

class ScaledSource final : public TensorSource {
public:
    ScaledSource(Tensor base, double factor) : m_base(std::move(base)), m_factor(factor) {}

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        std::ranges::transform(m_base.readRange(first, count).toDoubles(), reinterpret_cast<double*>(out),
                               [this](double value) { return value * m_factor; });
    }

private:
    Tensor m_base;
    double m_factor;
};

Tensor patched(const Tensor& tensor, Slice slice, Tensor patch)
{
    Slice order = wholeSlice(patch.shape);
    for (std::size_t axis = 0; axis < slice.size(); ++axis) {
        AxisRange& range = slice[axis];
        if (range.step < 0) {
            order[axis] = {range.count - 1, range.count, -1};
            range = {range.start + (range.count - 1) * range.step, range.count, -range.step};
        }
    }
    patch = sliced(patch, order);
    if (patch.count() <= maxHeldElements)
        patch = Tensor::fromArray(patch.read());
    Tensor result = tensor;
    result.source = slice == wholeSlice(tensor.shape)
                        ? patch.source
                        : std::make_shared<PatchedSource>(tensor, std::move(slice), std::move(patch));
    return result;
}

/// Throws Error unless all of `values` fit the type of `stored`, which holds them converted.
void checkRange(const Tensor& values, const Tensor& stored)
{
    if (!isNumeric(values.type) || kindOf(stored.type) == TypeKind::Complex)
        return;
    const Statistics given = statisticsOf(values);
    if (kindOf(stored.type) == TypeKind::Float) {
        if (statisticsOf(stored).finite() < given.finite())
            fail(Tr::tr("Values from %1 to %2 are out of range for %3."), given.min, given.max, stored.type);
        return;
    }
    const IntegerRange range = integerRange(stored.type);
    if (given.finite() < given.count)
        fail(Tr::tr("NaN and infinity are not values of type %1."), stored.type);
    if (std::round(given.min) < double(range.lowest) || std::round(given.max) > double(range.highest))
        fail(Tr::tr("That would store %1, which is out of range for %2."),
             given.min < double(range.lowest) ? given.min : given.max, stored.type);
}

/// Real values as `like` stores them.
Tensor storedLike(const Tensor& real, const Tensor& like)
{
    if (like.quantization.blocks)
        fail(Tr::tr(
            "A tensor with blockwise scales is edited by its stored values, or by its tensor of scales."));
    Tensor stored = quantized(real, like.type, like.quantization);
    const bool isScaledInteger = isQuantized(like) && isInteger(like.type);
    checkRange(isScaledInteger && statisticsOf(real).finite() == real.count()
                   ? quantized(real, ElementType::Int64, like.quantization)
                   : real,
               stored);
    return stored;
}

/// Keeps the fact of blockwise scales, which slicing drops.
Tensor partOf(const Tensor& tensor, const Slice& slice)
{
    Tensor part = sliced(tensor, slice);
    part.quantization.blocks = tensor.quantization.blocks;
    return part;
}

} // namespace

Tensor editedTensor(const Tensor& tensor, const edit::SetValues& edit)
{
    if (isGgml(tensor.type))
        return ggmlTensor(tensor.type, editedTensor(converted(tensor, ElementType::Float32), edit), tensor);
    const Tensor part = partOf(tensor, edit.slice);
    const bool areReal = edit.areReal && isQuantized(tensor);
    const ElementType type = areReal ? ElementType::Float64 : tensor.type;
    // A step of 0 repeats one value without storing it again.
    const Tensor given =
        edit.words.size() == 1
            ? reshaped(sliced(Tensor::fromArray(parseValues(type, {1}, edit.words)), {{0, part.count(), 0}}),
                       part.shape)
            : Tensor::fromArray(parseValues(type, part.shape, edit.words));
    return patched(tensor, edit.slice, areReal ? storedLike(given, part) : given);
}

Tensor editedTensor(const Tensor& tensor, const edit::ScaleValues& edit)
{
    if (isGgml(tensor.type))
        return ggmlTensor(tensor.type, editedTensor(converted(tensor, ElementType::Float32), edit), tensor);
    if (!isNumeric(tensor.type) || kindOf(tensor.type) == TypeKind::Complex)
        fail(Tr::tr("Values of type %1 cannot be scaled."), tensor.type);
    const Tensor real = sliced(realValues(tensor), edit.slice);
    const Tensor scaled{
        ElementType::Float64, real.shape, {}, std::make_shared<ScaledSource>(real, edit.factor)};
    return patched(tensor, edit.slice, storedLike(scaled, partOf(tensor, edit.slice)));
}

Tensor editedTensor(const Tensor& tensor, const edit::Reshape& edit)
{
    Tensor result = reshaped(tensor, edit.shape);
    if (isQuantized(tensor) && !isQuantized(result))
        fail(Tr::tr(
            "Reshaping would lose the scales of its channels or blocks. Convert it to a float type first."));
    return result;
}

Tensor editedTensor(const Tensor& tensor, const edit::ConvertType& edit)
{
    if (kindOf(tensor.type) == TypeKind::Complex && kindOf(edit.type) != TypeKind::Complex)
        fail(Tr::tr("%1 cannot be converted to %2."), tensor.type, edit.type);
    if (isGgml(edit.type) && tensor.hasValues())
        return ggmlTensor(edit.type, realValues(tensor), tensor);
    const Tensor values = isInteger(edit.type) ? tensor : realValues(tensor);
    Tensor result = converted(values, edit.type);
    // The same bytes serve int4 as int8, but not every int8 is an int4.
    if (result.hasValues() && edit.type != ElementType::Bool)
        checkRange(values, result);
    return result;
}

Tensor withValuesOf(const Tensor& tensor, const Tensor& values)
{
    if (isGgml(tensor.type))
        return ggmlTensor(tensor.type, withValuesOf(converted(tensor, ElementType::Float32), values), tensor);
    Shape given = values.shape;
    Shape wanted = tensor.shape;
    std::erase(given, 1);
    std::erase(wanted, 1);
    if (given != wanted && (given.size() > 1 || values.count() != tensor.count()))
        fail(Tr::tr("Wrong shape: the data is %1, but the tensor is %2."), typeAndShapeText(values),
             typeAndShapeText(tensor));
    const bool areReal = kindOf(values.type) == TypeKind::Float ||
                         (isQuantized(values) && values.quantization != tensor.quantization);
    Tensor result = tensor;
    if (values.type == tensor.type && (!areReal || !isQuantized(tensor))) {
        result.source = reshaped(values, tensor.shape).source;
    } else if (areReal) {
        result.source = storedLike(reshaped(realValues(values), tensor.shape), tensor).source;
    } else {
        result.source = converted(reshaped(values, tensor.shape), tensor.type).source;
        checkRange(values, result);
    }
    // A small tensor no longer depends on the file that it came from.
    return result.count() <= maxHeldElements ? Tensor::fromArray(result.read(), result.quantization) : result;
}

} // namespace netloupe
