#pragma once

#include "widgets/drawing/Colours.h"

class QIcon;

namespace netloupe {

const Theme& theme();
void applyTheme(Theme::Choice choice);

/// One of resources/icons, drawn in the theme's colour at any scale, or in `colour` if one is given.
QIcon themedIcon(const QString& name, QColor Theme::* colour = &Theme::muted);

} // namespace netloupe
