#include "io/formats/tensorflow/Values.h"

#include "io/codec/protobuf/Numbers.h"
#include "io/core/StoredTensor.h"
#include "model/core/Error.h"
#include "model/tensor/Views.h"

namespace netloupe::tensorflow {
namespace {

/// The field that lists a tensor's values where it has no raw bytes.
std::uint32_t listFieldOf(ElementType type)
{
    using enum ElementType;
    static const std::map<ElementType, std::uint32_t> fields{
        {Float32, 5},     {Float64, 6},  {String, 8},    {Complex64, 9}, {Int64, 10}, {Bool, 11},
        {Complex128, 12}, {Float16, 13}, {BFloat16, 13}, {UInt32, 16},   {UInt64, 17}};
    const auto found = fields.find(type);
    return found == fields.end() ? 7 : found->second;
}

} // namespace

ElementType dataTypeNumbered(std::int64_t number)
{
    using enum ElementType;
    static constexpr ElementType types[] = {
        Unknown,    Float32, Float64,  Int32,   UInt8,  Int16,    Int8,       String,      Complex64,
        Int64,      Bool,    Int8,     UInt8,   Int32,  BFloat16, Int16,      UInt16,      UInt16,
        Complex128, Float16, Resource, Variant, UInt32, UInt64,   Float8E5M2, Float8E4M3FN};
    // A reference to a variable has 100 added.
    number %= 100;
    return number >= 0 && number < std::ssize(types) ? types[number] : Unknown;
}

std::optional<Shape> shapeIn(protobuf::Message shape)
{
    if (integerIn(shape, 3) != 0)
        return std::nullopt;
    Shape sizes;
    for (const protobuf::Message dimension : messagesIn(shape, 2))
        sizes.push_back(integerIn(dimension, 1));
    return sizes;
}

Tensor tensorIn(protobuf::Message tensor)
{
    constexpr std::int64_t maxFilled = 1 << 28;
    const ElementType type = dataTypeNumbered(integerIn(tensor, 1));
    const Shape shape = shapeIn(messageIn(tensor, 2)).value_or(Shape());
    const std::int64_t count = elementCount(shape);
    if (kindOf(type) == TypeKind::Opaque)
        fail(Tr::tr("The type \"%1\" is not supported."), integerIn(tensor, 1));
    if (const protobuf::Message raw = messageIn(tensor, 4); !raw.empty() && type != ElementType::String)
        return storedTensor(type, shape, raw.range());
    const Tensor listed = listedTensor(tensor, listFieldOf(type), type);
    if (listed.count() >= count)
        return reshaped(sliced(listed, {{0, count, 1}}), shape);
    // The last value fills the rest of the shape, and none stands for zeros.
    if (listed.count() <= 1)
        return strided(listed.count() == 0 ? Tensor::fromArray(Array::zeros(type, {1})) : listed, shape,
                       Shape(shape.size()));
    if (count > maxFilled)
        fail(Tr::tr("It would unpack to more than %1 values."), maxFilled);
    return {type, shape, {}, decodedSource([listed, shape, count] {
                Array array = listed.read();
                array.shape = shape;
                const std::size_t size = elementSize(array.type);
                const std::size_t given = array.bytes.size();
                array.bytes.resize(count * size);
                for (std::size_t at = given; at < array.bytes.size(); ++at)
                    array.bytes[at] = array.bytes[at - size];
                if (array.type == ElementType::String)
                    array.strings.resize(count, QByteArray(array.strings.back()));
                return array;
            })};
}

} // namespace netloupe::tensorflow
