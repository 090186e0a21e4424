#include "io/codec/protobuf/Numbers.h"
#include "io/core/StoredTensor.h"
#include "io/formats/coreml/Parts.h"
#include "model/core/Error.h"
#include "model/tensor/Views.h"
#include <cstring>

namespace netloupe::coreml {
namespace {

enum WeightsField : std::uint8_t { Floats = 1, Halves, Packed = 30, SignedBytes, Scheme = 40 };
enum SchemeField : std::uint8_t { Bits = 1, Linear = 101, Table };

/// Codes packed from the high bits down, as real values: from a table, or as scale * code + offset.
class CodedWeights final : public TensorSource {
public:
    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        const std::int64_t start = first * bits / 8;
        const QByteArray packed = bytes->read(start, ((first + count) * bits + 7) / 8 - start) + '\0';
        for (std::int64_t i = first; i < first + count; ++i) {
            const qsizetype bit = i * bits - start * 8;
            const int pair = std::uint8_t(packed[bit / 8]) << 8 | std::uint8_t(packed[bit / 8 + 1]);
            const int code = pair >> (16 - bits - bit % 8) & ((1 << bits) - 1);
            const auto ofChannel = [&](const std::vector<double>& list) {
                return list.empty() ? 0.F : float(list[i / stride % std::ssize(list)]);
            };
            const float value =
                table.empty()
                    ? ofChannel(scales) * float(isSigned ? std::int8_t(code) : code) + ofChannel(offsets)
                    : float(table[code]);
            std::memcpy(out + (i - first) * 4, &value, 4);
        }
    }

    BytesPtr bytes;
    std::int64_t bits = 8;
    bool isSigned = false;
    std::int64_t stride = 1;
    std::vector<double> scales;
    std::vector<double> offsets;
    std::vector<double> table;
};

/// Packed codes may leave room for a few more at their end.
Shape fittedShape(Shape shape, std::int64_t count, std::int64_t spare)
{
    if (const auto open = std::ranges::find(shape, -1); open != shape.end()) {
        *open = 1;
        *open = count / std::max<std::int64_t>(elementCount(shape), 1);
    }
    return !shape.empty() && elementCount(shape) <= count && elementCount(shape) + spare >= count
               ? shape
               : Shape{count};
}

} // namespace

Tensor layerWeights(protobuf::Message weights, Shape shape, int axis)
{
    const auto realsIn = [](protobuf::Message message, std::uint32_t number) {
        return listedTensor(message, number, ElementType::Float32);
    };
    const protobuf::Message scheme = messageIn(weights, Scheme);
    if (scheme.empty()) {
        const auto unread = [](protobuf::Message bytes, ElementType type) {
            return storedTensor(type, {bytes.size() / elementSize(type)}, bytes.range());
        };
        const Tensor flat =
            hasField(weights, Halves)   ? unread(messageIn(weights, Halves), ElementType::Float16)
            : hasField(weights, Packed) ? unread(messageIn(weights, Packed), ElementType::UInt8)
                                        : realsIn(weights, Floats);
        return reshaped(flat, fittedShape(std::move(shape), flat.count(), 0));
    }
    const auto coded = std::make_shared<CodedWeights>();
    coded->isSigned = hasField(weights, SignedBytes);
    const protobuf::Message codes = messageIn(weights, coded->isSigned ? SignedBytes : Packed);
    coded->bits = integerIn(scheme, Bits);
    coded->scales = realsIn(messageIn(scheme, Linear), 1).read().toDoubles();
    coded->offsets = realsIn(messageIn(scheme, Linear), 2).read().toDoubles();
    coded->table = realsIn(messageIn(scheme, Table), 1).read().toDoubles();
    if (codes.empty() || coded->bits < 1 || coded->bits > 8 ||
        (coded->table.empty() ? coded->scales.empty() : std::ssize(coded->table) < 1 << coded->bits))
        fail(Tr::tr("Its scales do not fit its shape."));
    coded->bytes = codes.range();
    shape = fittedShape(std::move(shape), codes.size() * 8 / coded->bits, 7 / coded->bits);
    axis = axis < std::ssize(shape) ? axis : 0;
    if (coded->scales.size() > 1 && std::ssize(coded->scales) != shape[axis])
        fail(Tr::tr("Its scales do not fit its shape."));
    coded->stride = std::max<std::int64_t>(stridesOf(shape)[axis], 1);
    return {ElementType::Float32, shape, {}, coded};
}

} // namespace netloupe::coreml
