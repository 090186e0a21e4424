#include "model/input/TensorFit.h"

#include "model/core/Error.h"
#include "model/input/OpenShape.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Views.h"

namespace netloupe {
namespace {

Assumption reshapingOf(const QString& what, const Shape& shape)
{
    return {formatted(what, shape), "--input-shape"};
}

Tensor fromRawBytes(const Tensor& bytes, const Value& input, Assumptions& assumptions)
{
    const std::int64_t size = elementSize(input.tensor.type);
    const std::int64_t needed = input.tensor.count() * size;
    if (size == 0 || bytes.count() % size != 0 || (bytes.count() != needed && input.openDimensions.isEmpty()))
        fail(Tr::tr("There are %1 bytes, but %2 needs %3."), bytes.count(), declaredText(input), needed);
    const Shape shape = shapeHolding(bytes.count() / size, input);
    if (input.openDimensions.size() - input.openDimensions.count(QString()) > 1)
        assumptions.push_back(reshapingOf(Tr::tr("Raw bytes have no shape; %1 is assumed."), shape));
    return Tensor::fromArray({input.tensor.type, shape, bytes.read().bytes});
}

/// A table has at most two axes, so its rows and its columns may each stand for several of the input's. No
/// row is ever split between them, or joined with the next.
std::optional<Shape> unfoldedTable(const Shape& table, const Value& input)
{
    const Shape sizes = withoutOnes(table);
    Shape shape = input.tensor.shape;
    if (sizes.empty() || sizes.size() > 2 || shape.empty())
        return std::nullopt;
    if (sizes.size() == 2 && isOpenAxis(input, 0) &&
        elementCount({shape.begin() + 1, shape.end()}) == sizes[1])
        shape[0] = sizes[0];
    if (elementCount(shape) != elementCount(table))
        return std::nullopt;
    for (auto split = shape.begin(); split != shape.end(); ++split) {
        if (elementCount({split, shape.end()}) == sizes.back())
            return shape;
    }
    return std::nullopt;
}

/// Numbers that came without a type must all be values of the input's.
Tensor fromTable(Tensor data, const Value& input, bool areReal, Assumptions& assumptions)
{
    if (const auto shape =
            alignedShape(data.shape, input) ? std::nullopt : unfoldedTable(data.shape, input)) {
        assumptions.push_back({formatted(Tr::tr("The table of %1 is taken as %2, row by row."),
                                         withoutOnes(data.shape), *shape)});
        data = reshaped(data, *shape);
    }
    const ElementType type = input.tensor.type;
    if (areReal || !isNumeric(data.type))
        return data;
    Array array = converted(data, type).read();
    if (isInteger(type) || type == ElementType::Bool) {
        const std::vector<double> given = data.read().toDoubles();
        const std::vector<double> kept = array.toDoubles();
        if (const auto at = std::ranges::mismatch(given, kept).in1; at != given.end())
            fail(Tr::tr("%1 is not a value of type %2. Choose Convert (--convert) if these are real values."),
                 *at, type);
    }
    return Tensor::fromArray(std::move(array));
}

Tensor withInputShape(const Tensor& data, const Value& input, bool isTable)
{
    if (const std::optional<Shape> shape = alignedShape(data.shape, input))
        return *shape == data.shape ? data : reshaped(data, *shape);
    QString remedy = Tr::tr("Give the input another shape (--input-shape) if the model allows it.");
    if (!data.shape.empty() && alignedShape({data.shape.begin() + 1, data.shape.end()}, input))
        remedy = Tr::tr("Take its first axis as a feed (--feed) to run the items in turn.");
    else if (isTable && alignedShape({data.shape.rbegin(), data.shape.rend()}, input))
        remedy = Tr::tr("The table's rows and columns seem to be swapped.");
    else if (isTable)
        remedy =
            Tr::tr("A table's rows are not broken up or joined. Check it for a column too many or too few.");
    else if (std::ranges::is_permutation(data.shape, input.tensor.shape))
        remedy = Tr::tr("Its axes seem to be in another order, such as NCHW for NHWC.");
    fail(Tr::tr("Wrong shape: the data is %1, but the input is %2. %3"), typeAndShapeText(data),
         declaredText(input), remedy);
}

} // namespace

Tensor fittedTensor(Tensor data, const Value& input, const InputRecipe& recipe, Assumptions& assumptions)
{
    if (input.tensor.type == ElementType::Unknown)
        return data;
    if (recipe.entry->isRawBytes)
        data = fromRawBytes(data, input, assumptions);
    else if (recipe.isUntyped)
        data = fromTable(data, input, recipe.convert, assumptions);
    const Tensor& wanted = input.tensor;
    const bool rescales = recipe.convert && isQuantized(data) && data.quantization != wanted.quantization;
    // ONE's files keep bool as uint8, and npz has no types narrower than a byte.
    const bool sameBytes = data.type == unpackedType(wanted.type) ||
                           (data.type == ElementType::UInt8 && wanted.type == ElementType::Bool);
    if (data.type != wanted.type && !sameBytes && !recipe.convert)
        fail(
            Tr::tr(
                "Wrong type: the data is %1, but the input is %2. Choose Convert (--convert) to use its real "
                "values."),
            typeAndShapeText(data), declaredText(input));
    if (!recipe.convert && isQuantized(data) && isQuantized(wanted) &&
        data.quantization != wanted.quantization)
        assumptions.push_back(
            {Tr::tr("The data has other scales than the input; its stored values are taken."), "--convert"});
    if (rescales || (data.type != wanted.type && !sameBytes))
        data = quantized(withInputShape(realValues(data), input, recipe.isUntyped), wanted.type,
                         wanted.quantization);
    else
        data = converted(withInputShape(data, input, recipe.isUntyped), wanted.type);
    data.quantization = wanted.quantization;
    return data;
}

FeedPtr tensorWindows(const Tensor& data, const Value& input, std::int64_t hop)
{
    if (data.shape.empty())
        fail(Tr::tr("A scalar has no axis to step along."));
    const std::int64_t rowSize = elementCount({data.shape.begin() + 1, data.shape.end()});
    const std::int64_t length = input.tensor.count() / std::max<std::int64_t>(rowSize, 1);
    if (length == 0 || length > data.shape[0] || input.openDimensions.mid(1).join(QString()).size() > 0)
        fail(Tr::tr("%1 cannot be cut into windows for %2. The input needs a fixed length (--input-shape) "
                    "that the data reaches."),
             typeAndShapeText(data), declaredText(input));
    return feedOf((data.shape[0] - length) / hop + 1, [=](std::int64_t window) {
        Slice slice = wholeSlice(data.shape);
        slice[0] = {window * hop, length, 1};
        return sliced(data, slice);
    });
}

} // namespace netloupe
