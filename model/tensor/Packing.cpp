#include "model/tensor/Packing.h"

#include "model/tensor/NarrowFloats.h"

#include <QtEndian>

namespace netloupe {

QByteArray packedElements(ElementType type, QByteArrayView elements)
{
    if (unpackedType(type) == type)
        return elements.toByteArray();
    const std::int64_t bits = storedSize(type, 8);
    const std::int64_t count = elements.size() / elementSize(type);
    QByteArray packed(storedSize(type, count), 0);
    for (std::int64_t i = 0; i < count; ++i) {
        const int code = isInteger(type)
                             ? std::uint8_t(elements[i])
                             : narrowFloatBits(type, qFromUnaligned<float>(elements.data() + 4 * i));
        char& byte = packed.data()[i * bits / 8];
        byte = char(byte | (code & ((1 << bits) - 1)) << i * bits % 8);
    }
    return packed;
}

void unpackElements(ElementType type, QByteArrayView packed, std::int64_t first, std::int64_t count,
                    std::byte* out)
{
    const std::int64_t bits = storedSize(type, 8);
    const std::span<const float> floats = narrowFloatValues(type);
    const int sign = kindOf(type) == TypeKind::Signed ? 1 << (bits - 1) : 0;
    for (std::int64_t i = 0; i < count; ++i) {
        const std::int64_t bit = (first + i) * bits;
        const int code = std::uint8_t(packed[bit / 8]) >> bit % 8 & ((1 << bits) - 1);
        if (floats.empty())
            out[i] = std::byte((code ^ sign) - sign);
        else
            std::memcpy(out + i * 4, &floats[code], 4);
    }
}

} // namespace netloupe
