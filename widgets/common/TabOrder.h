#pragma once

#include <QList>

class QWidget;

namespace netloupe {

/// Makes Tab go through these panels in turn, and through each in the order of its layouts. Qt's own order is
/// that in which controls were made, and panels make theirs as files come and go.
void orderTabsByLayout(const QList<QWidget*>& panels);

} // namespace netloupe
