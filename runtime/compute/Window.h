#pragma once

#include "runtime/engine/Kernel.h"

namespace netloupe::interpreter {

/// In the order of the file's Padding.
enum class Padding : std::uint8_t { Same, Valid };

inline Padding paddingOf(const Call& call)
{
    const std::int64_t number = call.option("padding");
    if (number != 0 && number != 1)
        fail(Tr::tr("There is no padding with the number %1."), number);
    return Padding(number);
}

/// How a window slides along one axis.
struct WindowAxis {
    std::int64_t input = 1;
    std::int64_t taps = 1;
    std::int64_t stride = 1;
    std::int64_t dilation = 1;
    std::int64_t output = 1;
    /// How far before the input the first window starts.
    std::int64_t padding = 0;

    static WindowAxis of(Padding kind, std::int64_t input, std::int64_t taps, std::int64_t stride,
                         std::int64_t dilation = 1)
    {
        if (taps < 1 || taps > INT32_MAX)
            fail(Tr::tr("A window cannot have the size %1."), taps);
        WindowAxis axis{input, taps, stride, dilation};
        axis.output = (input + stride - (kind == Padding::Same ? 1 : axis.extent())) / stride;
        if (axis.output < 0 || (axis.output == 0 && input > 0))
            fail(Tr::tr("A window of size %1 does not fit an axis of size %2."), axis.extent(), input);
        axis.padding = std::max<std::int64_t>(axis.span(axis.output) - input, 0) / 2;
        return axis;
    }

    std::int64_t extent() const { return (taps - 1) * dilation + 1; }
    /// How many positions `windows` neighbouring windows cover.
    std::int64_t span(std::int64_t windows) const { return (windows - 1) * stride + extent(); }
    std::int64_t start(std::int64_t window) const { return window * stride - padding; }
    std::int64_t at(std::int64_t window, std::int64_t tap) const { return start(window) + tap * dilation; }
    /// The taps of a window that fall inside the input.
    std::int64_t firstTap(std::int64_t window) const
    {
        return std::max<std::int64_t>(0, (dilation - 1 - start(window)) / dilation);
    }
    std::int64_t endTap(std::int64_t window) const
    {
        return std::min(taps, (input - start(window) + dilation - 1) / dilation);
    }
    bool isPadded() const { return padding != 0 || span(output) > input; }
};

} // namespace netloupe::interpreter
