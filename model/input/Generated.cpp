#include "model/input/Generated.h"

#include "model/core/Error.h"
#include "model/tensor/Conversions.h"

namespace netloupe {
namespace {

/// float64 values computed from their index, so that even a huge input takes no memory until it is read.
class ComputedSource final : public TensorSource {
public:
    explicit ComputedSource(std::function<double(std::int64_t)> valueAt) : m_valueAt(std::move(valueAt)) {}

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        for (std::int64_t i = 0; i < count; ++i)
            reinterpret_cast<double*>(out)[i] = m_valueAt(first + i);
    }

    void readStrings(std::int64_t, std::span<QByteArray> out) const override { std::ranges::fill(out, ""); }

private:
    std::function<double(std::int64_t)> m_valueAt;
};

Tensor computedLike(const Tensor& input, std::function<double(std::int64_t)> valueAt)
{
    if (kindOf(input.type) == TypeKind::Opaque)
        fail(Tr::tr("Values of type %1 cannot be made up."), input.type);
    return {input.type == ElementType::String ? input.type : ElementType::Float64,
            input.shape,
            {},
            std::make_shared<ComputedSource>(std::move(valueAt))};
}

/// The SplitMix64 finaliser.
std::uint64_t scrambled(std::uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

} // namespace

Tensor zerosLike(const Tensor& input)
{
    return quantized(computedLike(input, [](std::int64_t) { return 0.0; }), input.type, input.quantization);
}

Tensor randomLike(const Tensor& input, std::uint64_t seed)
{
    const bool whole = isInteger(input.type) || input.type == ElementType::Bool;
    const IntegerRange range = elementSize(input.type) <= 2 ? integerRange(input.type) : IntegerRange{0, 1};
    const std::uint64_t choices = range.highest - range.lowest + 1;
    const Tensor values = computedLike(input, [=, start = scrambled(seed + 1)](std::int64_t index) {
        const std::uint64_t bits = scrambled(start + std::uint64_t(index) * 0x9E3779B97F4A7C15);
        return whole ? double(range.lowest) + double(bits % choices) : double(bits >> 40) / (1 << 24);
    });
    Tensor result = converted(values, input.type);
    result.quantization = input.quantization;
    return result;
}

} // namespace netloupe
