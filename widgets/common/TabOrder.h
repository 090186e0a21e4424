#pragma once

#include <QList>

class QWidget;

namespace netloupe {

/// Moves the focus through these panels in turn, and through each in the order of its layouts. Qt's own order
/// is that in which controls were made, and panels make theirs as files come and go. False if none takes it.
bool focusNextStop(const QList<QWidget*>& panels, bool forwards);

} // namespace netloupe
