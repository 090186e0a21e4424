#include "io/formats/popef/library/Types.h"

#include "io/formats/popef/library/Wording.h"

#include <array>

namespace popef {
namespace {

std::int64_t checkedProduct(std::int64_t bytes, std::int64_t factor)
{
    std::int64_t product = 0;
    if (factor < 0 || __builtin_mul_overflow(bytes, factor, &product))
        throw failure(Tr::tr("A dimension of %1 gives no valid size."), {std::to_string(factor)});
    return product;
}

} // namespace

std::int64_t TensorInfo::sizeInBytes() const
{
    constexpr std::array<int, std::size_t(DataType::F8152) + 1> elementSizes{1, 1, 2, 4, 8, 1, 1, 2,
                                                                             2, 4, 4, 8, 8, 1, 1};
    if (std::size_t(m_dataType) >= elementSizes.size())
        throw failure(Tr::tr("The data type %1 is unknown."), {std::to_string(int(m_dataType))});
    std::int64_t bytes = elementSizes[std::size_t(m_dataType)];
    for (const std::int64_t size : m_shape)
        bytes = checkedProduct(bytes, size);
    return bytes;
}

std::int64_t FeedDataInfo::sizeInBytes() const
{
    return checkedProduct(tensorInfo().sizeInBytes(), m_numTensors);
}

} // namespace popef
