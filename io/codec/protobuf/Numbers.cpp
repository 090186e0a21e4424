#include "io/codec/protobuf/Numbers.h"

#include "io/codec/protobuf/Protobuf.h"
#include "io/core/StoredTensor.h"

namespace netloupe::protobuf {

Tensor listedTensor(Message message, std::uint32_t number, ElementType type)
{
    std::vector<Field> fields;
    forEachField(message, [&](const Field& field) {
        if (field.number == number)
            fields.push_back(field);
    });
    if (type == ElementType::String) {
        Array array = Array::zeros(type, {std::ssize(fields)});
        std::ranges::transform(fields, array.strings.begin(),
                               [](const Field& field) { return field.bytes().view().toByteArray(); });
        return Tensor::fromArray(std::move(array));
    }
    const std::int64_t size = elementSize(type);
    const bool isFixed = size >= 4 && !isInteger(type);
    if (isFixed && fields.size() == 1)
        return storedTensor(type, {fields[0].payload.size() / size}, fields[0].payload.range());
    QByteArray bytes;
    for (const Field& field : fields) {
        if (isFixed)
            bytes += field.payload.view();
        else
            field.forEachInteger(
                [&](std::int64_t bits) { bytes.append(reinterpret_cast<const char*>(&bits), size); });
    }
    return storedTensor(unpackedType(type), {bytes.size() / size}, memoryBytes(bytes));
}

} // namespace netloupe::protobuf
