#include "runtime/compute/Resize.h"
#include "runtime/compute/Walk.h"
#include "runtime/kernels/Kernels.h"

#include <cmath>

namespace netloupe::interpreter {
namespace {

Eval resizeNearest(Call& call)
{
    return [resize = resizeOf(call)] {
        const auto& [input, output, rows, columns] = resize;
        const std::int64_t bytes = input.size(3) * input.width();
        Shape sources;
        for (std::int64_t column = 0; column < columns.output; ++column)
            sources.push_back(columns.nearest(column) * bytes);
        std::byte* to = output.write();
        for (std::int64_t line = 0; line < input.size(0) * rows.output; ++line) {
            const std::int64_t row = line / rows.output * rows.input + rows.nearest(line % rows.output);
            for (const std::int64_t source : sources)
                to = std::copy_n(input.read() + row * columns.input * bytes + source, bytes, to);
        }
    };
}

/// uint8 is interpolated in floats, and the signed types in integers, as TFLite does.
template <class T>
T interpolated(T topLeft, T bottomLeft, T topRight, T bottomRight, float down, float across)
{
    if constexpr (std::is_integral_v<T> && std::is_signed_v<T>) {
        using Sum = std::conditional_t<sizeof(T) == 1, std::int32_t, std::int64_t>;
        const auto y = Sum(down);
        const auto x = Sum(across);
        const Sum sum = (topLeft * (1024 - y) + bottomLeft * y) * (1024 - x) +
                        (topRight * (1024 - y) + bottomRight * y) * x;
        return T((sum + (sum > 0 ? 1 << 19 : -(1 << 19))) / (1 << 20));
    } else if constexpr (std::is_integral_v<T>) {
        const float left = fused(topLeft * (1 - down), 1 - across, bottomLeft * down * (1 - across));
        const float raised =
            fused(bottomRight * down, across, fused(topRight * (1 - down), across, left)) + 0.5F;
        return T(std::int32_t(raised));
    } else {
        return (topLeft * (1 - down) + bottomLeft * down) * (1 - across) +
               (topRight * (1 - down) + bottomRight * down) * across;
    }
}

Eval resizeBilinear(Call& call)
{
    const Resize resize = resizeOf(call);
    return withType<float, std::uint8_t, std::int8_t, std::int16_t>(resize.input.type(), [&]<class T>(T) {
        constexpr bool isInteger = std::is_integral_v<T> && std::is_signed_v<T>;
        return blendNeighbours<T>(
            resize, call.machine().threads,
            [](const ResizedAxis& axis) { return axis.neighbours(isInteger); },
            [](auto... arguments) { return interpolated<T>(arguments...); });
    });
}

} // namespace

KernelList resizeKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"RESIZE_BILINEAR", resizeBilinear, 2, real},
        {"RESIZE_NEAREST_NEIGHBOR", resizeNearest, 2, any},
    };
    return kernels;
}

} // namespace netloupe::interpreter
