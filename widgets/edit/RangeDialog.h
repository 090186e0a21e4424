#pragma once

#include "model/edit/Ranges.h"
#include "model/workspace/Selection.h"

class QWidget;

namespace netloupe {

class Workspace;

/// Asks for a tensor's new range, over the histogram of what it held in the last run or comparison.
void askForRange(QWidget* parent, Workspace& workspace, const Selection& selection,
                 const RangeHolder& holder);

} // namespace netloupe
