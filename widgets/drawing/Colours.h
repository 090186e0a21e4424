#pragma once

#include <QColor>

namespace netloupe {

enum class OperatorFamily : std::uint8_t;

/// The colours of the window. Widgets read them when they paint, and repaint on a palette change.
struct Theme {
    enum class Choice : std::uint8_t { System, Light, Dark };

    bool isDark = false;
    QColor text, muted, link, error, warning, success;
    QColor base, panel, canvas, line, border, hover, selected, notice;
    QColor accent, accentHover, edge;

    QColor family(OperatorFamily family) const;
    /// For the curves of a plot.
    QColor series(int index) const;
};

Theme lightTheme();
Theme darkTheme();

/// Black or white, whichever reads better on the colour.
QColor inkOn(const QColor& background);

} // namespace netloupe
