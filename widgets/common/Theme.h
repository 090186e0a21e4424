#pragma once

#include <QColor>

class QIcon;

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

const Theme& theme();
void applyTheme(Theme::Choice choice);

/// One of resources/icons, drawn in the theme's colour at any scale, or in `colour` if one is given.
QIcon themedIcon(const QString& name, QColor Theme::* colour = &Theme::muted);

} // namespace netloupe
