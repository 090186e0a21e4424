#include "model/input/Resampling.h"

#include "model/core/Error.h"

#include <soxr.h>

#include <cmath>
#include <cstring>
#include <mutex>
#include <numeric>

namespace netloupe {
namespace {

/// Blocks begin where a frame of either rate does, and are filtered with a margin on both sides, so they join
/// as if the sound had been resampled whole.
class ResampledSource final : public TensorSource {
public:
    /// `step` frames of the sound become `newStep` frames.
    ResampledSource(Tensor sound, std::int64_t step, std::int64_t newStep)
        : m_sound(std::move(sound)), m_step(step), m_newStep(newStep),
          m_blockSteps(65536 / std::max(step, newStep) + 1), m_marginSteps(512 / std::min(step, newStep) + 1)
    {
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        const std::int64_t blockSize = m_blockSteps * m_newStep * m_sound.shape[1];
        const std::int64_t marginSize = m_marginSteps * m_newStep * m_sound.shape[1];
        const std::scoped_lock lock(m_mutex);
        while (count > 0) {
            if (first / blockSize != m_index) {
                m_block = blockAt(first / blockSize);
                m_index = first / blockSize;
            }
            const std::int64_t size = std::min(count, blockSize - first % blockSize);
            std::memcpy(out, m_block.data() + marginSize + first % blockSize, size * sizeof(float));
            out += size * sizeof(float);
            first += size;
            count -= size;
        }
    }

private:
    std::vector<float> blockAt(std::int64_t index) const
    {
        const std::int64_t channels = m_sound.shape[1];
        const std::int64_t steps = m_blockSteps + 2 * m_marginSteps;
        const std::int64_t start = (index * m_blockSteps - m_marginSteps) * m_step;
        const std::int64_t from = std::clamp<std::int64_t>(start, 0, m_sound.shape[0]);
        const std::int64_t to = std::clamp<std::int64_t>(start + steps * m_step, 0, m_sound.shape[0]);
        std::vector<float> given(steps * m_step * channels);
        if (to > from)
            m_sound.readRange(from * channels, (to - from) * channels,
                              reinterpret_cast<std::byte*>(given.data() + (from - start) * channels));
        std::vector<float> block(steps * m_newStep * channels);
        const soxr_quality_spec_t quality = soxr_quality_spec(SOXR_HQ, 0);
        if (const soxr_error_t error = soxr_oneshot(double(m_step), double(m_newStep), unsigned(channels),
                                                    given.data(), steps * m_step, nullptr, block.data(),
                                                    steps * m_newStep, nullptr, nullptr, &quality, nullptr))
            fail(Tr::tr("The sound cannot be read: %1"), QString::fromUtf8(error));
        return block;
    }

    Tensor m_sound;
    std::int64_t m_step;
    std::int64_t m_newStep;
    std::int64_t m_blockSteps;
    std::int64_t m_marginSteps;
    mutable std::mutex m_mutex;
    mutable std::int64_t m_index = -1;
    mutable std::vector<float> m_block;
};

} // namespace

Tensor resampled(const Tensor& sound, std::int64_t fromRate, std::int64_t toRate)
{
    if (fromRate == toRate)
        return sound;
    constexpr std::int64_t maxRate = 4'000'000;
    if (std::max(fromRate, toRate) > std::min(maxRate, 256 * std::min(fromRate, toRate)))
        fail(Tr::tr("A sound of %1 Hz cannot be resampled to the model's %2 Hz."), fromRate, toRate);
    const std::int64_t common = std::gcd(fromRate, toRate);
    const std::int64_t frames = std::llround(double(sound.shape[0]) * double(toRate) / double(fromRate));
    return {ElementType::Float32,
            {frames, sound.shape[1]},
            {},
            std::make_shared<ResampledSource>(sound, fromRate / common, toRate / common)};
}

} // namespace netloupe
