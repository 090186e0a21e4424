#include "model/tensor/Conversions.h"

#include "model/core/Error.h"
#include "model/tensor/Elements.h"

#include <cmath>

namespace netloupe {
namespace {

/// Which way a conversion applies its quantisation.
enum class Scaling { None, ToReal, ToStored };

/// Finds each element's scale. Scales per tensor and per axis are blocks that span the other axes.
class ScaleGrid {
public:
    ScaleGrid(const Shape& shape, Quantization quantization)
        : m_quantization(std::move(quantization)), m_shape(shape.empty() ? Shape{1} : shape), m_block(m_shape)
    {
        if (m_quantization.blocks)
            m_block = m_quantization.blocks->blockShape;
        else if (m_quantization.isPerAxis() && std::size_t(m_quantization.axis) < shape.size())
            m_block[m_quantization.axis] = 1;
        Shape grid;
        for (std::size_t axis = 0; axis < std::min(m_shape.size(), m_block.size()); ++axis) {
            m_block[axis] = std::max<std::int64_t>(m_block[axis], 1);
            grid.push_back(m_shape[axis] == 0 ? 1 : (m_shape[axis] - 1) / m_block[axis] + 1);
        }
        const std::int64_t given =
            m_quantization.blocks ? m_quantization.blocks->scales.count() : std::ssize(m_quantization.scales);
        if (m_block.size() != m_shape.size() || given != elementCount(grid))
            fail(Tr::tr("%1 scales do not fit the shape %2."), given, shape);
        m_gridStrides = stridesOf(grid);
    }

    /// Applies the scales to the elements from `first` on.
    void apply(Scaling scaling, std::int64_t first, std::span<double> values) const
    {
        const std::vector<std::int64_t> cells = cellsOf(first, values.size());
        const auto [lowest, highest] = std::ranges::minmax(cells);
        std::vector<double> scales;
        std::vector<double> zeroPoints;
        if (const auto& blocks = m_quantization.blocks) {
            scales = blocks->scales.readRange(lowest, highest - lowest + 1).toDoubles();
            if (blocks->zeroPoints.hasValues())
                zeroPoints = blocks->zeroPoints.readRange(lowest, highest - lowest + 1).toDoubles();
        } else {
            scales.assign(&m_quantization.scales[lowest], &m_quantization.scales[highest] + 1);
            if (highest < std::ssize(m_quantization.zeroPoints))
                zeroPoints.assign(&m_quantization.zeroPoints[lowest],
                                  &m_quantization.zeroPoints[highest] + 1);
        }
        zeroPoints.resize(scales.size());
        for (std::size_t i = 0; i < values.size(); ++i) {
            const std::int64_t cell = cells[i] - lowest;
            // The division is in float32, as TFLite's QUANTIZE does it.
            values[i] = scaling == Scaling::ToReal
                            ? scales[cell] * (values[i] - zeroPoints[cell])
                            : double(std::round(float(values[i]) / float(scales[cell]))) + zeroPoints[cell];
        }
    }

private:
    std::vector<std::int64_t> cellsOf(std::int64_t first, std::size_t count) const
    {
        std::vector<std::int64_t> cells(count);
        if (m_quantization.scales.size() == 1)
            return cells;
        const std::size_t last = m_shape.size() - 1;
        for (std::size_t done = 0; done < count;) {
            std::int64_t rest = first + std::int64_t(done);
            const std::int64_t column = rest % m_shape[last];
            std::int64_t rowCell = 0;
            for (std::size_t axis = last; axis-- > 0;) {
                rest /= m_shape[axis + 1];
                rowCell += rest % m_shape[axis] / m_block[axis] * m_gridStrides[axis];
            }
            for (std::int64_t at = column; at < m_shape[last] && done < count; ++at)
                cells[done++] = rowCell + at / m_block[last];
        }
        return cells;
    }

    Quantization m_quantization;
    Shape m_shape;
    Shape m_block;
    Shape m_gridStrides;
};

class ConvertedSource final : public TensorSource {
public:
    ConvertedSource(Tensor base, ElementType type, Scaling scaling, const Quantization& quantization)
        : m_base(std::move(base)), m_type(type), m_scaling(scaling)
    {
        if (scaling != Scaling::None)
            m_grid.emplace(m_base.shape, quantization);
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        constexpr std::int64_t piece = 1 << 15;
        for (std::int64_t done = 0; done < count; done += piece) {
            const Array stored = m_base.readRange(first + done, std::min(piece, count - done));
            std::byte* to = out + done * elementSize(m_type);
            if (!m_grid && convertExactly(stored, to))
                continue;
            std::vector<double> values = stored.toDoubles();
            if (m_grid)
                m_grid->apply(m_scaling, first + done, values);
            encodeElements(m_type, values, to);
        }
    }

private:
    /// What a double cannot carry: both parts of a complex number, and all 64 bits of an integer.
    bool convertExactly(const Array& stored, std::byte* out) const
    {
        if (kindOf(stored.type) == TypeKind::Complex && kindOf(m_type) == TypeKind::Complex) {
            const auto partOf = [](ElementType type) {
                return type == ElementType::Complex64 ? ElementType::Float32 : ElementType::Float64;
            };
            std::vector<double> parts(2 * stored.count());
            decodeElements(partOf(stored.type), stored.bytes.data(), parts);
            encodeElements(partOf(m_type), parts, out);
            return true;
        }
        if (!isInteger(stored.type) || !isInteger(m_type) ||
            elementSize(stored.type) + elementSize(m_type) != 16)
            return false;
        Array clamped = stored;
        for (std::int64_t& bits : clamped.as<std::int64_t>()) {
            if (bits < 0)
                bits = m_type == ElementType::UInt64 ? 0 : std::int64_t(integerRange(m_type).highest);
        }
        std::ranges::copy(clamped.bytes, out);
        return true;
    }

    Tensor m_base;
    ElementType m_type;
    Scaling m_scaling;
    std::optional<ScaleGrid> m_grid;
};

SourcePtr convertedSource(const Tensor& tensor, ElementType type, Scaling scaling, const Quantization& scales)
{
    if (!isNumeric(tensor.type) || !isNumeric(type))
        fail(Tr::tr("%1 cannot be converted to %2."), tensor.type, type);
    return tensor.hasValues() ? std::make_shared<ConvertedSource>(tensor, type, scaling, scales) : nullptr;
}

} // namespace

Tensor converted(const Tensor& tensor, ElementType type)
{
    if (type == tensor.type || type == unpackedType(tensor.type))
        return {type, tensor.shape, tensor.quantization, tensor.source};
    return {type, tensor.shape, tensor.quantization, convertedSource(tensor, type, Scaling::None, {})};
}

bool isQuantized(const Tensor& tensor)
{
    // Calibrated float models carry scales that describe a later conversion, not their own values.
    const bool narrowFloat = kindOf(tensor.type) == TypeKind::Float && storedSize(tensor.type, 256) <= 256;
    return tensor.quantization.isSet() && (isInteger(tensor.type) || narrowFloat);
}

Tensor realValues(const Tensor& tensor)
{
    if (!isQuantized(tensor))
        return tensor;
    return {ElementType::Float32,
            tensor.shape,
            {},
            convertedSource(tensor, ElementType::Float32, Scaling::ToReal, tensor.quantization)};
}

Tensor quantized(const Tensor& real, ElementType type, const Quantization& quantization)
{
    Tensor result{type, real.shape, quantization};
    result.source = isQuantized(result) ? convertedSource(real, type, Scaling::ToStored, quantization)
                                        : converted(real, type).source;
    return result;
}

} // namespace netloupe
