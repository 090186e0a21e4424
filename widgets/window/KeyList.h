#pragma once

class QMenuBar;

namespace netloupe {

/// Opens a list of the menus' shortcuts, and of the keys and clicks that the views have of their own.
void showKeyList(QMenuBar& menus);

} // namespace netloupe
