#pragma once

class QMenuBar;

namespace netloupe {

/// Lists all that is in the menus now, to be narrowed by typing and chosen with Enter.
/// A command is also found by the words of its whatsThis().
void showCommandPalette(QMenuBar& menus);

} // namespace netloupe
