#include "widgets/drawing/Colours.h"

#include <array>

namespace netloupe {

Theme lightTheme()
{
    return {.text = 0x1F2430,
            .muted = 0x667080,
            .link = 0x245FB8,
            .error = 0xC0302B,
            .warning = 0x9A6200,
            .success = 0x1D7A46,
            .base = 0xFFFFFF,
            .panel = 0xF7F8FA,
            .canvas = 0xEEF0F3,
            .line = 0xE1E4E9,
            .border = 0xC6CBD4,
            .hover = 0xE9ECF1,
            .selected = 0xD9E6FA,
            .notice = 0xFFF5DC,
            .accent = 0x2F6FD0,
            .accentHover = 0x255CB0,
            .edge = 0x5C6573};
}

Theme darkTheme()
{
    return {.isDark = true,
            .text = 0xE2E5EA,
            .muted = 0x98A0AD,
            .link = 0x7FB0FA,
            .error = 0xFF8A80,
            .warning = 0xF0BA5A,
            .success = 0x6CCF96,
            .base = 0x1E2126,
            .panel = 0x25282E,
            .canvas = 0x17191D,
            .line = 0x343841,
            .border = 0x4A505B,
            .hover = 0x31353D,
            .selected = 0x2B4268,
            .notice = 0x403722,
            .accent = 0x3F7FE0,
            .accentHover = 0x5892EA,
            .edge = 0x8F98A6};
}

QColor Theme::family(OperatorFamily family) const
{
    // In the order of OperatorFamily; each carries white text.
    constexpr std::array<QRgb, 11> colours{0x505866, 0x35609F, 0xA2483A, 0x2F7552, 0x2A7480, 0x444B57,
                                           0x7D6246, 0x6A6F3A, 0x74519E, 0xA3671C, 0x9A4474};
    const QColor colour(colours.at(std::size_t(family)));
    return isDark ? colour.lighter(108) : colour;
}

QColor Theme::series(int index) const
{
    constexpr std::array<QRgb, 6> colours{0x2F6FD0, 0xE07B26, 0x2A9D62, 0xC8447A, 0x8360C9, 0x1D9BAD};
    const QColor colour(colours[index % colours.size()]);
    return isDark ? colour.lighter(125) : colour;
}

QColor inkOn(const QColor& background)
{
    return 3 * background.red() + 6 * background.green() + background.blue() > 1400 ? QColor(0x14171C)
                                                                                    : QColor(Qt::white);
}

} // namespace netloupe
