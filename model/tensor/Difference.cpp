#include "model/tensor/Difference.h"

#include "model/core/Error.h"
#include "model/core/Text.h"
#include "model/tensor/Conversions.h"

#include <algorithm>

namespace netloupe {
namespace {

class DifferenceSource final : public TensorSource {
public:
    DifferenceSource(Tensor a, Tensor b, ElementType type)
        : m_a(std::move(a)), m_b(std::move(b)), m_type(type)
    {
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        std::vector<double> values = m_a.readRange(first, count).toDoubles();
        std::ranges::transform(values, m_b.readRange(first, count).toDoubles(), values.begin(), std::minus());
        std::ranges::copy(Array::fromDoubles(m_type, {count}, values).bytes, out);
    }

private:
    Tensor m_a;
    Tensor m_b;
    ElementType m_type;
};

} // namespace

Tensor subtracted(const Tensor& a, const Tensor& b)
{
    const auto sizesOf = [](Shape shape) {
        std::erase(shape, 1);
        return shape;
    };
    const auto isReal = [](const Tensor& each) {
        return each.hasValues() && isNumeric(each.type) && kindOf(each.type) != TypeKind::Complex;
    };
    if (!isReal(a) || !isReal(b) || sizesOf(a.shape) != sizesOf(b.shape))
        fail(Tr::tr("%2 cannot be subtracted from %1. Both must be real numbers of one shape."),
             typeAndShapeText(a), typeAndShapeText(b));
    const auto isWide = [](const Tensor& each) {
        return each.type != ElementType::Float32 && elementSize(each.type) >= 4;
    };
    const ElementType type =
        isWide(realValues(a)) || isWide(realValues(b)) ? ElementType::Float64 : ElementType::Float32;
    return {type, a.shape, {}, std::make_shared<DifferenceSource>(realValues(a), realValues(b), type)};
}

} // namespace netloupe
