#include "model/tensor/Gather.h"

#include <cstring>

namespace netloupe {
namespace {

constexpr std::int64_t gatherWindowBytes = 1 << 20;
/// Reading through a gap of this size costs about as much as one more system call.
constexpr std::int64_t gatherGapBytes = 8 << 10;

struct GatherAxis {
    std::int64_t count;
    std::int64_t sourceStride;
    std::int64_t outStride;
};

template <std::size_t size>
void copyStrided(const std::byte* from, std::byte* to, const GatherAxis& axis)
{
    constexpr auto bytes = std::int64_t(size);
    for (std::int64_t i = 0; i < axis.count; ++i)
        std::memcpy(to + i * axis.outStride * bytes, from + i * axis.sourceStride * bytes, size);
}

class Gatherer {
public:
    Gatherer(const TensorSource& source, std::int64_t elementBytes) : m_source(source), m_bytes(elementBytes)
    {
    }

    /// `axes` are sorted by falling source stride, all of which are at least 0.
    void gather(std::int64_t offset, std::span<GatherAxis> axes, std::byte* out)
    {
        while (!axes.empty() && axes.front().count == 1)
            axes = axes.subspan(1);
        std::int64_t span = 1;
        bool dense = true;
        bool gappy = false;
        for (auto axis = axes.rbegin(); axis != axes.rend(); ++axis) {
            dense = dense && axis->sourceStride == span && axis->outStride == span;
            gappy = gappy || (axis->sourceStride - span) * m_bytes > gatherGapBytes;
            span += (axis->count - 1) * axis->sourceStride;
        }
        if (dense) {
            m_source.read(offset, span, out);
        } else if (!gappy && span * m_bytes <= gatherWindowBytes) {
            m_window.resize(std::max<std::size_t>(m_window.size(), span * m_bytes));
            m_source.read(offset, span, m_window.data());
            scatter(m_window.data(), axes, out);
        } else {
            GatherAxis& outer = axes.front();
            const std::int64_t count = outer.count;
            const std::int64_t half = count / 2;
            outer.count = half;
            gather(offset, axes, out);
            outer.count = count - half;
            gather(offset + half * outer.sourceStride, axes, out + half * outer.outStride * m_bytes);
            outer.count = count;
        }
    }

private:
    void scatter(const std::byte* from, std::span<const GatherAxis> axes, std::byte* to) const
    {
        if (axes.empty()) {
            std::memcpy(to, from, m_bytes);
            return;
        }
        const GatherAxis& axis = axes.front();
        if (axes.size() == 1 && m_bytes == 1)
            return copyStrided<1>(from, to, axis);
        if (axes.size() == 1 && m_bytes == 4)
            return copyStrided<4>(from, to, axis);
        for (std::int64_t i = 0; i < axis.count; ++i)
            scatter(from + i * axis.sourceStride * m_bytes, axes.subspan(1),
                    to + i * axis.outStride * m_bytes);
    }

    const TensorSource& m_source;
    std::int64_t m_bytes;
    std::vector<std::byte> m_window;
};

} // namespace

void gatherSlice(const TensorSource& source, std::int64_t elementBytes, const Shape& strides,
                 const Slice& slice, std::byte* out)
{
    const Shape outStrides = stridesOf(shapeOf(slice));
    std::vector<GatherAxis> axes;
    std::int64_t offset = 0;
    for (std::size_t i = 0; i < slice.size(); ++i) {
        offset += slice[i].start * strides[i];
        if (slice[i].count == 1)
            continue;
        GatherAxis axis{slice[i].count, slice[i].step * strides[i], outStrides[i]};
        if (axis.sourceStride < 0) { // Read forwards, and write backwards instead.
            offset += (axis.count - 1) * axis.sourceStride;
            out += (axis.count - 1) * axis.outStride * elementBytes;
            axis = {axis.count, -axis.sourceStride, -axis.outStride};
        }
        axes.push_back(axis);
    }
    std::ranges::sort(axes, std::greater(), &GatherAxis::sourceStride);
    Gatherer(source, elementBytes).gather(offset, axes, out);
}

std::int64_t flatIndexOf(const Shape& strides, const Slice& slice, std::int64_t position)
{
    std::int64_t flatIndex = 0;
    for (std::size_t axis = slice.size(); axis-- > 0;) {
        flatIndex += (slice[axis].start + position % slice[axis].count * slice[axis].step) * strides[axis];
        position /= slice[axis].count;
    }
    return flatIndex;
}

} // namespace netloupe
