#pragma once

#include "model/workspace/Selection.h"

class QMenu;
class QPoint;
class QWidget;

namespace netloupe {

class Workspace;

/// What can be done with a thing, wherever it was right-clicked.
void addSelectionActions(QMenu& menu, Workspace& workspace, const Selection& selection);
/// A menu of nothing else; none if nothing can be done.
void showSelectionMenu(QWidget* parent, Workspace& workspace, const Selection& selection,
                       const QPoint& globalPosition);

} // namespace netloupe
