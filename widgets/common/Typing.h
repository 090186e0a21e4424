#pragma once

class QWidget;

namespace netloupe {

/// Enters what is being typed into a cell or a property anywhere in the window, as Enter would.
void finishTyping(QWidget& window);

} // namespace netloupe
