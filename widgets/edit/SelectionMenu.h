#pragma once

#include "model/workspace/Selection.h"

class QMenu;

namespace netloupe {

class Workspace;

/// What can be done with a thing, wherever it was right-clicked.
void addSelectionActions(QMenu& menu, Workspace& workspace, const Selection& selection);

} // namespace netloupe
