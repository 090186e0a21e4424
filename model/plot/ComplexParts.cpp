#include "model/plot/ComplexParts.h"

#include <cstring>

namespace netloupe {
namespace {

template <class Real>
class ComplexPartSource final : public TensorSource {
public:
    ComplexPartSource(Tensor base, ComplexPart part) : m_base(std::move(base)), m_part(part) {}

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        const Array whole = m_base.readRange(first, count);
        for (const std::complex<Real> value : whole.as<std::complex<Real>>()) {
            const Real number = m_part == ComplexPart::Real        ? value.real()
                                : m_part == ComplexPart::Imaginary ? value.imag()
                                : m_part == ComplexPart::Phase     ? std::arg(value)
                                                                   : std::abs(value);
            std::memcpy(std::exchange(out, out + sizeof number), &number, sizeof number);
        }
    }

private:
    Tensor m_base;
    ComplexPart m_part;
};

} // namespace

Tensor complexPart(const Tensor& tensor, ComplexPart part)
{
    if (kindOf(tensor.type) != TypeKind::Complex || part == ComplexPart::Whole)
        return tensor;
    if (tensor.type == ElementType::Complex64)
        return {
            ElementType::Float32, tensor.shape, {}, std::make_shared<ComplexPartSource<float>>(tensor, part)};
    return {
        ElementType::Float64, tensor.shape, {}, std::make_shared<ComplexPartSource<double>>(tensor, part)};
}

} // namespace netloupe
