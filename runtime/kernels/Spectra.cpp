#include "runtime/compute/Walk.h"
#include "runtime/kernels/Kernels.h"

#include <bit>
#include <numbers>

namespace netloupe::interpreter {
namespace {

/// The discrete Fourier transform of a power of two of values.
class Fourier {
public:
    explicit Fourier(std::int64_t size) : m_size(size)
    {
        for (std::int64_t i = 0; i < size / 2; ++i)
            m_turns.push_back(std::polar(1.0, -2 * std::numbers::pi * double(i) / double(size)));
    }

    /// In place, on values that lie `step` apart.
    void operator()(std::complex<double>* values, std::int64_t step) const
    {
        for (std::int64_t i = 1, reversed = 0; i < m_size; ++i) {
            std::int64_t bit = m_size / 2;
            for (; (reversed & bit) != 0; bit /= 2)
                reversed ^= bit;
            reversed ^= bit;
            if (i < reversed)
                std::swap(values[i * step], values[reversed * step]);
        }
        for (std::int64_t half = 1; half < m_size; half *= 2) {
            const std::int64_t turnStep = m_size / (2 * half);
            for (std::int64_t first = 0; first < m_size; first += 2 * half) {
                for (std::int64_t i = 0; i < half; ++i) {
                    std::complex<double>& even = values[(first + i) * step];
                    std::complex<double>& odd = values[(first + i + half) * step];
                    const std::complex<double> turned = odd * m_turns[i * turnStep];
                    odd = even - turned;
                    even += turned;
                }
            }
        }
    }

private:
    std::int64_t m_size;
    std::vector<std::complex<double>> m_turns;
};

Eval realFourier2d(Call& call)
{
    const Operand& input = call.input(0);
    expectRank(input, {2, maxRank});
    expectCount(call.input(1), 2);
    const Shape size = call.integers(1);
    if (!std::ranges::all_of(
            size, [](std::int64_t each) { return each > 0 && std::has_single_bit(std::uint64_t(each)); }))
        fail(Tr::tr("The lengths %1 are not powers of two."), size);
    const std::int64_t height = size[0];
    const std::int64_t width = size[1];
    const std::int64_t kept = width / 2 + 1;
    Operand& output = call.output(ElementType::Complex64,
                                  joined({partOf(input.shape(), 0, input.rank() - 2), {height, kept}}));
    return [=, &input, &output, &memory = call.machine().memory] {
        const Buffer buffer = memory.allocate(height * width * 16);
        auto* plane = elementsOf<std::complex<double>>(buffer);
        const Fourier alongRows(width);
        const Fourier alongColumns(height);
        auto* to = output.write<std::complex<float>>();
        for (std::int64_t image = 0; image < output.count() / (height * kept); ++image) {
            std::fill_n(plane, height * width, 0);
            for (std::int64_t row = 0; row < std::min(height, input.size(-2)); ++row) {
                std::copy_n(input.read<float>() + (image * input.size(-2) + row) * input.size(-1),
                            std::min(width, input.size(-1)), plane + row * width);
                alongRows(plane + row * width, 1);
            }
            for (std::int64_t column = 0; column < kept; ++column)
                alongColumns(plane + column, width);
            for (std::int64_t row = 0; row < height; ++row)
                to = std::copy_n(plane + row * width, kept, to);
        }
    };
}

} // namespace

KernelList spectrumKernels()
{
    static constexpr Kernel kernels[] = {{"RFFT2D", realFourier2d, 2, types::f32}};
    return kernels;
}

} // namespace netloupe::interpreter
